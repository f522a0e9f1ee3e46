title: A chain of two empty child graphs can be instantiated and run
tags: [regression, graph]
timeout: 20
xfail:
  when: platform == 'amd' and hip_version <= (6, 3)
  reason: each empty child counts as -1 streams, so hipGraphInstantiate asks for 2^32 - 1 of them and aborts
buffers:
  data: {memory: device, dtype: int32, count: 16}
steps:
  - create_graph: hollow
  - create_graph: g
  - add_node: {name: first, graph: g, child: {graph: hollow}}
  - add_node: {name: second, graph: g, after: [first], child: {graph: hollow}}
  - add_node: {name: fill, graph: g, after: [second], memset: {dst: data, value: 4}}
  - run_graph: g
  - check_buffer: {buffer: data, equals: 4}
