title: Float and double arithmetic is exact to the last bit
tags: [device]
source: |
  #include <cmath>
  #define I threadIdx.x
  using Doubles = const double*;

  template <class T> __global__ void divide(Doubles a, Doubles b, double* out) { out[I] = T(a[I]) / T(b[I]); }
  template <class T> __global__ void root(Doubles a, double* out) { out[I] = sqrt(fabs(T(a[I]))); }
  // (1 + e)(1 - e) - 1 is -e * e if the product is not rounded first, and 0 if it is.
  template <class T> __global__ void fused(double* out, T step) { out[I] = fma(1 + I * step, 1 - I * step, T(-1)); }
  __global__ void denormals(double* out, float tiny) { out[I] = tiny * I / 4; }
  __global__ void roundings(double* out) {
    float x = int(I) * 0.25f - 32;
    out[I] = floorf(x) + 1e2 * ceilf(x) + 1e4 * rintf(x) + 1e6 * roundf(x) + 1e8 * trunc(double(x));
  }
  __global__ void to_integers(Doubles a, double* out) {
    out[I] = int(float(a[I])) + double((long long)(a[I] * 1e6)) + unsigned(fabs(a[I]));
  }
  __global__ void from_integers(double* out) {
    long long big = 0x123456789ABCDLL * (int(I) - 100) + 1;
    out[I] = I % 2 ? double(float(big)) : double(big);
  }
  __global__ void extremes(Doubles a, Doubles b, double* out) {
    double x = I % 3 ? a[I] : NAN;
    out[I] = fmin(x, b[I]) + 2.0 * fmaxf(b[I], x) + 4 * isnan(x);
  }
  __global__ void take_apart(Doubles a, double* out) {
    int exponent;
    double fraction = frexp(a[I], &exponent);
    out[I] = ldexp(copysign(fraction, 1.0), exponent % 2);
  }
let:
  n: 256
  i: arange(n)
  x: sin(i + 1) * 1.05 ** i
  y: cos(3 * i) * 100
  quarters: i / 4 - 32
buffers:
  a: {memory: device, dtype: float64, count: n, init: x}
  b: {memory: device, dtype: float64, count: n, init: y}
  out: {memory: device, dtype: float64, count: n}
sections:
  - name: division
    steps:
      - launch: {function: divide<float>, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: float64(float32(x) / float32(y))}
      - launch: {function: divide<double>, grid: 1, block: n, args: [a, b, out]}
      - check_buffer: {buffer: out, equals: x / y}
  - name: square roots
    steps:
      - launch: {function: root<float>, grid: 1, block: n, args: [a, out]}
      - check_buffer: {buffer: out, equals: float64(sqrt(abs(float32(x))))}
      - launch: {function: root<double>, grid: 1, block: n, args: [a, out]}
      - check_buffer: {buffer: out, equals: sqrt(abs(x))}
  - name: multiply-add rounds once
    steps:
      - launch: {function: fused<float>, grid: 1, block: n, args: [out, 2.0 ** -22]}
      - check_buffer: {buffer: out, equals: -(i * 2.0 ** -22) ** 2}
      - launch: {function: fused<double>, grid: 1, block: n, args: [out, 2.0 ** -50]}
      - check_buffer: {buffer: out, equals: -(i * 2.0 ** -50) ** 2}
  - name: denormals are kept and round to even
    steps:
      - launch: {function: denormals, grid: 1, block: n, args: [out, 2.0 ** -149]}
      - check_buffer: {buffer: out, equals: rint(i / 4) * 2.0 ** -149}
  - name: rounding to whole numbers
    steps:
      - launch: {function: roundings, grid: 1, block: n, args: [out]}
      - check_buffer:
          buffer: out
          equals: >-
            floor(quarters) + 1e2 * ceil(quarters) + 1e4 * rint(quarters)
            + 1e6 * trunc(quarters + sign(quarters) / 2) + 1e8 * trunc(quarters)
  - name: conversion to integers
    steps:
      - launch: {function: to_integers, grid: 1, block: n, args: [a, out]}
      - check_buffer: {buffer: out, equals: float64(trunc(float32(x))) + trunc(x * 1e6) + trunc(abs(x))}
  - name: conversion from 64-bit integers
    steps:
      - launch: {function: from_integers, grid: 1, block: n, args: [out]}
      - check_buffer:
          buffer: out
          equals: where(i % 2 == 1, float32(0x123456789ABCD * (i - 100) + 1), float64(0x123456789ABCD * (i - 100) + 1))
  - name: minimum and maximum ignore a NaN
    steps:
      - launch: {function: extremes, grid: 1, block: n, args: [a, b, out]}
      - check_buffer:
          buffer: out
          equals: where(i % 3 == 0, y + 2 * float32(y) + 4, minimum(x, y) + 2 * float32(maximum(x, y)))
  - name: fraction and exponent
    steps:
      - launch: {function: take_apart, grid: 1, block: n, args: [a, out]}
      - check_buffer:
          buffer: out
          equals: abs(x) / exp2(floor(log2(abs(x))) + 1) * exp2(fmod(floor(log2(abs(x))) + 1, 2))
