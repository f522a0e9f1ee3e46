title: The copies that name their direction carry data to the device, across it and back
tags: [memory]
let: {x: "random(500, 1, 1000)"}
buffers:
  a: {memory: device, dtype: int32, count: 500}
  b: {memory: device, dtype: int32, count: 500}
steps:
  - create_stream: s
sections:
  - name: at once
    origin: [Unit_hipMemcpyHtoD_Positive_Basic, Unit_hipMemcpyDtoH_Positive_Basic]
    matrix: {memory: [host, pinned]}
    buffers:
      input: {memory: memory, dtype: int32, count: 500, init: x}
      out: {memory: memory, dtype: int32, count: 500}
    steps:
      - hipMemcpyHtoD: {dst: a, src: input, sizeBytes: 2000}
      - hipMemcpyDtoD: {dst: b, src: a, sizeBytes: 2000}
      - hipMemcpyDtoH: {dst: out, src: b, sizeBytes: 2000}
      - check_buffer: {buffer: out, equals: x}
  - name: through pinned memory with flags
    origin: [Unit_hipMemcpyHtoD_Positive_Basic, Unit_hipMemcpyDtoH_Positive_Basic]
    matrix: {flags: [hipHostMallocPortable, hipHostMallocMapped, hipHostMallocWriteCombined]}
    steps:
      - hipHostMalloc: {ptr: {out: p}, size: 2000, flags: flags}
      - write_buffer: {buffer: a, value: x}
      - hipMemcpyDtoH: {dst: p, src: a, sizeBytes: 2000}
      - hipMemcpyHtoD: {dst: b, src: p, sizeBytes: 2000}
      - check_buffer: {buffer: b, equals: x}
      - hipHostFree: {ptr: p}
  - name: in the order of a stream
    buffers:
      input: {memory: pinned, dtype: int32, count: 500, init: x}
      out: {memory: pinned, dtype: int32, count: 500, init: 0}
    steps:
      - hold_stream: s
      - hipMemcpyHtoDAsync: {dst: a, src: input, sizeBytes: 2000, stream: s}
      - hipMemcpyDtoDAsync: {dst: b, src: a, sizeBytes: 2000, stream: s}
      - hipMemcpyDtoHAsync: {dst: out, src: b, sizeBytes: 2000, stream: s}
      - check_buffer: {buffer: out, equals: 0}
      - release_stream: s
      - synchronize: s
      - check_buffer: {buffer: out, equals: x}
  - name: with no address
    origin:
      - Unit_hipMemcpyHtoD_Negative_Parameters
      - Unit_hipMemcpyDtoH_Negative_Parameters
      - Unit_hipMemcpyDtoD_Negative_Parameters
    buffers:
      h: {memory: pinned, dtype: int32, count: 1}
    steps:
      - {hipMemcpyHtoD: {dst: nullptr, src: h, sizeBytes: 4}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyHtoD: {dst: a, src: nullptr, sizeBytes: 4}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoH: {dst: nullptr, src: a, sizeBytes: 4}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoH: {dst: h, src: nullptr, sizeBytes: 4}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoD: {dst: nullptr, src: a, sizeBytes: 4}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoD: {dst: b, src: nullptr, sizeBytes: 4}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyHtoDAsync: {dst: nullptr, src: h, sizeBytes: 4, stream: s}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoHAsync: {dst: h, src: nullptr, sizeBytes: 4, stream: s}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoDAsync: {dst: nullptr, src: a, sizeBytes: 4, stream: s}, expect_error: hipErrorInvalidValue}
