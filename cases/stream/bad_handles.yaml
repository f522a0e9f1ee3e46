title: A stream that was destroyed or never created is refused
tags: [stream]
skip:
  - {when: "platform == 'nvidia'", reason: CUDA does not check stream handles}
  - {when: "hip_version >= (7, 0)", reason: "from HIP 7, as in CUDA, such a handle is undefined behaviour"}
matrix: {destroyed: [true, false]}
buffers:
  cell: {memory: pinned, dtype: uint64, count: 1, init: 0}
steps:
  - create_event: e
  - create_stream: s
  - destroy: s
  - let: {bad: s if destroyed else 0xFFFF}
sections:
  - name: querying and synchronising
    origin:
      - Unit_hipStreamQuery_WithDestroyedStream
      - Unit_hipStreamQuery_WithUninitializedStream
      - Unit_hipStreamSynchronize_UninitializedStream
    steps:
      - {hipStreamQuery: {stream: bad}, expect_error: hipErrorContextIsDestroyed}
      - {hipStreamSynchronize: {stream: bad}, expect_error: hipErrorContextIsDestroyed}
      - {hipStreamQuery_spt: {stream: bad}, expect_error: hipErrorContextIsDestroyed}
      - {hipStreamSynchronize_spt: {stream: bad}, expect_error: hipErrorContextIsDestroyed}
  - name: destroying
    origin: Unit_hipStreamDestroy_Negative_DoubleDestroy
    steps:
      - {hipStreamDestroy: {stream: bad}, expect_error: hipErrorContextIsDestroyed}
  - name: reading properties
    steps:
      - {hipStreamGetFlags: {stream: bad, flags: {out: flags}}, expect_error: hipErrorContextIsDestroyed}
      - {hipStreamGetPriority: {stream: bad, priority: {out: priority}}, expect_error: hipErrorContextIsDestroyed}
      - {hipStreamGetDevice: {stream: bad, device: {out: owner}}, expect_error: hipErrorContextIsDestroyed}
      - hipGetStreamDeviceId: {stream: bad, return: {out: ordinal}}
      - check: ordinal == -1
  - name: recording and waiting for an event
    origin: Unit_hipStreamWaitEvent_UninitializedStream_Negative
    steps:
      - {hipEventRecord: {event: e, stream: bad}, expect_error: hipErrorContextIsDestroyed}
      - {hipStreamWaitEvent: {stream: bad, event: e, flags: 0}, expect_error: hipErrorInvalidHandle}
  - name: writing and waiting for a value
    origin: Unit_hipStreamValue_Negative_UninitializedStream
    steps:
      - hipStreamWriteValue32: {stream: bad, ptr: cell, value: 1, flags: 0}
        expect_error: hipErrorContextIsDestroyed
      - hipStreamWriteValue64: {stream: bad, ptr: cell, value: 1, flags: 0}
        expect_error: hipErrorContextIsDestroyed
      - hipStreamWaitValue32: {stream: bad, ptr: cell, value: 0, flags: hipStreamWaitValueGte, mask: 2 ** 32 - 1}
        expect_error: hipErrorContextIsDestroyed
      - hipStreamWaitValue64: {stream: bad, ptr: cell, value: 0, flags: hipStreamWaitValueGte, mask: 2 ** 64 - 1}
        expect_error: hipErrorContextIsDestroyed
      - check_buffer: {buffer: cell, equals: 0}
