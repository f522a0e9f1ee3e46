title: Half-precision arithmetic, singly and in pairs
tags: [device]
source: |
  #include <hip/hip_fp16.h>
  #define I threadIdx.x

  __global__ void add(const __half* a, const __half* b, __half* out) { out[I] = __hadd(a[I], b[I]); }
  __global__ void multiply_pairs(const __half2* a, const __half2* b, __half2* out) { out[I] = __hmul2(a[I], b[I]); }
  __global__ void fuse_pairs(const __half2* a, const __half2* b, __half2* out) {
    out[I] = __hfma2(a[I], __lowhigh2highlow(b[I]), __hneg2(a[I]));
  }
  __global__ void narrow(__half* out, float step) { out[I] = __float2half(step * (I * I * I)); }
  __global__ void widen(const __half* a, const __half* b, __half* out) {
    out[I] = __float2half(__half2float(a[I]) * __half2float(b[I]) / 3);
  }
  __global__ void choose(const __half* a, const __half* b, __half* out) {
    out[I] = __hlt(a[I], b[I]) ? hfloor(a[I]) : __int2half_rn(__half2int_rz(b[I]) * 101);
  }
let:
  n: 256
  i: arange(n)
  x: float64(float16(sin(i) * 30))
  y: float64(float16(cos(5 * i) * 9))
buffers:
  a: {memory: device, dtype: float16, count: n, init: x}
  b: {memory: device, dtype: float16, count: n, init: y}
  out: {memory: device, dtype: float16, count: n}
sections:
  - name: sums
    steps:
      - launch: {function: add, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: float16(x + y)}
  - name: products of pairs
    steps:
      - launch: {function: multiply_pairs, grid: 1, block: n // 2, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: float16(x * y)}
  - name: fused pairs with swapped halves
    steps:
      - launch: {function: fuse_pairs, grid: 1, block: n // 2, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: "float16(x * y[i ^ 1] - x)"}
  - name: narrowing rounds to even, from denormals to infinity
    matrix:
      power: [-28, -7]
    steps:
      - launch: {function: narrow, grid: 1, block: n, args: [out, 2.0 ** power]}
      - check_buffer: {buffer: out, equals: float16(2.0 ** power * i ** 3)}
  - name: arithmetic in floats
    steps:
      - launch: {function: widen, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: float16(float32(x * y / 3))}
  - name: comparison and conversion to integers
    steps:
      - launch: {function: choose, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: "where(x < y, floor(x), trunc(y) * 101)"}
