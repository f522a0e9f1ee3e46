title: hipDeviceSynchronize is refused during a global capture, and invalidates it
origin: https://github.com/ROCm/clr/commit/19b4660c
tags: [regression, capture]
steps:
  - create_stream: s
  - begin_capture: {stream: s, mode: hipStreamCaptureModeGlobal}
  - hipDeviceSynchronize: {}
    expect_error: hipErrorStreamCaptureUnsupported
    xfail: {when: "platform == 'amd' and hip_version <= (6, 1)", code: hipSuccess, reason: the capture is not noticed}
  - hipStreamEndCapture: {stream: s, pGraph: {out: g}}
    expect_error: hipErrorStreamCaptureInvalidated
