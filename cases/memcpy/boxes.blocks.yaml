blocks:
  # Copies `width` by `height` by `depth` bytes with the function that `call` names, or `later` with its twin for the stream `s`.
  # A slice has `rows` rows. The functions for two dimensions need a depth of 1.
  copy_box:
    parameters: [dst, dpitch, src, spitch, kind]
    steps:
      - let:
          src_type: hipMemoryTypeHost if kind in [hipMemcpyHostToHost, hipMemcpyHostToDevice] else hipMemoryTypeDevice
          dst_type: hipMemoryTypeHost if kind in [hipMemcpyHostToHost, hipMemcpyDeviceToHost] else hipMemoryTypeDevice
      - {when: kind == hipMemcpyDefault, let: {src_type: hipMemoryTypeUnified, dst_type: hipMemoryTypeUnified}}
      - when: call == 'rectangle' and not later
        hipMemcpy2D: {dst: dst, dpitch: dpitch, src: src, spitch: spitch, width: width, height: height, kind: kind}
      - when: call == 'rectangle' and later
        hipMemcpy2DAsync:
          {dst: dst, dpitch: dpitch, src: src, spitch: spitch, width: width, height: height, kind: kind, stream: s}
      - when: call == 'param' and not later
        hipMemcpyParam2D:
          pCopy: &rectangle
            {srcMemoryType: src_type, srcHost: src, srcDevice: src, srcPitch: spitch, WidthInBytes: width,
             dstMemoryType: dst_type, dstHost: dst, dstDevice: dst, dstPitch: dpitch, Height: height}
      - {when: call == 'param' and later, hipMemcpyParam2DAsync: {pCopy: *rectangle, stream: s}}
      - {when: call == 'unaligned', hipDrvMemcpy2DUnaligned: {pCopy: *rectangle}}
      - when: call == 'box' and not later
        hipMemcpy3D:
          p: &box
            {srcPtr: {ptr: src, pitch: spitch, xsize: width, ysize: rows}, kind: kind,
             dstPtr: {ptr: dst, pitch: dpitch, xsize: width, ysize: rows}, extent: {width: width, height: height, depth: depth}}
      - {when: call == 'box' and later, hipMemcpy3DAsync: {p: *box, stream: s}}
      - when: call == 'driver' and not later
        hipDrvMemcpy3D:
          pCopy: &described
            {srcMemoryType: src_type, srcHost: src, srcDevice: src, srcPitch: spitch, srcHeight: rows,
             dstMemoryType: dst_type, dstHost: dst, dstDevice: dst, dstPitch: dpitch, dstHeight: rows,
             WidthInBytes: width, Height: height, Depth: depth}
      - {when: call == 'driver' and later, hipDrvMemcpy3DAsync: {pCopy: *described, stream: s}}
