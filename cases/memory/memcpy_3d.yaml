title: A 3D copy moves a box between different layouts, and nothing around it
tags: [memory]
matrix:
  route:
    - {src: pinned, dst: device, kind: hipMemcpyHostToDevice}
    - {src: device, dst: host, kind: hipMemcpyDeviceToHost}
    - {src: device, dst: device, kind: hipMemcpyDeviceToDevice}
    - {src: host, dst: pinned, kind: hipMemcpyHostToHost}
let:
  data: random(3 * 4 * 16, 1, 256)
  i: arange(4 * 5 * 24)
  # 7 by 3 by 2 bytes, from (2, 1, 1) to (5, 2, 1); x, y and z count from the corner of the box
  x: i % 24 - 5
  y: i // 24 % 5 - 2
  z: i // 120 - 1
  inside: (0 <= x) & (x < 7) & (0 <= y) & (0 <= z) & (z < 2)
  expected: where(inside, data[(((z + 1) * 4 + y + 1) * 16 + x + 2) * inside], 0)
  src_type: hipMemoryTypeDevice if route.src == 'device' else hipMemoryTypeHost
  dst_type: hipMemoryTypeDevice if route.dst == 'device' else hipMemoryTypeHost
buffers:
  a: {memory: route.src, dtype: uint8, count: 3 * 4 * 16, init: data}
  b: {memory: route.dst, dtype: uint8, count: 4 * 5 * 24, init: 0}
blocks:
  check_and_clear:
    steps:
      - synchronize: device
      - check_buffer: {buffer: b, equals: expected}
      - write_buffer: {buffer: b, value: 0}
      - synchronize: device
steps:
  - create_stream: s
sections:
  - name: by pitched pointers
    steps:
      - hipMemcpy3D:
          p: &box
            {srcPtr: {ptr: a, pitch: 16, xsize: 16, ysize: 4}, srcPos: {x: 2, y: 1, z: 1},
             dstPtr: {ptr: b, pitch: 24, xsize: 24, ysize: 5}, dstPos: {x: 5, y: 2, z: 1},
             extent: {width: 7, height: 3, depth: 2}, kind: route.kind}
      - use: check_and_clear
      - hipMemcpy3DAsync: {p: *box, stream: s}
      - use: check_and_clear
  - name: on the thread's own stream
    steps:
      - hipMemcpy3D_spt: {p: *box}
      - use: check_and_clear
      - hipMemcpy3DAsync_spt: {p: *box, stream: nullptr}
      - use: check_and_clear
  - name: by the driver's description
    steps:
      - hipDrvMemcpy3D:
          pCopy: &described
            {srcMemoryType: src_type, srcHost: a, srcDevice: a, srcPitch: 16, srcHeight: 4, srcXInBytes: 2, srcY: 1,
             srcZ: 1, dstMemoryType: dst_type, dstHost: b, dstDevice: b, dstPitch: 24, dstHeight: 5, dstXInBytes: 5,
             dstY: 2, dstZ: 1, WidthInBytes: 7, Height: 3, Depth: 2}
      - use: check_and_clear
      - hipDrvMemcpy3DAsync: {pCopy: *described, stream: s}
      - use: check_and_clear
  - name: with no destination
    steps:
      - hipMemcpy3D:
          p: &nowhere
            {srcPtr: {ptr: a, pitch: 16, xsize: 16, ysize: 4}, extent: {width: 7, height: 3, depth: 2},
             kind: route.kind}
        expect_error: hipErrorInvalidValue
      - {hipMemcpy3DAsync: {p: *nowhere, stream: s}, expect_error: hipErrorInvalidValue}
      - hipDrvMemcpy3D:
          pCopy: &undescribed
            {srcMemoryType: src_type, srcHost: a, srcDevice: a, srcPitch: 16, srcHeight: 4, dstMemoryType: dst_type,
             dstPitch: 24, dstHeight: 5, WidthInBytes: 7, Height: 3, Depth: 2}
        expect_error: hipErrorInvalidValue
      - {hipDrvMemcpy3DAsync: {pCopy: *undescribed, stream: s}, expect_error: hipErrorInvalidValue}
