title: A 2D or 3D memset fills its box, and leaves the padding and the other rows alone
tags: [memory]
let:
  i: arange(3 * 4 * 32)
  columns: i % 32 < 13
  rectangle: where(columns & (i // 32 < 5), 0xA5, 1)
  box: where(columns & (i // 32 % 4 < 3) & (i // 128 < 2), 0xA5, 1)
buffers:
  data: {memory: device, dtype: uint8, count: 3 * 4 * 32, init: 1}
blocks:
  check_and_clear:
    parameters: [expected]
    steps:
      - synchronize: device
      - check_buffer: {buffer: data, equals: expected}
      - write_buffer: {buffer: data, value: 1}
steps:
  - create_stream: s
sections:
  - name: a rectangle
    steps:
      - hipMemset2D: {dst: data, pitch: 32, value: 0xA5, width: 13, height: 5}
      - use: {block: check_and_clear, with: {expected: rectangle}}
      - hipMemset2DAsync: {dst: data, pitch: 32, value: 0xA5, width: 13, height: 5, stream: s}
      - use: {block: check_and_clear, with: {expected: rectangle}}
  - name: a box
    steps:
      - hipMemset3D:
          pitchedDevPtr: &target {ptr: data, pitch: 32, xsize: 32, ysize: 4}
          value: 0xA5
          extent: &extent {width: 13, height: 3, depth: 2}
      - use: {block: check_and_clear, with: {expected: box}}
      - hipMemset3DAsync: {pitchedDevPtr: *target, value: 0xA5, extent: *extent, stream: s}
      - use: {block: check_and_clear, with: {expected: box}}
  - name: on the thread's own stream
    steps:
      - hipMemset2D_spt: {dst: data, pitch: 32, value: 0xA5, width: 13, height: 5}
      - use: {block: check_and_clear, with: {expected: rectangle}}
      - hipMemset2DAsync_spt: {dst: data, pitch: 32, value: 0xA5, width: 13, height: 5, stream: nullptr}
      - use: {block: check_and_clear, with: {expected: rectangle}}
      - hipMemset3D_spt: {pitchedDevPtr: *target, value: 0xA5, extent: *extent}
      - use: {block: check_and_clear, with: {expected: box}}
      - hipMemset3DAsync_spt: {pitchedDevPtr: *target, value: 0xA5, extent: *extent, stream: nullptr}
      - use: {block: check_and_clear, with: {expected: box}}
