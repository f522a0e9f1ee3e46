title: A graph with empty child graphs can be instantiated and run
tags: [regression, graph]
timeout: 20
buffers:
  data: {memory: device, dtype: int32, count: 16}
steps:
  - create_graph: hollow
  - create_graph: g
sections:
  - name: two in a chain
    steps:
      - add_node: {name: first, graph: g, child: {graph: hollow}}
      - add_node: {name: second, graph: g, after: [first], child: {graph: hollow}}
      - add_node: {name: fill, graph: g, after: [second], memset: {dst: data, value: 4}}
      - run_graph: g
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          status: crash
          reason: each empty child counts as -1 streams, so hipGraphInstantiate asks for 2^32 - 1 of them and aborts
      - check_buffer: {buffer: data, equals: 4}
  - name: one within another child
    steps:
      - create_graph: middle
      - add_node: {name: fill, graph: middle, memset: {dst: data, value: 4}}
      - add_node: {name: inner, graph: middle, child: {graph: hollow}}
      - add_node: {name: outer, graph: g, child: {graph: middle}}
      - run_graph: g
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          status: crash
          reason: hipGraphLaunch crashes as it looks for the last node of the empty child
      - check_buffer: {buffer: data, equals: 4}
