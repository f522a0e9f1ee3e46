title: Calls that would wait for captured work, or could not be replayed, fail and invalidate the capture
tags: [capture]
include: [capture.blocks.yaml]
buffers:
  on_host: {memory: host, dtype: int32, count: 4}
  on_device: {memory: device, dtype: int32, count: 4}
blocks:
  begin:
    steps:
      - create_stream: s
      - create_event: e
      - begin_capture: {stream: s, mode: mode}
      - record_event: {event: e, stream: s}
  end_invalidated:
    steps:
      - hipStreamIsCapturing: {stream: s, pCaptureStatus: {out: status}}
      - check: status == hipStreamCaptureStatusInvalidated
      - {memset: {dst: on_device, value: 1, stream: s}, expect_error: hipErrorStreamCaptureInvalidated}
      - {end_capture: {name: g, stream: s}, expect_error: hipErrorStreamCaptureInvalidated}
  begin_after_event:
    steps:
      - create_stream: s
      - create_event: e
      - record_event: {event: e, stream: s}
      - begin_capture: s
# Modes are looped over, since each scenario with an invalidated capture costs a new process.
sections:
  - name: synchronising and querying
    origin:
      - Unit_hipStreamBeginCapture_Negative_CheckingSyncDuringCapture
      - Unit_hipStreamBeginCapture_CheckingSyncDuringCapture
    steps:
      - repeat:
          for: mode
          in: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
          steps:
            - use: {block: begin}
            - {synchronize: s, expect_error: hipErrorStreamCaptureUnsupported}
            - use: {block: end_invalidated}
            - use: {block: begin}
            - {hipStreamQuery: {stream: s}, expect_error: hipErrorStreamCaptureUnsupported}
            - use: {block: end_invalidated}
            - use: {block: begin}
            - {synchronize: device, expect_error: hipErrorStreamCaptureUnsupported}
            - use: {block: end_invalidated}
            - use: {block: begin}
            - {synchronize: e, expect_error: hipErrorCapturedEvent}
            - use: {block: end_invalidated}
            - use: {block: begin}
            - {hipEventQuery: {event: e}, expect_error: hipErrorCapturedEvent}
            - use: {block: end_invalidated}
  - name: allocating, and using the null stream
    origin: Unit_hipStreamBeginCapture_Negative_UnsafeCallsDuringCapture
    steps:
      - repeat:
          for: mode
          in: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]
          steps:
            - use: {block: begin}
            - {hipMalloc: {ptr: {out: address}, size: 4}, expect_error: hipErrorStreamCaptureUnsupported}
            - use: {block: end_invalidated}
            - use: {block: begin}
            - {hipFree: {ptr: on_device}, expect_error: hipErrorStreamCaptureUnsupported}
            - use: {block: end_invalidated}
            - use: {block: begin}
            - {memcpy: {dst: on_device, src: on_host}, expect_error: hipErrorStreamCaptureImplicit}
            - use: {block: end_invalidated}
            - use: {block: begin}
            - {hipMemset: {dst: on_device, value: 0, sizeBytes: 4}, expect_error: hipErrorStreamCaptureImplicit}
            - use: {block: end_invalidated}
  - name: ending an invalidated capture frees the stream
    let: {mode: hipStreamCaptureModeGlobal}
    steps:
      - use: {block: begin}
      - {synchronize: s, expect_error: hipErrorStreamCaptureUnsupported}
      - use: {block: end_invalidated}
      - hipStreamIsCapturing: {stream: s, pCaptureStatus: {out: status}}
      - check: status == hipStreamCaptureStatusNone
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: the stream stays invalidated for good}
      - use: {block: check_status, with: {stream: s, expected: hipStreamCaptureStatusNone}}
  - name: waiting for an event from before the capture
    origin: Unit_hipStreamBeginCapture_CheckingSyncDuringCapture
    steps:
      - use: {block: begin_after_event}
      - {wait_event: {event: e, stream: s}, expect_error: hipErrorStreamCaptureIsolation}
  - name: querying an event from before the capture
    origin: Unit_hipStreamBeginCapture_CheckingSyncDuringCapture
    steps:
      - use: {block: begin_after_event}
      - {hipEventQuery: {event: e}, expect_error: [hipErrorStreamCaptureUnsupported, hipErrorCapturedEvent]}
  - name: synchronising an event from before the capture
    origin: Unit_hipStreamBeginCapture_CheckingSyncDuringCapture
    steps:
      - use: {block: begin_after_event}
      - synchronize: e
        expect_error: hipErrorStreamCaptureUnsupported
        xfail:
          when: platform == 'amd' and hip_version <= (6, 4)
          code: hipErrorCapturedEvent
          reason: the event counts as captured, though it was not
