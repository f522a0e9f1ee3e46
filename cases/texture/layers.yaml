title: Layers are copied together or one by one, and a texture reads each
tags: [texture]
kernels: [texels.hip, fetch.hip]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  T: [int8, uint16, int32, float32]
  N: "[1, 2, 4] if T == 'float32' else [2]"
blocks:
  copy_and_read:
    parameters: [memory, height]
    steps:
      - let: {numbers: "astype(random([5, height, 24 * N], -2 ** 31, 2 ** 31), T)"}
      - create_buffer: {name: data, memory: memory, dtype: T, count: [5, height, 24 * N], init: numbers}
      - create_buffer: {name: one_layer, memory: memory, dtype: T, count: [height, 24 * N]}
      - create_buffer: {name: out, memory: device, dtype: T, count: [5, height, 24 * N]}
      - create_array: {name: together, like: data, channels: N, layered: true}
      - create_array: {name: singly, like: data, channels: N, layered: true}
      - hipMemcpy3D:
          p: {srcPtr: pitched_ptr(data), dstArray: together, extent: {width: 24, height: height, depth: 5}, kind: inward}
      - repeat:
          for: layer
          in: arange(5)
          steps:
            - let: {box: {width: 24, height: height, depth: 1}, at: {z: layer}}
            - hipMemcpy3D:
                p: {srcPtr: pitched_ptr(data), srcPos: at, dstArray: singly, dstPos: at, extent: box, kind: inward}
            - hipMemcpy3D: {p: {srcArray: singly, srcPos: at, dstPtr: pitched_ptr(one_layer), extent: box, kind: outward}}
            - check_buffer: {buffer: one_layer, equals: "numbers[layer]"}
      - repeat:
          for: picture
          in: [together, singly]
          steps:
            - create_texture: {name: texture, over: picture}
            - write_buffer: {buffer: out, value: 0}
            - launch: {function: "read_layers<T, N>", grid: [1, height, 5], block: 24, args: [out, texture]}
            - check_buffer: {buffer: out, equals: numbers}
sections:
  - name: from the host
    matrix: {rows: [1, 7], place: [host]}
    let: {inward: hipMemcpyHostToDevice, outward: hipMemcpyDeviceToHost}
    steps:
      - use: {block: copy_and_read, with: {memory: place, height: rows}}
  - name: from the device
    matrix: {rows: [1, 7], place: [device]}
    let: {inward: hipMemcpyDeviceToDevice, outward: hipMemcpyDeviceToDevice}
    steps:
      - use: {block: copy_and_read, with: {memory: place, height: rows}}
