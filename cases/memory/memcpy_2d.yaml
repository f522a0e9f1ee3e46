title: A 2D copy moves a rectangle between different pitches, and nothing around it
tags: [memory]
matrix:
  route:
    - {src: pinned, dst: device, kind: hipMemcpyHostToDevice}
    - {src: device, dst: host, kind: hipMemcpyDeviceToHost}
    - {src: device, dst: device, kind: hipMemcpyDeviceToDevice}
    - {src: host, dst: pinned, kind: hipMemcpyHostToHost}
let:
  x: random(6 * 24, 1, 256)
  row: arange(7 * 32) // 32
  column: arange(7 * 32) % 32
  # 13 by 4 bytes, from column 2 of row 1 to column 5 of row 2
  inside: (2 <= row) & (row < 6) & (5 <= column) & (column < 18)
  expected: where(inside, x[((row - 1) * 24 + column - 3) * inside], 0)
  src_type: hipMemoryTypeDevice if route.src == 'device' else hipMemoryTypeHost
  dst_type: hipMemoryTypeDevice if route.dst == 'device' else hipMemoryTypeHost
buffers:
  a: {memory: route.src, dtype: uint8, count: 6 * 24, init: x}
  b: {memory: route.dst, dtype: uint8, count: 7 * 32, init: 0}
blocks:
  check_and_clear:
    steps:
      - synchronize: device
      - check_buffer: {buffer: b, equals: expected}
      - write_buffer: {buffer: b, value: 0}
      - synchronize: device
steps:
  - create_stream: s
  - let: {src: ptr(a) + 24 + 2, dst: ptr(b) + 2 * 32 + 5, kind: route.kind}
sections:
  - name: by addresses
    steps:
      - hipMemcpy2D: {dst: dst, dpitch: 32, src: src, spitch: 24, width: 13, height: 4, kind: kind}
      - use: check_and_clear
      - hipMemcpy2DAsync: {dst: dst, dpitch: 32, src: src, spitch: 24, width: 13, height: 4, kind: kind, stream: s}
      - use: check_and_clear
  - name: on the thread's own stream
    steps:
      - hipMemcpy2D_spt: {dst: dst, dpitch: 32, src: src, spitch: 24, width: 13, height: 4, kind: kind}
      - use: check_and_clear
      - hipMemcpy2DAsync_spt: {dst: dst, dpitch: 32, src: src, spitch: 24, width: 13, height: 4, kind: kind, stream: 0}
      - use: check_and_clear
  - name: by a description
    steps:
      - hipMemcpyParam2D:
          pCopy: &rectangle
            {srcMemoryType: src_type, srcHost: a, srcDevice: a, srcPitch: 24, srcXInBytes: 2, srcY: 1,
             dstMemoryType: dst_type, dstHost: b, dstDevice: b, dstPitch: 32, dstXInBytes: 5, dstY: 2,
             WidthInBytes: 13, Height: 4}
      - use: check_and_clear
      - hipMemcpyParam2DAsync: {pCopy: *rectangle, stream: s}
      - use: check_and_clear
      - hipDrvMemcpy2DUnaligned: {pCopy: *rectangle}
      - use: check_and_clear
  - name: with a description that has no destination
    steps:
      - hipMemcpyParam2D:
          pCopy: &nowhere
            {srcMemoryType: src_type, srcHost: a, srcDevice: a, srcPitch: 24, dstMemoryType: dst_type, dstPitch: 32,
             WidthInBytes: 13, Height: 4}
        expect_error: hipErrorInvalidValue
      - {hipMemcpyParam2DAsync: {pCopy: *nowhere, stream: s}, expect_error: hipErrorInvalidValue}
      - {hipDrvMemcpy2DUnaligned: {pCopy: *nowhere}, expect_error: hipErrorInvalidValue}
