title: Arrays are freed once, in any number and on any thread
tags: [array]
kernels: [common.hip]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  texel: {x: 32, f: hipChannelFormatKindFloat}
blocks:
  make_both:
    parameters: [side]
    steps:
      - hipMallocArray: {array: {out: allocated}, desc: texel, width: side, height: side, flags: 0}
      - hipArrayCreate:
          {pHandle: {out: created}, pAllocateArray: {Width: side, Height: side, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}}
  make_and_free_many:
    steps:
      - repeat:
          for: side
          in: [4, 100, 4, 100]
          steps:
            - use: {block: make_both, with: {side: side}}
            - hipMalloc3DArray: {array: {out: solid}, desc: texel, extent: {width: side, height: side, depth: side}, flags: 0}
            - check: allocated != created and created != solid and solid != allocated
            - hipFreeArray: {array: allocated}
            - hipArrayDestroy: {array: created}
            - hipFreeArray: {array: solid}
sections:
  - name: small and large ones
    origin: [Unit_hipMallocArray_DiffSizes, Unit_hipMalloc3DArray_DiffSizes, Unit_hipArrayCreate_DiffSizes]
    steps:
      - use: {block: make_and_free_many}
  - name: on a thread for each device
    origin: [Unit_hipMallocArray_MultiThread, Unit_hipMalloc3DArray_MultiThread, Unit_hipArrayCreate_MultiThread]
    steps:
      - threads:
          for: ordinal
          times: device_count
          steps:
            - hipSetDevice: {deviceId: ordinal}
            - use: {block: make_and_free_many}
  - name: on other threads than made them
    origin: [Unit_hipFreeArray_MultiThreaded, Unit_hipFreeMultiTArray]
    steps:
      - repeat:
          for: i
          times: 4
          steps:
            - hipMallocArray: {array: {out: "allocations[i]"}, desc: texel, width: 32 << i, height: 32 * i, flags: 0}
            - hipArrayCreate:
                {pHandle: {out: "creations[i]"}, pAllocateArray: {Width: 32 << i, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 2}}
      - threads:
          for: i
          times: 4
          steps:
            - hipSetDevice: {deviceId: 0}
            - hipFreeArray: {array: "allocations[i]"}
            - hipArrayDestroy: {array: "creations[i]"}
            - hipStreamQuery: {stream: nullptr}
  - name: by the other API's function
    origin: Unit_hipArray_Valid
    steps:
      - use: {block: make_both, with: {side: 1024}}
      - hipFreeArray: {array: created}
      - hipArrayDestroy: {array: allocated}
  - name: after the work that is under way
    origin: Unit_hipFreeImplicitSyncArray
    matrix: {by: [runtime, driver]}
    steps:
      - use: {block: make_both, with: {side: 32}}
      - hold_stream: nullptr
      - launch: {function: nothing, grid: 1, block: 1}
      - {hipStreamQuery: {stream: nullptr}, expect_error: hipErrorNotReady}
      - release_stream: nullptr
      - {hipFreeArray: {array: allocated}, when: by == 'runtime'}
      - {hipArrayDestroy: {array: created}, when: by == 'driver'}
      - hipStreamQuery: {stream: nullptr}
  - name: none
    origin: [Unit_hipFreeArray_NegativeArray, Unit_hipFreeNegativeArray, Unit_hipArray_Nullptr, Unit_hipArray_DoubleNullptr]
    steps:
      - repeat:
          times: 2
          steps:
            - {hipFreeArray: {array: nullptr}, expect_error: {amd: hipErrorInvalidValue}}
            - {hipArrayDestroy: {array: nullptr}, expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidHandle}}
  - name: again, or something that is no array
    origin:
      - Unit_hipFreeArray_DoubleFree
      - Unit_hipFreeDoubleArray
      - Unit_hipArray_DoubleFree
      - Unit_hipArray_TrippleDestroy
      - Unit_hipArray_Invalid
      - Unit_hipArray_DoubleInvalid
    skip: {when: platform == 'nvidia', reason: CUDA leaves the use of a bad handle undefined}
    buffers:
      byte: {memory: host, dtype: uint8, count: 1}
    steps:
      - use: {block: make_both, with: {side: 32}}
      - hipFreeArray: {array: allocated}
      - hipArrayDestroy: {array: created}
      - repeat:
          for: gone
          in: [allocated, created, created, ptr(byte), ptr(byte)]
          steps:
            - {hipFreeArray: {array: gone}, expect_error: hipErrorContextIsDestroyed}
            - {hipArrayDestroy: {array: gone}, expect_error: hipErrorContextIsDestroyed}
