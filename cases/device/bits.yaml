title: Bit counts, bit fields and byte operations
tags: [device]
source: |
  #define I threadIdx.x
  using Words = const unsigned*;

  __global__ void count_ones(Words a, Words b, unsigned* out) {
    out[I] = __popc(a[I]) + 100 * __popcll((unsigned long long)a[I] << 32 | b[I]);
  }
  __global__ void find_ends(Words a, unsigned* out) { out[I] = __clz(a[I] >> I % 32) + 100 * __ffs(a[I] << I % 32); }
  __global__ void reverse(Words a, unsigned* out) { out[I] = __brev(a[I]); }
  __global__ void swap_bytes(Words a, Words b, unsigned* out) { out[I] = __byte_perm(a[I], b[I], 0x0167); }
  __global__ void funnel(Words a, Words b, unsigned* out) { out[I] = __funnelshift_r(a[I], b[I], I); }
  __global__ void multiply_24(Words a, Words b, unsigned* out) { out[I] = __umul24(a[I], b[I]) + __mul24(a[I], 5); }
  __global__ void average(Words a, Words b, unsigned* out) {
    out[I] = __usad(a[I], b[I], (a[I] & b[I]) + (a[I] ^ b[I]) / 2);
  }

  struct Fields { unsigned low : 5; int middle : 11; unsigned high : 16; };
  __global__ void bit_fields(const Fields* a, Fields* out) {
    Fields fields = a[I];
    fields.high = fields.middle * int(fields.low);
    out[I] = fields;
  }
let:
  n: 256
  i: arange(n)
  x: uint32(i ** 3 * 0x9E3779B1)
  y: uint32((i + 7) ** 5 * 0x85EBCA6B)
  bit: arange(32)[:, newaxis]
buffers:
  a: {memory: device, dtype: uint32, count: n, init: x}
  b: {memory: device, dtype: uint32, count: n, init: y}
  out: {memory: device, dtype: uint32, count: n}
sections:
  - name: population counts
    steps:
      - launch: {function: count_ones, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: 101 * bitwise_count(x) + 100 * bitwise_count(y)}
  - name: leading zeros and first ones
    steps:
      - launch: {function: find_ends, grid: 1, block: n, args: [a, out]}
      - check_buffer:
          buffer: out
          equals: >-
            sum(x >> i % 32 >> bit == 0, 0) + 100 * ((sum((x << i % 32) % (2 << bit) == 0, 0) + 1) % 33)
  - name: reversal
    steps:
      - launch: {function: reverse, grid: 1, block: n, args: [a, out]}
      - check_buffer: {buffer: out, equals: "sum((x >> bit & 1) << 31 - bit, 0)"}
  - name: byte permutation
    steps:
      - launch: {function: swap_bytes, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: y >> 24 | (y >> 16 & 255) << 8 | (x >> 8 & 255) << 16 | (x & 255) << 24}
  - name: funnel shift
    steps:
      - launch: {function: funnel, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: uint32((y << 32 | x) >> i % 32)}
  - name: 24-bit products
    steps:
      - launch: {function: multiply_24, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: uint32(x % 2**24 * (y % 2**24) + (int32(x << 8) >> 8) * 5)}
  - name: absolute difference plus average
    steps:
      - launch: {function: average, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: uint32(abs(x - y) + (x + y) // 2)}
  - name: bit fields
    steps:
      - launch: {function: bit_fields, grid: 1, block: n, args: [a, out]}
      - check_buffer: {buffer: out, equals: uint16(x) | uint16((int16(x) >> 5) * (x & 31)) << 16}
