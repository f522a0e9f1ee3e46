title: A surface reaches every layer of an array
tags: [surface]
kernels: [texels.hip, surfaces.hip]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  layers: [{shape: 3, height: 1}, {shape: 4, height: 5}]
buffers:
  data: {memory: device, dtype: int32, count: [3, layers.height, 16], init: arange(48 * layers.height) + 1}
  out: {memory: device, dtype: int32, count: [3, layers.height, 16], init: 0}
let:
  grid: [1, layers.height, 3]
sections:
  - name: reading
    steps:
      - create_array: {name: picture, from: data, layered: true, flags: hipArraySurfaceLoadStore}
      - create_surface: {name: surface, over: picture}
      - launch: {function: "move<int, 1>", grid: grid, block: 16, args: [nullptr, out, surface, nullptr, layers.shape]}
      - check_buffer: {buffer: out, equals: data}
        xfail: {when: platform == 'amd', reason: the layer is taken for a mipmap level, last_seen: 7.2}
  - name: writing
    steps:
      - create_array: {name: picture, from: out, layered: true, flags: hipArraySurfaceLoadStore}
      - create_surface: {name: surface, over: picture}
      - launch: {function: "move<int, 1>", grid: grid, block: 16, args: [surface, nullptr, nullptr, data, layers.shape]}
      - copy_array: {dst: out, src: picture}
      - check_buffer: {buffer: out, equals: data}
        xfail: {when: platform == 'amd', reason: the layer is taken for a mipmap level, last_seen: 7.2}
