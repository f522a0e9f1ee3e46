title: hipThreadExchangeStreamCaptureMode swaps the calling thread's mode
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
  capture_in_mode:
    parameters: [mode]
    steps:
      - hipThreadExchangeStreamCaptureMode: {mode: {out: previous, init: mode}}
      - check: previous == hipStreamCaptureModeGlobal
      - begin_capture: {stream: s, mode: mode}
      - use: {block: prepare_in_line}
      - {hipMalloc: {ptr: {out: address}, size: 64}, when: mode == hipStreamCaptureModeRelaxed}
      - use: {block: square_and_download}
      - end_capture: {name: g, stream: s}
      - use: {block: replay_squares, with: {stream: s}}
  restore:
    parameters: [mode]
    steps:
      - hipThreadExchangeStreamCaptureMode: {mode: {out: left_with, init: hipStreamCaptureModeGlobal}}
      - check: left_with == mode
  capture_on_a_thread:
    steps:
      - threads: {times: 1, steps: [{use: {block: capture_in_mode, with: {mode: others}}}]}
steps:
  - create_stream: s
sections:
  - name: each thread starts in the global mode and keeps its own
    origin:
      - Unit_hipThreadExchangeStreamCaptureMode_Positive_Functional
      - Contract_StreamCaptureMode_Exchange_RoundTripsPreviousMode
    let:
      modes: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    steps:
      - repeat:
          for: own
          in: modes
          steps:
            - use: {block: capture_in_mode, with: {mode: own}}
            - repeat: {for: others, in: modes, steps: [{use: {block: capture_on_a_thread}}]}
            - use: {block: restore, with: {mode: own}}
  - name: a relaxed thread may allocate during its global capture
    steps:
      - begin_capture: {stream: s, mode: hipStreamCaptureModeGlobal}
      - hipThreadExchangeStreamCaptureMode: {mode: {out: previous, init: hipStreamCaptureModeRelaxed}}
      - hipMalloc: {ptr: {out: address}, size: 64}
      - use: {block: restore, with: {mode: hipStreamCaptureModeRelaxed}}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusActive}}
  - name: no mode, or an unknown one
    origin:
      - Unit_hipThreadExchangeStreamCaptureMode_Negative_Parameters
      - Contract_StreamCaptureMode_Exchange_NullMode_IsRejected
    skip: {when: "platform == 'nvidia'", reason: only AMD's runtime is known to check the mode}
    matrix: {unknown: [-1, 3, 0x7fffffff]}
    steps:
      - hipThreadExchangeStreamCaptureMode: {mode: nullptr}
        expect_error: hipErrorInvalidValue
      - hipThreadExchangeStreamCaptureMode: {mode: {out: previous, init: unknown}}
        expect_error: hipErrorInvalidValue
