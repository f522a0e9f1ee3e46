title: An array is refused for a null pointer, a shape that is empty or endless, or flags that do not fit
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  texel: {x: 32, y: 32, z: 32, w: 32, f: hipChannelFormatKindFloat}
  cube: {width: 6, height: 6, depth: 6}
  # Layers alone are not among these: on CUDA they make an array without height a list of rows.
  solid_flags: >-
    [kind | access for kind in [hipArrayDefault, hipArrayCubemap, hipArrayCubemap | hipArrayLayered]
    for access in [0, hipArraySurfaceLoadStore]]
blocks:
  refuse_flat:
    parameters: [width, height, flags]
    steps:
      - hipMallocArray: {array: {out: a}, desc: texel, width: width, height: height, flags: flags}
        expect_error: hipErrorInvalidValue
      - hipArrayCreate:
          {pHandle: {out: a}, pAllocateArray: {Width: width, Height: height, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 4}}
        when: flags == 0
        expect_error: hipErrorInvalidValue
  refuse_solid:
    parameters: [width, height, depth, flags]
    steps:
      - let: {box: {width: width, height: height, depth: depth}}
      - hipMalloc3DArray: {array: {out: a}, desc: texel, extent: box, flags: flags}
        expect_error: hipErrorInvalidValue
      - let: {described: {Width: width, Height: height, Depth: depth, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 4, Flags: flags}}
      - {hipArray3DCreate: {array: {out: a}, pAllocateArray: described}, expect_error: hipErrorInvalidValue}
      - hipMipmappedArrayCreate: {pHandle: {out: m}, pMipmappedArrayDesc: described, numMipmapLevels: 1}
        expect_error: {amd: [hipErrorInvalidValue, hipErrorNotSupported], nvidia: hipErrorInvalidValue}
      - hipMallocMipmappedArray: {mipmappedArray: {out: m}, desc: texel, extent: box, numLevels: 1, flags: flags}
        expect_error: {amd: [hipErrorInvalidValue, hipErrorNotSupported], nvidia: hipErrorInvalidValue}
steps:
  - hipMalloc3DArray: {array: {out: good}, desc: texel, extent: cube, flags: 0}
sections:
  - name: nowhere to put it
    origin:
      - Unit_hipMallocArray_Negative_NullArrayPtr
      - Unit_hipMalloc3DArray_Negative_NullArrayPtr
      - Unit_hipMallocMipmappedArray_Negative_NullArrayPtr
      - Unit_hipArray3DCreate_Negative_NullArrayPtr
      - Unit_hipArrayCreate_Nullptr
      - Contract_DriverArray_ArrayCreate_InvalidArgs_AreRejected
    steps:
      - {hipMallocArray: {array: nullptr, desc: texel, width: 1024, height: 0, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipMalloc3DArray: {array: nullptr, desc: texel, extent: cube, flags: 0}, expect_error: hipErrorInvalidValue}
      - hipMallocMipmappedArray: {mipmappedArray: nullptr, desc: texel, extent: cube, numLevels: 1, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipArrayCreate: {pHandle: nullptr, pAllocateArray: {Width: 64, Height: 64, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 4}}
        expect_error: hipErrorInvalidValue
      - hipArray3DCreate: {array: nullptr, pAllocateArray: {Width: 64, Height: 64, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 4}}
        expect_error: hipErrorInvalidValue
  - name: no description
    origin:
      - Unit_hipMallocArray_Negative_NullDescPtr
      - Unit_hipMalloc3DArray_Negative_NullDescPtr
      - Unit_hipMallocMipmappedArray_Negative_NullDescPtr
      - Unit_hipArray3DCreate_Negative_NullDescPtr
      - Unit_hipArrayCreate_Nullptr
      - Contract_DriverArray_ArrayCreate_InvalidArgs_AreRejected
    steps:
      - {hipMallocArray: {array: {out: a}, desc: nullptr, width: 1024, height: 0, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipMalloc3DArray: {array: {out: a}, desc: nullptr, extent: cube, flags: 0}, expect_error: hipErrorInvalidValue}
      - hipMallocMipmappedArray: {mipmappedArray: {out: m}, desc: nullptr, extent: cube, numLevels: 1, flags: 0}
        expect_error: hipErrorInvalidValue
      - {hipArrayCreate: {pHandle: {out: a}, pAllocateArray: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipArray3DCreate: {array: {out: a}, pAllocateArray: nullptr}, expect_error: hipErrorInvalidValue}
  - name: no width
    origin:
      - Unit_hipMallocArray_Negative_ZeroWidth
      - Unit_hipArrayCreate_ZeroWidth
      - Unit_hipMalloc3DArray_Negative_ZeroWidth
      - Unit_hipArray3DCreate_Negative_ZeroWidth
    steps:
      - use: {block: refuse_flat, with: {width: 0, height: 0, flags: 0}}
      - use: {block: refuse_flat, with: {width: 0, height: 32, flags: 0}}
      - repeat:
          for: kind
          in: concatenate([solid_flags, [hipArrayLayered]])
          steps:
            - use: {block: refuse_solid, with: {width: 0, height: 6, depth: 6, flags: kind}}
  - name: depth without height
    origin: [Unit_hipMalloc3DArray_Negative_ZeroHeight, Unit_hipArray3DCreate_Negative_ZeroHeight]
    steps:
      - repeat:
          for: kind
          in: solid_flags
          steps:
            - use: {block: refuse_solid, with: {width: 6, height: 0, depth: 6, flags: kind}}
  - name: the largest numbers
    origin:
      - Unit_hipMallocArray_Negative_NumericLimit
      - Unit_hipMalloc3DArray_Negative_NumericLimit
      - Unit_hipArray3DCreate_Negative_NumericLimit
    steps:
      - use: {block: refuse_flat, with: {width: SIZE_MAX, height: SIZE_MAX, flags: 0}}
      - use: {block: refuse_solid, with: {width: SIZE_MAX, height: SIZE_MAX, depth: SIZE_MAX, flags: 0}}
  - name: unknown flags
    origin: [Unit_hipMalloc3DArray_Negative_InvalidFlags, Unit_hipArray3DCreate_Negative_InvalidFlags]
    steps:
      - use: {block: refuse_solid, with: {width: 6, height: 6, depth: 6, flags: 0xDEADBEEF}}
      - use: {block: refuse_solid, with: {width: 6, height: 6, depth: 6, flags: hipArrayTextureGather | hipArrayCubemap}}
  - name: layers or faces without depth
    origin: Unit_hipMallocArray_Negative_BadFlags
    steps:
      - use: {block: refuse_flat, with: {width: 1024, height: 0, flags: hipArrayLayered}}
      - repeat:
          for: kind
          in: [hipArrayCubemap, hipArrayCubemap | hipArrayLayered]
          steps:
            - use: {block: refuse_flat, with: {width: 1024, height: 0, flags: kind}}
            - use: {block: refuse_flat, with: {width: 1024, height: 1024, flags: kind}}
  - name: gathering in other than two dimensions
    origin: [Unit_hipMalloc3DArray_Negative_Non2DTextureGather, Unit_hipArray3DCreate_Negative_Non2DTextureGather]
    steps:
      - use: {block: refuse_flat, with: {width: 64, height: 0, flags: hipArrayTextureGather}}
        xfail: {when: "hip_version < (6, 4)", code: hipSuccess, reason: the flag is not checked}
      - use: {block: refuse_solid, with: {width: 64, height: 0, depth: 0, flags: hipArrayTextureGather}}
      - use: {block: refuse_solid, with: {width: 64, height: 64, depth: 64, flags: hipArrayTextureGather}}
  - name: a driver format that does not exist
    origin:
      - Unit_hipArrayCreate_BadNumberChannelElement
      - Unit_hipArrayCreate_BadChannelFormat
      - Unit_hipArray3DCreate_Negative_NumChannels
      - Unit_hipArray3DCreate_Negative_InvalidFormat
    steps:
      - repeat:
          for: bad
          in:
            - {format: HIP_AD_FORMAT_FLOAT, channels: 0}
            - {format: HIP_AD_FORMAT_UNSIGNED_INT8, channels: 3}
            - {format: HIP_AD_FORMAT_SIGNED_INT16, channels: 5}
            - {format: HIP_AD_FORMAT_HALF, channels: 8}
            - {format: HIP_AD_FORMAT_SIGNED_INT32, channels: 0xFFFFFFFF}
            - {format: 0x7EADBEEF, channels: 4}
          steps:
            - hipArrayCreate: {pHandle: {out: a}, pAllocateArray: {Width: 1024, Format: bad.format, NumChannels: bad.channels}}
              expect_error: hipErrorInvalidValue
            - hipArray3DCreate:
                {array: {out: a}, pAllocateArray: {Width: 6, Height: 6, Depth: 6, Format: bad.format, NumChannels: bad.channels}}
              expect_error: hipErrorInvalidValue
