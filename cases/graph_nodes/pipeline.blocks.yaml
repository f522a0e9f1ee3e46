# These use the case's n, its host buffers host_a, host_b and result, and its device buffers a, b and c.
blocks:
  add_copies:
    parameters: [graph]
    steps:
      - add_node: {name: upload_a, graph: graph, memcpy: {dst: a, src: host_a}}
      - add_node: {name: upload_b, graph: graph, memcpy: {dst: b, src: host_b}}
      - add_node: {name: download, graph: graph, memcpy: {dst: result, src: c}}
  connect:
    parameters: [graph]
    steps:
      - add_edge: {graph: graph, edges: [upload_a -> compute -> download, upload_b -> compute]}
  add_sum:
    parameters: [graph]
    steps:
      - use: {block: add_copies, with: {graph: graph}}
      - add_node: {name: compute, graph: graph, kernel: {function: add<int>, grid: 2, block: 32, args: [a, b, c, n]}}
      - use: {block: connect, with: {graph: graph}}
  launch_and_check:
    parameters: [exec, expected]
    steps:
      - launch_graph: exec
      - synchronize: device
      - check_buffer: {buffer: result, equals: expected}
