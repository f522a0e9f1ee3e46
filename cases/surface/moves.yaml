title: Kernels read and write arrays through surfaces
tags: [surface]
kernels: [texels.hip, surfaces.hip]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  T: [int8, uint8, int16, uint16, int32, uint32, float32]
  N: "[1, 2, 4] if T in ['int8', 'float32'] else [4] if T == 'uint16' else [1]"
let:
  shapes: {row: 0, plane: 1, volume: 2, layered_row: 3, layered_plane: 4, cube: 5}
blocks:
  # Takes texels from a buffer to one array, on to another, and out again. Copies check each stage by themselves.
  check_moves:
    parameters: [shape, count, grid, layered, flags]
    steps:
      - let: {numbers: "astype(random(count, -2 ** 31, 2 ** 31), T)", width: "count[-1] // N"}
      - create_buffer: {name: data, memory: device, dtype: T, count: count, init: numbers}
      - create_buffer: {name: out, memory: device, dtype: T, count: count}
      - repeat:
          for: i
          in: arange(3)
          steps:
            - create_array:
                {name: "arrays[i]", from: out, channels: N, layered: layered, flags: flags | hipArraySurfaceLoadStore}
            - create_surface: {name: "surfaces[i]", over: "arrays[i]"}
      - copy_array: {dst: "arrays[0]", src: data, channels: N}
      - launch: {function: "move<T, N>", grid: grid, block: width, args: [nullptr, out, "surfaces[0]", nullptr, shape]}
      - check_buffer: {buffer: out, equals: numbers}
      - launch: {function: "move<T, N>", grid: grid, block: width, args: ["surfaces[1]", nullptr, nullptr, data, shape]}
      - launch:
          {function: "move<T, N>", grid: grid, block: width, args: ["surfaces[2]", nullptr, "surfaces[0]", nullptr, shape]}
      - repeat:
          for: written
          in: arrays[1:]
          steps:
            - write_buffer: {buffer: out, value: 0}
            - copy_array: {dst: out, src: written, channels: N}
            - check_buffer: {buffer: out, equals: numbers}
sections:
  - name: in one dimension
    steps:
      - use: {block: check_moves, with: {shape: shapes.row, count: [131 * N], grid: 1, layered: false, flags: 0}}
  - name: in two dimensions
    steps:
      - use: {block: check_moves, with: {shape: shapes.plane, count: [7, 67 * N], grid: [1, 7], layered: false, flags: 0}}
  - name: in three dimensions
    steps:
      - use:
          block: check_moves
          with: {shape: shapes.volume, count: [4, 5, 31 * N], grid: [1, 5, 4], layered: false, flags: 0}
  - name: in a layer of one dimension
    steps:
      - use: {block: check_moves, with: {shape: shapes.layered_row, count: [1, 1, 67 * N], grid: 1, layered: true, flags: 0}}
  - name: in a layer of two dimensions
    steps:
      - use:
          block: check_moves
          with: {shape: shapes.layered_plane, count: [1, 7, 31 * N], grid: [1, 7], layered: true, flags: 0}
  - name: in the faces of a cube
    steps:
      # HIP has no cubemap arrays, and takes a plane for the first face.
      - use: {block: check_moves, with: {shape: shapes.cube, count: [9, 9 * N], grid: [1, 9], layered: false, flags: 0}}
        when: platform == 'amd'
      - use:
          block: check_moves
          with: {shape: shapes.cube, count: [6, 9, 9 * N], grid: [1, 9, 6], layered: false, flags: hipArrayCubemap}
        when: platform == 'nvidia'
