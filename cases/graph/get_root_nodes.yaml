title: hipGraphGetRootNodes lists the nodes that depend on no other
tags: [graph]
kernels: [common.hip]
include: [sum.blocks.yaml, listing.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
blocks:
  loose_nodes:
    steps:
      - create_graph: g
      - repeat:
          for: i
          in: arange(8)
          steps:
            - add_node: {name: "nodes[i]", kernel: {function: nothing, grid: 1, block: 1}}
  chain_up:
    parameters: [chain, links]
    steps:
      - check_graph: {graph: chain, roots: links}
      - repeat:
          for: i
          in: arange(1, 8)
          steps:
            - add_edge: {graph: chain, edges: "links[i - 1] -> links[i]"}
            - hipGraphGetRootNodes: {graph: chain, pRootNodes: nullptr, pNumRootNodes: {out: n}}
            - check: n == 8 - i
      - check_graph: {graph: chain, roots: "links[:1]"}
sections:
  - name: listing
    origin:
      - Unit_hipGraphGetRootNodes_Positive_Functional
      - Unit_hipGraphGetRootNodes_Positive_CapturedStream
      - Unit_hipGraphGetRootNodes_Functional
      - Unit_hipGraphGetRootNodes_CapturedStream
      - Unit_hipGraphGetRootNodes_ParamValidation
      - Contract_GraphTopology_GetRootNodes_ReturnsDependencyFreeNode
    matrix: {captured: [false, true], room: [2, 3, 8]}
    steps:
      - use: build_or_capture_sum
      - hipGraphGetRootNodes: {graph: g, pRootNodes: nullptr, pNumRootNodes: {out: root_count}}
      - check: root_count == 3
      - hipGraphGetRootNodes: {graph: g, pRootNodes: {out: found, count: room}, pNumRootNodes: {out: n, init: room}}
      - use: {block: check_listing, with: {expected: [clear_a, clear_b, clear_total]}}
      - {check: "found[2] == clear_total", when: platform == 'nvidia' and captured and room == 3}  # as hip-tests has it
      - hipGraphNodeGetType: {node: clear_a, pType: {out: first}}
      - hipGraphNodeGetType: {node: clear_b, pType: {out: second}}
      - hipGraphNodeGetType: {node: clear_total, pType: {out: third}}
      - check: "[first, second, third] == [hipGraphNodeTypeMemset, hipGraphNodeTypeMemset, hipGraphNodeTypeKernel]"
      - use: run_sum
  - name: an empty graph
    origin: [Unit_hipGraphGetRootNodes_Positive_Functional, Unit_hipGraphGetRootNodes_ParamValidation]
    steps:
      - create_graph: g
      - hipGraphGetRootNodes: {graph: g, pRootNodes: nullptr, pNumRootNodes: {out: n, init: 4}}
      - check: n == 0
  - name: each new edge takes a root away
    origin: Unit_hipGraphGetRootNodes_Complx_NumRootNodes
    steps:
      - use: loose_nodes
      - use: {block: chain_up, with: {chain: g, links: nodes}}
  - name: a clone has roots of its own
    origin: Unit_hipGraphGetRootNodes_Complx_NumRootNodes_ClonedGrph
    steps:
      - use: loose_nodes
      - clone_graph: clone
      - repeat:
          for: i
          in: arange(8)
          steps:
            - hipGraphNodeFindInClone: {pNode: {out: "twins[i]"}, originalNode: "nodes[i]", clonedGraph: clone}
      - use: {block: chain_up, with: {chain: clone, links: twins}}
      - check_graph: {graph: g, roots: nodes}
  - name: a child graph is one root
    origin: Unit_hipGraphGetRootNodes_Complx_NRootNodesAsChildGraph
    steps:
      - use: loose_nodes
      - create_graph: parent
      - add_node: {name: embedded, graph: parent, child: {graph: g}}
      - check_graph: {graph: parent, roots: [embedded]}
  - name: null arguments
    origin: [Unit_hipGraphGetRootNodes_Negative_Parameters, Unit_hipGraphGetRootNodes_ParamValidation]
    steps:
      - use: build_sum
      - hipGraphGetRootNodes: {graph: g, pRootNodes: {out: found, count: 3}, pNumRootNodes: {out: n, init: 3}}
      - hipGraphGetRootNodes: {graph: nullptr, pRootNodes: {out: found, count: 3}, pNumRootNodes: {out: n, init: 3}}
        expect_error: hipErrorInvalidValue
      - hipGraphGetRootNodes: {graph: g, pRootNodes: {out: found, count: 3}, pNumRootNodes: nullptr}
        expect_error: hipErrorInvalidValue
