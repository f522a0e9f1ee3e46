title: A direction picks a face of a cube, and a place on it
tags: [texture]
kernels: [texels.hip, sampling.hip, cubes.hip]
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
  check_faces:
    parameters: [faces, layered]
    steps:
      - let:
          image: {size: [4, 4, faces], axes: 2, layered: layered}
          box: {width: 4, height: 4, depth: faces}
          flags: hipArrayCubemap | (hipArrayLayered if layered else 0)
          level: 0
      - hipMalloc3DArray: {array: {out: cube}, desc: texel, extent: box, flags: flags}
        xfail: {when: platform == 'amd', code: hipErrorInvalidValue, reason: HIP has no cubemap arrays, last_seen: 7.2}
      - hipMallocMipmappedArray: {mipmappedArray: {out: pyramid}, desc: texel, extent: box, numLevels: 1, flags: flags}
      - hipGetMipmappedArrayLevel: {levelArray: {out: base}, mipmappedArray: pyramid, level: 0}
      - use: {block: choose_points}
      # A filter reaches into the next face from the outer halves of the texels on an edge.
      - let: {points: "where(filtered, clip(points % 4, 0.5, 3.5), points)"}
      - repeat:
          for: filter
          in: filters
          steps:
            - use: {block: make_texels, with: {count: [faces, 4, 16]}}
            - copy_array: {dst: cube, src: texels, channels: 4}
            - copy_array: {dst: base, src: texels, channels: 4}
            - repeat:
                for: way
                in:
                  - {picture: cube, kernel: function('sample_cube<Out>'), mode: hipAddressModeClamp}
                  - {picture: cube, kernel: function('sample_cube<Out>'), mode: hipAddressModeWrap}
                  - {picture: pyramid, kernel: function('sample_cube_level<Out>'), mode: hipAddressModeClamp}
                  - {picture: pyramid, kernel: function('sample_cube_gradient<Out>'), mode: hipAddressModeClamp}
                steps:
                  - let: {picture: way.picture, kernel: way.kernel}
                  - use: {block: check_samples, with: {modes: [way.mode, way.mode, way.mode], normalized: true, srgb: false}}
sections:
  - name: one cube
    steps:
      - use: {block: check_faces, with: {faces: 6, layered: false}}
  - name: layers of cubes
    steps:
      - use: {block: check_faces, with: {faces: 12, layered: true}}
