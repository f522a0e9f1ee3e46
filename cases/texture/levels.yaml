title: Sampling a plain array with a level of detail, or with a gradient, reads the only level that it has
tags: [texture]
kernels: [texels.hip, sampling.hip]
include: [sampling.blocks.yaml]
skip:
  - {when: not device.maxTexture1D, reason: the device has no images}
  - {when: platform == 'amd' and 'gfx90a' in device.gcnArchName, reason: gfx90a has no levels or gradients}
matrix:
  T: [int32, float32]
  image:
    - {size: [32, 1, 1], axes: 1, layered: false, count: [128]}
    - {size: [32, 1, 3], axes: 1, layered: true, count: [3, 1, 128]}
    - {size: [16, 4, 1], axes: 2, layered: false, count: [4, 64]}
    - {size: [16, 4, 3], axes: 2, layered: true, count: [3, 4, 64]}
    - {size: [8, 4, 2], axes: 3, layered: false, count: [2, 4, 32]}
let:
  level: 0
  read: hipReadModeElementType
  filter: hipFilterModeLinear if T == 'float32' else hipFilterModePoint
buffers:
  coordinates: {memory: device, dtype: float32, count: [256, 3]}
  out: {memory: device, dtype: T, count: [256, 4]}
steps:
  - use: {block: make_texels, with: {count: image.count}}
  - create_array: {name: picture, from: texels, channels: 4, layered: image.layered}
  - use: {block: choose_points}
  - repeat:
      for: kernel
      in: [function('sample_level<T>'), function('sample_gradient<T>')]
      steps:
        - use:
            block: check_samples
            with: {modes: [hipAddressModeWrap, hipAddressModeWrap, hipAddressModeWrap], normalized: true, srgb: false}
