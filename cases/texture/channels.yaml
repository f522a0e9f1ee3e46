title: An array of one, two or four channels is read back through a texture, by the runtime's API and the driver's
tags: [texture, array]
kernels: [texels.hip, fetch.hip]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  T: [int8, uint8, int16, uint16, int32, uint32, float32]
  N: "[1, 2, 4] if T == 'float32' else [1, 4] if T in ['int8', 'int32'] else [2] if T in ['uint8', 'int16'] else [1]"
let:
  bits: where(arange(4) < N, 8 * sizeof(T), 0)
  is_signed: astype(-1, T) < 0
  kind: hipChannelFormatKindFloat if T == 'float32' else hipChannelFormatKindSigned if is_signed else hipChannelFormatKindUnsigned
  texel: {x: "bits[0]", y: "bits[1]", z: "bits[2]", w: "bits[3]", f: kind}
  bytes: 16 * N * sizeof(T)
buffers:
  texels: {memory: host, dtype: T, count: [4, 16 * N], init: "astype(arange(64 * N), T)"}
  row: {memory: device, dtype: T, count: 16 * N}
  plane: {memory: device, dtype: T, count: [4, 16 * N]}
blocks:
  check_textures:
    steps:
      - launch: {function: "read_row<T, N>", grid: 1, block: 16, args: [row, over_line]}
      - check_buffer: {buffer: row, equals: "texels[0]"}
      - launch: {function: "read_plane<T, N>", grid: [1, 4], block: 16, args: [plane, over_picture]}
      - check_buffer: {buffer: plane, equals: texels}
steps:
  - hipMallocArray: {array: {out: line}, desc: texel, width: 16, height: 0, flags: 0}
sections:
  - name: the runtime's
    origin: [Unit_hipMallocArray_happy, Contract_Texture_CreateAndDestroy_ArrayResource_Succeeds]
    steps:
      - hipMallocArray: {array: {out: picture}, desc: texel, width: 16, height: 4, flags: 0}
      - hipMemcpy2DToArray:
          {dst: line, wOffset: 0, hOffset: 0, src: texels, spitch: bytes, width: bytes, height: 1, kind: hipMemcpyHostToDevice}
      - hipMemcpy2DToArray:
          {dst: picture, wOffset: 0, hOffset: 0, src: texels, spitch: bytes, width: bytes, height: 4, kind: hipMemcpyHostToDevice}
      - create_texture: {name: over_line, over: line}
      - create_texture: {name: over_picture, over: picture}
      - use: {block: check_textures}
  - name: the driver's
    origin: [Unit_hipArrayCreate_happy, Unit_TexObjectCreate_TypeArray]
    steps:
      - hipArrayGetDescriptor: {pArrayDescriptor: {out: like}, array: line}
      - hipArrayCreate: {pHandle: {out: line}, pAllocateArray: like}
      - hipArrayCreate: {pHandle: {out: picture}, pAllocateArray: {Width: 16, Height: 4, Format: like.Format, NumChannels: N}}
      - hipMemcpyHtoA: {dstArray: line, dstOffset: 0, srcHost: texels, count: bytes}
      - hipMemcpyParam2D:
          pCopy:
            {srcMemoryType: hipMemoryTypeHost, srcHost: texels, srcPitch: bytes,
             dstMemoryType: hipMemoryTypeArray, dstArray: picture, WidthInBytes: bytes, Height: 4}
      - hipTexObjectCreate:
          pTexObject: {out: over_line}
          pResDesc: {resType: HIP_RESOURCE_TYPE_ARRAY, res: {array: {hArray: line}}}
          pTexDesc: {flags: HIP_TRSF_READ_AS_INTEGER}
          pResViewDesc: nullptr
      - hipTexObjectCreate:
          pTexObject: {out: over_picture}
          pResDesc: {resType: HIP_RESOURCE_TYPE_ARRAY, res: {array: {hArray: picture}}}
          pTexDesc: {flags: HIP_TRSF_READ_AS_INTEGER}
          pResViewDesc: nullptr
      - use: {block: check_textures}
