title: A 2D copy with no address, an impossible pitch or no direction is refused
tags: [memory]
let: {too_wide: device.memPitch + 1}
sections:
  - name: between pinned and device memory
    origin: Unit_hipMemcpy2D_Negative_Parameters
    matrix:
      route:
        - {src: pinned, dst: device, kind: hipMemcpyHostToDevice}
        - {src: device, dst: pinned, kind: hipMemcpyDeviceToHost}
        - {src: device, dst: device, kind: hipMemcpyDeviceToDevice}
        - {src: pinned, dst: pinned, kind: hipMemcpyHostToHost}
    let: {kind: route.kind}
    buffers:
      a: {memory: route.src, dtype: uint8, count: 64, init: 1}
      b: {memory: route.dst, dtype: uint8, count: 64, init: 0}
    steps:
      - hipMemcpy2D: {dst: nullptr, dpitch: 16, src: a, spitch: 16, width: 13, height: 4, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipMemcpy2D: {dst: b, dpitch: 16, src: nullptr, spitch: 16, width: 13, height: 4, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipMemcpy2D: {dst: b, dpitch: 12, src: a, spitch: 16, width: 13, height: 4, kind: kind}
        expect_error: hipErrorInvalidPitchValue
      - hipMemcpy2D: {dst: b, dpitch: 16, src: a, spitch: 12, width: 13, height: 4, kind: kind}
        expect_error: hipErrorInvalidPitchValue
      - hipMemcpy2D: {dst: b, dpitch: too_wide, src: a, spitch: 16, width: 13, height: 4, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipMemcpy2D: {dst: b, dpitch: 16, src: a, spitch: too_wide, width: 13, height: 4, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipMemcpy2D: {dst: b, dpitch: 16, src: a, spitch: 16, width: 13, height: 4, kind: 999}
        expect_error: hipErrorInvalidMemcpyDirection
      - hipMemcpy2DAsync: {dst: nullptr, dpitch: 16, src: a, spitch: 16, width: 13, height: 4, kind: kind, stream: 0}
        expect_error: hipErrorInvalidValue
      - hipMemcpy2DAsync: {dst: b, dpitch: 12, src: a, spitch: 16, width: 13, height: 4, kind: kind, stream: 0}
        expect_error: hipErrorInvalidPitchValue
      - check_buffer: {buffer: b, equals: 0}
