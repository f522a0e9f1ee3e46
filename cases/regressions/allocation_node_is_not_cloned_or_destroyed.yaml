title: A graph with an allocation node cannot be cloned, and the node cannot be destroyed
origin: https://github.com/ROCm/clr/commit/ca3c2ac1
tags: [regression, graph]
steps:
  - create_graph: g
  - add_node: {name: allocation, alloc: {out: address, bytes: 256}}
sections:
  - name: cloning the graph
    steps:
      - clone_graph: {name: copy, graph: g}
        expect_error: hipErrorNotSupported
        xfail: {when: "platform == 'amd' and hip_version <= (6, 2)", code: hipSuccess, reason: the graph is cloned}
  - name: destroying the node
    steps:
      - destroy_node: allocation
        expect_error: hipErrorNotSupported
        xfail: {when: "platform == 'amd' and hip_version <= (6, 2)", code: hipSuccess, reason: the node is destroyed}
      - check_graph: {nodes: [allocation]}
