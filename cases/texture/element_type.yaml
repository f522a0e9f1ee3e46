title: A texture over an array gives its texels as they are, by each address mode and filter
tags: [texture]
kernels: [texels.hip, sampling.hip]
include: [sampling.blocks.yaml]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  T: [int8, uint8, int16, uint16, int32, uint32, float32]
  linear: "[false, true] if T == 'float32' else [false]"
let:
  level: 0
  read: hipReadModeElementType
  filter: hipFilterModeLinear if linear else hipFilterModePoint
buffers:
  coordinates: {memory: device, dtype: float32, count: [256, 3]}
  out: {memory: device, dtype: T, count: [256, 4]}
steps:
  - let: {kernel: function('sample<T>')}
sections:
  - name: tex1D
    origin: [Unit_tex1D_Positive_ReadModeElementType, Unit_hipTextureObj1DCheckModes]
    steps:
      - let: {image: {size: [32, 1, 1], axes: 1, layered: false}}
      - use: {block: make_texels, with: {count: [128]}}
      - use: {block: check_array, with: {srgb: false}}
  - name: tex1DLayered
    origin: Unit_tex1DLayered_Positive_ReadModeElementType
    steps:
      - let: {image: {size: [32, 1, 3], axes: 1, layered: true}}
      - use: {block: make_texels, with: {count: [3, 1, 128]}}
      - use: {block: check_array, with: {srgb: false}}
  - name: tex2D
    origin: [Unit_tex2D_Positive_ReadModeElementType, Unit_hipTextureObj2DCheckModes]
    steps:
      - let: {image: {size: [16, 4, 1], axes: 2, layered: false}}
      - use: {block: make_texels, with: {count: [4, 64]}}
      - use: {block: check_array, with: {srgb: false}}
  - name: tex2DLayered
    origin: Unit_tex2DLayered_Positive_ReadModeElementType
    steps:
      - let: {image: {size: [16, 4, 3], axes: 2, layered: true}}
      - use: {block: make_texels, with: {count: [3, 4, 64]}}
      - use: {block: check_array, with: {srgb: false}}
  - name: tex3D
    origin: [Unit_tex3D_Positive_ReadModeElementType, Unit_hipTextureObj3DCheckModes]
    steps:
      - let: {image: {size: [8, 4, 2], axes: 3, layered: false}}
      - use: {block: make_texels, with: {count: [2, 4, 32]}}
      - use: {block: check_array, with: {srgb: false}}
