title: hipStreamBeginCapture refuses streams and modes that cannot capture
origin: [Unit_hipStreamBeginCapture_Negative_Parameters, Unit_hipStreamBeginCapture_Negative]
tags: [capture]
include: [capture.blocks.yaml]
steps:
  - create_stream: s
sections:
  - name: the null stream
    steps:
      - hipStreamBeginCapture: {stream: nullptr, mode: hipStreamCaptureModeGlobal}
        expect_error: hipErrorStreamCaptureUnsupported
  - name: a stream that is capturing
    steps:
      - begin_capture: s
      - begin_capture: s
        expect_error: hipErrorIllegalState
  - name: an unknown mode
    matrix: {mode: [-1, 3]}
    steps:
      - hipStreamBeginCapture: {stream: s, mode: mode}
        expect_error: hipErrorInvalidValue
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
  - name: a destroyed stream
    skip:
      when: platform == 'nvidia' or hip_version >= (7, 0)
      reason: in CUDA and from HIP 7, the use of a destroyed stream is undefined
    steps:
      - destroy: s
      - hipStreamBeginCapture: {stream: s, mode: hipStreamCaptureModeGlobal}
        expect_error: hipErrorContextIsDestroyed
  - name: a stream that was forked into a capture
    origin:
      - Unit_hipStreamBeginCapture_Negative_DetectingInvalidCapture
      - Unit_hipStreamBeginCapture_DetectingInvalidCapture
    buffers:
      data: {memory: device, dtype: uint8, count: 16}
    steps:
      - create_stream: forked
      - begin_capture: s
      - use: {block: follow, with: {leader: s, follower: forked}}
      - memset: {dst: data, value: 1, stream: s}
      - begin_capture: forked
        expect_error: hipErrorIllegalState
      - end_capture: {name: g, stream: s}
      - check_graph: {node_count: 1}
