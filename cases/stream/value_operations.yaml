title: Writes and waits order one stream after another, singly or in a batch
tags: [stream]
kernels: [common.hip]
include: [work.blocks.yaml]
buffers:
  input: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
  data: {memory: device, dtype: int32, count: 64}
  output: {memory: pinned, dtype: int32, count: 64}
  cells: {memory: pinned, dtype: uint64, count: 3, init: 0}
blocks:
  a_good_batch_is_taken:  # Without this, a refusal would show nothing about the argument that is wrong.
    steps:
      - hipStreamBatchMemOp:
          stream: consumer
          count: 1
          paramArray: [writeValue: {operation: hipStreamMemOpWriteValue32, address: cells, value: 1}]
          flags: 0
        xfail: &every_batch
          when: platform == 'amd' and hip_version >= (7, 2)
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: a check for unsupported operations is always true, so every batch is refused
steps:
  - create_stream: producer
  - create_stream: consumer
sections:
  - name: a kernel waits for a word that another stream writes after its copy
    origin: Unit_hipStreamWaitValue_Default
    matrix: {bits: [32, 64]}
    steps:
      - hold_stream: producer
      - memcpy: {dst: data, src: input, stream: producer}
      - {hipStreamWriteValue32: {stream: producer, ptr: cells, value: 1, flags: 0}, when: bits == 32}
      - {hipStreamWriteValue64: {stream: producer, ptr: cells, value: 1, flags: 0}, when: bits == 64}
      - hipStreamWaitValue32: {stream: consumer, ptr: cells, value: 1, flags: hipStreamWaitValueGte, mask: 2 ** 32 - 1}
        when: bits == 32
      - hipStreamWaitValue64: {stream: consumer, ptr: cells, value: 1, flags: hipStreamWaitValueGte, mask: 2 ** 64 - 1}
        when: bits == 64
      - launch: {function: square<int>, grid: 1, block: 64, args: [data, output, 64], stream: consumer}
      - release_stream: producer
      - synchronize: consumer
      - check_buffer: {buffer: output, equals: arange(64) ** 2}
  - name: a batch of a wait and two writes
    steps:
      - write_buffer: {buffer: cells, value: [5, 0, 0]}
      - hipStreamBatchMemOp:
          stream: consumer
          count: 3
          paramArray:
            - waitValue: {operation: hipStreamMemOpWaitValue32, address: cells, value: 5, flags: hipStreamWaitValueEq}
            - writeValue: {operation: hipStreamMemOpWriteValue32, address: ptr(cells) + 8, value: 77}
            - writeValue: {operation: hipStreamMemOpWriteValue64, address: ptr(cells) + 16, value64: 2 ** 40}
          flags: 0
        xfail: *every_batch
      - synchronize: consumer
      - check_buffer: {buffer: cells, equals: [5, 77, 2 ** 40]}
  - name: a batch with no array
    steps:
      - use: a_good_batch_is_taken
      - hipStreamBatchMemOp: {stream: consumer, count: 1, paramArray: nullptr, flags: 0}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'nvidia', status: crash, reason: CUDA 13 follows the pointer}
  - name: a batch with flags
    steps:
      - use: a_good_batch_is_taken
      - hipStreamBatchMemOp:
          stream: consumer
          count: 1
          paramArray: [writeValue: {operation: hipStreamMemOpWriteValue32, address: cells, value: 77}]
          flags: 0xFF
        expect_error: hipErrorInvalidValue
  - name: no address
    origin: Unit_hipStreamValue_Negative_InvalidMemory
    steps:
      - hipStreamWriteValue32: {stream: producer, ptr: nullptr, value: 0, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipStreamWriteValue64: {stream: producer, ptr: nullptr, value: 0, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipStreamWaitValue32:
          {stream: consumer, ptr: nullptr, value: 0, flags: hipStreamWaitValueGte, mask: 2 ** 32 - 1}
        expect_error: hipErrorInvalidValue
      - hipStreamWaitValue64:
          {stream: consumer, ptr: nullptr, value: 0, flags: hipStreamWaitValueGte, mask: 2 ** 64 - 1}
        expect_error: hipErrorInvalidValue
  - name: an unknown condition
    origin: Unit_hipStreamValue_Negative_InvalidFlag
    steps:
      - hipStreamWaitValue32: {stream: consumer, ptr: cells, value: 0, flags: 0xFFFFFFFF, mask: 2 ** 32 - 1}
        expect_error: hipErrorInvalidValue
      - hipStreamWaitValue64: {stream: consumer, ptr: cells, value: 0, flags: 0xFFFFFFFF, mask: 2 ** 64 - 1}
        expect_error: hipErrorInvalidValue
