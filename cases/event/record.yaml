title: An event marks the work that its stream held when it was recorded
tags: [event]
kernels: [common.hip]
buffers:
  data: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: s
  - create_event: e
sections:
  - name: around a kernel, with each kind of event
    origin: Unit_hipEventRecord
    matrix:
      flags:
        - hipEventDefault
        - hipEventBlockingSync
        - hipEventDisableTiming
        - hipEventReleaseToDevice
        - hipEventReleaseToSystem
    steps:
      - create_event: {name: start, flags: flags}
      - create_event: {name: stop, flags: flags}
      - hipEventRecord: {event: start, stream: nullptr}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64]}
      - hipEventRecord: {event: stop, stream: nullptr}
      - synchronize: stop
      - check_buffer: {buffer: data, equals: arange(64) + 1}
      - {hipEventElapsedTime: {ms: {out: ms}, start: start, stop: stop}, when: flags != hipEventDisableTiming}
      - {check: ms > 0, when: flags != hipEventDisableTiming}
  - name: a new record replaces a finished one
    steps:
      - hipEventRecord: {event: e, stream: s}
      - synchronize: e
      - hold_stream: s
      - hipEventQuery: {event: e}
      - hipEventRecord: {event: e, stream: s}
      - {hipEventQuery: {event: e}, expect_error: hipErrorNotReady}
      - release_stream: s
  - name: with flags
    origin: Contract_StreamProps_EventRecordWithFlags_RecordsAndTimes
    steps:
      - create_event: start
      - hipEventRecordWithFlags: {event: start, stream: s, flags: hipEventRecordDefault}
      - hold_stream: s
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
      - hipEventRecordWithFlags: {event: e, stream: s, flags: hipEventRecordDefault}
      - {hipEventQuery: {event: e}, expect_error: hipErrorNotReady}
      - release_stream: s
      - synchronize: e
      - check_buffer: {buffer: data, equals: arange(64) + 1}
      - hipEventElapsedTime: {ms: {out: ms}, start: start, stop: e}
      - check: ms > 0
  - name: with flags and bad arguments
    steps:
      - {hipEventRecordWithFlags: {event: e, stream: s, flags: 0xFF}, expect_error: hipErrorInvalidValue}
      - {hipEventRecordWithFlags: {event: nullptr, stream: s, flags: 0}, expect_error: hipErrorInvalidHandle}
  - name: no event
    origin: Unit_hipEventRecord_Negative
    steps:
      - {hipEventRecord: {event: nullptr, stream: nullptr}, expect_error: hipErrorInvalidHandle}
  - name: on another device's stream
    origin: Unit_hipEventRecord_Negative
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: 1}
      - {hipEventRecord: {event: e, stream: nullptr}, expect_error: hipErrorInvalidHandle}
