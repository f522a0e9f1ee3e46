title: A texture makes sRGB colours linear before it filters them, and leaves alpha as it is
tags: [texture]
kernels: [texels.hip, sampling.hip, fetch.hip]
include: [sampling.blocks.yaml]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  T: [uint8]
let:
  level: 0
  read: hipReadModeNormalizedFloat
buffers:
  coordinates: {memory: device, dtype: float32, count: [256, 3]}
  out: {memory: device, dtype: float32, count: [256, 4]}
blocks:
  check_srgb:
    steps:
      - let:
          kernel: function('sample<float>')
          light: where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
          colours: where(arange(4) < 3, light, colours)
          tolerance: 0.009  # one step of the brightest colours: cards look the curve up in a table
      - use: {block: check_array, with: {srgb: true}}
sections:
  - name: in one dimension
    origin: Unit_hipTextureObj1DCheckSRGBAModes - array
    matrix: {filter: [hipFilterModePoint, hipFilterModeLinear]}
    steps:
      - let: {image: {size: [32, 1, 1], axes: 1, layered: false}}
      - use: {block: make_texels, with: {count: [128]}}
      - use: {block: check_srgb}
  - name: in two dimensions
    origin: Unit_hipTextureObj2DCheckSRGBAModes
    matrix: {filter: [hipFilterModePoint, hipFilterModeLinear]}
    steps:
      - let: {image: {size: [16, 4, 1], axes: 2, layered: false}}
      - use: {block: make_texels, with: {count: [4, 64]}}
      - use: {block: check_srgb}
  - name: over linear memory
    buffers:
      data: {memory: device, dtype: uint8, count: 1024, init: arange(1024) // 4}
    steps:
      - create_texture: {name: texture, over: data, channels: 4, read: read, srgb: true}
        xfail: {when: platform == 'amd', code: [hipErrorInvalidValue], reason: HIP has sRGB only for arrays, last_seen: 7.2}
      - launch: {function: "fetch<float, 4>", grid: 1, block: 256, args: [out, texture, 0]}
      - let: {colours: "reshape(data, [256, 4]) / 255"}
      - let: {light: "where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)"}
      - check_buffer: {buffer: out, equals: "where(arange(4) < 3, light, colours)", atol: 0.004}
