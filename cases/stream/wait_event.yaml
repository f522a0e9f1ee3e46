title: A stream that waits for an event runs after the work that the event recorded
tags: [stream]
kernels: [common.hip]
buffers:
  data: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: {name: producer, flags: hipStreamNonBlocking}
  - create_stream: created
  - create_event: produced
sections:
  - name: an event of another stream
    origin:
      - Unit_hipStreamWaitEvent_DifferentStreams
      - Unit_hipStreamPerThread_StrmWaitEvt
      - Contract_Stream_WaitEvent_OrdersDependentWork
    matrix: {consumer: [created, nullptr, hipStreamPerThread]}
    steps:
      - create_stream: {name: bystander, flags: hipStreamNonBlocking}
      - hold_stream: producer
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: producer}
      - record_event: {event: produced, stream: producer}
      - {hipEventQuery: {event: produced}, expect_error: hipErrorNotReady}
      - hipStreamWaitEvent: {stream: consumer, event: produced, flags: 0}
      - launch: {function: square<int>, grid: 1, block: 64, args: [data, data, 64], stream: consumer}
      - hold_stream: consumer
      - synchronize: bystander
      - release_stream: producer
      - synchronize: producer
      - {hipStreamQuery: {stream: consumer}, expect_error: hipErrorNotReady}
      - release_stream: consumer
      - hipStreamSynchronize: {stream: consumer}
      - check_buffer: {buffer: data, equals: (arange(64) + 1) ** 2}
      - hipStreamQuery: {stream: producer}
      - hipStreamQuery: {stream: consumer}
  - name: an event of its own
    origin: Unit_hipStreamWaitEvent_Default
    steps:
      - hold_stream: created
      - record_event: {event: produced, stream: created}
      - {hipEventQuery: {event: produced}, expect_error: hipErrorNotReady}
      - hipStreamWaitEvent: {stream: created, event: produced, flags: 0}
      - release_stream: created
      - synchronize: created
      - hipEventQuery: {event: produced}
  - name: a record that comes after the wait does not count
    steps:
      - hold_stream: producer
      - hipStreamWaitEvent: {stream: created, event: produced, flags: 0}
      - record_event: {event: produced, stream: producer}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: created}
      - synchronize: created
      - check_buffer: {buffer: data, equals: arange(64) + 1}
      - release_stream: producer
  - name: an event of another device
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: 1}
      - create_stream: remote
      - hipSetDevice: {deviceId: 0}
      - hold_stream: producer
      - record_event: {event: produced, stream: producer}
      - hipStreamWaitEvent: {stream: remote, event: produced, flags: 0}
      - {hipStreamQuery: {stream: remote}, expect_error: hipErrorNotReady}
      - release_stream: producer
      - synchronize: remote
      - hipEventQuery: {event: produced}
  - name: bad arguments
    origin: Unit_hipStreamWaitEvent_Negative
    matrix: {s: [created, nullptr, hipStreamPerThread]}
    steps:
      - {hipStreamWaitEvent: {stream: s, event: nullptr, flags: 0}, expect_error: hipErrorInvalidHandle}
      - {hipStreamWaitEvent: {stream: s, event: produced, flags: 0xFFFFFFFF}, expect_error: hipErrorInvalidValue}
