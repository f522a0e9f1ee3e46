title: Each way to make an array gives the shape, format and flags that were asked for
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  texel:
    - {bits: 8, kind: hipChannelFormatKindSigned, format: HIP_AD_FORMAT_SIGNED_INT8}
    - {bits: 8, kind: hipChannelFormatKindUnsigned, format: HIP_AD_FORMAT_UNSIGNED_INT8}
    - {bits: 16, kind: hipChannelFormatKindSigned, format: HIP_AD_FORMAT_SIGNED_INT16}
    - {bits: 16, kind: hipChannelFormatKindUnsigned, format: HIP_AD_FORMAT_UNSIGNED_INT16}
    - {bits: 16, kind: hipChannelFormatKindFloat, format: HIP_AD_FORMAT_HALF}
    - {bits: 32, kind: hipChannelFormatKindSigned, format: HIP_AD_FORMAT_SIGNED_INT32}
    - {bits: 32, kind: hipChannelFormatKindUnsigned, format: HIP_AD_FORMAT_UNSIGNED_INT32}
    - {bits: 32, kind: hipChannelFormatKindFloat, format: HIP_AD_FORMAT_FLOAT}
let:
  flat:
    - {width: 32, height: 0, depth: 0, flags: hipArrayDefault, channels: 1}
    - {width: 1024, height: 0, depth: 0, flags: hipArrayDefault, channels: 2}
    - {width: 16, height: 0, depth: 0, flags: hipArrayDefault, channels: 4}
    - {width: 256, height: 4, depth: 0, flags: hipArrayDefault, channels: 1}
    - {width: 4, height: 4, depth: 0, flags: hipArrayDefault, channels: 2}
    - {width: 512, height: 32, depth: 0, flags: hipArrayDefault, channels: 4}
  any_shape:
    - {width: 64, height: 0, depth: 0, flags: hipArrayDefault, channels: 1}
    - {width: 64, height: 0, depth: 0, flags: hipArraySurfaceLoadStore, channels: 2}
    - {width: 64, height: 32, depth: 0, flags: hipArrayDefault, channels: 2}
    - {width: 64, height: 32, depth: 0, flags: hipArrayTextureGather, channels: 4}
    - {width: 1024, height: 4, depth: 2, flags: hipArrayDefault, channels: 1}
    - {width: 16, height: 8, depth: 4, flags: hipArraySurfaceLoadStore, channels: 4}
    - {width: 64, height: 0, depth: 3, flags: hipArrayLayered, channels: 1}
    - {width: 16, height: 8, depth: 3, flags: hipArrayLayered | hipArraySurfaceLoadStore, channels: 2}
blocks:
  describe_channels:
    steps:
      - let: {bits: "where(arange(4) < shape.channels, texel.bits, 0)"}
      - hipCreateChannelDesc: {x: "bits[0]", y: "bits[1]", z: "bits[2]", w: "bits[3]", f: texel.kind, return: {out: channels}}
  check_as_the_runtime_sees_it:
    steps:
      - hipArrayGetInfo: {desc: {out: got}, extent: {out: size}, flags: {out: flags}, array: picture}
      - check: "[got.x, got.y, got.z, got.w] == bits and got.f == texel.kind and flags == shape.flags"
      - check: "[size.width, size.height, size.depth] == [shape.width, shape.height, shape.depth]"
      - hipGetChannelDesc: {desc: {out: got}, array: picture}
      - check: "[got.x, got.y, got.z, got.w] == bits and got.f == texel.kind"
sections:
  - name: hipMallocArray
    origin:
      - Unit_hipFreeArray_DifferentSizes
      - Unit_hipGetChannelDesc_CreateAndGet
      - Contract_ArrayMemory_MallocArray_ReturnsUsableArray
      - Contract_ArrayMemory_FreeArray_Succeeds
      - Contract_ArrayMemory_ArrayGetInfo_ReturnsDescriptorIfAvailable
      - Contract_Texture_GetChannelDesc_MatchesArrayFormat
    steps:
      - repeat:
          for: shape
          in: flat
          steps:
            - use: {block: describe_channels}
            - hipMallocArray: {array: {out: picture}, desc: channels, width: shape.width, height: shape.height, flags: 0}
            - use: {block: check_as_the_runtime_sees_it}
            - hipFreeArray: {array: picture}
  - name: hipMalloc3DArray
    origin:
      - Unit_hipMalloc3DArray_happy
      - Unit_hipArrayGetInfo_Positive_Basic
      - Contract_Array3D_Malloc3DArray_ReturnsUsableArray
      - Contract_Array3D_FreeArray_Succeeds
    steps:
      - repeat:
          for: shape
          in: any_shape
          steps:
            - use: {block: describe_channels}
            - let: {box: {width: shape.width, height: shape.height, depth: shape.depth}}
            - hipMalloc3DArray: {array: {out: picture}, desc: channels, extent: box, flags: shape.flags}
            - use: {block: check_as_the_runtime_sees_it}
            - hipFreeArray: {array: picture}
  - name: hipArrayCreate
    origin:
      - Unit_hipArrayGetDescriptor_Positive_Basic
      - Contract_DriverArray_ArrayCreate_2D_ReturnsUsableArray
      - Contract_DriverArray_GetDescriptor_RoundTripsDimsAndFormat
    steps:
      - repeat:
          for: shape
          in: flat
          steps:
            - hipArrayCreate:
                pHandle: {out: picture}
                pAllocateArray: {Width: shape.width, Height: shape.height, Format: texel.format, NumChannels: shape.channels}
            - hipArrayGetDescriptor: {pArrayDescriptor: {out: got}, array: picture}
            - check: "[got.Width, got.Height, got.NumChannels] == [shape.width, shape.height, shape.channels]"
            - check: got.Format == texel.format
            - hipArrayDestroy: {array: picture}
  - name: hipArray3DCreate
    origin:
      - Unit_hipArray3DCreate_happy
      - Unit_hipArray3DGetDescriptor_Positive_Basic
      - Contract_DriverArray_Array3DCreate_ReturnsUsableArray
      - Contract_DriverArray_Array3DGetDescriptor_RoundTripsDepthAndFlags
    steps:
      - repeat:
          for: shape
          in: any_shape
          steps:
            - hipArray3DCreate:
                array: {out: picture}
                pAllocateArray:
                  {Width: shape.width, Height: shape.height, Depth: shape.depth, Flags: shape.flags,
                   Format: texel.format, NumChannels: shape.channels}
            - hipArray3DGetDescriptor: {pArrayDescriptor: {out: got}, array: picture}
            - check: "[got.Width, got.Height, got.Depth] == [shape.width, shape.height, shape.depth]"
            - check: got.Format == texel.format and got.NumChannels == shape.channels and got.Flags == shape.flags
            - hipArrayDestroy: {array: picture}
