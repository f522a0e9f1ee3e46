# A graph `g` that computes total = a + b on the device. The case declares a, b, total and their *_dev twins.
blocks:
  sum_nodes:
    steps:
      - create_graph: g
      - add_node: {name: clear_total, graph: g,
          kernel: {function: fill<int>, grid: 2, block: 64, args: [total_dev, 0, len(a)]}}
      - add_node: {name: clear_a, graph: g, memset: {dst: a_dev, value: 0}}
      - add_node: {name: clear_b, graph: g, memset: {dst: b_dev, value: 0}}
      - add_node: {name: load_a, graph: g, memcpy: {dst: a_dev, src: a}}
      - add_node: {name: load_b, graph: g, memcpy: {dst: b_dev, src: b}}
      - add_node: {name: adder, graph: g,
          kernel: {function: add<int>, grid: 2, block: 64, args: [a_dev, b_dev, total_dev, len(a)]}}
      - add_node: {name: store, graph: g, memcpy: {dst: total, src: total_dev}}
  build_sum:
    steps:
      - use: sum_nodes
      - add_edge:
          graph: g
          edges: [clear_a -> load_a -> adder -> store, clear_b -> load_b -> adder, clear_total -> adder]
  capture_sum:
    steps:
      - create_stream: trunk
      - create_stream: left
      - create_stream: right
      - create_event: forked
      - create_event: left_done
      - create_event: right_done
      - begin_capture: trunk
      - record_event: {event: forked, stream: trunk}
      - wait_event: {event: forked, stream: left}
      - wait_event: {event: forked, stream: right}
      - launch: {function: fill<int>, grid: 2, block: 64, args: [total_dev, 0, len(a)], stream: right}
      - captured_node: {name: clear_total, stream: right}
      - record_event: {event: right_done, stream: right}
      - memset: {dst: b_dev, value: 0, stream: left}
      - captured_node: {name: clear_b, stream: left}
      - memcpy: {dst: b_dev, src: b, stream: left}
      - captured_node: {name: load_b, stream: left}
      - record_event: {event: left_done, stream: left}
      - memset: {dst: a_dev, value: 0, stream: trunk}
      - captured_node: {name: clear_a, stream: trunk}
      - memcpy: {dst: a_dev, src: a, stream: trunk}
      - captured_node: {name: load_a, stream: trunk}
      - wait_event: {event: left_done, stream: trunk}
      - wait_event: {event: right_done, stream: trunk}
      - launch: {function: add<int>, grid: 2, block: 64, args: [a_dev, b_dev, total_dev, len(a)], stream: trunk}
      - captured_node: {name: adder, stream: trunk}
      - memcpy: {dst: total, src: total_dev, stream: trunk}
      - captured_node: {name: store, stream: trunk}
      - end_capture: {name: g, stream: trunk}
  build_or_capture_sum:  # as the matrix name `captured` says
    steps:
      - {use: build_sum, when: not captured}
      - {use: capture_sum, when: captured}
  check_sum_edges:
    steps:
      - check_graph:
          graph: g
          edges: [clear_a -> load_a -> adder -> store, clear_b -> load_b -> adder, clear_total -> adder]
  run_sum:
    steps:
      - create_stream: sum_stream
      - run_graph: {graph: g, stream: sum_stream}
      - check_buffer: {buffer: total, equals: a + b}
  launch_sum:
    parameters: [executable, queue]
    steps:
      - write_buffer: {buffer: a, value: "random(len(a), -999, 999)"}
      - launch_graph: {exec: executable, stream: queue}
      - hipStreamSynchronize: {stream: queue}
      - check_buffer: {buffer: total, equals: a + b}
