# The blocks that compute use the case's n, its host buffers source and result, and its device buffers input and output.
blocks:
  follow:
    parameters: [leader, follower]
    steps:
      - create_event: link
      - record_event: {event: link, stream: leader}
      - wait_event: {event: link, stream: follower}
  prepare_in_line:
    steps:
      - memcpy: {dst: input, src: source, stream: s}
      - captured_node: {name: upload, stream: s}
      - memset: {dst: output, value: 0, stream: s}
      - captured_node: {name: clear, stream: s}
  prepare_in_branches:
    steps:
      - create_stream: left
      - create_stream: right
      - use: {block: follow, with: {leader: s, follower: left}}
      - use: {block: follow, with: {leader: s, follower: right}}
      - memcpy: {dst: input, src: source, stream: left}
      - captured_node: {name: upload, stream: left}
      - memset: {dst: output, value: 0, stream: right}
      - captured_node: {name: clear, stream: right}
      - use: {block: follow, with: {leader: left, follower: s}}
      - use: {block: follow, with: {leader: right, follower: s}}
  square_and_download:
    steps:
      - launch: {function: square<int>, grid: 2, block: 32, args: [input, output, n], stream: s}
      - captured_node: {name: compute, stream: s}
      - memcpy: {dst: result, src: output, stream: s}
      - captured_node: {name: download, stream: s}
  replay_squares:
    parameters: [stream]
    steps:
      - instantiate: {name: runnable, graph: g}
      - repeat:
          for: turn
          in: arange(2)
          steps:
            - write_buffer: {buffer: source, value: arange(n) * 3 + turn}
            - launch_graph: {exec: runnable, stream: stream}
            - synchronize: stream
            - check_buffer: {buffer: result, equals: (arange(n) * 3 + turn) ** 2}
  check_status:
    parameters: [stream, expected]
    steps:
      - hipStreamIsCapturing: {stream: stream, pCaptureStatus: {out: status}}
      - hipStreamGetCaptureInfo: {stream: stream, pCaptureStatus: {out: status_v1}, pId: {out: id_v1, init: 0}}
      - hipStreamGetCaptureInfo_v2: {stream: stream, captureStatus_out: {out: status_v2}, id_out: {out: id_v2, init: 0},
          graph_out: nullptr, dependencies_out: nullptr, numDependencies_out: nullptr}
      - check: status == expected and status_v1 == expected and status_v2 == expected
      - check: id_v1 == id_v2 and (id_v1 > 0) == (expected == hipStreamCaptureStatusActive)
  inspect_capture:
    steps:
      - hipStreamGetCaptureInfo_v2: {stream: s, captureStatus_out: {out: status}, id_out: nullptr,
          graph_out: {out: growing}, dependencies_out: {out: tips}, numDependencies_out: {out: tip_count}}
      - check: status == hipStreamCaptureStatusActive
