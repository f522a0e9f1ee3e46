title: The null stream and blocking streams wait for each other, and non-blocking streams do not
tags: [stream]
kernels: [common.hip]
buffers:
  data: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: {name: blocking, flags: hipStreamDefault}
  - create_stream: {name: non_blocking, flags: hipStreamNonBlocking}
sections:
  - name: pairs that are ordered
    matrix:
      pair:
        - {first: blocking, second: nullptr}
        - {first: nullptr, second: blocking}
        - {first: hipStreamPerThread, second: nullptr}
        - {first: nullptr, second: hipStreamPerThread}
    steps:
      - hold_stream: pair.first
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: pair.first}
      - launch: {function: square<int>, grid: 1, block: 64, args: [data, data, 64], stream: pair.second}
      - {hipStreamQuery: {stream: pair.second}, expect_error: hipErrorNotReady}
      - release_stream: pair.first
      - hipStreamSynchronize: {stream: pair.second}
      - check_buffer: {buffer: data, equals: (arange(64) + 1) ** 2}
  - name: pairs that are not
    matrix:
      pair:
        - {first: non_blocking, second: nullptr}
        - {first: nullptr, second: non_blocking}
        - {first: blocking, second: hipStreamPerThread}
        - {first: hipStreamPerThread, second: blocking}
    steps:
      - hold_stream: pair.first
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: pair.first}
      - launch: {function: square<int>, grid: 1, block: 64, args: [data, data, 64], stream: pair.second}
      - hipStreamSynchronize: {stream: pair.second}
      - release_stream: pair.first
      - synchronize: device
      - check_buffer: {buffer: data, equals: arange(64) ** 2 + 1}
  - name: a query of a default stream sees only the streams that it waits for
    origin:
      - Unit_hipStreamQuery_SubmitWorkOnStreamAndQueryNullStream
      - Unit_hipStreamCreateWithFlags_DefaultStreamInteraction
    steps:
      - hold_stream: non_blocking
      - hipStreamQuery: {stream: nullptr}
      - hold_stream: blocking
      - hipStreamQuery: {stream: hipStreamPerThread}
      - {hipStreamQuery: {stream: nullptr}, expect_error: hipErrorNotReady}
      - release_stream: non_blocking
      - release_stream: blocking
  - name: an empty stream is ready while a default stream is busy
    origin: Unit_hipStreamCreateWithFlags_DefaultStreamInteraction
    matrix: {default: [nullptr, hipStreamPerThread]}
    steps:
      - hold_stream: default
      - hipStreamQuery: {stream: blocking}
      - hipStreamQuery: {stream: non_blocking}
      - release_stream: default
  - name: synchronising the null stream finishes every blocking stream
    origin:
      - Unit_hipStreamSynchronize_NullStreamSynchronization
      - Unit_hipStreamSynchronize_NullStreamAndStreamPerThread
    steps:
      - create_stream: another
      - let: {streams: [blocking, another, hipStreamPerThread]}
      - repeat: {for: s, in: streams, steps: [hold_stream: s]}
      - {hipStreamQuery: {stream: nullptr}, expect_error: hipErrorNotReady}
      - repeat: {for: s, in: streams, steps: [{hipStreamQuery: {stream: s}, expect_error: hipErrorNotReady}]}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64]}
      - repeat: {for: s, in: streams, steps: [release_stream: s]}
      - hipStreamSynchronize: {stream: nullptr}
      - hipStreamQuery: {stream: nullptr}
      - repeat: {for: s, in: streams, steps: [hipStreamQuery: {stream: s}]}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
