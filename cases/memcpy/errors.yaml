title: A linear copy without an address, a direction or a stream is refused
tags: [memory]
let: {up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost, across: hipMemcpyDeviceToDevice}
buffers:
  a: {memory: device, dtype: uint8, count: 64, init: 1}
  b: {memory: device, dtype: uint8, count: 64, init: 2}
  p: {memory: pinned, dtype: uint8, count: 64, init: 3}
  q: {memory: pinned, dtype: uint8, count: 64, init: 4}
steps:
  - create_stream: s
sections:
  - name: no address
    origin:
      - Unit_hipMemcpy_Negative
      - Unit_hipMemcpyHtoDAsync_Negative_Parameters
      - Unit_hipMemcpyDtoHAsync_Negative_Parameters
      - Unit_hipMemcpyDtoDAsync_Negative_Parameters
      - Contract_DriverMemcpy_NullPointers_AreRejected
      - Contract_DriverMemcpy_AsyncNullPointers_AreRejected
    matrix: {missing: [dst, src, both], stream: [nullptr, s]}
    let:
      to_device: ptr(a) if missing == 'src' else nullptr
      to_host: ptr(p) if missing == 'src' else nullptr
      from_device: ptr(b) if missing == 'dst' else nullptr
      from_host: ptr(q) if missing == 'dst' else nullptr
    steps:
      - {hipMemcpy: {dst: to_host, src: from_device, sizeBytes: 64, kind: hipMemcpyDefault}, expect_error: hipErrorInvalidValue}
      - hipMemcpyAsync: {dst: to_device, src: from_host, sizeBytes: 64, kind: hipMemcpyDefault, stream: stream}
        expect_error: hipErrorInvalidValue
      - {hipMemcpyHtoD: {dst: to_device, src: from_host, sizeBytes: 64}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoH: {dst: to_host, src: from_device, sizeBytes: 64}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoD: {dst: to_device, src: from_device, sizeBytes: 64}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyHtoDAsync: {dst: to_device, src: from_host, sizeBytes: 64, stream: stream}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyDtoHAsync: {dst: to_host, src: from_device, sizeBytes: 64, stream: stream}, expect_error: hipErrorInvalidValue}
      - hipMemcpyDtoDAsync: {dst: to_device, src: from_device, sizeBytes: 64, stream: stream}
        expect_error: hipErrorInvalidValue
      - check: a == 1 and p == 3
  - name: no address, on the thread's own stream
    steps:
      - {hipMemcpy_spt: {dst: p, src: nullptr, sizeBytes: 64, kind: down}, expect_error: hipErrorInvalidValue}
      - {hipMemcpyAsync_spt: {dst: nullptr, src: a, sizeBytes: 64, kind: down, stream: s}, expect_error: hipErrorInvalidValue}
  - name: on each route
    origin: Unit_hipMemcpyAsync_Negative_Parameters
    matrix:
      route: &routes
        - {dst: a, src: p, kind: up}
        - {dst: p, src: a, kind: down}
        - {dst: p, src: q, kind: hipMemcpyHostToHost}
        - {dst: a, src: b, kind: across}
    steps:
      - hipMemcpyAsync: {dst: nullptr, src: route.src, sizeBytes: 64, kind: route.kind, stream: nullptr}
        expect_error: hipErrorInvalidValue
      - hipMemcpyAsync: {dst: route.dst, src: nullptr, sizeBytes: 64, kind: route.kind, stream: nullptr}
        expect_error: hipErrorInvalidValue
      - hipMemcpyAsync: {dst: route.dst, src: route.src, sizeBytes: 64, kind: -1, stream: nullptr}
        expect_error: hipErrorInvalidMemcpyDirection
      - check: a == 1 and p == 3
  - name: a destroyed stream
    origin:
      - Unit_hipMemcpyAsync_Negative_Parameters
      - Unit_hipMemcpyHtoDAsync_Negative_Parameters
      - Unit_hipMemcpyDtoHAsync_Negative_Parameters
      - Unit_hipMemcpyDtoDAsync_Negative_Parameters
      - Unit_hipMemcpyPeerAsync_Negative_Parameters
    skip: {when: "hip_version >= (7, 0)", reason: "from HIP 7, as in CUDA, such a handle is undefined behaviour"}
    matrix: {route: *routes}
    steps:
      - destroy: s
      - hipMemcpyAsync: {dst: route.dst, src: route.src, sizeBytes: 64, kind: route.kind, stream: s}
        expect_error: hipErrorContextIsDestroyed
      - {hipMemcpyHtoDAsync: {dst: a, src: p, sizeBytes: 64, stream: s}, expect_error: hipErrorContextIsDestroyed}
      - {hipMemcpyDtoHAsync: {dst: p, src: a, sizeBytes: 64, stream: s}, expect_error: hipErrorContextIsDestroyed}
      - {hipMemcpyDtoDAsync: {dst: a, src: b, sizeBytes: 64, stream: s}, expect_error: hipErrorContextIsDestroyed}
      - hipMemcpyPeerAsync: {dst: a, dstDeviceId: 0, src: b, srcDevice: 0, sizeBytes: 64, stream: s}
        expect_error: hipErrorContextIsDestroyed
