title: A texture over a mipmapped array is sampled by level of detail and by gradient
tags: [texture]
kernels: [texels.hip, sampling.hip, ../surface/surfaces.hip]
include: [sampling.blocks.yaml]
skip:
  - {when: not device.maxTexture1D, reason: the device has no images}
  - {when: platform == 'amd' and 'gfx90a' in device.gcnArchName, reason: gfx90a has no levels or gradients}
matrix:
  T: [int8, uint8, int16, uint32, float32]
  Out: "['float32'] if T in ['uint8', 'int16'] else [T]"
let:
  read: hipReadModeElementType if Out == T else hipReadModeNormalizedFloat
  filters: "[hipFilterModePoint, hipFilterModeLinear] if Out == 'float32' else [hipFilterModePoint]"
  bits: 8 * sizeof(T)
  is_signed: astype(-1, T) < 0
  kind: hipChannelFormatKindFloat if T == 'float32' else hipChannelFormatKindSigned if is_signed else hipChannelFormatKindUnsigned
  texel: {x: bits, y: bits, z: bits, w: bits, f: kind}
buffers:
  coordinates: {memory: device, dtype: float32, count: [256, 3]}
  out: {memory: device, dtype: Out, count: [256, 4]}
blocks:
  # The first level is copied, and the others are written through a surface. Each is also sampled as an array of its own.
  # Layers are only copied: on CUDA, a texture over one level of them finds only the first.
  check_levels:
    parameters: [base, axes, layered]
    steps:
      - hipMallocMipmappedArray:
          mipmappedArray: {out: pyramid}
          desc: texel
          extent: {width: "base[0]", height: "base[1] * (axes > 1)", depth: "base[2] * (axes > 2 or layered)"}
          numLevels: 3
          flags: hipArraySurfaceLoadStore | (hipArrayLayered if layered else 0)
        xfail: {when: platform == 'amd', code: hipErrorNotSupported, reason: HIP has no mipmaps on Linux, last_seen: 7.2}
      - repeat:
          for: level
          times: 3
          steps:
            - hipGetMipmappedArrayLevel: {levelArray: {out: part}, mipmappedArray: pyramid, level: level}
            - let: {sides: "where(arange(3) < axes, array(base) >> level, base)"}
            - let: {image: {size: sides, axes: axes, layered: layered}, count: ["sides[2]", "sides[1]", "4 * sides[0]"]}
            - repeat:
                for: filter
                in: filters
                steps:
                  - use: {block: make_texels, with: {count: count}}
                  - {copy_array: {dst: part, src: texels, channels: 4}, when: level == 0 or layered}
                  - {use: {block: write_level}, when: level > 0 and not layered}
                  - let: {picture: part, kernel: function('sample<Out>')}
                  - {use: {block: check_normalized, with: {srgb: false}}, when: not layered}
                  - let: {picture: pyramid, kernel: function('sample_level<Out>')}
                  - use: {block: check_normalized, with: {srgb: false}}
                  - let: {kernel: function('sample_gradient<Out>')}
                  - {use: {block: check_normalized, with: {srgb: false}}, when: level == 0}
  write_level:
    steps:
      - create_buffer: {name: staged, memory: device, dtype: T, count: count, init: texels}
      - create_surface: {name: surface, over: part}
      - launch:
          function: move<T, 4>
          grid: [1, "sides[1]", "sides[2]"]
          block: sides[0]
          args: [surface, nullptr, nullptr, staged, axes - 1]
      - hipDeviceSynchronize: {}
      - destroy: surface
sections:
  - name: 1D
    steps:
      - use: {block: check_levels, with: {base: [32, 1, 1], axes: 1, layered: false}}
  - name: 1DLayered
    steps:
      - use: {block: check_levels, with: {base: [32, 1, 3], axes: 1, layered: true}}
  - name: 2D
    steps:
      - use: {block: check_levels, with: {base: [16, 4, 1], axes: 2, layered: false}}
  - name: 2DLayered
    steps:
      - use: {block: check_levels, with: {base: [16, 4, 3], axes: 2, layered: true}}
  - name: 3D
    steps:
      - use: {block: check_levels, with: {base: [8, 4, 4], axes: 3, layered: false}}
