title: hipMemsetD2D8, 16 and 32 set a rectangle of elements
tags: [memory]
matrix: {T: [uint8, uint16, uint32], later: [false, true]}
let: {value: "0xDEADBEEF >> (32 - 8 * sizeof(T))"}
blocks:
  set:
    parameters: [dst, step, width, height, result]
    steps:
      - when: T == 'uint8' and not later
        hipMemsetD2D8: {dst: dst, dstPitch: step, value: value, width: width, height: height}
        expect_error: result
      - when: T == 'uint8' and later
        hipMemsetD2D8Async: {dst: dst, dstPitch: step, value: value, width: width, height: height, stream: s}
        expect_error: result
      - when: T == 'uint16' and not later
        hipMemsetD2D16: {dst: dst, dstPitch: step, value: value, width: width, height: height}
        expect_error: result
      - when: T == 'uint16' and later
        hipMemsetD2D16Async: {dst: dst, dstPitch: step, value: value, width: width, height: height, stream: s}
        expect_error: result
      - when: T == 'uint32' and not later
        hipMemsetD2D32: {dst: dst, dstPitch: step, value: value, width: width, height: height}
        expect_error: result
      - when: T == 'uint32' and later
        hipMemsetD2D32Async: {dst: dst, dstPitch: step, value: value, width: width, height: height, stream: s}
        expect_error: result
      - synchronize: s
steps:
  - create_stream: s
sections:
  - name: all of it
    origin:
      - Unit_hipMemsetD2D8_BasicFunctional
      - Unit_hipMemsetD2D16_BasicFunctional
      - Unit_hipMemsetD2D32_BasicFunctional
      - Unit_hipMemsetD2D8Async_BasicFunctional
      - Unit_hipMemsetD2D16Async_BasicFunctional
      - Unit_hipMemsetD2D32Async_BasicFunctional
      - Unit_hipMemsetD2D8_UnEvenRowsCols
      - Unit_hipMemsetD2D16_UnEvenRowsCols
      - Unit_hipMemsetD2D32_UnEvenRowsCols
      - Unit_hipMemsetD2D8Async_UnEvenRowsCols
      - Unit_hipMemsetD2D16Async_UnEvenRowsCols
      - Unit_hipMemsetD2D32Async_UnEvenRowsCols
      - Contract_DriverMemset2D_D2D8_FillsRows_VisibleAfterCopy
      - Contract_DriverMemset2D_D2D16_FillsWordRows_VisibleAfterCopy
      - Contract_DriverMemset2D_D2D32_FillsDwordRows_VisibleAfterCopy
      - Contract_DriverMemset2D_AsyncD2D8_VisibleAfterSync
      - Contract_DriverMemsetAsync2D3D_D2D16Async_FillsWordRows_VisibleAfterSync
      - Contract_DriverMemsetAsync2D3D_D2D32Async_FillsDwordRows_VisibleAfterSync
      - Contract_DriverPitchedMemory_MemsetD2D32_RoundTripsWords
    matrix: {shape: [[3, 5], [4, 4], [20, 30]], as_upstream: [true, false]}  # hip-tests gives the width in bytes
    steps:
      - let: {bytes: "shape[1] * sizeof(T)", across: "bytes if as_upstream else shape[1]"}
      - hipMemAllocPitch:
          {dptr: {out: p}, pitch: {out: row}, widthInBytes: bytes * sizeof(T), height: "shape[0]", elementSizeBytes: 4}
      - use: {block: set, with: {dst: p, step: row, width: across, height: "shape[0]", result: hipSuccess}}
      - view_buffer: {name: data, at: p, memory: pitched, dtype: T, count: shape, pitch: row}
      - check_buffer: {buffer: data, equals: value}
        xfail:
          when: platform == 'amd' and not as_upstream and T != 'uint8' and shape[1] > 16
          last_seen: 7.2
          reason: the grid is sized as if the width counted bytes, so the end of each row is left out
  - name: a corner
    buffers:
      data: {memory: pitched, dtype: T, count: [4, 12], init: 1}
    steps:
      - use: {block: set, with: {dst: data, step: pitch(data), width: 8, height: 3, result: hipSuccess}}
      - check: data[3] == 1 and data[:, 8:] == 1
      - check: data[:3, :8] == value
  - name: with bad arguments
    origin:
      - Unit_hipMemsetD2D8_NegTsts
      - Unit_hipMemsetD2D16_NegTsts
      - Unit_hipMemsetD2D32_NegTsts
      - Unit_hipMemsetD2D8Async_NegTsts
      - Unit_hipMemsetD2D16Async_NegTsts
      - Unit_hipMemsetD2D32Async_NegTsts
      - Contract_DriverMemset2D_NullDestination_IsRejected
      - Contract_DriverMemsetAsync2D3D_NullDestination_IsRejected
    let: {invalid: hipErrorInvalidValue}
    buffers:
      data: {memory: pitched, dtype: T, count: [4, 12], init: 1}
      pageable: {memory: host, dtype: uint8, count: 4096}
    steps:
      - let: {row: pitch(data)}
      - use: {block: set, with: {dst: nullptr, step: row, width: 8, height: 4, result: invalid}}
      - use: {block: set, with: {dst: ptr(data) + 4 * row + 4, step: row, width: 8, height: 4, result: invalid}}
      - use: {block: set, with: {dst: pageable, step: row, width: 8, height: 4, result: invalid}}
      - use: {block: set, with: {dst: data, step: 1, width: 8, height: 4, result: invalid}}
      - when: platform == 'amd'  # CUDA does not return
        use: {block: set, with: {dst: data, step: row, width: 8, height: SIZE_MAX - 9, result: invalid}}
      - use: {block: set, with: {dst: data, step: row, width: SIZE_MAX - 9, height: 4, result: invalid}}
      - check_buffer: {buffer: data, equals: 1}
