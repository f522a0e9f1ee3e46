title: A peer copy hands a kernel on another device its operands
tags: [memory]
kernels: [common.hip]
skip: {when: device_count < 2, reason: needs two devices}
let: {n: 40, x: "random(n, 1, 1000)"}
buffers:
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n, init: 0, device: 1}
steps:
  - create_stream: near
  - hipSetDevice: {deviceId: 1}
  - create_stream: far
  - hipSetDevice: {deviceId: 0}
  - write_buffer: {buffer: a, value: x}
sections:
  - name: at once, or on a stream of either device
    origin: [Unit_hipMemcpyPeer_Basic, Unit_hipMemcpyPeerAsync_Basic, Unit_hipMemcpyPeerAsync_StreamOnDiffDevice]
    matrix: {s: [nullptr, near, far, hipStreamPerThread], current: [0, 1]}
    steps:
      - launch: {function: increment<int>, grid: 1, block: n, args: [a, n]}
      - check_buffer: {buffer: a, equals: x + 1}
      - hipSetDevice: {deviceId: current}
      - {when: s == nullptr, hipMemcpyPeer: {dst: b, dstDeviceId: 1, src: a, srcDeviceId: 0, sizeBytes: 4 * n}}
      - {when: s != nullptr, hipMemcpyPeerAsync: {dst: b, dstDeviceId: 1, src: a, srcDevice: 0, sizeBytes: 4 * n, stream: s}}
      - {when: s != nullptr, synchronize: s}
      - hipSetDevice: {deviceId: 1}
      - launch: {function: increment<int>, grid: 1, block: n, args: [b, n]}
      - check_buffer: {buffer: b, equals: x + 2}
  - name: it does not make the host wait
    origin: [Unit_hipMemcpyPeer_Positive_Synchronization_Behavior, Unit_hipMemcpyPeerAsync_Positive_Synchronization_Behavior]
    matrix: {later: [false, true]}
    steps:
      - hipDeviceEnablePeerAccess: {peerDeviceId: 1, flags: 0}
      - hold_stream: nullptr
      - {when: not later, hipMemcpyPeer: {dst: b, dstDeviceId: 1, src: a, srcDeviceId: 0, sizeBytes: 4 * n}}
      - {when: later, hipMemcpyPeerAsync: {dst: b, dstDeviceId: 1, src: a, srcDevice: 0, sizeBytes: 4 * n, stream: near}}
      - {hipStreamQuery: {stream: nullptr}, expect_error: hipErrorNotReady}
      - release_stream: nullptr
      - synchronize: device
      - check_buffer: {buffer: b, equals: x}
      - hipDeviceDisablePeerAccess: {peerDeviceId: 1}
  - name: with no bytes, or bad arguments
    origin: [Unit_hipMemcpyPeer_Negative, Unit_hipMemcpyPeerAsync_Negative, Unit_hipMemcpyPeerAsync_Negative_Parameters]
    matrix:
      c:
        - {dst: b, to: 1, src: a, of: 0, bytes: 0, result: hipSuccess}
        - {dst: nullptr, to: 1, src: a, of: 0, bytes: 4, result: hipErrorInvalidValue}
        - {dst: b, to: 1, src: nullptr, of: 0, bytes: 4, result: hipErrorInvalidValue}
        - {dst: b, to: 1, src: a, of: 0, bytes: 4 * n + 1, result: hipErrorInvalidValue}
        - {dst: b, to: device_count, src: a, of: 0, bytes: 4, result: hipErrorInvalidDevice}
        - {dst: b, to: 1, src: a, of: device_count, bytes: 4, result: hipErrorInvalidDevice}
    steps:
      - hipMemcpyPeer: {dst: c.dst, dstDeviceId: c.to, src: c.src, srcDeviceId: c.of, sizeBytes: c.bytes}
        expect_error: c.result
      - hipMemcpyPeerAsync: {dst: c.dst, dstDeviceId: c.to, src: c.src, srcDevice: c.of, sizeBytes: c.bytes, stream: near}
        expect_error: c.result
      - synchronize: device
      - check_buffer: {buffer: b, equals: 0}
  - name: of a box
    matrix: {later: [false, true]}
    steps:
      - let:
          box:
            {srcPtr: {ptr: a, pitch: 20, xsize: 20, ysize: 4}, srcPos: {x: 4, y: 1}, srcDevice: 0,
             dstPtr: {ptr: b, pitch: 20, xsize: 20, ysize: 4}, dstPos: {x: 8}, dstDevice: 1,
             extent: {width: 12, height: 3, depth: 2}}
      - {when: not later, hipMemcpy3DPeer: {p: box}}
      - {when: later, hipMemcpy3DPeerAsync: {p: box, stream: near}}
      - synchronize: device
      - let: {got: "reshape(b, [2, 4, 5])"}
      - check: got[:, :3, 2:] == reshape(x, [2, 4, 5])[:, 1:, 1:4]
      - check: got[:, 3] == 0 and got[:, :, :2] == 0
