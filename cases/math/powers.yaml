title: Exponentials, logarithms, powers and roots stay within their bounds, in floats and in doubles
tags: [math]
include: [inputs.blocks.yaml]
kernels: [functions.hip]
source: |
  FUNCTION(exp, x) FUNCTION(exp2, x) FUNCTION(exp10, x) FUNCTION(expm1, x) FUNCTION(pow, x, y)
  FUNCTION(log, x) FUNCTION(log2, x) FUNCTION(log10, x) FUNCTION(log1p, x)
  FUNCTION(sqrt, x) FUNCTION(rsqrt, x) FUNCTION(cbrt, x) FUNCTION(rcbrt, x) FUNCTION(hypot, x, y) FUNCTION(rhypot, x, y)
  FUNCTION(norm3d, x, y, z) FUNCTION(rnorm3d, x, y, z) FUNCTION(norm4d, x, y, z, w) FUNCTION(rnorm4d, x, y, z, w)

  // Thread i takes the first i + 1 values.
  template <class T> __global__ void norms(const T* in, T* out) {
    out[I] = CALL(norm, I + 1, in);
    out[blockDim.x + I] = CALL(rnorm, I + 1, in);
  }
  #ifdef __HIP_PLATFORM_AMD__
  FUNCTION(powi, x, int(fmin(fmax(double(y), -1100.), 1100.)))
  #else
  KERNEL(powi, __trap())
  #endif
matrix:
  T: [float32, float64]
let: {single: T == 'float32'}
buffers:
  out: {memory: device, dtype: T, count: 1536}
steps:
  - use: {block: inputs, with: {dtype: T}}
sections:
  - name: exp
    origin: [Unit_Device_exp_Accuracy_Positive - float, Unit_Device_exp_Accuracy_Positive - double]
    steps:
      - launch: {function: exp_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, exp(x)) <= (2 if single else 1)
  - name: exp2
    origin: [Unit_Device_exp2_Accuracy_Positive - float, Unit_Device_exp2_Accuracy_Positive - double]
    steps:
      - launch: {function: exp2_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, exp2(x)) <= (2 if single else 1)
  - name: exp10
    origin: [Unit_Device_exp10f_Accuracy_Positive, Unit_Device_exp10_Accuracy_Positive]
    steps:
      - launch: {function: exp10_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 10.0 ** x) <= (2 if single else 1)
  - name: expm1
    origin: [Unit_Device_expm1_Accuracy_Positive - float, Unit_Device_expm1_Accuracy_Positive - double]
    steps:
      - launch: {function: expm1_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, expm1(x)) <= 1
  - name: pow
    origin: Unit_Device_pow_Accuracy_Positive
    steps:
      - launch: {function: pow_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x ** y) <= (4 if single else 2)
  - name: powi
    origin: Unit_Device_powi_Accuracy_Positive
    skip: {when: platform == 'nvidia', reason: CUDA has no powi}
    steps:
      - launch: {function: powi_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x ** trunc(fmin(fmax(y, -1100), 1100))) <= (4 if single else 2)
  - name: log
    origin: [Unit_Device_log_Accuracy_Positive - float, Unit_Device_log_Accuracy_Positive - double]
    steps:
      - launch: {function: log_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, log(x)) <= 1
  - name: log2
    origin: [Unit_Device_log2_Accuracy_Positive - float, Unit_Device_log2_Accuracy_Positive - double]
    steps:
      - launch: {function: log2_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, log2(x)) <= 1
  - name: log10
    origin: [Unit_Device_log10_Accuracy_Positive - float, Unit_Device_log10_Accuracy_Positive - double]
    steps:
      - launch: {function: log10_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, log10(x)) <= (2 if single else 1)
  - name: log1p
    origin: [Unit_Device_log1p_Accuracy_Positive - float, Unit_Device_log1p_Accuracy_Positive - double]
    steps:
      - launch: {function: log1p_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, log1p(x)) <= 1
  - name: sqrt
    origin: [Unit_Device_sqrtf_Accuracy_Positive, Unit_Device_sqrt_Accuracy_Positive]
    steps:
      - launch: {function: sqrt_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, sqrt(rows[0])) <= (1 if single else 0)
  - name: rsqrt
    origin: [Unit_Device_rsqrtf_Accuracy_Positive, Unit_Device_rsqrt_Accuracy_Positive]
    steps:
      - launch: {function: rsqrt_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 1 / sqrt(x)) <= (2 if single else 1)
  - name: cbrt
    origin: [Unit_Device_cbrt_Accuracy_Positive - float, Unit_Device_cbrt_Accuracy_Positive - double]
    steps:
      - launch: {function: cbrt_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, cbrt(x)) <= 1
  - name: rcbrt
    origin: [Unit_Device_rcbrtf_Accuracy_Positive, Unit_Device_rcbrt_Accuracy_Positive]
    steps:
      - launch: {function: rcbrt_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 1 / cbrt(x)) <= 1
  - name: hypot
    origin: Unit_Device_hypot_Accuracy_Positive
    steps:
      - launch: {function: hypot_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, hypot(x, y)) <= (3 if single else 2)
  - name: rhypot
    origin: Unit_Device_rhypot_Accuracy_Positive
    steps:
      - launch: {function: rhypot_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 1 / hypot(x, y)) <= (2 if single else 1)
  - name: norm3d
    origin: Unit_Device_norm3d_Accuracy_Positive
    steps:
      - launch: {function: norm3d_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, hypot(hypot(x, y), z)) <= (3 if single else 2)
  - name: rnorm3d
    origin: Unit_Device_rnorm3d_Accuracy_Positive
    steps:
      - launch: {function: rnorm3d_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 1 / hypot(hypot(x, y), z)) <= (2 if single else 1)
  - name: norm4d
    origin: Unit_Device_norm4d_Accuracy_Positive
    steps:
      - launch: {function: norm4d_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, hypot(hypot(x, y), hypot(z, w))) <= (3 if single else 2)
  - name: rnorm4d
    origin: Unit_Device_rnorm4d_Accuracy_Positive
    steps:
      - launch: {function: rnorm4d_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 1 / hypot(hypot(x, y), hypot(z, w))) <= (2 if single else 1)
  - name: norm and rnorm
    origin: [Unit_Device_norm_Sanity_Positive, Unit_Device_rnorm_Sanity_Positive]
    buffers:
      vector: {memory: device, dtype: T, count: 24, init: arange(24) % 5 - 1.5}
      both: {memory: device, dtype: T, count: [2, 24]}
    steps:
      - launch: {function: norms<T>, grid: 1, block: 24, args: [vector, both]}
      - let: {lengths: sqrt(cumsum(longdouble(vector) ** 2))}
      - check: ulps(both, [lengths, 1 / lengths]) <= 10
