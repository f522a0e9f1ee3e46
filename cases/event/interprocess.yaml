title: An event for other processes orders work but has no time, and its own process cannot open it
tags: [event]
kernels: [common.hip]
buffers:
  data: {memory: device, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_event: {name: start, flags: hipEventDisableTiming | hipEventInterprocess}
sections:
  - name: recording and exporting
    origin: Unit_hipEventIpc
    steps:
      - create_event: {name: stop, flags: hipEventDisableTiming | hipEventInterprocess}
      - record_event: start
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64]}
      - record_event: stop
      - synchronize: stop
      - hipEventQuery: {event: stop}
      - {hipEventElapsedTime: {ms: {out: ms}, start: start, stop: stop}, expect_error: hipErrorInvalidHandle}
      - hipIpcGetEventHandle: {handle: {out: exported}, event: start}
      - {hipIpcOpenEventHandle: {event: {out: opened}, handle: exported}, expect_error: hipErrorInvalidContext}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
  - name: nowhere to put the handle
    steps:
      - hipIpcGetEventHandle: {handle: nullptr, event: start}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'nvidia', status: crash, reason: CUDA 13 follows the pointer}
  - name: nowhere to put the opened event
    steps:
      - hipIpcGetEventHandle: {handle: {out: exported}, event: start}
      - {hipIpcOpenEventHandle: {event: nullptr, handle: exported}, expect_error: hipErrorInvalidValue}
