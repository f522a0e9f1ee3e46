title: Allocating and freeing in a stream refuse bad arguments
tags: [memory]
include: [pool.blocks.yaml]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
steps:
  - create_stream: s
  - use: {block: create_pool, with: {d: 0}}
sections:
  - name: allocating
    origin: [Unit_hipMallocAsync_Negative_Parameters, Unit_hipMallocFromPoolAsync_Negative_Parameters]
    steps:
      - {hipMallocAsync: {dev_ptr: nullptr, size: 1024, stream: s}, expect_error: hipErrorInvalidValue}
      - {hipMallocAsync: {dev_ptr: {out: p}, size: SIZE_MAX, stream: s}, expect_error: hipErrorOutOfMemory}
      - {hipMallocFromPoolAsync: {dev_ptr: nullptr, size: 1024, mem_pool: pool, stream: s}, expect_error: hipErrorInvalidValue}
      - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: 1024, mem_pool: nullptr, stream: s}
        expect_error: hipErrorInvalidValue
      - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: SIZE_MAX, mem_pool: pool, stream: s}
        expect_error: hipErrorOutOfMemory
  - name: freeing nothing
    origin: Unit_hipFreeAsync_Negative_Parameters
    steps:
      - let: {result: "'hipErrorInvalidValue' if hip_version < (7, 0) else 'hipSuccess'"}
      - {hipFreeAsync: {dev_ptr: nullptr, stream: s}, expect_error: result}
  - name: freeing twice
    origin: Unit_hipFreeAsync_Negative_Parameters
    steps:
      - hipMallocAsync: {dev_ptr: {out: p}, size: 1024, stream: s}
      - hipFreeAsync: {dev_ptr: p, stream: s}
      - synchronize: s
      - {hipFreeAsync: {dev_ptr: p, stream: s}, expect_error: hipErrorInvalidValue}
  - name: a stream that never was
    origin:
      - Unit_hipMallocAsync_Negative_Parameters
      - Unit_hipMallocFromPoolAsync_Negative_Parameters
      - Unit_hipFreeAsync_Negative_Parameters
    skip: {when: "hip_version >= (7, 0)", reason: "from HIP 7, as in CUDA, such a handle is undefined behaviour"}
    steps:
      - {hipMallocAsync: {dev_ptr: {out: p}, size: 1024, stream: SIZE_MAX}, expect_error: hipErrorInvalidHandle}
      - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: 1024, mem_pool: pool, stream: SIZE_MAX}
        expect_error: hipErrorInvalidHandle
      - hipMallocAsync: {dev_ptr: {out: p}, size: 1024, stream: s}
      - {hipFreeAsync: {dev_ptr: p, stream: SIZE_MAX}, expect_error: hipErrorInvalidHandle}
