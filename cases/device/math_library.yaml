title: The math library is accurate in floats and in doubles
tags: [device]
source: |
  #define I threadIdx.x
  #define KERNEL(name, formula) \
    template <class T> __global__ void name(const float* in, double* out) { T x = in[I]; out[I] = formula; }

  KERNEL(exponentials, exp(x) + exp2(x) + expm1(x / 64))
  KERNEL(logarithms, log(x + 1) + log2(x + 2) + log10(x + 3) + log1p(x))
  KERNEL(waves, 3 + sin(x) + cos(x * 4))
  KERNEL(far_waves, 2 + sin(x * T(1 << 30) * T(1 << 30)))
  KERNEL(angles, atan2(x, T(-2)) + asin(x / 16) + acos(x / 32) + tan(x / 8))
  KERNEL(hyperbolic, sinh(x) + cosh(x / 2) + tanh(x) + asinh(x))
  KERNEL(powers, pow(x, T(2.5)) + cbrt(x) + hypot(x, T(3)) + rsqrt(x + 1) + fmod(x, T(0.75)))
  KERNEL(factorials, tgamma(T(I % 12 + 1)) + erf(x) + erfc(x))
  __global__ void fast(const float* in, double* out) { out[I] = __expf(in[I]) + __logf(in[I] + 1) + __sinf(in[I] / 4); }
let:
  n: 256
  x: arange(n) / 32
  in_floats: 4e-6
  in_doubles: 1e-14
  expected_exponentials: exp(x) + exp2(x) + expm1(x / 64)
  expected_logarithms: log(x + 1) + log2(x + 2) + log10(x + 3) + log1p(x)
  expected_waves: 3 + sin(x) + cos(x * 4)
  expected_far_waves: 2 + sin(x * 2.0 ** 60)
  expected_angles: arctan2(x, -2) + arcsin(x / 16) + arccos(x / 32) + tan(x / 8)
  expected_hyperbolic: sinh(x) + cosh(x / 2) + tanh(x) + arcsinh(x)
  expected_powers: x ** 2.5 + cbrt(x) + hypot(x, 3) + 1 / sqrt(x + 1) + fmod(x, 0.75)
  expected_factorials: cumprod(maximum(arange(12), 1))[arange(n) % 12] + 1
buffers:
  input: {memory: device, dtype: float32, count: n, init: x}
  out: {memory: device, dtype: float64, count: n}
sections:
  - name: exponentials
    steps:
      - launch: {function: exponentials<float>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_exponentials, rtol: in_floats}
      - launch: {function: exponentials<double>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_exponentials, rtol: in_doubles}
  - name: logarithms
    steps:
      - launch: {function: logarithms<float>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_logarithms, rtol: in_floats}
      - launch: {function: logarithms<double>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_logarithms, rtol: in_doubles}
  - name: sines and cosines
    steps:
      - launch: {function: waves<float>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_waves, rtol: in_floats}
      - launch: {function: waves<double>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_waves, rtol: in_doubles}
  - name: sines of huge angles
    steps:
      - launch: {function: far_waves<float>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_far_waves, rtol: in_floats}
      - launch: {function: far_waves<double>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_far_waves, rtol: in_doubles}
  - name: inverse trigonometry and tangents
    steps:
      - launch: {function: angles<float>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_angles, rtol: in_floats}
      - launch: {function: angles<double>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_angles, rtol: in_doubles}
  - name: hyperbolic functions
    steps:
      - launch: {function: hyperbolic<float>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_hyperbolic, rtol: in_floats}
      - launch: {function: hyperbolic<double>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_hyperbolic, rtol: in_doubles}
  - name: powers and roots
    steps:
      - launch: {function: powers<float>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_powers, rtol: in_floats}
      - launch: {function: powers<double>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_powers, rtol: in_doubles}
  - name: the gamma and error functions
    steps:
      - launch: {function: factorials<float>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_factorials, rtol: in_floats}
      - launch: {function: factorials<double>, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: expected_factorials, rtol: in_doubles}
  - name: the fast intrinsics
    steps:
      - launch: {function: fast, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: exp(x) + log(x + 1) + sin(x / 4), rtol: 1e-5}
