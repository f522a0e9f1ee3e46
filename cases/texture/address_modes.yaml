title: Address modes and filters act on each axis, whatever the size of the array
tags: [texture]
kernels: [texels.hip, sampling.hip, fetch.hip]
include: [sampling.blocks.yaml]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  T: [float32]
  filter: [hipFilterModePoint, hipFilterModeLinear]
let:
  level: 0
  read: hipReadModeElementType
buffers:
  coordinates: {memory: device, dtype: float32, count: [256, 3]}
  out: {memory: device, dtype: T, count: [256, 4]}
steps:
  - let: {kernel: function('sample<T>')}
sections:
  - name: a different mode on each axis
    origin:
      - Unit_tex2D_Positive_ReadModeElementType
      - Unit_tex2DLayered_Positive_ReadModeElementType
      - Unit_tex3D_Positive_ReadModeElementType
    matrix:
      image:
        - {size: [16, 4, 1], axes: 2, layered: false, count: [4, 64]}
        - {size: [16, 4, 3], axes: 2, layered: true, count: [3, 4, 64]}
        - {size: [8, 4, 2], axes: 3, layered: false, count: [2, 4, 32]}
    steps:
      - use: {block: make_texels, with: {count: image.count}}
      - create_array: {name: picture, from: texels, channels: 4, layered: image.layered}
      - use: {block: choose_points}
      - repeat:
          for: turn
          in: arange(4)
          steps:
            - let: {all_modes: [hipAddressModeClamp, hipAddressModeBorder, hipAddressModeWrap, hipAddressModeMirror]}
            - use: {block: check_samples, with: {modes: "roll(all_modes, turn)[:3]", normalized: true, srgb: false}}
              xfail: {when: "hip_version < (7,)", reason: the first axis's mode is used for all}
      - use:
          block: check_samples
          with: {modes: [hipAddressModeClamp, hipAddressModeBorder, hipAddressModeClamp], normalized: false, srgb: false}
  - name: sizes that are no power of two, at the centres of texels
    matrix:
      image:
        - {size: [255, 1, 1], axes: 1, layered: false, count: [1020]}
        - {size: [41, 7, 1], axes: 2, layered: false, count: [7, 164]}
        - {size: [11, 7, 3], axes: 3, layered: false, count: [3, 7, 44]}
      mode: [hipAddressModeClamp, hipAddressModeWrap]
    steps:
      - use: {block: make_texels, with: {count: image.count}}
      - create_array: {name: picture, from: texels, channels: 4}
      - use: {block: choose_points}
      - let: {points: floor(points) + filtered / 2}
      - use: {block: check_samples, with: {modes: [mode, mode, mode], normalized: true, srgb: false}}
  - name: wrapping needs normalised coordinates, and otherwise clamps
    origin: Unit_hipTextureObj2D_Check
    buffers:
      texels: {memory: host, dtype: float32, count: [16, 16], init: arange(256)}
      plain: {memory: device, dtype: float32, count: [18, 18]}
    steps:
      - create_array: {name: picture, like: texels}
      - hipMemcpyToArray: {dst: picture, wOffset: 0, hOffset: 0, src: texels, count: 1024, kind: hipMemcpyHostToDevice}
      - create_texture: {name: texture, over: picture, address: hipAddressModeWrap, filter: filter}
      - launch: {function: "read_plane<float, 1>", grid: [1, 18], block: 18, args: [plain, texture]}
      - let: {clamped: "minimum(arange(18), 15)"}
      - check_buffer: {buffer: plain, equals: "16 * clamped[:, newaxis] + clamped"}
