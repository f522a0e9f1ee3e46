title: What a 2D copy from pitched to pageable memory makes of odd sizes
tags: [memory]
let: {down: hipMemcpyDeviceToHost, gpu: hipMemoryTypeDevice, cpu: hipMemoryTypeHost}
buffers:
  a: {memory: pitched, dtype: uint8, count: [10, 40], init: 1}
  out: {memory: host, dtype: uint8, count: [10, 40], init: 2}
steps:
  - create_stream: s
sections:
  - name: by addresses
    origin:
      - Unit_hipMemcpy2D_SizeCheck
      - Unit_hipMemcpy2D_Negative
      - Unit_hipMemcpy2DAsync_SizeCheck
      - Unit_hipMemcpy2DAsync_Negative
    matrix:
      c:
        - {dst: out, dpitch: 40, src: a, spitch: pitch(a), width: 0, height: 10, result: hipSuccess}
        - {dst: out, dpitch: 40, src: a, spitch: pitch(a), width: 40, height: 0, result: hipSuccess}
        - {dst: out, dpitch: 0, src: a, spitch: pitch(a), width: 40, height: 10, result: hipErrorInvalidPitchValue}
        - {dst: out, dpitch: 40, src: a, spitch: 0, width: 40, height: 10, result: hipErrorInvalidPitchValue}
        - {dst: out, dpitch: 10, src: a, spitch: pitch(a), width: 40, height: 10, result: hipErrorInvalidPitchValue}
        - {dst: nullptr, dpitch: 40, src: a, spitch: pitch(a), width: 40, height: 10, result: hipErrorInvalidValue}
        - {dst: out, dpitch: 40, src: nullptr, spitch: pitch(a), width: 40, height: 10, result: hipErrorInvalidValue}
        - {dst: nullptr, dpitch: 40, src: nullptr, spitch: pitch(a), width: 40, height: 10, result: hipErrorInvalidValue}
    steps:
      - hipMemcpy2D: {dst: c.dst, dpitch: c.dpitch, src: c.src, spitch: c.spitch, width: c.width, height: c.height, kind: down}
        expect_error: c.result
      - hipMemcpy2DAsync:
          {dst: c.dst, dpitch: c.dpitch, src: c.src, spitch: c.spitch, width: c.width, height: c.height, kind: down, stream: s}
        expect_error: c.result
      - synchronize: s
      - check_buffer: {buffer: out, equals: 2}
  - name: a description may be empty, or leave a pitch out
    origin: [Unit_hipMemcpyParam2D_ExtentValidation, Unit_hipMemcpyParam2DAsync_ExtentValidation]
    matrix:
      c:
        - {dpitch: 0, spitch: pitch(a), width: 40, height: 10}
        - {dpitch: 40, spitch: 0, width: 4, height: 10}
        - {dpitch: 40, spitch: pitch(a), width: 0, height: 10}
        - {dpitch: 40, spitch: pitch(a), width: 40, height: 0}
      later: [false, true]
    steps:
      - when: not later
        hipMemcpyParam2D:
          pCopy: &described
            {srcMemoryType: gpu, srcDevice: a, srcPitch: c.spitch, dstMemoryType: cpu, dstHost: out, dstPitch: c.dpitch,
             WidthInBytes: c.width, Height: c.height}
      - {when: later, hipMemcpyParam2DAsync: {pCopy: *described, stream: s}}
      - synchronize: s
      - check: count_nonzero(out == 1) == c.width * c.height
  - name: a description with no device address, or too wide a row
    origin: [Unit_hipMemcpyParam2D_Negative, Unit_hipMemcpyParam2DAsync_Negative]
    matrix:
      c:
        - {src_type: gpu, dst_type: cpu, at: nullptr, width: 40}
        - {src_type: cpu, dst_type: gpu, at: nullptr, width: 40}
        - {src_type: gpu, dst_type: cpu, at: a, width: pitch(a) + 1}
    steps:
      - hipMemcpyParam2D:
          pCopy: &bad
            {srcMemoryType: c.src_type, srcHost: out, srcDevice: c.at, srcPitch: pitch(a), WidthInBytes: c.width, Height: 1,
             dstMemoryType: c.dst_type, dstHost: out, dstDevice: c.at, dstPitch: 40}
        expect_error: hipErrorInvalidValue
      - {hipMemcpyParam2DAsync: {pCopy: *bad, stream: s}, expect_error: hipErrorInvalidValue}
  - name: an unaligned copy past its rows, or without an address
    origin: Unit_hipDrvMemcpy2DUnaligned_NegTst
    buffers:
      b: {memory: device, dtype: uint8, count: [3, 12], init: 1}
      c: {memory: device, dtype: uint8, count: [3, 12], init: 2}
    steps:
      - repeat:
          for: bad
          in: [{srcY: 3, dstY: 0, rows: 1}, {srcY: 0, dstY: 3, rows: 1}, {srcY: 0, dstY: 0, rows: 4}]
          steps:
            - hipDrvMemcpy2DUnaligned:
                pCopy:
                  {srcMemoryType: gpu, srcDevice: b, srcPitch: 12, srcY: bad.srcY, WidthInBytes: 12, Height: bad.rows,
                   dstMemoryType: gpu, dstDevice: c, dstPitch: 12, dstY: bad.dstY}
              expect_error: hipErrorInvalidValue
      - repeat:
          for: type
          in: [cpu, gpu, hipMemoryTypeArray]
          steps:
            - hipDrvMemcpy2DUnaligned:
                pCopy:
                  {srcMemoryType: type, srcPitch: 12, dstMemoryType: gpu, dstDevice: c, dstPitch: 12,
                   WidthInBytes: 12, Height: 3}
              expect_error: hipErrorInvalidValue
            - hipDrvMemcpy2DUnaligned:
                pCopy:
                  {srcMemoryType: gpu, srcDevice: b, srcPitch: 12, dstMemoryType: type, dstPitch: 12,
                   WidthInBytes: 12, Height: 3}
              expect_error: hipErrorInvalidValue
      - check_buffer: {buffer: c, equals: 2}
