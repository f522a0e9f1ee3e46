title: hipGraphNodeFindInClone maps a node to its twin, if the clone has one
tags: [graph]
kernels: [common.hip]
include: [sum.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
steps:
  - use: build_sum
  - clone_graph: clone
sections:
  - name: twins have the same edges
    origin: [Unit_hipGraphNodeFindInClone_Functional, Contract_GraphNodeFind_ClonedNode_IsFoundAndDistinct]
    let:
      nodes: [clear_a, load_a, adder, store, clear_b, load_b, clear_total]
    steps:
      - repeat:
          for: i
          in: arange(7)
          steps:
            - hipGraphNodeFindInClone: {pNode: {out: "twin[i]"}, originalNode: "nodes[i]", clonedGraph: clone}
            - check: twin[i] not in nodes
      - check_graph:
          graph: clone
          edges:
            - twin[0] -> twin[1] -> twin[2] -> twin[3]
            - twin[4] -> twin[5] -> twin[2]
            - twin[6] -> twin[2]
  - name: a later node is only in a later clone
    origin:
      - Unit_hipGraphNodeFindInClone_Functional
      - Contract_GraphNodeFind_NodeOnlyInOriginal_ReturnsInvalidValue
    steps:
      - add_node: {name: late, graph: g, memcpy: {dst: a_dev, src: b}}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: late, clonedGraph: clone}
        expect_error: hipErrorInvalidValue
      - clone_graph: {name: later_clone, graph: g}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: late, clonedGraph: later_clone}
      - destroy_node: twin
      - check_graph: {graph: later_clone, node_count: 7, edge_count: 6}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: late, clonedGraph: later_clone}
        expect_error: hipErrorInvalidValue
  - name: bad arguments
    steps:
      - hipGraphNodeFindInClone: {pNode: nullptr, originalNode: adder, clonedGraph: clone}
        expect_error: hipErrorInvalidValue
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: nullptr, clonedGraph: clone}
        expect_error: hipErrorInvalidValue
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: adder, clonedGraph: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: adder, clonedGraph: g}
        expect_error: hipErrorInvalidValue
