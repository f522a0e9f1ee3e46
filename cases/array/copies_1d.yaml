title: The driver's copies move part of a row to, from and between arrays
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  T: [int8, int32, float32]
  height: [0, 1]
let:
  old: arange(100)
  new: -arange(100)
  size: sizeof(T)
  # After a copy of 20 texels from place 30 to place 10.
  moved: where((old >= 10) & (old < 30), -old - 20, old)
buffers:
  back: {memory: host, dtype: T, count: 100, init: old}
  on_device: {memory: device, dtype: T, count: 100, init: new}
steps:
  - hipMallocArray:
      array: {out: row}
      desc: {x: 8 * size, f: hipChannelFormatKindFloat if T == 'float32' else hipChannelFormatKindSigned}
      width: 100
      height: height
      flags: 0
  - copy_array: {dst: row, src: back}
blocks:
  check_row:
    parameters: [equals]
    steps:
      - copy_array: {dst: back, src: row}
      - check_buffer: {buffer: back, equals: equals}
sections:
  - name: from and to the host
    origin:
      - Unit_hipMemcpyHtoA_Basic
      - Unit_hipMemcpyAtoH_Basic
      - Unit_hipMemcpyHtoA_Positive_Default
      - Unit_hipMemcpyAtoH_Positive_Default
      - Contract_ArrayCopy_MemcpyHtoAAndAtoH_RoundTripsBytes
    matrix: {place: [host, pinned]}
    buffers:
      data: {memory: place, dtype: T, count: 100, init: new}
    steps:
      - hipMemcpyHtoA: {dstArray: row, dstOffset: 0, srcHost: data, count: 2 * size}
      - use: {block: check_row, with: {equals: "where(old < 2, new, old)"}}
      - hipMemcpyAtoH: {dst: data, srcArray: row, srcOffset: 30 * size, count: 2 * size}
      - check_buffer: {buffer: data, equals: "where(old < 2, old + 30, new)"}
      - write_buffer: {buffer: data, value: new}
      - hipMemcpyHtoA: {dstArray: row, dstOffset: 0, srcHost: data, count: 100 * size}
      - write_buffer: {buffer: data, value: 0}
      - hipMemcpyAtoH: {dst: data, srcArray: row, srcOffset: 0, count: 100 * size}
      - check_buffer: {buffer: data, equals: new}
  - name: on a stream
    origin: [Unit_hipMemcpyAtoHAsync_Basic, Contract_ArrayCopyExt_MemcpyHtoAAsyncThenAtoHAsync_VisibleAfterSync]
    buffers:
      data: {memory: host, dtype: T, count: 20, init: "new[30:50]"}
    steps:
      - create_stream: s
      - hipMemcpyHtoAAsync: {dstArray: row, dstOffset: 10 * size, srcHost: data, ByteCount: 20 * size, stream: s}
      - hipMemcpyAtoHAsync: {dstHost: back, srcArray: row, srcOffset: 0, ByteCount: 100 * size, stream: s}
      - synchronize: s
      - check_buffer: {buffer: back, equals: moved}
  - name: from and to the device
    origin: [Unit_hipMemcpyAtoD_Basic, Contract_ArrayCopyExt_MemcpyDtoAThenAtoH_RoundTripsBytes]
    steps:
      - hipMemcpyDtoA: {dstArray: row, dstOffset: 10 * size, srcDevice: ptr(on_device) + 30 * size, ByteCount: 20 * size}
      - hipMemcpyAtoH: {dst: back, srcArray: row, srcOffset: 0, count: 100 * size}
      - check_buffer: {buffer: back, equals: moved}
      - hipMemcpyAtoD: {dstDevice: on_device, srcArray: row, srcOffset: 0, ByteCount: 100 * size}
      - check_buffer: {buffer: on_device, equals: moved}
  - name: between arrays
    origin: [Unit_hipMemcpyAtoA_Basic, Contract_ArrayCopyExt_MemcpyAtoA_RoundTripsBytes]
    steps:
      - create_array: {name: other, from: on_device}
      - hipMemcpyAtoA: {dstArray: row, dstOffset: 10 * size, srcArray: other, srcOffset: 30 * size, ByteCount: 20 * size}
      - use: {block: check_row, with: {equals: moved}}
      - hipMemcpyAtoA: {dstArray: row, dstOffset: 0, srcArray: other, srcOffset: 0, ByteCount: 100 * size}
      - use: {block: check_row, with: {equals: new}}
  - name: while another device is current
    origin: [Unit_hipMemcpyHtoA_multiDevice-PeerDeviceContext, Unit_hipMemcpyAtoH_multiDevice-PeerDeviceContext]
    skip: {when: device_count < 2, reason: it needs two devices}
    buffers:
      data: {memory: host, dtype: T, count: 20, init: "new[30:50]"}
    steps:
      - hipSetDevice: {deviceId: 1}
      - hipMemcpyHtoA: {dstArray: row, dstOffset: 10 * size, srcHost: data, count: 20 * size}
      - hipMemcpyAtoH: {dst: back, srcArray: row, srcOffset: 0, count: 100 * size}
      - check_buffer: {buffer: back, equals: moved}
