title: A stream is not ready until its work has ended, and synchronising waits for that
tags: [stream]
kernels: [common.hip]
buffers:
  data: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: created
sections:
  - name: with no work
    origin:
      - Unit_hipStreamQuery_WithNoWork
      - Unit_hipStreamSynchronize_EmptyStream
      - Contract_Stream_SynchronizeEmptyStream_Succeeds
      - Contract_Stream_QueryEmptyStream_ReturnsSuccess
    matrix: {s: [created, nullptr, hipStreamPerThread]}
    steps:
      - hipStreamQuery: {stream: s}
      - hipStreamSynchronize: {stream: s}
  - name: with work pending and then finished
    origin:
      - Unit_hipStreamQuery_WithFinishedWork
      - Unit_hipStreamQuery_WithPendingWork
      - Unit_hipStreamQuery_NullStreamQuery
      - Unit_hipStreamSynchronize_FinishWork
    matrix: {s: [created, nullptr, hipStreamPerThread]}
    steps:
      - hipStreamQuery: {stream: s}
      - hold_stream: s
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
      - {hipStreamQuery: {stream: s}, expect_error: hipErrorNotReady}
      - check_buffer: {buffer: data, equals: arange(64)}
      - release_stream: s
      - hipStreamSynchronize: {stream: s}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
      - hipStreamQuery: {stream: s}
  - name: synchronising one stream does not wait for another
    steps:
      - create_stream: busy
      - hold_stream: busy
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: created}
      - synchronize: created
      - check_buffer: {buffer: data, equals: arange(64) + 1}
      - {hipStreamQuery: {stream: busy}, expect_error: hipErrorNotReady}
      - release_stream: busy
