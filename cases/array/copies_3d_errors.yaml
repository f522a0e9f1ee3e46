title: A copy of a box does nothing if it is empty, and is refused if it is ambiguous or reaches beyond an array
tags: [array]
include: [copies.blocks.yaml]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  call: [blocking, created]
buffers:
  data: {memory: host, dtype: int32, count: [10, 10, 10], init: arange(1000)}
  roomy: {memory: host, dtype: int32, count: [12, 12, 12], init: 0}
  corner: {memory: host, dtype: int32, count: [3, 3, 3]}
  rows: {memory: pitched, dtype: int32, count: [10, 10], init: 5}
steps:
  - create_array: {name: picture, from: data}
  - create_array: {name: other, like: data}
  - create_array: {name: small, like: corner}
  - use: {block: choose_stream}
  - let:
      whole: {width: 10, height: 10, depth: 10}
      host: pitched_ptr(roomy)
      inward: hipMemcpyHostToDevice
      outward: hipMemcpyDeviceToHost
      across: hipMemcpyDeviceToDevice
sections:
  - name: an empty box
    origin:
      - Unit_hipMemcpy3D_ExtentValidation
      - Unit_hipMemcpy3DAsync_ExtentValidation
      - Unit_hipMemcpy3DAsync_multiDevice-Negative
      - Unit_hipDrvMemcpy3D_ExtentValidation
      - Unit_hipDrvMemcpy3DAsync_ExtentValidation
    steps:
      - repeat:
          for: box
          in: [{width: 0, height: 0, depth: 0}, {width: 0, height: 10, depth: 1}, {width: 10, height: 0, depth: 1},
               {width: 10, height: 10, depth: 0}]
          steps:
            - use: {block: runtime_copy, with: {copy: {srcPtr: host, dstArray: picture, extent: box, kind: inward}}}
            - let:
                to_rows:
                  {srcMemoryType: hipMemoryTypeHost, srcHost: ptr(roomy), srcPitch: 48, srcHeight: 12,
                   dstMemoryType: hipMemoryTypeDevice, dstDevice: ptr(rows), dstPitch: pitch(rows), dstHeight: 10,
                   WidthInBytes: 4 * box.width, Height: box.height, Depth: box.depth}
            - use: {block: driver_copy, with: {copy: to_rows}}
      - hipStreamSynchronize: {stream: s}
      - copy_array: {dst: data, src: picture}
      - check_buffer: {buffer: data, equals: arange(1000)}
      - check_buffer: {buffer: rows, equals: 5}
      - {hipMemcpy3D: {p: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipMemcpy3DAsync: {p: nullptr, stream: s}, expect_error: hipErrorInvalidValue}
  - name: the runtime's refusals
    origin: [Unit_hipMemcpy3D_multiDevice-Negative, Unit_hipMemcpy3DAsync_multiDevice-Negative]
    steps:
      - repeat:
          for: bad
          in:
            - {srcPtr: host, extent: whole, kind: inward}
            - {dstPtr: host, extent: whole, kind: outward}
            - {srcPtr: host, srcArray: picture, dstArray: other, extent: whole, kind: inward}
            - {dstPtr: host, srcArray: picture, dstArray: other, extent: whole, kind: outward}
            - {srcPtr: {pitch: 40, xsize: 10, ysize: 10}, dstArray: picture, extent: whole, kind: inward}
            - {dstPtr: {pitch: 40, xsize: 10, ysize: 10}, srcArray: picture, extent: whole, kind: outward}
            - {srcPtr: host, dstArray: picture, extent: {width: INT_MAX, height: INT_MAX, depth: INT_MAX}, kind: inward}
            - {srcPtr: host, dstArray: picture, extent: {width: 11, height: 10, depth: 10}, kind: inward}
            - {srcPtr: host, dstArray: picture, extent: {width: 10, height: 11, depth: 10}, kind: inward}
            - {srcPtr: host, dstArray: picture, extent: {width: 10, height: 10, depth: 11}, kind: inward}
            - {srcPtr: host, dstArray: picture, dstPos: {x: 11}, extent: whole, kind: inward}
            - {srcPtr: host, dstArray: picture, dstPos: {y: 11}, extent: whole, kind: inward}
            - {srcPtr: host, dstArray: picture, dstPos: {z: 11}, extent: whole, kind: inward}
            - {srcArray: picture, srcPos: {x: 11}, dstArray: other, extent: whole, kind: across}
            - {srcArray: picture, srcPos: {y: 11}, dstArray: other, extent: whole, kind: across}
            - {srcArray: picture, srcPos: {z: 11}, dstArray: other, extent: whole, kind: across}
            - {srcArray: picture, dstArray: small, extent: whole, kind: across}
          steps:
            - {hipMemcpy3D: {p: bad}, when: call == 'blocking', expect_error: any}
            - {hipMemcpy3DAsync: {p: bad, stream: s}, when: call != 'blocking', expect_error: any}
  - name: the driver's refusals
    steps:
      - repeat:
          for: bad
          in:
            - {host: nullptr, array: picture, box: [40, 10, 10]}
            - {host: ptr(roomy), array: nullptr, box: [40, 10, 10]}
            - {host: ptr(roomy), array: picture, box: [44, 10, 10]}
            - {host: ptr(roomy), array: picture, box: [40, 11, 10]}
            - {host: ptr(roomy), array: picture, box: [40, 10, 11]}
          steps:
            - let:
                copy:
                  {srcMemoryType: hipMemoryTypeHost, srcHost: bad.host, srcPitch: 48, srcHeight: 12,
                   dstMemoryType: hipMemoryTypeArray, dstArray: bad.array,
                   WidthInBytes: "bad.box[0]", Height: "bad.box[1]", Depth: "bad.box[2]"}
            - {hipDrvMemcpy3D: {pCopy: copy}, when: call == 'blocking', expect_error: any}
            - {hipDrvMemcpy3DAsync: {pCopy: copy, stream: s}, when: call != 'blocking', expect_error: any}
