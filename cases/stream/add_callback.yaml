title: A stream callback runs once, after the work before it and before the work after it
tags: [stream]
kernels: [common.hip]
include: [work.blocks.yaml]
buffers:
  input: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
  data: {memory: device, dtype: int32, count: 64}
  output: {memory: pinned, dtype: int32, count: 64}
steps:
  - create_stream: {name: created, flags: hipStreamNonBlocking}
sections:
  - name: it sees the results, its stream and its data
    origin:
      - Unit_hipStreamAddCallback_ParamTst_Positive
      - Unit_hipStreamAddCallback_WithDefaultStream
      - Unit_hipStreamAddCallback_WithCreatedStream
      - Contract_StreamCallbacks_AddCallback_InvokesExactlyOnce
      - Contract_StreamCallbacks_AddCallback_ReceivesSuccessStatus
    matrix: {s: [created, nullptr], given: [0, 0xFFFFFFFF]}
    steps:
      - create_callback:
          name: inspect
          steps:
            - check: stream == s and status == hipSuccess and userData == given
            - check_buffer: {buffer: output, equals: arange(64) ** 2}
      - use: {block: square_row, with: {s: s, row: 0}}
      - hipStreamAddCallback: {stream: s, callback: inspect, userData: given, flags: 0}
      - hipStreamSynchronize: {stream: s}
      - check: callbacks == [inspect]
  - name: later work sees what it wrote
    steps:
      - create_callback: {name: prepare, steps: [write_buffer: {buffer: input, value: 100 - arange(64)}]}
      - hold_stream: created
      - hipStreamAddCallback: {stream: created, callback: prepare, userData: nullptr, flags: 0}
      - use: {block: square_row, with: {s: created, row: 0}}
      - check: callbacks == []
      - release_stream: created
      - synchronize: created
      - check_buffer: {buffer: output, equals: (100 - arange(64)) ** 2}
  - name: several run in the order in which they were added
    origin: Contract_StreamCallbacks_AddCallback_RunsAfterPriorWork
    steps:
      - create_callback: first
      - create_callback: second
      - hipStreamAddCallback: {stream: created, callback: first, userData: nullptr, flags: 0}
      - hipStreamAddCallback: {stream: created, callback: second, userData: nullptr, flags: 0}
      - synchronize: created
      - check: callbacks == [first, second]
  - name: added by many threads
    origin: Unit_hipStreamAddCallback_MultipleThreads
    steps:
      - create_callback:
          name: inspect
          steps:
            - check: stream == created and status == hipSuccess and userData == nullptr
            - check_buffer: {buffer: output, equals: arange(64) ** 2}
      - hold_stream: created
      - use: {block: square_row, with: {s: created, row: 0}}
      - threads:
          times: 8
          steps: [hipStreamAddCallback: {stream: created, callback: inspect, userData: nullptr, flags: 0}]
      - release_stream: created
      - synchronize: created
      - check: len(callbacks) == 8
  - name: bad arguments
    origin: Unit_hipStreamAddCallback_ParamTst_Negative
    matrix: {s: [created, nullptr]}
    steps:
      - create_callback: unused
      - hipStreamAddCallback: {stream: s, callback: nullptr, userData: nullptr, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipStreamAddCallback: {stream: s, callback: unused, userData: nullptr, flags: 10}
        expect_error: hipErrorInvalidValue
      - synchronize: device
      - check: callbacks == []
