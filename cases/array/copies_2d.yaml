title: Rectangles are copied between an array and each kind of linear memory, by each kind of call
tags: [array]
include: [copies.blocks.yaml]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  place: [host, pinned, pitched]
let:
  old: reshape(arange(120), [10, 12])
  new: -1 - old
  inward: hipMemcpyDeviceToDevice if place == 'pitched' else hipMemcpyHostToDevice
  outward: hipMemcpyDeviceToDevice if place == 'pitched' else hipMemcpyDeviceToHost
buffers:
  back: {memory: host, dtype: int32, count: [10, 12], init: old}
  data: {memory: place, dtype: int32, count: [10, 12], init: new}
steps:
  - hipMallocArray: {array: {out: picture}, desc: {x: 32, f: hipChannelFormatKindSigned}, width: 12, height: 10, flags: 0}
  - copy_array: {dst: picture, src: back}
sections:
  - name: all of it
    origin:
      - Unit_hipMemcpy2DToArray_Basic
      - Unit_hipMemcpy2DToArray_PinnedMemSameGPU
      - Unit_hipMemcpy2DToArray_Positive_Default
      - Unit_hipMemcpy2DToArrayAsync_Basic
      - Unit_hipMemcpy2DToArrayAsync_PinnedHostMemSameGpu
      - Unit_hipMemcpy2DToArrayAsync_Positive_Default
      - Unit_hipMemcpy2DFromArray_Basic
      - Unit_hipMemcpy2DFromArray_PinnedMemSameGPU
      - Unit_hipMemcpy2DFromArray_Positive_Default
      - Unit_hipMemcpy2DFromArrayAsync_Basic
      - Unit_hipMemcpy2DFromArrayAsync_PinnedHostMemSameGpu
      - Unit_hipMemcpy2DFromArrayAsync_Positive_Default
      - Contract_ArrayMemory_Memcpy2DToArrayAndBack_RoundTripsBytes
      - Contract_ArrayCopy_Memcpy2DToFromArrayAsync_VisibleAfterSync
    matrix: {call: [blocking, null_stream, per_thread, created]}
    steps:
      - use: {block: choose_stream}
      - repeat:
          for: way
          in:
            - {inward: inward, outward: outward, values: new}
            - {inward: hipMemcpyDefault, outward: hipMemcpyDefault, values: 2 * new}
          steps:
            - write_buffer: {buffer: data, value: way.values}
            - use: {block: to_array, with: {linear: data, x: 0, y: 0, width: 48, height: 10, kind: way.inward}}
            - use: {block: check_picture, with: {equals: way.values}}
            - write_buffer: {buffer: data, value: 0}
            - use: {block: from_array, with: {linear: data, x: 0, y: 0, width: 48, height: 10, kind: way.outward}}
            - check_buffer: {buffer: data, equals: way.values}
  - name: a window, inward
    matrix: {call: [blocking, created]}
    steps:
      - use: {block: choose_stream}
      - use: {block: to_array, with: {linear: data, x: 8, y: 3, width: 20, height: 4, kind: inward}}
      - let: {inside: (old // 12 >= 3) & (old // 12 < 7) & (old % 12 >= 2) & (old % 12 < 7)}
      - use: {block: check_picture, with: {equals: "where(inside, new + 38, old)"}}
  - name: a window, outward
    matrix: {call: [blocking, created]}
    steps:
      - use: {block: choose_stream}
      - use: {block: from_array, with: {linear: data, x: 8, y: 3, width: 20, height: 4, kind: outward}}
      - check_buffer: {buffer: data, equals: "where((old // 12 < 4) & (old % 12 < 5), old + 38, new)"}
  - name: no width or no height
    origin:
      - Unit_hipMemcpy2DToArray_Positive_ZeroWidthHeight
      - Unit_hipMemcpy2DToArray_ExtentValidation
      - Unit_hipMemcpy2DToArrayAsync_Positive_ZeroWidthHeight
      - Unit_hipMemcpy2DToArrayAsync_ExtentValidation
      - Unit_hipMemcpy2DFromArray_Positive_ZeroWidthHeight
      - Unit_hipMemcpy2DFromArray_ExtentValidation
      - Unit_hipMemcpy2DFromArrayAsync_Positive_ZeroWidthHeight
      - Unit_hipMemcpy2DFromArrayAsync_ExtentValidation
    matrix: {call: [blocking, null_stream, per_thread, created]}
    steps:
      - use: {block: choose_stream}
      - repeat:
          for: size
          in: [{width: 0, height: 10}, {width: 48, height: 0}]
          steps:
            - use: {block: to_array, with: {linear: data, x: 0, y: 0, width: size.width, height: size.height, kind: inward}}
            - use: {block: from_array, with: {linear: data, x: 0, y: 0, width: size.width, height: size.height, kind: outward}}
      - check_buffer: {buffer: data, equals: new}
      - use: {block: check_picture, with: {equals: old}}
  - name: while another device is current
    origin:
      - Unit_hipMemcpy2DToArray_multiDevicePinnedMemPeerGpu
      - Unit_hipMemcpy2DToArray_multiDeviceDeviceContextChange
      - Unit_hipMemcpy2DToArrayAsync_multiDevicePinnedHostMem
      - Unit_hipMemcpy2DToArrayAsync_multiDeviceDeviceContextChange
      - Unit_hipMemcpy2DFromArray_multiDevicePinnedMemPeerGpu
      - Unit_hipMemcpy2DFromArray_multiDeviceContextChange
      - Unit_hipMemcpy2DFromArrayAsync_multiDevicePinnedHostMem
      - Unit_hipMemcpy2DFromArrayAsync_multiDeviceContextChange
    matrix: {call: [blocking, created], stream_device: "[1] if call == 'blocking' else [0, 1]"}
    skip: {when: device_count < 2, reason: it needs two devices}
    steps:
      - hipSetDevice: {deviceId: stream_device}
      - use: {block: choose_stream}
      - hipSetDevice: {deviceId: 1}
      - create_buffer: {name: theirs, memory: place, dtype: int32, count: [10, 12], init: 2 * new, device: 1}
      - use: {block: to_array, with: {linear: theirs, x: 0, y: 0, width: 48, height: 10, kind: inward}}
      - use: {block: from_array, with: {linear: data, x: 0, y: 0, width: 48, height: 10, kind: outward}}
      - check_buffer: {buffer: data, equals: 2 * new}
  - name: in a captured graph
    origin: Unit_hipMemcpy2DFromArrayAsync_capturehipMemcpy2DFromArrayAsync
    steps:
      - create_stream: s
      - begin_capture: s
      - hipMemcpy2DFromArrayAsync:
          {dst: data, dpitch: pitch(data), src: picture, wOffset: 0, hOffset: 0, width: 48, height: 10, kind: outward, stream: s}
      - end_capture: {stream: s, name: g}
      - check_buffer: {buffer: data, equals: new}
      - run_graph: g
      - check_buffer: {buffer: data, equals: old}
