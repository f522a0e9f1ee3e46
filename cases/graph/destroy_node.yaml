title: A destroyed node takes its edges with it, in its own graph only
tags: [graph]
kernels: [common.hip]
blocks:
  check_chain:
    parameters: [chain, links]
    steps:
      - check_graph: {graph: chain, nodes: links, roots: "links[:1]", edge_count: "max(len(links) - 1, 0)"}
  destroy_from_the_front:
    parameters: [chain, victims]
    steps:
      - repeat:
          for: i
          in: arange(8)
          steps:
            - destroy_node: victims[i]
            - use: {block: check_chain, with: {chain: chain, links: "victims[i + 1:]"}}
steps:
  - create_graph: g
  - repeat:
      for: i
      in: arange(8)
      steps:
        - add_node: {name: "nodes[i]", kernel: {function: nothing, grid: 1, block: 1}}
        - {add_edge: "nodes[i - 1] -> nodes[i]", when: i > 0}
sections:
  - name: a whole chain
    origin: Unit_hipGraphDestroyNode_Complx_ChkNumOfNodesNDep
    steps:
      - use: {block: destroy_from_the_front, with: {chain: g, victims: nodes}}
  - name: the middle of a chain is not bridged
    steps:
      - destroy_node: nodes[3]
      - check_graph: {node_count: 7, edge_count: 5, roots: ["nodes[0]", "nodes[4]"]}
  - name: in a clone
    origin: Unit_hipGraphDestroyNode_Complx_ChkNumOfNodesNDep_ClonedGrph
    steps:
      - clone_graph: clone
      - repeat:
          for: i
          in: arange(8)
          steps:
            - hipGraphNodeFindInClone: {pNode: {out: "twins[i]"}, originalNode: "nodes[i]", clonedGraph: clone}
      - use: {block: destroy_from_the_front, with: {chain: clone, victims: twins}}
      - use: {block: check_chain, with: {chain: g, links: nodes}}
  - name: a child node leaves the graph that it was made from
    origin: Unit_hipGraphDestroyNode_Complx_ChkNumOfNodesNDep_ChldNode
    steps:
      - create_graph: parent
      - add_node: {name: embedded, graph: parent, child: {graph: g}}
      - destroy_node: embedded
      - check_graph: {graph: parent, node_count: 0}
      - use: {block: destroy_from_the_front, with: {chain: g, victims: nodes}}
