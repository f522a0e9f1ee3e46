title: The capture's mode decides who may synchronise a stream outside it
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n, init: arange(n) - 40}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
blocks:
  upload_on:
    parameters: [stream]
    steps:
      - memcpy: {dst: input, src: source, stream: stream}
      - synchronize: stream
  run_and_check:
    steps:
      - check_graph: {edges: compute -> download}
      - run_graph: {stream: s}
      - check_buffer: {buffer: result, equals: source ** 2}
steps:
  - create_stream: s
  - create_stream: other
sections:
  - name: anyone around a relaxed capture
    origin: Unit_hipStreamBeginCapture_StreamSync_OngoingCapture
    matrix: {moment: [before, during, on_a_new_stream, on_two_streams, afterwards]}
    steps:
      - {use: {block: upload_on, with: {stream: other}}, when: "moment == 'before'"}
      - begin_capture: {stream: s, mode: hipStreamCaptureModeRelaxed}
      - create_stream: new
      - {use: {block: upload_on, with: {stream: other}}, when: "moment in ('during', 'on_two_streams')"}
      - {use: {block: upload_on, with: {stream: new}}, when: "moment in ('on_a_new_stream', 'on_two_streams')"}
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - {use: {block: upload_on, with: {stream: other}}, when: "moment == 'afterwards'"}
      - use: {block: run_and_check}
  - name: not the thread of a strict capture
    origin: Unit_hipStreamBeginCapture_StreamSync_OngoingCapture_MThread
    matrix: {mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]}
    steps:
      - begin_capture: {stream: s, mode: mode}
      - memcpy: {dst: input, src: source, stream: other}
      - {synchronize: other, expect_error: hipErrorStreamCaptureUnsupported}
  - name: no other thread during a global capture
    origin: Unit_hipStreamBeginCapture_StreamSync_OngoingCapture_MThread
    steps:
      - begin_capture: {stream: s, mode: hipStreamCaptureModeGlobal}
      - threads:
          times: 1
          steps:
            - memcpy: {dst: input, src: source, stream: other}
            - {synchronize: other, expect_error: hipErrorStreamCaptureUnsupported}
      - hipLaunchKernel:
          {function_address: function('nothing'), numBlocks: 1, dimBlocks: 1, args: nullptr, sharedMemBytes: 0, stream: s}
        expect_error: hipErrorStreamCaptureInvalidated
      - {end_capture: {name: g, stream: s}, expect_error: hipErrorStreamCaptureInvalidated}
  - name: another thread in the other modes
    origin: Unit_hipStreamBeginCapture_StreamSync_OngoingCapture_MThread
    matrix: {mode: [hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]}
    steps:
      - begin_capture: {stream: s, mode: mode}
      - threads: {times: 1, steps: [{use: {block: upload_on, with: {stream: other}}}]}
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - use: {block: run_and_check}
