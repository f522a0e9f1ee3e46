title: Copies to and from a device variable reach what kernels see
tags: [memory]
source: |
  __device__ int table[10];
  __constant__ int constants[10];
  __global__ void read(int* out, bool constant) { out[threadIdx.x] = (constant ? constants : table)[threadIdx.x]; }
matrix: {constant: [false, true]}
let: {x: "random(10, 1, 1000)", up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost}
buffers:
  input: {memory: pinned, dtype: int32, count: 10, init: x}
  out: {memory: pinned, dtype: int32, count: 3, init: 0}
  seen: {memory: device, dtype: int32, count: 10}
blocks:
  check_both:
    steps:
      - synchronize: device
      - check_buffer: {buffer: out, equals: "x[1:4]"}
      - launch: {function: read, grid: 1, block: 10, args: [seen, constant]}
      - check: seen[2:] == x[:8]
      - check: seen[:2] == 0
steps:
  - create_stream: s
  - let: {v: "symbol('constants') if constant else symbol('table')"}
  - hipGetSymbolAddress: {devPtr: {out: p}, symbol: v}
  - hipMemset: {dst: p, value: 0, sizeBytes: 40}  # an earlier scenario may have left the same values
  - synchronize: device
sections:
  - name: at once
    origin:
      - Unit_hipMemcpyToFromSymbol_SyncAndAsync
      - Unit_kernel_chkConstantViaKernel
      - Contract_SymbolCopy_ToSymbolWithOffset_WritesAtElementOffset
    steps:
      - hipMemcpyToSymbol: {symbol: v, src: input, sizeBytes: 32, offset: 8, kind: up}
      - hipMemcpyFromSymbol: {dst: out, symbol: v, sizeBytes: 12, offset: 12, kind: down}
      - use: check_both
  - name: on a stream
    origin: [Unit_hipMemcpyToFromSymbol_SyncAndAsync, Contract_SymbolCopy_ToSymbolAsync_FromSymbolAsync_RoundTripsInStreamOrder]
    matrix: {stream: [nullptr, hipStreamPerThread, s]}
    steps:
      - hipMemcpyToSymbolAsync: {symbol: v, src: input, sizeBytes: 32, offset: 8, kind: up, stream: stream}
      - hipMemcpyFromSymbolAsync: {dst: out, symbol: v, sizeBytes: 12, offset: 12, kind: down, stream: stream}
      - use: check_both
  - name: in a capture
    origin: Unit_hipMemcpyToFromSymbol_capturehipMemcpyToFromSymbolAsync
    steps:
      - begin_capture: s
      - hipMemcpyToSymbolAsync: {symbol: v, src: input, sizeBytes: 32, offset: 8, kind: up, stream: s}
      - hipMemcpyFromSymbolAsync: {dst: out, symbol: v, sizeBytes: 12, offset: 12, kind: down, stream: s}
      - end_capture: {name: g, stream: s}
      - check_graph: {node_count: 2, edge_count: 1}
      - run_graph: {stream: s}
      - use: check_both
  - name: at once, on the thread's own stream
    steps:
      - hipMemcpyToSymbol_spt: {symbol: v, src: input, sizeBytes: 32, offset: 8, kind: up}
      - hipMemcpyFromSymbol_spt: {dst: out, symbol: v, sizeBytes: 12, offset: 12, kind: down}
      - use: check_both
  - name: later, on the thread's own stream
    steps:
      - hipMemcpyToSymbolAsync_spt: {symbol: v, src: input, sizeBytes: 32, offset: 8, kind: up, stream: nullptr}
      - hipMemcpyFromSymbolAsync_spt: {dst: out, symbol: v, sizeBytes: 12, offset: 12, kind: down, stream: nullptr}
      - use: check_both
  - name: through its address
    steps:
      - hipGetSymbolSize: {size: {out: size}, symbol: v}
      - check: size == 40
      - hipMemcpy: {dst: p + 8, src: input, sizeBytes: 32, kind: up}
      - hipMemcpy: {dst: out, src: p + 12, sizeBytes: 12, kind: down}
      - use: check_both
  - name: queries with bad arguments
    origin: [Unit_hipGetSymbolAddress_Negative_Parameters, Unit_hipGetSymbolSize_Negative_Parameters]
    steps:
      - {hipGetSymbolAddress: {devPtr: {out: p}, symbol: nullptr}, expect_error: hipErrorInvalidSymbol}
      - {hipGetSymbolSize: {size: {out: size}, symbol: nullptr}, expect_error: hipErrorInvalidSymbol}
      - {hipGetSymbolAddress: {devPtr: nullptr, symbol: v}, when: platform == 'amd', expect_error: hipErrorInvalidValue}
      - {hipGetSymbolSize: {size: nullptr, symbol: v}, when: platform == 'amd', expect_error: hipErrorInvalidValue}
  - name: copies with bad arguments
    origin:
      - Unit_hipMemcpyFromToSymbol_Negative
      - Contract_SymbolCopy_NullSymbol_IsRejected
      - Contract_SymbolCopy_OutOfBoundsSizePlusOffset_IsRejected
    matrix:
      bad:
        - {v: nullptr, h: input, bytes: 4, at: 0, to: up, back: down, error: hipErrorInvalidSymbol}
        - {v: v, h: nullptr, bytes: 4, at: 0, to: up, back: down, error: hipErrorInvalidValue}
        - {v: v, h: input, bytes: 41, at: 0, to: up, back: down, error: hipErrorInvalidValue}
        - {v: v, h: input, bytes: 4, at: 37, to: up, back: down, error: hipErrorInvalidValue}
        - {v: v, h: input, bytes: 4, at: 0, to: down, back: up, error: hipErrorInvalidMemcpyDirection}
    steps:
      - hipMemcpyToSymbol: {symbol: bad.v, src: bad.h, sizeBytes: bad.bytes, offset: bad.at, kind: bad.to}
        expect_error: bad.error
      - hipMemcpyFromSymbol: {dst: bad.h, symbol: bad.v, sizeBytes: bad.bytes, offset: bad.at, kind: bad.back}
        expect_error: bad.error
      - hipMemcpyToSymbolAsync:
          {symbol: bad.v, src: bad.h, sizeBytes: bad.bytes, offset: bad.at, kind: bad.to, stream: s}
        expect_error: bad.error
      - hipMemcpyFromSymbolAsync:
          {dst: bad.h, symbol: bad.v, sizeBytes: bad.bytes, offset: bad.at, kind: bad.back, stream: s}
        expect_error: bad.error
  - name: copies on the thread's own stream, past the end
    steps:
      - {hipMemcpyToSymbol_spt: {symbol: v, src: input, sizeBytes: 4, offset: 40, kind: up}, expect_error: hipErrorInvalidValue}
      - hipMemcpyFromSymbol_spt: {dst: out, symbol: v, sizeBytes: 4, offset: 40, kind: down}
        expect_error: hipErrorInvalidValue
      - hipMemcpyToSymbolAsync_spt: {symbol: v, src: input, sizeBytes: 4, offset: 40, kind: up, stream: s}
        expect_error: hipErrorInvalidValue
      - hipMemcpyFromSymbolAsync_spt: {dst: out, symbol: v, sizeBytes: 4, offset: 40, kind: down, stream: s}
        expect_error: hipErrorInvalidValue
