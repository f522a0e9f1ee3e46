title: Arrays can be as large as the device's properties say, and no larger
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  texel:
    - {desc: {x: 8, f: hipChannelFormatKindUnsigned}, format: HIP_AD_FORMAT_UNSIGNED_INT8, channels: 1}
    - {desc: {x: 32, y: 32, z: 32, w: 32, f: hipChannelFormatKindFloat}, format: HIP_AD_FORMAT_FLOAT, channels: 4}
  limit:
    - {over: 0, code: hipSuccess, vast: hipErrorOutOfMemory}
    - {over: 1, code: hipErrorInvalidValue, vast: hipErrorInvalidValue}
let:
  row: device.maxTexture1D + limit.over
  wide: device.maxTexture2D[0] + limit.over
  high: device.maxTexture2D[1] + limit.over
  volume: array(device.maxTexture3D) + limit.over
  flat: [{width: row, height: 0}, {width: wide, height: 4}, {width: 4, height: high}]
sections:
  - name: in one and two dimensions
    origin: [Unit_hipMallocArray_MaxTexture_Default, Unit_hipArrayCreate_maxTexture]
    steps:
      - repeat:
          for: size
          in: flat
          steps:
            - hipMallocArray: {array: {out: a}, desc: texel.desc, width: size.width, height: size.height, flags: 0}
              expect_error: limit.code
            - hipArrayCreate:
                pHandle: {out: b}
                pAllocateArray: {Width: size.width, Height: size.height, Format: texel.format, NumChannels: texel.channels}
              expect_error: limit.code
  - name: in every dimension at once
    origin:
      - Unit_hipMallocArray_MaxTexture_Default
      - Unit_hipArrayCreate_maxTexture
      - Unit_hipMalloc3DArray_MaxTexture
      - Unit_hipArray3DCreate_MaxTexture
    skip: {when: limit.over == 0 and target != 'virtual', reason: it would take the memory of a shared GPU}
    steps:
      - let:
          flat: {Width: wide, Height: high, Format: texel.format, NumChannels: texel.channels}
          box: {width: "volume[0]", height: "volume[1]", depth: "volume[2]"}
          solid: {Width: box.width, Height: box.height, Depth: box.depth, Format: texel.format, NumChannels: texel.channels}
      - {hipMallocArray: {array: {out: a}, desc: texel.desc, width: wide, height: high, flags: 0}, expect_error: limit.code}
      - {hipArrayCreate: {pHandle: {out: b}, pAllocateArray: flat}, expect_error: limit.code}
      - {hipMalloc3DArray: {array: {out: c}, desc: texel.desc, extent: box, flags: 0}, expect_error: limit.vast}
      - {hipArray3DCreate: {array: {out: d}, pAllocateArray: solid}, expect_error: limit.vast}
  - name: in up to three dimensions
    origin: [Unit_hipMalloc3DArray_MaxTexture, Unit_hipArray3DCreate_MaxTexture]
    steps:
      - repeat:
          for: size
          in:
            - [row, 0, 0]
            - [wide, 4, 0]
            - [4, high, 0]
            - ["volume[0]", 4, 4]
            - [4, "volume[1]", 4]
            # CUDA has a second, deeper limit for narrow arrays.
            - [4, 4, "volume[2] * (1 + limit.over if platform == 'nvidia' else 1)"]
          steps:
            - hipMalloc3DArray:
                {array: {out: a}, desc: texel.desc, extent: {width: "size[0]", height: "size[1]", depth: "size[2]"}, flags: 0}
              expect_error: limit.code
            - hipArray3DCreate:
                array: {out: b}
                pAllocateArray:
                  {Width: "size[0]", Height: "size[1]", Depth: "size[2]", Format: texel.format, NumChannels: texel.channels}
              expect_error: limit.code
