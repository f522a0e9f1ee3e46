title: Destroying an event disturbs no work
tags: [event]
kernels: [common.hip]
buffers:
  data: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_event: e
  - create_stream: created
sections:
  - name: before it has happened
    origin: [Unit_hipEventDestroy_Unfinished, Unit_hipEventDestroy_WithWaitingStream]
    matrix: {s: [created, nullptr]}
    steps:
      - hold_stream: s
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
      - record_event: {event: e, stream: s}
      - {hipEventQuery: {event: e}, expect_error: hipErrorNotReady}
      - {hipStreamQuery: {stream: s}, expect_error: hipErrorNotReady}
      - hipEventDestroy: {event: e}
      - {hipStreamQuery: {stream: s}, expect_error: hipErrorNotReady}
      - release_stream: s
      - hipStreamSynchronize: {stream: s}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
  - name: while another stream waits for it
    steps:
      - create_stream: waiting
      - hold_stream: created
      - record_event: {event: e, stream: created}
      - wait_event: {event: e, stream: waiting}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: waiting}
      - hipEventDestroy: {event: e}
      - {hipStreamQuery: {stream: waiting}, expect_error: hipErrorNotReady}
      - release_stream: created
      - synchronize: waiting
      - check_buffer: {buffer: data, equals: arange(64) + 1}
  - name: no event
    origin: [Unit_hipEventDestroy_NullCheck, Unit_hipEventDestroy_Negative]
    steps:
      - {hipEventDestroy: {event: nullptr}, expect_error: hipErrorInvalidHandle}
  - name: twice
    origin: Unit_hipEventDestroy_Negative
    skip: {when: "platform == 'nvidia'", reason: CUDA does not check event handles}
    steps:
      - hipEventDestroy: {event: e}
      - {hipEventDestroy: {event: e}, expect_error: hipErrorContextIsDestroyed}
