title: A graph that allocates or frees cannot be copied or cut
origin: [Unit_hipGraphAddMemAllocNode_Negative_NotSupported, Unit_hipGraphAddMemFreeNode_Negative_NotSupported]
tags: [graph_memory]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
steps:
  - create_graph: allocating
  - add_node: {name: allocate, graph: allocating, alloc: {out: address, bytes: 64}}
  - create_graph: freeing
  - add_node: {name: release, graph: freeing, free: {ptr: address}}
  - let:
      both: [{graph: allocating, node: allocate}, {graph: freeing, node: release}]
sections:
  - name: instantiating twice, cloning, or destroying the node
    steps:
      - repeat:
          for: each
          in: both
          steps:
            - instantiate: {name: e, graph: each.graph}
            - instantiate: {name: second, graph: each.graph}
              expect_error: hipErrorNotSupported
            - clone_graph: {name: twin, graph: each.graph}
              expect_error: hipErrorNotSupported
            - destroy_node: each.node
              expect_error: hipErrorNotSupported
  - name: making it a child
    xfail:
      when: platform == 'amd' and hip_version <= (6, 4)
      reason: succeeds
    steps:
      - create_graph: parent
      - repeat:
          for: each
          in: both
          steps:
            - add_node: {name: child, graph: parent, child: {graph: each.graph}}
              expect_error: hipErrorNotSupported
  - name: removing an edge
    xfail:
      when: platform == 'amd' and hip_version <= (6, 4)
      reason: succeeds
    steps:
      - repeat:
          for: each
          in: both
          steps:
            - add_node: {name: next, graph: each.graph, after: [each.node], empty: {}}
            - remove_edge: {edges: each.node -> next, graph: each.graph}
              expect_error: hipErrorNotSupported
