title: The time between two events is known once both have happened
tags: [event]
kernels: [common.hip]
buffers:
  data: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: created
  - create_event: start
  - create_event: stop
sections:
  - name: around a kernel
    origin:
      - Unit_hipEvent
      - Unit_hipEventElapsedTime
      - Unit_hipEventElapsedTime_NotReady_Negative
      - Contract_StreamProps_EventElapsedTime_NonNegativeForOrderedEvents
    matrix: {s: [created, nullptr], by_event: [true, false]}
    steps:
      - record_event: {event: start, stream: s}
      - synchronize: start
      - hold_stream: s
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
      - record_event: {event: stop, stream: s}
      - {hipEventQuery: {event: stop}, expect_error: hipErrorNotReady}
      - {hipEventElapsedTime: {ms: {out: ms}, start: start, stop: stop}, expect_error: hipErrorNotReady}
      - {hipEventElapsedTime: {ms: {out: ms}, start: stop, stop: start}, expect_error: hipErrorNotReady}
      - {hipEventElapsedTime: {ms: {out: ms}, start: stop, stop: stop}, expect_error: hipErrorNotReady}
      - release_stream: s
      - {synchronize: stop, when: by_event}
      - {hipStreamSynchronize: {stream: s}, when: not by_event}
      - hipEventElapsedTime: {ms: {out: forwards}, start: start, stop: stop}
      - hipEventElapsedTime: {ms: {out: backwards}, start: stop, stop: start}
      - hipEventElapsedTime: {ms: {out: at_start}, start: start, stop: start}
      - hipEventElapsedTime: {ms: {out: at_stop}, start: stop, stop: stop}
      - check: forwards > 0 and backwards == -forwards and at_start == 0 and at_stop == 0
  - name: an event without a time
    origin: [Unit_hipEvent, Unit_hipEventElapsedTime_DisableTiming, Unit_hipEventElapsedTime_NullCheck]
    steps:
      - create_event: {name: untimed, flags: hipEventDisableTiming}
      - create_event: unrecorded
      - record_event: untimed
      - record_event: stop
      - synchronize: stop
      - {hipEventElapsedTime: {ms: nullptr, start: stop, stop: stop}, expect_error: hipErrorInvalidValue}
      - repeat:
          for: bad
          in: [untimed, unrecorded, nullptr]
          steps:
            - {hipEventElapsedTime: {ms: {out: ms}, start: bad, stop: stop}, expect_error: hipErrorInvalidHandle}
            - {hipEventElapsedTime: {ms: {out: ms}, start: stop, stop: bad}, expect_error: hipErrorInvalidHandle}
            - {hipEventElapsedTime: {ms: {out: ms}, start: bad, stop: bad}, expect_error: hipErrorInvalidHandle}
            - {hipGetLastError: {}, expect_error: hipErrorInvalidHandle}
  - name: events of two devices
    origin: Unit_hipEventElapsedTime_DifferentDevices
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - record_event: start
      - synchronize: start
      - hipSetDevice: {deviceId: 1}
      - create_event: remote
      - record_event: remote
      - synchronize: remote
      - {hipEventElapsedTime: {ms: {out: ms}, start: start, stop: remote}, expect_error: hipErrorInvalidHandle}
