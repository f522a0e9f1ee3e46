title: A copy moves exactly its bytes between any two kinds of memory
tags: [memory]
matrix:
  route:
    - {src: host, dst: device, kind: hipMemcpyHostToDevice}
    - {src: pinned, dst: device, kind: hipMemcpyHostToDevice}
    - {src: device, dst: host, kind: hipMemcpyDeviceToHost}
    - {src: device, dst: pinned, kind: hipMemcpyDeviceToHost}
    - {src: device, dst: device, kind: hipMemcpyDeviceToDevice}
    - {src: host, dst: pinned, kind: hipMemcpyHostToHost}
    - {src: managed, dst: device, kind: hipMemcpyDefault}
let: {x: "random(300, 1, 256)", i: arange(300)}
buffers:
  a: {memory: route.src, dtype: uint8, count: 300, init: x}
  b: {memory: route.dst, dtype: uint8, count: 300, init: 0}
blocks:
  check_and_clear:
    steps:
      - check_buffer: {buffer: b, equals: "where((3 <= i) & (i < 260), x[i - 2], 0)"}
      - write_buffer: {buffer: b, value: 0}
      - synchronize: device
steps:
  - create_stream: s
  - let: {src: ptr(a) + 1, dst: ptr(b) + 3}
sections:
  - name: with a direction, or with none
    matrix: {kind: [route.kind, hipMemcpyDefault]}
    steps:
      - hipMemcpy: {dst: dst, src: src, sizeBytes: 257, kind: kind}
      - use: check_and_clear
      - hipMemcpyWithStream: {dst: dst, src: src, sizeBytes: 257, kind: kind, stream: s}
      - use: check_and_clear
      - hipMemcpyAsync: {dst: dst, src: src, sizeBytes: 257, kind: kind, stream: s}
      - synchronize: s
      - use: check_and_clear
  - name: on the thread's own stream
    steps:
      - hipMemcpy_spt: {dst: dst, src: src, sizeBytes: 257, kind: route.kind}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - use: check_and_clear
      - hipMemcpyAsync_spt: {dst: dst, src: src, sizeBytes: 257, kind: route.kind, stream: nullptr}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - use: check_and_clear
  - name: nothing is copied with no bytes or no address
    origin: Unit_hipMemcpy_Negative_Parameters
    steps:
      - hipMemcpy: {dst: b, src: a, sizeBytes: 0, kind: route.kind}
      - {hipMemcpy: {dst: nullptr, src: a, sizeBytes: 300, kind: route.kind}, expect_error: hipErrorInvalidValue}
      - {hipMemcpy: {dst: b, src: nullptr, sizeBytes: 300, kind: route.kind}, expect_error: hipErrorInvalidValue}
      - hipMemcpyAsync: {dst: nullptr, src: a, sizeBytes: 300, kind: route.kind, stream: s}
        expect_error: hipErrorInvalidValue
      - hipMemcpyWithStream: {dst: b, src: nullptr, sizeBytes: 300, kind: route.kind, stream: s}
        expect_error: hipErrorInvalidValue
      - {hipMemcpy: {dst: b, src: a, sizeBytes: 300, kind: 999}, expect_error: hipErrorInvalidMemcpyDirection}
      - hipMemcpyAsync: {dst: b, src: a, sizeBytes: 300, kind: 999, stream: s}
        expect_error: hipErrorInvalidMemcpyDirection
      - check_buffer: {buffer: b, equals: 0}
