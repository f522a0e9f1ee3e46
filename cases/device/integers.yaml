title: Integer arithmetic from 8 to 64 bits
tags: [device]
source: |
  #include <cstdint>
  #define I (blockIdx.x * blockDim.x + threadIdx.x)
  using Words = const uint64_t*;

  template <class T> __global__ void multiply_add(Words a, Words b, int64_t* out) {
    out[I] = T(uint64_t(T(a[I])) * uint64_t(T(b[I])) + 3);
  }
  template <class T> __global__ void divide(Words a, Words b, int64_t* out, int64_t* rest) {
    T dividend = a[I], divisor = T(b[I]) >> (I % (8 * sizeof(T) - 4)) | 2;
    if (divisor == T(-1)) divisor = 3;
    out[I] = dividend / divisor;
    rest[I] = dividend % divisor;
  }
  __global__ void divide_by_constants(Words a, int64_t* out) {
    out[I] = a[I] / 1000003 + uint32_t(a[I]) % 7 + int64_t(a[I]) % 10;
  }
  __global__ void shift(Words a, int64_t* out, int64_t* rest) {
    out[I] = (int64_t(a[I]) >> I % 64) ^ (a[I] << I % 61);
    rest[I] = (int32_t(a[I]) >> I % 32) + int64_t(uint16_t(a[I]) >> I % 16);
  }
  __global__ void high_products(Words a, Words b, int64_t* out, int64_t* rest) {
    out[I] = __mul64hi(a[I], b[I]);
    rest[I] = uint64_t(__umulhi(a[I], b[I])) << 32 | uint32_t(__mulhi(a[I], b[I]));
  }
  __global__ void add_with_carry(Words a, Words b, int64_t* out, int64_t* rest) {
    uint64_t low = a[I] + b[I];
    out[I] = low;
    rest[I] = low < a[I];
  }
  __global__ void clamp_and_compare(Words a, Words b, int64_t* out) {
    int x = int16_t(a[I]), y = int16_t(b[I]);
    out[I] = min(max(x, -1000), 20000) + abs(y) * (int64_t(a[I]) < int64_t(b[I]));
  }
  // Every value is the same in a whole block, so AMD's compiler gives the work to the scalar unit.
  __global__ void uniform(Words __restrict__ a, Words __restrict__ b, int64_t* __restrict__ out) {
    uint64_t x = a[blockIdx.x], y = b[blockIdx.x];
    out[I] = (x * y >> blockIdx.x) ^ (uint32_t(x) / (uint32_t(y) >> 20 | 1)) ^ max(int32_t(x), int32_t(y));
  }
let:
  n: 512
  i: arange(n)
  x: uint64((i + 1) ** 3 * 0x9E3779B97F4A7C15)
  y: uint64((i + 7) ** 5 * 0xD1342543DE82EF95)
buffers:
  a: {memory: device, dtype: uint64, count: n, init: x}
  b: {memory: device, dtype: uint64, count: n, init: y}
  out: {memory: device, dtype: int64, count: n}
  rest: {memory: device, dtype: int64, count: n}
sections:
  - name: products wrap to their type
    steps:
      - launch: {function: multiply_add<int8_t>, grid: 4, block: 128, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: int8(x * y + 3)}
      - launch: {function: multiply_add<uint16_t>, grid: 4, block: 128, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: uint16(x * y + 3)}
      - launch: {function: multiply_add<int32_t>, grid: 4, block: 128, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: int32(x * y + 3)}
      - launch: {function: multiply_add<int64_t>, grid: 4, block: 128, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: int64(x * y + 3)}
  - name: unsigned 32-bit division
    steps:
      - launch: {function: divide<uint32_t>, grid: 4, block: 128, args: [a, b, out, rest]}
      - check_buffer: {buffer: out, equals: uint32(x) // (uint32(y) >> i % 28 | 2)}
      - check_buffer: {buffer: rest, equals: uint32(x) % (uint32(y) >> i % 28 | 2)}
  - name: unsigned 64-bit division
    steps:
      - launch: {function: divide<uint64_t>, grid: 4, block: 128, args: [a, b, out, rest]}
      - check_buffer: {buffer: out, equals: x // (y >> i % 60 | 2)}
      - check_buffer: {buffer: rest, equals: int64(x % (y >> i % 60 | 2))}
  - name: signed division rounds toward zero
    steps:
      - launch: {function: divide<int16_t>, grid: 4, block: 128, args: [a, b, out, rest]}
      - check_buffer:
          buffer: out
          equals: trunc(int16(x) / where(int16(y) >> i % 12 | 2 == -1, 3, int16(y) >> i % 12 | 2))
      - launch: {function: divide<int32_t>, grid: 4, block: 128, args: [a, b, out, rest]}
      - check_buffer:
          buffer: rest
          equals: fmod(int32(x), where(int32(y) >> i % 28 | 2 == -1, 3, int32(y) >> i % 28 | 2))
  - name: division by constants
    steps:
      - launch: {function: divide_by_constants, grid: 4, block: 128, args: [a, out]}
      - check_buffer: {buffer: out, equals: x // 1000003 + uint32(x) % 7 + sign(int64(x)) * (abs(int64(x)) % 10)}
  - name: shifts
    steps:
      - launch: {function: shift, grid: 4, block: 128, args: [a, out, rest]}
      - check_buffer: {buffer: out, equals: int64((int64(x) >> i % 64) ^ (x << i % 61))}
      - check_buffer: {buffer: rest, equals: (int32(x) >> i % 32) + (uint16(x) >> i % 16)}
  - name: high halves of products
    steps:
      - launch: {function: high_products, grid: 4, block: 128, args: [a, b, out, rest]}
      - check_buffer: {buffer: out, equals: int64(x) * int64(y) >> 64}
      - check: uint32(rest >> 32) == uint32(x) * uint32(y) >> 32
      - check: int32(rest) == int32(x) * int32(y) >> 32
  - name: carry out of 64 bits
    steps:
      - launch: {function: add_with_carry, grid: 4, block: 128, args: [a, b, out, rest]}
      - check_buffer: {buffer: out, equals: int64(x + y)}
      - check_buffer: {buffer: rest, equals: x + y >> 64}
  - name: clamps and comparisons
    steps:
      - launch: {function: clamp_and_compare, grid: 4, block: 128, args: [a, b, out]}
      - check_buffer:
          buffer: out
          equals: clip(int16(x), -1000, 20000) + abs(int16(y)) * (int64(x) < int64(y))
  - name: values that a whole block shares
    steps:
      - launch: {function: uniform, grid: 16, block: 32, args: [a, b, out]}
      - check_buffer:
          buffer: out
          equals: >-
            int64((uint64(x * y) >> i % 16) ^ uint32(x) // (uint32(y) >> 20 | 1) ^ maximum(int32(x), int32(y)))[i // 32]
