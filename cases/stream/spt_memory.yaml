title: The _spt copies and fills work on the thread's own stream
tags: [stream]
skip: {when: "platform == 'nvidia'", reason: AMD's entry points for a default stream per thread}
source: __device__ unsigned char table[96];
let: {values: "random(96, 0, 256)", up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost}
buffers:
  input: {memory: pinned, dtype: uint8, count: 96, init: values}
  data: {memory: device, dtype: uint8, count: 96, init: 1}
  output: {memory: pinned, dtype: uint8, count: 96, init: 0}
sections:
  - name: copies in one dimension
    steps:
      - hipMemcpy_spt: {dst: data, src: input, sizeBytes: 96, kind: up}
      - hipMemcpyAsync_spt: {dst: output, src: data, sizeBytes: 96, kind: down, stream: nullptr}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: output, equals: values}
  - name: copies in two dimensions
    steps:
      - hipMemcpy2D_spt: {dst: data, dpitch: 16, src: input, spitch: 16, width: 10, height: 6, kind: up}
      - hipMemcpy2DAsync_spt:
          {dst: output, dpitch: 16, src: data, spitch: 16, width: 12, height: 6, kind: down, stream: nullptr}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: output, equals: "where(arange(96) % 16 < 10, values, where(arange(96) % 16 < 12, 1, 0))"}
  - name: copies in three dimensions
    steps:
      - hipMemcpy3D_spt:
          p:
            srcPtr: {ptr: input, pitch: 16, xsize: 16, ysize: 3}
            dstPtr: {ptr: data, pitch: 16, xsize: 16, ysize: 3}
            extent: {width: 16, height: 2, depth: 2}
            kind: up
      - hipMemcpy3DAsync_spt:
          p:
            srcPtr: {ptr: data, pitch: 16, xsize: 16, ysize: 3}
            dstPtr: {ptr: output, pitch: 16, xsize: 16, ysize: 3}
            extent: {width: 16, height: 3, depth: 2}
            kind: down
          stream: nullptr
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: output, equals: "where(arange(96) % 48 < 32, values, 1)"}
  - name: copies to and from a symbol
    steps:
      - hipMemcpyToSymbol_spt: {symbol: symbol('table'), src: input, sizeBytes: 48, offset: 0, kind: up}
      - hipMemcpyToSymbolAsync_spt:
          {symbol: symbol('table'), src: ptr(input) + 48, sizeBytes: 48, offset: 48, kind: up, stream: nullptr}
      - hipMemcpyFromSymbolAsync_spt:
          {dst: output, symbol: symbol('table'), sizeBytes: 32, offset: 0, kind: down, stream: nullptr}
      - hipMemcpyFromSymbol_spt: {dst: ptr(output) + 32, symbol: symbol('table'), sizeBytes: 64, offset: 32, kind: down}
      - check_buffer: {buffer: output, equals: values}
  - name: fills in one dimension
    steps:
      - hipMemset_spt: {dst: data, value: 5, sizeBytes: 80}
      - hipMemsetAsync_spt: {dst: data, value: 9, sizeBytes: 30, stream: nullptr}
      - check_buffer: {buffer: data, equals: "where(arange(96) < 30, 9, where(arange(96) < 80, 5, 1))"}
  - name: fills in two dimensions
    steps:
      - hipMemset2D_spt: {dst: data, pitch: 16, value: 5, width: 12, height: 6}
      - hipMemset2DAsync_spt: {dst: data, pitch: 16, value: 9, width: 4, height: 6, stream: nullptr}
      - check_buffer: {buffer: data, equals: "where(arange(96) % 16 < 4, 9, where(arange(96) % 16 < 12, 5, 1))"}
  - name: fills in three dimensions
    steps:
      - hipMemset3D_spt:
          {pitchedDevPtr: {ptr: data, pitch: 16, xsize: 16, ysize: 3}, value: 5, extent: {width: 12,
           height: 3, depth: 2}}
      - hipMemset3DAsync_spt:
          pitchedDevPtr: {ptr: data, pitch: 16, xsize: 16, ysize: 3}
          value: 9
          extent: {width: 4, height: 3, depth: 2}
          stream: nullptr
      - check_buffer: {buffer: data, equals: "where(arange(96) % 16 < 4, 9, where(arange(96) % 16 < 12, 5, 1))"}
  - name: they do not wait for a busy blocking stream
    steps:
      - create_stream: busy
      - hold_stream: busy
      - hipMemcpyAsync_spt: {dst: data, src: input, sizeBytes: 96, kind: up, stream: nullptr}
      - hipMemsetAsync_spt: {dst: data, value: 9, sizeBytes: 30, stream: nullptr}
      - hipMemcpy_spt: {dst: output, src: data, sizeBytes: 96, kind: down}
      - check_buffer: {buffer: output, equals: "where(arange(96) < 30, 9, values)"}
      - release_stream: busy
  - name: no destination
    steps:
      - {hipMemcpy_spt: {dst: nullptr, src: input, sizeBytes: 96, kind: up}, expect_error: hipErrorInvalidValue}
      - {hipMemset_spt: {dst: nullptr, value: 5, sizeBytes: 96}, expect_error: hipErrorInvalidValue}
      - {hipMemcpy3D_spt: {p: nullptr}, expect_error: hipErrorInvalidValue}
  - name: no array
    steps:
      - hipMemcpy2DToArray_spt:
          {dst: nullptr, wOffset: 0, hOffset: 0, src: input, spitch: 16, width: 16, height: 6, kind: up}
        expect_error: hipErrorInvalidHandle
      - hipMemcpy2DToArrayAsync_spt:
          {dst: nullptr, wOffset: 0, hOffset: 0, src: input, spitch: 16, width: 16, height: 6, kind: up,
           stream: nullptr}
        expect_error: hipErrorInvalidHandle
      - hipMemcpy2DFromArray_spt:
          {dst: output, dpitch: 16, src: nullptr, wOffset: 0, hOffset: 0, width: 16, height: 6, kind: down}
        expect_error: hipErrorInvalidHandle
      - hipMemcpy2DFromArrayAsync_spt:
          {dst: output, dpitch: 16, src: nullptr, wOffsetSrc: 0, hOffsetSrc: 0, width: 16, height: 6,
           kind: down, stream: nullptr}
        expect_error: hipErrorInvalidHandle
