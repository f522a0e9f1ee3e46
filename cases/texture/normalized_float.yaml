title: A texture over an array of small integers gives them as fractions, by each address mode and filter
tags: [texture]
kernels: [texels.hip, sampling.hip]
include: [sampling.blocks.yaml]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  T: [int8, uint8, int16, uint16]
  filter: [hipFilterModePoint, hipFilterModeLinear]
let:
  level: 0
  read: hipReadModeNormalizedFloat
buffers:
  coordinates: {memory: device, dtype: float32, count: [256, 3]}
  out: {memory: device, dtype: float32, count: [256, 4]}
steps:
  - let: {kernel: function('sample<float>')}
sections:
  - name: tex1D
    origin: [Unit_tex1D_Positive_ReadModeNormalizedFloat, Unit_hipTextureObj1DCheckRGBAModes - array]
    steps:
      - let: {image: {size: [32, 1, 1], axes: 1, layered: false}}
      - use: {block: make_texels, with: {count: [128]}}
      - use: {block: check_array, with: {srgb: false}}
  - name: tex1DLayered
    origin: Unit_tex1DLayered_Positive_ReadModeNormalizedFloat
    steps:
      - let: {image: {size: [32, 1, 3], axes: 1, layered: true}}
      - use: {block: make_texels, with: {count: [3, 1, 128]}}
      - use: {block: check_array, with: {srgb: false}}
  - name: tex2D
    origin: [Unit_tex2D_Positive_ReadModeNormalizedFloat, Unit_hipTextureObj2DCheckRGBAModes]
    steps:
      - let: {image: {size: [16, 4, 1], axes: 2, layered: false}}
      - use: {block: make_texels, with: {count: [4, 64]}}
      - use: {block: check_array, with: {srgb: false}}
  - name: tex2DLayered
    origin: Unit_tex2DLayered_Positive_ReadModeNormalizedFloat
    steps:
      - let: {image: {size: [16, 4, 3], axes: 2, layered: true}}
      - use: {block: make_texels, with: {count: [3, 4, 64]}}
      - use: {block: check_array, with: {srgb: false}}
  - name: tex3D
    origin: Unit_tex3D_Positive_ReadModeNormalizedFloat
    steps:
      - let: {image: {size: [8, 4, 2], axes: 3, layered: false}}
      - use: {block: make_texels, with: {count: [2, 4, 32]}}
      - use: {block: check_array, with: {srgb: false}}
