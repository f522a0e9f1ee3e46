title: A 2D or 3D copy that leaves its memory is refused
tags: [memory]
matrix:
  route:
    - {src: pinned, dst: pitched, kind: hipMemcpyHostToDevice}
    - {src: pitched, dst: pinned, kind: hipMemcpyDeviceToHost}
    - {src: pitched, dst: pitched, kind: hipMemcpyDeviceToDevice}
    - {src: pinned, dst: pinned, kind: hipMemcpyHostToHost}
let:
  width: 512
  src_type: hipMemoryTypeDevice if route.src == 'pitched' else hipMemoryTypeHost
  dst_type: hipMemoryTypeDevice if route.dst == 'pitched' else hipMemoryTypeHost
blocks:
  # A good copy of `depth` slices, which `fault` then spoils on one side.
  spoil:
    parameters: [depth]
    steps:
      - create_buffer: {name: a, memory: route.src, dtype: uint8, count: [depth, 4, width], init: 1}
      - create_buffer: {name: b, memory: route.dst, dtype: uint8, count: [depth, 4, width], init: 2}
      - let:
          good: {at: 1, pitch: width, x: 0, y: 0, z: 0}
          bad:
            at: 0 if fault == 'no_address' else 1
            pitch: width - 1 if fault == 'narrow' else device.memPitch + 1 if fault == 'too_wide' else width
            x: 1 if fault == 'sideways' else 0
            y: 1 if fault == 'below' else 0
            z: 1 if fault == 'behind' else 0
          src: bad if side == 'src' else good
          dst: bad if side == 'dst' else good
          source: ptr(a) if src.at else nullptr
          target: ptr(b) if dst.at else nullptr
sections:
  - name: a rectangle by addresses
    origin: Unit_hipMemcpy2DAsync_Negative_Parameters
    matrix: {fault: [no_address, narrow, too_wide], side: [src, dst]}
    steps:
      - use: {block: spoil, with: {depth: 1}}
      - let: {error: "'hipErrorInvalidPitchValue' if fault == 'narrow' else 'hipErrorInvalidValue'"}
      - hipMemcpy2DAsync:
          {dst: target, dpitch: dst.pitch, src: source, spitch: src.pitch, width: width, height: 4, kind: route.kind, stream: 0}
        expect_error: error
      - check_buffer: {buffer: b, equals: 2}
  - name: a rectangle by its description
    origin:
      - Unit_hipMemcpyParam2D_Negative_Parameters
      - Unit_hipMemcpyParam2DAsync_Negative_Parameters
      - Contract_DriverMemcpy2D_HipMemcpyParam2D_NullPointersInStruct_AreRejected
    matrix: {fault: [no_address, narrow, too_wide, sideways, below], side: [src, dst]}
    steps:
      - use: {block: spoil, with: {depth: 1}}
      - hipMemcpyParam2D:
          pCopy: &rectangle
            {srcMemoryType: src_type, srcHost: source, srcDevice: source, srcPitch: src.pitch, srcXInBytes: src.x, srcY: src.y,
             dstMemoryType: dst_type, dstHost: target, dstDevice: target, dstPitch: dst.pitch, dstXInBytes: dst.x, dstY: dst.y,
             WidthInBytes: width, Height: 4}
        expect_error: hipErrorInvalidValue
      - {hipMemcpyParam2DAsync: {pCopy: *rectangle, stream: nullptr}, expect_error: hipErrorInvalidValue}
      - check_buffer: {buffer: b, equals: 2}
  - name: a box by pitched pointers
    origin: [Unit_hipMemcpy3D_Negative_Parameters, Unit_hipMemcpy3DAsync_Negative_Parameters]
    matrix: {fault: &faults [no_address, narrow, too_wide, sideways, below, behind], side: [src, dst]}
    steps:
      - use: {block: spoil, with: {depth: 2}}
      - let: {error: "'hipErrorInvalidPitchValue' if fault == 'narrow' else 'hipErrorInvalidValue'"}
      - hipMemcpy3D:
          p: &box
            {srcPtr: {ptr: source, pitch: src.pitch, xsize: width, ysize: 4}, srcPos: {x: src.x, y: src.y, z: src.z},
             dstPtr: {ptr: target, pitch: dst.pitch, xsize: width, ysize: 4}, dstPos: {x: dst.x, y: dst.y, z: dst.z},
             extent: {width: width, height: 4, depth: 2}, kind: route.kind}
        expect_error: error
      - {hipMemcpy3DAsync: {p: *box, stream: nullptr}, expect_error: error}
      - check_buffer: {buffer: b, equals: 2}
  - name: a box by the driver's description
    origin:
      - Unit_hipDrvMemcpy3D_Negative_Parameters
      - Unit_hipDrvMemcpy3DAsync_Negative_Parameters
      - Contract_DriverCopy3D_NullInnerPointer_IsRejected
    matrix: {fault: *faults, side: [src, dst]}
    steps:
      - use: {block: spoil, with: {depth: 2}}
      - hipDrvMemcpy3D:
          pCopy: &described
            {srcMemoryType: src_type, srcHost: source, srcDevice: source, srcPitch: src.pitch, srcHeight: 4,
             dstMemoryType: dst_type, dstHost: target, dstDevice: target, dstPitch: dst.pitch, dstHeight: 4,
             srcXInBytes: src.x, srcY: src.y, srcZ: src.z, dstXInBytes: dst.x, dstY: dst.y, dstZ: dst.z,
             WidthInBytes: width, Height: 4, Depth: 2}
        expect_error: hipErrorInvalidValue
      - {hipDrvMemcpy3DAsync: {pCopy: *described, stream: nullptr}, expect_error: hipErrorInvalidValue}
      - check_buffer: {buffer: b, equals: 2}
  - name: no direction
    origin:
      - Unit_hipMemcpy2DAsync_Negative_Parameters
      - Unit_hipMemcpy3D_Negative_Parameters
      - Unit_hipMemcpy3DAsync_Negative_Parameters
    buffers: &rectangles
      a: {memory: route.src, dtype: uint8, count: [4, width], init: 1}
      b: {memory: route.dst, dtype: uint8, count: [4, width], init: 2}
    steps:
      - hipMemcpy2DAsync: &flat {dst: b, dpitch: width, src: a, spitch: width, width: width, height: 4, kind: -1, stream: 0}
        expect_error: hipErrorInvalidMemcpyDirection
      - hipMemcpy3D: {p: &aimless {srcPtr: pitched_ptr(a), dstPtr: pitched_ptr(b), extent: extent(a), kind: -1}}
        expect_error: hipErrorInvalidMemcpyDirection
      - {hipMemcpy3DAsync: {p: *aimless, stream: nullptr}, expect_error: hipErrorInvalidMemcpyDirection}
      - check_buffer: {buffer: b, equals: 2}
  - name: no direction, on the thread's own stream
    buffers: *rectangles
    steps:
      - {hipMemcpy2DAsync_spt: *flat, expect_error: hipErrorInvalidMemcpyDirection}
      - hipMemcpy2D_spt: {dst: b, dpitch: width, src: a, spitch: width, width: width, height: 4, kind: -1}
        expect_error: hipErrorInvalidMemcpyDirection
      - {hipMemcpy3D_spt: {p: *aimless}, expect_error: hipErrorInvalidMemcpyDirection}
      - {hipMemcpy3DAsync_spt: {p: *aimless, stream: nullptr}, expect_error: hipErrorInvalidMemcpyDirection}
