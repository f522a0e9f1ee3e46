title: The driver's copies of a row are refused beyond its end, and without an end to copy from or to
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
buffers:
  data: {memory: pinned, dtype: int32, count: 1024, init: arange(1024)}
  on_device: {memory: device, dtype: int32, count: 1024, init: 7}
  square: {memory: host, dtype: int32, count: [16, 16], init: 1}
steps:
  - create_array: {name: row, from: data}
  - create_array: {name: plane, from: square}
  - let:
      flaws:
        - {array: row, at: 0, host: nullptr, bytes: 8}
        - {array: nullptr, at: 0, host: data, bytes: 8}
        - {array: row, at: 4108, host: data, bytes: 8}
        - {array: row, at: 4, host: data, bytes: 4096}
        - {array: row, at: 0, host: data, bytes: 4108}
        - {array: plane, at: 0, host: data, bytes: 1024}
sections:
  - name: from the host
    origin: [Unit_hipMemcpyHtoA_Negative, Unit_hipMemcpyHtoA_Negative_Parameters, Unit_hipMemcpyHtoA_SizeCheck]
    steps:
      - repeat:
          for: bad
          in: flaws
          steps:
            - hipMemcpyHtoA: {dstArray: bad.array, dstOffset: bad.at, srcHost: bad.host, count: bad.bytes}
              expect_error: hipErrorInvalidValue
  - name: to the host
    origin: [Unit_hipMemcpyAtoH_Negative, Unit_hipMemcpyAtoH_Negative_Parameters, Unit_hipMemcpyAtoH_SizeCheck]
    steps:
      - repeat:
          for: bad
          in: flaws
          steps:
            - hipMemcpyAtoH: {dst: bad.host, srcArray: bad.array, srcOffset: bad.at, count: bad.bytes}
              expect_error: hipErrorInvalidValue
  - name: no bytes are no error
    origin:
      - Unit_hipMemcpyHtoA_Positive_ZeroCount
      - Unit_hipMemcpyAtoH_Positive_ZeroCount
      - Unit_hipMemcpyHtoA_SizeCheck
      - Unit_hipMemcpyAtoH_SizeCheck
    steps:
      - write_buffer: {buffer: data, value: -1}
      - hipMemcpyHtoA: {dstArray: row, dstOffset: 0, srcHost: data, count: 0}
        xfail: {when: "hip_version < (7,)", code: hipErrorInvalidValue, reason: an empty copy is refused}
      - hipMemcpyAtoH: {dst: data, srcArray: row, srcOffset: 0, count: 0}
      - check_buffer: {buffer: data, equals: -1}
      - copy_array: {dst: data, src: row}
      - check_buffer: {buffer: data, equals: arange(1024)}
  - name: the last error tells of it
    origin:
      - Contract_ArrayCopyExt_MemcpyHtoAAsync_NullSource_IsRejected
      - Contract_ArrayCopyExt_MemcpyDtoA_NullArray_IsRejected
      - Contract_ArrayCopyExt_MemcpyAtoD_NullArray_IsRejected
    steps:  # CUDA's driver API keeps no last error
      - create_stream: s
      - hipMemcpyHtoAAsync: {dstArray: row, dstOffset: 0, srcHost: nullptr, ByteCount: 32, stream: s}
        expect_error: hipErrorInvalidValue
      - {hipGetLastError: {}, expect_error: {amd: hipErrorInvalidValue}}
      - {hipMemcpyDtoA: {dstArray: nullptr, dstOffset: 0, srcDevice: on_device, ByteCount: 32}, expect_error: any}
      - {hipGetLastError: {}, expect_error: {amd: hipErrorInvalidValue}}
      - {hipMemcpyAtoD: {dstDevice: on_device, srcArray: nullptr, srcOffset: 0, ByteCount: 32}, expect_error: any}
      - {hipGetLastError: {}, expect_error: {amd: hipErrorInvalidValue}}
      - hipGetLastError: {}
