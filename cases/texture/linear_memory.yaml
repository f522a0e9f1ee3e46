title: A texture over linear or pitched memory reads that memory
tags: [texture]
kernels: [texels.hip, fetch.hip]
skip: {when: not device.maxTexture1D, reason: the device has no images}
sections:
  - name: tex1Dfetch
    origin:
      - Unit_tex1Dfetch_Positive_ReadModeElementType
      - Unit_hipCreateTextureObject_tex1DfetchVerification
      - Unit_hipTextureFetch_vector
    matrix:
      T: [int8, uint8, int16, uint16, int32, uint32, float32]
      N: [1, 2, 4]
    buffers:
      data: {memory: device, dtype: T, count: 100 * N, init: "astype(random(100 * N, -2 ** 31, 2 ** 31), T)"}
      out: {memory: device, dtype: T, count: 100 * N}
    steps:
      - create_texture: {name: texture, over: data, channels: N}
      - launch: {function: "fetch<T, N>", grid: 1, block: 100, args: [out, texture, 0]}
      - check_buffer: {buffer: out, equals: data}
  - name: tex1Dfetch as fractions
    origin: [Unit_tex1Dfetch_Positive_ReadModeNormalizedFloat, Unit_hipTextureObj1DCheckRGBAModes - buffer]
    matrix:
      texel:
        - {dtype: int8, lowest: -128, largest: 127}
        - {dtype: uint8, lowest: 0, largest: 255}
        - {dtype: int16, lowest: -32768, largest: 32767}
        - {dtype: uint16, lowest: 0, largest: 65535}
      mode: [hipAddressModeClamp, hipAddressModeBorder]
    buffers:
      data: {memory: device, dtype: texel.dtype, count: 256, init: "round(linspace(texel.lowest, texel.largest, 256))"}
      out: {memory: device, dtype: float32, count: 256}
    steps:
      - create_texture: {name: texture, over: data, channels: 4, address: mode, read: hipReadModeNormalizedFloat}
      - launch: {function: "fetch<float, 4>", grid: 1, block: 64, args: [out, texture, 0]}
      - check_buffer: {buffer: out, equals: "maximum(data / texel.largest, -1)", atol: 1e-6}
  - name: tex1Dfetch of halves
    buffers:
      data: {memory: device, dtype: float16, count: 64, init: "arange(-32, 32) / 8"}
      out: {memory: device, dtype: float32, count: 64}
    steps:
      - create_texture: {name: texture, over: data}
      - launch: {function: "fetch<float, 1>", grid: 1, block: 64, args: [out, texture, 0]}
      - check_buffer: {buffer: out, equals: data}
  - name: tex1Dfetch ignores the address mode and the filter
    origin: Unit_tex1Dfetch_CheckModes
    matrix:
      mode: [hipAddressModeClamp, hipAddressModeWrap]
      filter: [hipFilterModePoint, hipFilterModeLinear]
    buffers:
      data: {memory: device, dtype: float32, count: 16, init: arange(16) + 1}
      out: {memory: device, dtype: float32, count: 16, init: 0}
    steps:
      - create_texture: {name: texture, over: data, address: mode, filter: filter}
      - launch: {function: "fetch<float, 1>", grid: 1, block: 13, args: [out, texture, 3]}
      - check_buffer: {buffer: out, equals: "concatenate([data[3:], zeros(3)])"}
  - name: tex2D over pitched memory
    origin: Unit_hipTexObjPitch_texture2D
    matrix:
      T: [int8, uint8, int16, int32, uint32, float32]
    buffers:
      data: {memory: pitched, dtype: T, count: [20, 179], init: "astype(arange(3580) + 1, T)"}
      out: {memory: device, dtype: T, count: [20, 179]}
    steps:
      - create_texture: {name: texture, over: data}
      - launch: {function: "read_plane<T, 1>", grid: [1, 20], block: 179, args: [out, texture]}
      - check_buffer: {buffer: out, equals: data}
  - name: a later kernel sees what was written to the memory
    buffers:
      data: {memory: device, dtype: int32, count: 64, init: 1}
      out: {memory: device, dtype: int32, count: 64}
    steps:
      - create_texture: {name: texture, over: data}
      - launch: {function: "fetch<int, 1>", grid: 1, block: 64, args: [out, texture, 0]}
      - memset: {dst: data, value: 2}
      - check_buffer: {buffer: out, equals: 1}
      - launch: {function: "fetch<int, 1>", grid: 1, block: 64, args: [out, texture, 0]}
      - check_buffer: {buffer: out, equals: 2}
