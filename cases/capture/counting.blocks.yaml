# These use the case's kernel count_up and its device buffer counter.
blocks:
  count:
    parameters: [stream, times]
    steps:
      - repeat:
          times: times
          steps:
            - launch: {function: count_up, grid: 1, block: 1, args: [counter], stream: stream}
  check_count:
    parameters: [graph, stream, expected]
    steps:
      - write_buffer: {buffer: counter, value: 0}
      - synchronize: device
      - run_graph: {graph: graph, stream: stream}
      - check_buffer: {buffer: counter, equals: expected}
