title: A graph that allocates or frees cannot be copied or cut
origin: [Unit_hipGraphAddMemAllocNode_Negative_NotSupported, Unit_hipGraphAddMemFreeNode_Negative_NotSupported]
tags: [graph_memory]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
steps:
  - create_graph: allocating
  - add_node: {name: allocate, graph: allocating, alloc: {out: address, bytes: 64}}
  - create_graph: freeing
  - add_node: {name: release, graph: freeing, free: {ptr: address}}
sections:
  - name: instantiating twice, cloning, or destroying the node
    steps:
      - repeat:
          for: each
          in: &both [{graph: allocating, node: allocate}, {graph: freeing, node: release}]
          steps:
            - instantiate: {name: e, graph: each.graph}
            - instantiate: {name: second, graph: each.graph}
              expect_error: hipErrorNotSupported
            - clone_graph: {name: twin, graph: each.graph}
              expect_error: hipErrorNotSupported
            - destroy_node: each.node
              expect_error: hipErrorNotSupported
  - name: making it a child
    matrix: {inner: [allocating, freeing]}
    steps:
      - create_graph: parent
      - add_node: {name: child, graph: parent, child: {graph: inner}}
        expect_error: hipErrorNotSupported
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipSuccess
          reason: the graph is not searched for such nodes
  - name: removing an edge
    matrix: {each: *both}
    steps:
      - add_node: {name: next, graph: each.graph, after: [each.node], empty: {}}
      - remove_edge: {edges: each.node -> next, graph: each.graph}
        expect_error: hipErrorNotSupported
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipSuccess
          reason: the graph is not searched for such nodes
