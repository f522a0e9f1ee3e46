title: Rectangles are copied between arrays, as runs of bytes, and on the thread's own stream
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  old: reshape(arange(32), [4, 8])
  new: 100 + old
buffers:
  back: {memory: host, dtype: uint8, count: [4, 8], init: old}
  data: {memory: host, dtype: uint8, count: [4, 8], init: new}
steps:
  - create_array: {name: picture, from: back}
  - create_array: {name: other, from: data}
sections:
  - name: between arrays
    origin: Contract_ArrayCopyExt_Memcpy2DArrayToArray_RoundTripsBytes
    steps:
      - hipMemcpy2DArrayToArray:
          {dst: picture, wOffsetDst: 5, hOffsetDst: 2, src: other, wOffsetSrc: 1, hOffsetSrc: 1, width: 3, height: 2,
           kind: hipMemcpyDeviceToDevice}
      - copy_array: {dst: back, src: picture}
      - check_buffer: {buffer: back, equals: "where((old >= 16) & (old % 8 >= 5), new - 12, old)"}
      - hipMemcpy2DArrayToArray:
          {dst: picture, wOffsetDst: 0, hOffsetDst: 0, src: other, wOffsetSrc: 0, hOffsetSrc: 0, width: 8, height: 4,
           kind: hipMemcpyDeviceToDevice}
      - copy_array: {dst: back, src: picture}
      - check_buffer: {buffer: back, equals: new}
  - name: all the bytes
    origin: Contract_ArrayCopy_MemcpyToArrayAndFromArray_RoundTripsBytes
    steps:
      - hipMemcpyToArray: {dst: picture, wOffset: 0, hOffset: 0, src: data, count: 32, kind: hipMemcpyHostToDevice}
      - hipMemcpyFromArray: {dst: back, srcArray: picture, wOffset: 0, hOffset: 0, count: 32, kind: hipMemcpyDeviceToHost}
      - check_buffer: {buffer: back, equals: new}
  - name: bytes that run on into the next row
    steps:
      - hipMemcpyToArray: {dst: picture, wOffset: 0, hOffset: 0, src: data, count: 12, kind: hipMemcpyHostToDevice}
      - copy_array: {dst: back, src: picture}
      - check_buffer: {buffer: back, equals: "where(old < 12, new, old)"}
        xfail: {when: platform == 'amd', reason: the bytes are shared out among all the rows, last_seen: 7.2}
  - name: on the thread's own stream
    steps:
      - hipMemcpy2DToArray_spt:
          {dst: picture, wOffset: 0, hOffset: 0, src: data, spitch: 8, width: 8, height: 2, kind: hipMemcpyHostToDevice}
      - hipMemcpyFromArray_spt: {dst: back, src: picture, wOffsetSrc: 0, hOffset: 0, count: 32, kind: hipMemcpyDeviceToHost}
      - check_buffer: {buffer: back, equals: "where(old < 16, new, old)"}
      - hipMemcpy2DToArrayAsync_spt:
          {dst: picture, wOffset: 0, hOffset: 2, src: data, spitch: 8, width: 8, height: 2, kind: hipMemcpyHostToDevice,
           stream: nullptr}
      - hipMemcpy2DFromArrayAsync_spt:
          {dst: back, dpitch: 8, src: picture, wOffsetSrc: 0, hOffsetSrc: 0, width: 8, height: 4, kind: hipMemcpyDeviceToHost,
           stream: nullptr}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: back, equals: 100 + old % 16}
      - hipMemcpy2DFromArray_spt:
          {dst: back, dpitch: 8, src: other, wOffset: 0, hOffset: 0, width: 8, height: 4, kind: hipMemcpyDeviceToHost}
      - check_buffer: {buffer: back, equals: new}
  - name: refusals set the last error
    origin:
      - Contract_ArrayCopy_MemcpyToArray_NullArray_IsRejected
      - Contract_ArrayCopy_Memcpy2DFromArrayAsync_InvalidKind_IsRejected
      - Contract_ArrayCopyExt_Memcpy2DArrayToArray_InvalidKind_IsRejected
    steps:
      - hipMemcpyToArray: {dst: nullptr, wOffset: 0, hOffset: 0, src: data, count: 32, kind: hipMemcpyHostToDevice}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidHandle}
      - {hipGetLastError: {}, expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidHandle}}
      - hipMemcpy2DFromArrayAsync:
          {dst: back, dpitch: 8, src: picture, wOffset: 0, hOffset: 0, width: 8, height: 4, kind: -1, stream: nullptr}
        expect_error: hipErrorInvalidMemcpyDirection
      - {hipGetLastError: {}, expect_error: hipErrorInvalidMemcpyDirection}
      - hipMemcpy2DArrayToArray:
          {dst: picture, wOffsetDst: 0, hOffsetDst: 0, src: other, wOffsetSrc: 0, hOffsetSrc: 0, width: 8, height: 4, kind: -1}
        expect_error: hipErrorInvalidMemcpyDirection
      - {hipGetLastError: {}, expect_error: hipErrorInvalidMemcpyDirection}
      - hipGetLastError: {}
