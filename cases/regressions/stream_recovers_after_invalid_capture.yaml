title: Ending an invalidated capture makes the stream usable again
origin: https://github.com/ROCm/rocm-systems/pull/6509
tags: [regression, capture]
steps:
  - create_stream: s
  - begin_capture: {stream: s, mode: hipStreamCaptureModeGlobal}
  - synchronize: s
    expect_error: hipErrorStreamCaptureUnsupported
  - hipStreamEndCapture: {stream: s, pGraph: {out: g}}
    expect_error: hipErrorStreamCaptureInvalidated
  - hipStreamGetCaptureInfo: {stream: s, pCaptureStatus: {out: status}, pId: nullptr}
  - check: status == hipStreamCaptureStatusNone
    xfail: {when: platform == 'amd', last_seen: 7.2, reason: the stream stays invalidated}
  - synchronize: s
