title: Questions about an array are answered on any thread, and refused without one
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
steps:
  - hipArrayCreate: {pHandle: {out: row}, pAllocateArray: {Width: 16, Format: HIP_AD_FORMAT_HALF, NumChannels: 2}}
  - hipArrayCreate: {pHandle: {out: plane}, pAllocateArray: {Width: 4, Height: 8, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}}
sections:
  - name: on many threads
    steps:
      - threads:
          times: 4
          steps:
            - hipSetDevice: {deviceId: 0}
            - hipArrayGetDescriptor: {pArrayDescriptor: {out: got}, array: row}
            - check: "[got.Width, got.Height, got.Format, got.NumChannels] == [16, 0, HIP_AD_FORMAT_HALF, 2]"
            - hipArrayGetDescriptor: {pArrayDescriptor: {out: got}, array: plane}
            - check: "[got.Width, got.Height, got.Format, got.NumChannels] == [4, 8, HIP_AD_FORMAT_FLOAT, 1]"
  - name: between a copy in and a copy out
    buffers:
      data: {memory: host, dtype: float32, count: 4, init: arange(4) + 2}
      back: {memory: host, dtype: float32, count: 4}
    steps:
      - hipArrayCreate: {pHandle: {out: line}, pAllocateArray: {Width: 4, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}}
      - repeat:
          for: each
          in: [line, plane]
          steps:
            - hipMemcpyHtoA: {dstArray: each, dstOffset: 0, srcHost: data, count: 16}
            - hipArrayGetDescriptor: {pArrayDescriptor: {out: got}, array: each}
            - check: got.Format == HIP_AD_FORMAT_FLOAT
            - write_buffer: {buffer: back, value: 0}
            - hipMemcpyAtoH: {dst: back, srcArray: each, srcOffset: 0, count: 16}
            - check_buffer: {buffer: back, equals: data}
  - name: with null pointers
    origin:
      - Unit_hipArrayGetDescriptor_Negative_Parameters
      - Unit_hipArrayGetDescriptor_Negative_Scenarios
      - Unit_hipArray3DGetDescriptor_Negative_Parameters
      - Unit_hipArrayGetInfo_Negative_Parameters
      - Unit_hipGetChannelDesc_Negative_Parameters
      - Contract_DriverArray_GetDescriptor_InvalidArgs_AreRejected
    steps:
      - {hipArrayGetDescriptor: {pArrayDescriptor: nullptr, array: plane}, expect_error: hipErrorInvalidValue}
      - {hipArrayGetDescriptor: {pArrayDescriptor: {out: got}, array: nullptr}, expect_error: hipErrorInvalidHandle}
      - {hipArray3DGetDescriptor: {pArrayDescriptor: nullptr, array: plane}, expect_error: hipErrorInvalidValue}
      - {hipArray3DGetDescriptor: {pArrayDescriptor: {out: got}, array: nullptr}, expect_error: hipErrorInvalidHandle}
      - {hipGetChannelDesc: {desc: nullptr, array: plane}, expect_error: hipErrorInvalidValue}
      - {hipGetChannelDesc: {desc: {out: got}, array: nullptr}, expect_error: hipErrorInvalidHandle}
      - hipArrayGetInfo: {desc: {out: got}, extent: {out: size}, flags: {out: flags}, array: nullptr}
        expect_error: hipErrorInvalidHandle
      - hipArrayGetInfo: {desc: nullptr, extent: {out: size}, flags: nullptr, array: plane}
      - check: size.height == 8
  - name: about one that was freed, or never was one
    origin:
      - Unit_hipArrayGetDescriptor_Negative_Parameters
      - Unit_hipArrayGetDescriptor_Negative_Scenarios
      - Unit_hipArray3DGetDescriptor_Negative_Parameters
      - Unit_hipArrayGetInfo_Negative_Parameters
    skip: {when: platform == 'nvidia', reason: CUDA leaves the use of a bad handle undefined}
    buffers:
      linear: {memory: device, dtype: uint8, count: 1024}
    steps:
      - destroy: plane
      - {hipArrayGetDescriptor: {pArrayDescriptor: {out: got}, array: plane}, expect_error: hipErrorInvalidHandle}
      - {hipArray3DGetDescriptor: {pArrayDescriptor: {out: got}, array: plane}, expect_error: hipErrorInvalidHandle}
      - hipArrayGetInfo: {desc: {out: got}, extent: {out: size}, flags: {out: flags}, array: plane}
        expect_error: hipErrorInvalidHandle
      - {hipArrayGetDescriptor: {pArrayDescriptor: {out: got}, array: ptr(linear)}, expect_error: hipErrorInvalidHandle}
  - name: its type of memory
    origin: Unit_hipPointerGetAttribute_MemoryTypes
    skip: {when: platform == 'nvidia', reason: CUDA takes no array for a pointer}
    buffers:
      rows: {memory: pitched, dtype: int8, count: [16, 16]}
      volume: {memory: host, dtype: float32, count: [10, 10, 10]}
    steps:
      - hipMallocArray: {array: {out: flat}, desc: {x: 8, f: hipChannelFormatKindSigned}, width: 16, height: 16, flags: 0}
      - create_array: {name: solid, like: volume}
      - repeat:
          for: memory
          in:
            - {at: ptr(rows), kind: hipMemoryTypeDevice}
            - {at: flat, kind: hipMemoryTypeArray}
            - {at: solid, kind: hipMemoryTypeArray}
          steps:
            - hipPointerGetAttribute: {data: {out: got, type: int}, attribute: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, ptr: memory.at}
            - check: got == memory.kind
