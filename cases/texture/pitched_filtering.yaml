title: A pitched texture takes linear filtering with normalised coordinates
origin: https://github.com/ORNL/HeCBench/issues/190
tags: [texture]
kernels: [texels.hip]
source: |
  // Each thread samples the corner between four texels, from one corner outside the image to the opposite one.
  __global__ void read_corners(float* out, hipTextureObject_t texture, float width, float height) {
    out[texel_index()] = tex2D<float>(texture, (threadIdx.x - 1.f) / width, (blockIdx.y - 1.f) / height);
  }
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  rows: [from_hipMallocPitch, as_tight_as_the_device_allows]
let:
  texels: random([16, 32], 0, 1000)
  # The mirrored places of the texels before and after each corner.
  x: concatenate([[1, 0], arange(32), [31, 30]])
  y: concatenate([[1, 0], arange(16), [15, 14]])[:, newaxis]
  around: texels[y, x]
  step: ceil_div(32 * 4, device.texturePitchAlignment) * device.texturePitchAlignment
buffers:
  allocated: {memory: pitched, dtype: float32, count: [16, 32], init: texels}
  tight: {memory: device, dtype: float32, count: [16, step // 4], init: "texels[:, arange(step // 4) % 32]"}
  out: {memory: device, dtype: float32, count: [19, 35]}
steps:
  - let: {at: ptr(allocated), step: pitch(allocated)}
    when: rows == 'from_hipMallocPitch'
  - let: {at: ptr(tight)}
    when: rows != 'from_hipMallocPitch'
  - hipCreateTextureObject:
      pTexObject: {out: texture}
      pResDesc:
        resType: hipResourceTypePitch2D
        res: {pitch2D: {devPtr: at, desc: {x: 32, f: hipChannelFormatKindFloat}, width: 32, height: 16, pitchInBytes: step}}
      pTexDesc: {filterMode: hipFilterModeLinear, normalizedCoords: 1, addressMode: [hipAddressModeMirror, hipAddressModeMirror]}
      pResViewDesc: nullptr
  - launch: {function: read_corners, grid: [1, 19], block: 35, args: [out, texture, 32, 16]}
  - check_buffer: {buffer: out, equals: "(around[:-1, :-1] + around[:-1, 1:] + around[1:, :-1] + around[1:, 1:]) / 4"}
