title: hipGraphRemoveDependencies removes the edges that it is given, and no others
tags: [core, graph]
kernels: [common.hip]
let: {n: 1024}
buffers:
  a_host: {memory: pinned, dtype: int32, count: n, init: "random(n, -1000, 1000)"}
  b_host: {memory: pinned, dtype: int32, count: n, init: "random(n, 2, 1000)"}
  sum_host: {memory: pinned, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  total: {memory: device, dtype: int32, count: n}
blocks:
  build_sum:
    steps:
      - create_graph: g
      - add_node: {name: clear_a, memset: {dst: a, value: 0}}
      - add_node: {name: clear_b, memset: {dst: b, value: 0}}
      - add_node: {name: clear_sum, kernel: {function: fill<int>, grid: 4, block: 256, args: [total, 0, n]}}
      - add_node: {name: load_a, memcpy: {dst: a, src: a_host}}
      - add_node: {name: load_b, memcpy: {dst: b, src: b_host}}
      - add_node: {name: add, kernel: {function: add<int>, grid: 4, block: 256, args: [a, b, total, n]}}
      - add_node: {name: store, memcpy: {dst: sum_host, src: total}}
      - add_edge: [clear_a -> load_a -> add, clear_b -> load_b -> add, clear_sum -> add -> store]
sections:
  - name: three of six edges
    origin: Unit_hipGraphRemoveDependencies_Func_Manual
    steps:
      - use: build_sum
      - remove_edge: load_a -> add
      - remove_edge: load_b -> add
      - remove_edge: clear_sum -> add
      - check_graph:
          node_count: 7
          edges: [clear_a -> load_a, clear_b -> load_b, add -> store]
          roots: [clear_a, clear_b, clear_sum, add]
  - name: a count of zero removes nothing
    origin: Unit_hipGraphRemoveDependencies_Func_Manual
    steps:
      - use: build_sum
      - hipGraphRemoveDependencies: {graph: g, from: [load_a], to: [add], numDependencies: 0}
      - check_graph: {edges: [clear_a -> load_a -> add, clear_b -> load_b -> add, clear_sum -> add -> store]}
  - name: an edge of a captured graph
    origin: Unit_hipGraphRemoveDependencies_Func_StrmCapture
    steps:
      - repeat: {for: i, times: 3, steps: [create_stream: "s[i]", create_event: "e[i]"]}
      - begin_capture: s[0]
      - record_event: {event: "e[0]", stream: "s[0]"}
      - repeat: {for: i, in: [1, 2], steps: [wait_event: {event: "e[0]", stream: "s[i]"}]}
      - launch: {function: fill<int>, grid: 4, block: 256, args: [total, 0, n], stream: "s[2]"}
      - captured_node: {name: clear_sum, stream: "s[2]"}
      - repeat:
          for: input
          in: [{i: 0, dst: a, src: a_host}, {i: 1, dst: b, src: b_host}]
          steps:
            - hipMemsetAsync: {dst: input.dst, value: 0, sizeBytes: 4 * n, stream: "s[input.i]"}
            - captured_node: {name: "clear[input.i]", stream: "s[input.i]"}
            - memcpy: {dst: input.dst, src: input.src, stream: "s[input.i]"}
            - captured_node: {name: "load[input.i]", stream: "s[input.i]"}
      - repeat:
          for: i
          in: [1, 2]
          steps:
            - record_event: {event: "e[i]", stream: "s[i]"}
            - wait_event: {event: "e[i]", stream: "s[0]"}
      - launch: {function: add<int>, grid: 4, block: 256, args: [a, b, total, n], stream: "s[0]"}
      - captured_node: {name: add, stream: "s[0]"}
      - memcpy: {dst: sum_host, src: total, stream: "s[0]"}
      - captured_node: {name: store, stream: "s[0]"}
      - end_capture: {name: g, stream: "s[0]"}
      - check_graph: {node_count: 7, edge_count: 6}
      - run_graph: g
      - check_buffer: {buffer: sum_host, equals: a_host + b_host}
      - remove_edge: clear[1] -> load[1]
      - check_graph: {edges: ["clear[0] -> load[0]", load -> add, clear_sum -> add -> store]}
  - name: rewiring changes the result
    origin: Unit_hipGraphRemoveDependencies_ChangeComputeFunc
    steps:
      - use: build_sum
      - create_stream: s
      - run_graph: {stream: s}
      - check_buffer: {buffer: sum_host, equals: a_host + b_host}
      - add_node: {name: square, kernel: {function: square<int>, grid: 4, block: 256, args: [b, b, n]}}
      - remove_edge: load_b -> add
      - add_edge: load_b -> square -> add
      - check_graph:
          node_count: 8
          edges: [clear_a -> load_a -> add, clear_b -> load_b -> square -> add, clear_sum -> add -> store]
      - run_graph: {stream: s}
      - check_buffer: {buffer: sum_host, equals: a_host + b_host ** 2}
