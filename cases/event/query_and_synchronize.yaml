title: An event is ready once the work before it has ended
tags: [event]
kernels: [common.hip]
buffers:
  data: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: created
  - create_event: before
  - create_event: after
sections:
  - name: whichever device is current
    origin:
      - Unit_hipEventQuery_DifferentDevice
      - Contract_Event_RecordThenSynchronize_Succeeds
      - Contract_Event_QueryBeforeCompletion_ReturnsNotReadyOrSuccess
    matrix: {current: [0, 1]}
    skip: {when: current >= device_count, reason: needs two devices}
    steps:
      - record_event: {event: before, stream: created}
      - hold_stream: created
      - record_event: {event: after, stream: created}
      - hipEventSynchronize: {event: before}
      - hipSetDevice: {deviceId: current}
      - hipEventQuery: {event: before}
      - {hipEventQuery: {event: after}, expect_error: hipErrorNotReady}
      - release_stream: created
      - hipEventSynchronize: {event: after}
      - hipEventQuery: {event: after}
      - hipSetDevice: {deviceId: 0}
      - hipEventQuery: {event: after}
  - name: an event of the null stream follows a kernel on any blocking stream
    origin: Unit_hipEventSynchronize_Default_Positive
    matrix: {s: [created, nullptr]}
    steps:
      - hold_stream: s
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
      - record_event: after
      - {hipEventQuery: {event: after}, expect_error: hipErrorNotReady}
      - release_stream: s
      - hipEventSynchronize: {event: after}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
  - name: an event that was never recorded waits for nothing
    origin: Unit_hipEventSynchronize_NoEventRecord_Positive
    steps:
      - hold_stream: nullptr
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64]}
      - record_event: after
      - hipEventQuery: {event: before}
      - hipEventSynchronize: {event: before}
      - release_stream: nullptr
      - hipEventSynchronize: {event: after}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
  - name: no event
    origin: [Unit_hipEventSynchronize_NullCheck, Unit_hipEventQuery_NullCheck]
    steps:
      - {hipEventSynchronize: {event: nullptr}, expect_error: hipErrorInvalidHandle}
      - {hipEventQuery: {event: nullptr}, expect_error: hipErrorInvalidHandle}
