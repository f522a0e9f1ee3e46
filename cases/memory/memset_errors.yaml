title: A memset outside an allocation is refused
tags: [memory]
buffers:
  pageable: {memory: host, dtype: uint8, count: 4096, init: 1}
steps:
  - hipMalloc: {ptr: {out: small}, size: 184}
  - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: 184, height: 3, depth: 2}}
  - let: {step: box.pitch, past: box.ptr + 6 * box.pitch + 1}
sections:
  - name: in one dimension
    origin:
      - Unit_hipMemset_Negative_InvalidPtr
      - Unit_hipMemset_Negative_OutOfBoundsSize
      - Unit_hipMemset_Negative_OutOfBoundsPtr
      - Unit_hipMemsetD8Async_InvalidArg
      - Unit_hipMemsetD16_InvalidArg
      - Unit_hipMemsetD16Async_InvalidArg
      - Unit_hipMemsetD32_InvalidArg
      - Unit_hipMemsetD32Async_InvalidArg
      - Contract_DriverMemsetAsync_NullDestination_IsRejected
    matrix: {p: [nullptr, pageable, small, small + 185]}
    steps:
      - let: {bytes: 185 if ptr(p) == small else 184}  # elsewhere the address alone is wrong
      - {hipMemset: {dst: p, value: 7, sizeBytes: bytes}, expect_error: hipErrorInvalidValue}
      - {hipMemsetAsync: {dst: p, value: 7, sizeBytes: bytes, stream: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemsetD8: {dest: p, value: 7, count: bytes}, expect_error: hipErrorInvalidValue}
      - {hipMemsetD8Async: {dest: p, value: 7, count: bytes, stream: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemsetD16: {dest: p, value: 7, count: "ceil_div(bytes, 2)"}, expect_error: hipErrorInvalidValue}
      - {hipMemsetD16Async: {dest: p, value: 7, count: "ceil_div(bytes, 2)", stream: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemsetD32: {dest: p, value: 7, count: "ceil_div(bytes, 4)"}, expect_error: hipErrorInvalidValue}
      - {hipMemsetD32Async: {dst: p, value: 7, count: "ceil_div(bytes, 4)", stream: 0}, expect_error: hipErrorInvalidValue}
  - name: in two dimensions
    origin:
      - Unit_hipMemset2D_Negative_InvalidPtr
      - Unit_hipMemset2D_Negative_InvalidSizes
      - Unit_hipMemset2D_Negative_OutOfBoundsPtr
      - Contract_DriverMemset2D_NullDestination_IsRejected
      - Contract_DriverMemsetAsync2D3D_NullDestination_IsRejected
    matrix:
      bad:
        - {p: nullptr, pitch: step, width: 184, rows: 6}
        - {p: pageable, pitch: step, width: 184, rows: 6}
        - {p: past, pitch: step, width: 184, rows: 6}
        - {p: box.ptr, pitch: 1, width: 184, rows: 6}
        - {p: box.ptr, pitch: step, width: step + 1, rows: 5}
        - {p: box.ptr, pitch: step, width: 184, rows: 7}
    steps:
      - hipMemset2D: {dst: bad.p, pitch: bad.pitch, value: 7, width: bad.width, height: bad.rows}
        expect_error: hipErrorInvalidValue
      - hipMemset2DAsync: {dst: bad.p, pitch: bad.pitch, value: 7, width: bad.width, height: bad.rows, stream: 0}
        expect_error: hipErrorInvalidValue
  - name: in three dimensions
    origin:
      - Unit_hipMemset3D_Negative_InvalidPtr
      - Unit_hipMemset3D_Negative_ModifiedPtr
      - Unit_hipMemset3D_Negative_OutOfBounds
      - Contract_DriverMemsetAsync2D3D_NullDestination_IsRejected
    matrix:
      bad:
        - {p: nullptr, pitch: 0, width: 184}
        - {p: nullptr, pitch: step, width: 184}
        - {p: pageable, pitch: step, width: 184}
        - {p: past, pitch: step, width: 184}
        - {p: box.ptr, pitch: 1, width: 184}
        - {p: box.ptr, pitch: step, width: step + 1}
    steps:
      - hipMemset3D:
          pitchedDevPtr: &target {ptr: bad.p, pitch: bad.pitch, xsize: 184, ysize: 3}
          value: 7
          extent: &extent {width: bad.width, height: 3, depth: 2}
        expect_error: hipErrorInvalidValue
      - hipMemset3DAsync: {pitchedDevPtr: *target, value: 7, extent: *extent, stream: 0}
        expect_error: hipErrorInvalidValue
  - name: an empty box may lie anywhere
    origin: Unit_hipMemset3D_Negative_OutOfBounds
    steps:
      - hipMemset3D: {pitchedDevPtr: {ptr: past, pitch: step, xsize: 184, ysize: 3}, value: 7, extent: {}}
      - hipMemset3DAsync:
          {pitchedDevPtr: {ptr: past, pitch: step, xsize: 184, ysize: 3}, value: 7, extent: {}, stream: 0}
  - name: a box that is larger than its allocation
    origin: Unit_hipMemset3D_Negative_InvalidSizes
    matrix:
      bad:
        - {width: SIZE_MAX, height: 3, depth: 2}
        - {width: 184, height: SIZE_MAX, depth: 2}
        - {width: 184, height: 3, depth: SIZE_MAX}
        - {width: step + 1, height: 3, depth: 2}
        - {width: 184, height: 4, depth: 2}
        - {width: 184, height: 3, depth: 3}
    skip: {when: platform == 'nvidia' and bad.depth == SIZE_MAX, reason: CUDA does not check so great a depth}
    steps:
      - {hipMemset3D: {pitchedDevPtr: box, value: 7, extent: bad}, expect_error: hipErrorInvalidValue}
      - {hipMemset3DAsync: {pitchedDevPtr: box, value: 7, extent: bad, stream: 0}, expect_error: hipErrorInvalidValue}
  - name: on the thread's own stream
    steps:
      - {hipMemset_spt: {dst: small, value: 7, sizeBytes: 185}, expect_error: hipErrorInvalidValue}
      - {hipMemsetAsync_spt: {dst: small, value: 7, sizeBytes: 185, stream: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemset2D_spt: {dst: nullptr, pitch: step, value: 7, width: 184, height: 1}, expect_error: hipErrorInvalidValue}
      - hipMemset2DAsync_spt: {dst: nullptr, pitch: step, value: 7, width: 184, height: 1, stream: 0}
        expect_error: hipErrorInvalidValue
      - hipMemset3D_spt: {pitchedDevPtr: box, value: 7, extent: &wide {width: step + 1, height: 3, depth: 2}}
        expect_error: hipErrorInvalidValue
      - {hipMemset3DAsync_spt: {pitchedDevPtr: box, value: 7, extent: *wide, stream: 0}, expect_error: hipErrorInvalidValue}
