title: A capture ends on the stream that began it, once every fork with work has joined
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n, init: arange(n) - 40}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
steps:
  - create_stream: s
  - create_stream: forked
sections:
  - name: no capture to end
    origin: [Unit_hipStreamEndCapture_Negative_Parameters, Unit_hipStreamEndCapture_Negative]
    matrix: {idle: [nullptr, s, hipStreamPerThread]}
    steps:
      - end_capture: {name: g, stream: idle}
        expect_error: hipErrorIllegalState
  - name: no place for the graph
    origin: [Unit_hipStreamEndCapture_Negative_Parameters, Unit_hipStreamEndCapture_Negative]
    matrix: {idle: [s, hipStreamPerThread]}
    # HIP 7 looks at the stream first, as CUDA does.
    let: {error: "hipErrorInvalidValue if hip_version < (7, 0) else hipErrorIllegalState"}
    steps:
      - hipStreamEndCapture: {stream: idle, pGraph: nullptr}
        expect_error: error
  - name: the stream was destroyed during its capture
    origin: [Unit_hipStreamEndCapture_Negative_Parameters, Unit_hipStreamEndCapture_Negative]
    skip:
      when: platform == 'nvidia' or hip_version >= (7, 0)
      reason: in CUDA and from HIP 7, the use of a destroyed stream is undefined
    steps:
      - begin_capture: s
      - destroy: s
      - end_capture: {name: g, stream: s}
        expect_error: hipErrorContextIsDestroyed
  - name: destroying another graph leaves the capture alone
    origin: [Unit_hipStreamEndCapture_Positive_GraphDestroy, Unit_hipStreamEndCapture_Negative]
    steps:
      - create_graph: other
      - begin_capture: s
      - use: {block: prepare_in_line}
      - use: {block: square_and_download}
      - destroy: other
      - end_capture: {name: g, stream: s}
      - use: {block: replay_squares, with: {stream: s}}
  - name: ending on a fork
    origin: Unit_hipStreamEndCapture_chkError_on_wrongStream
    steps:
      - begin_capture: s
      - use: {block: follow, with: {leader: s, follower: forked}}
      - memset: {dst: input, value: 1, stream: s}
      - memset: {dst: output, value: 2, stream: forked}
      - end_capture: {name: g, stream: forked}
        expect_error: hipErrorStreamCaptureUnmatched
  - name: a fork has work that was not joined
    origin:
      - Unit_hipStreamBeginCapture_Negative_EndingCapwhenCapInProg
      - Unit_hipStreamBeginCapture_EndingCapturewhenCaptureInProgress
    matrix: {joined_earlier: [0, 1]}
    steps:
      - begin_capture: s
      - launch: {function: square<int>, grid: 1, block: 32, args: [input, output, n], stream: s}
      - use: {block: follow, with: {leader: s, follower: forked}}
      - launch: {function: square<int>, grid: 1, block: 32, args: [input, output, n], stream: forked}
      - {use: {block: follow, with: {leader: forked, follower: s}}, when: joined_earlier == 1}
      - {memset: {dst: output, value: 2, stream: forked}, when: joined_earlier == 1}
      - end_capture: {name: g, stream: s}
        expect_error: hipErrorStreamCaptureUnjoined
  - name: another thread may not end a strict capture
    origin: [Unit_hipStreamEndCapture_Negative_Thread, Unit_hipStreamEndCapture_Thread_Negative]
    matrix: {mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]}
    steps:
      - begin_capture: {stream: s, mode: mode}
      - use: {block: prepare_in_line}
      - threads:
          times: 1
          steps:
            - end_capture: {name: refused, stream: s}
              expect_error: hipErrorStreamCaptureWrongThread
      # Only AMD keeps the capture usable after the attempt.
      - {end_capture: {name: g, stream: s}, when: "platform == 'amd'"}
      - {check_graph: {graph: g, edges: upload -> clear}, when: "platform == 'amd'"}
  - name: another thread may continue and end a relaxed capture
    origin: [Unit_hipStreamEndCapture_Positive_Thread, Unit_hipStreamEndCapture_mode_hipStreamCaptureModeRelaxed]
    steps:
      - begin_capture: {stream: s, mode: hipStreamCaptureModeRelaxed}
      - use: {block: prepare_in_line}
      - threads: {times: 1, steps: [{use: {block: square_and_download}}, {end_capture: {name: g, stream: s}}]}
      - check_graph: {edges: upload -> clear -> compute -> download}
      - use: {block: replay_squares, with: {stream: forked}}
  - name: another thread may fill a fork and join it
    origin: Unit_hipStreamEndCapture_streamMerge_in_thread
    steps:
      - begin_capture: s
      - use: {block: follow, with: {leader: s, follower: forked}}
      - memset: {dst: output, value: 0, stream: s}
      - captured_node: {name: clear, stream: s}
      - threads:
          times: 1
          steps:
            - memcpy: {dst: input, src: source, stream: forked}
            - captured_node: {name: upload, stream: forked}
            - use: {block: follow, with: {leader: forked, follower: s}}
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - check_graph: {edges: [upload -> compute -> download, clear -> compute]}
      - use: {block: replay_squares, with: {stream: forked}}
