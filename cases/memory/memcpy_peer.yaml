title: A peer copy moves data from one device to another
tags: [memory]
skip: {when: device_count < 2, reason: needs two devices}
matrix: {src: [0, 1]}
let: {dst: 1 - src, x: "random(512, 1, 1000)"}
buffers:
  a: {memory: device, dtype: int32, count: 512, init: x, device: src}
  b: {memory: device, dtype: int32, count: 512, init: 0, device: dst}
steps:
  - hipSetDevice: {deviceId: src}
  - create_stream: s
sections:
  - name: with peer access
    origin:
      - Unit_hipMemcpyPeer_Positive_Default
      - Unit_hipMemcpyPeer_Positive_ZeroSize
      - Unit_hipMemcpyPeerAsync_Positive_Default
      - Unit_hipMemcpyPeerAsync_Positive_ZeroSize
    steps:
      - hipDeviceEnablePeerAccess: {peerDeviceId: dst, flags: 0}
      - hipMemcpyPeer: {dst: b, dstDeviceId: dst, src: a, srcDeviceId: src, sizeBytes: 0}
      - hipMemcpyPeerAsync: {dst: b, dstDeviceId: dst, src: a, srcDevice: src, sizeBytes: 0, stream: s}
      - synchronize: s
      - check_buffer: {buffer: b, equals: 0}
      - hipMemcpyPeer: {dst: b, dstDeviceId: dst, src: a, srcDeviceId: src, sizeBytes: 1024}
      - check_buffer: {buffer: b, equals: x * (arange(512) < 256)}
      - hipMemcpyPeerAsync: {dst: b, dstDeviceId: dst, src: a, srcDevice: src, sizeBytes: 2048, stream: s}
      - synchronize: s
      - check_buffer: {buffer: b, equals: x}
      - hipDeviceDisablePeerAccess: {peerDeviceId: dst}
  - name: without peer access
    steps:
      - hipMemcpyPeer: {dst: b, dstDeviceId: dst, src: a, srcDeviceId: src, sizeBytes: 2048}
      - check_buffer: {buffer: b, equals: x}
  - name: with bad arguments
    origin: Unit_hipMemcpyPeer_Negative_Parameters
    matrix:
      bad:
        - {dst: nullptr, src: a, to: dst, of: src, bytes: 4, error: hipErrorInvalidValue}
        - {dst: b, src: nullptr, to: dst, of: src, bytes: 4, error: hipErrorInvalidValue}
        - {dst: b, src: a, to: dst, of: src, bytes: 2049, error: hipErrorInvalidValue}
        - {dst: b, src: a, to: device_count, of: src, bytes: 4, error: hipErrorInvalidDevice}
        - {dst: b, src: a, to: dst, of: device_count, bytes: 4, error: hipErrorInvalidDevice}
    steps:
      - hipMemcpyPeer: {dst: bad.dst, dstDeviceId: bad.to, src: bad.src, srcDeviceId: bad.of, sizeBytes: bad.bytes}
        expect_error: bad.error
      - hipMemcpyPeerAsync:
          {dst: bad.dst, dstDeviceId: bad.to, src: bad.src, srcDevice: bad.of, sizeBytes: bad.bytes, stream: s}
        expect_error: bad.error
      - check_buffer: {buffer: b, equals: 0}
