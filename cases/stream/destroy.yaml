title: Destroying a stream loses none of its work
tags: [stream]
kernels: [common.hip]
buffers:
  data: {memory: device, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: s
sections:
  - name: after its work has ended
    origin: Unit_hipStreamDestroy_WithFinishedWork
    steps:
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
      - hipStreamSynchronize: {stream: nullptr}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
      - hipStreamDestroy: {stream: s}
  - name: with work pending
    origin: Unit_hipStreamDestroy_WithPendingWork
    matrix: {query_first: [true, false]}
    steps:
      - create_stream: gate
      - create_event: opened
      - hold_stream: gate
      - record_event: {event: opened, stream: gate}
      - wait_event: {event: opened, stream: s}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
      - repeat:
          for: each
          in: [s, nullptr]
          steps: [{hipStreamQuery: {stream: each}, expect_error: hipErrorNotReady}]
        when: query_first
      # hipStreamDestroy may wait for the work, so another thread lets it go.
      - threads:
          for: role
          in: arange(2)
          steps:
            - {hipStreamDestroy: {stream: s}, when: role == 0}
            - {release_stream: gate, when: role == 1}
      - hipStreamSynchronize: {stream: nullptr}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
  - name: streams that come and go between launches on the null stream
    origin: [Unit_hipMultiStream_sameDevice, Unit_hipStreamCreate_MultistreamBasicFunctionalities]
    buffers:
      other: {memory: device, dtype: int32, count: 64, init: arange(64)}
    steps:
      - repeat:
          times: 8
          steps:
            - create_stream: brief
            - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: brief}
            - launch: {function: increment<int>, grid: 1, block: 64, args: [other, 64]}
            - destroy: brief
      - check_buffer: {buffer: data, equals: arange(64) + 8}
      - check_buffer: {buffer: other, equals: arange(64) + 8}
  - name: the default streams cannot be destroyed
    origin: [Unit_hipStreamDestroy_Negative_NullStream, Unit_hipStreamPerThread_StreamDestroy]
    matrix: {default: [nullptr, hipStreamPerThread]}
    steps:
      - hipStreamDestroy: {stream: default}
        expect_error: hipErrorInvalidHandle
