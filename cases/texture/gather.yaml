title: tex2Dgather gives one channel of the four texels around a point
origin: Unit_tex2Dgather_Positive_ReadModeElementType
tags: [texture]
kernels: [texels.hip]
source: |
  template <class T> __global__ void gather(T* out, hipTextureObject_t texture, int channel, float first, bool normalized) {
    const float x = (threadIdx.x + first) / (normalized ? 8 : 1), y = (blockIdx.y + first) / (normalized ? 4 : 1);
    reinterpret_cast<Texel<T, 4>*>(out)[texel_index()] = tex2Dgather<Texel<T, 4>>(texture, x, y, channel);
  }
skip:
  - {when: not device.maxTexture1D, reason: the device has no images}
  - {when: platform == 'amd' and 'gfx90a' in device.gcnArchName, reason: gfx90a cannot gather}
let:
  # The columns and rows that each point reads: anticlockwise from the lower left, and from 4 texels outside the image.
  # Any first point from -3.5 to just below -2.5 reads these.
  x: reshape(arange(-4, 12), [16, 1]) + array([0, 1, 1, 0])
  y: reshape(arange(-4, 8), [12, 1, 1]) + array([1, 1, 0, 0])
blocks:
  # Channel c of a texel holds 4 * its place + c * step.
  make_picture:
    parameters: [step]
    steps:
      - create_buffer: {name: texels, memory: host, dtype: T, count: [4, 32], init: arange(128) // 4 * 4 + arange(128) % 4 * step}
      - create_buffer: {name: out, memory: device, dtype: T, count: [12, 16, 4]}
      - create_array: {name: picture, from: texels, channels: 4, flags: hipArrayTextureGather}
sections:
  - name: the four texels
    matrix:
      T: [int8, uint8, int16, uint16, int32, uint32, float32]
    steps:
      - use: {block: make_picture, with: {step: 0}}
      - repeat:
          for: way
          in:
            - {mode: hipAddressModeClamp, normalized: false, places: "8 * clip(y, 0, 3) + clip(x, 0, 7)"}
            - {mode: hipAddressModeBorder, normalized: false, places: "where((x // 8 == 0) & (y // 4 == 0), 8 * y + x, 0)"}
            - {mode: hipAddressModeWrap, normalized: true, places: 8 * (y % 4) + x % 8}
            - mode: hipAddressModeMirror
              normalized: true
              places: 8 * minimum(y % 8, (-1 - y) % 8) + minimum(x % 16, (-1 - x) % 16)
          steps:
            - create_texture:
                name: texture
                over: picture
                address: way.mode
                normalized: way.normalized
                filter: hipFilterModeLinear if T == 'float32' else hipFilterModePoint
            - repeat:
                for: channel
                in: arange(4)
                steps:
                  - launch: {function: gather<T>, grid: [1, 12], block: 16, args: [out, texture, channel, -2.75, way.normalized]}
                  - check_buffer: {buffer: out, equals: 4 * way.places}
  - name: the channel that is asked for
    matrix:
      T: [float32]
    steps:
      - use: {block: make_picture, with: {step: 1}}
      - create_texture: {name: texture, over: picture}
      - repeat:
          for: channel
          in: arange(4)
          steps:
            - launch: {function: gather<T>, grid: [1, 12], block: 16, args: [out, texture, channel, -2.75, false]}
            - check_buffer: {buffer: out, equals: "32 * clip(y, 0, 3) + 4 * clip(x, 0, 7) + channel"}
              xfail: {when: platform == 'amd', reason: "0, 1, 2 and 3 select alpha, red, green and blue", last_seen: 7.2}
  - name: past the centre of a texel, without a filter
    matrix:
      T: [int32]
    steps:
      - use: {block: make_picture, with: {step: 0}}
      - create_texture: {name: texture, over: picture}
      - launch: {function: gather<T>, grid: [1, 12], block: 16, args: [out, texture, 0, -3.25, false]}
      - check_buffer: {buffer: out, equals: "32 * clip(y, 0, 3) + 4 * clip(x, 0, 7)"}
        xfail: {when: platform == 'amd', reason: the point is first rounded down to the corner of its texel, last_seen: 7.2}
