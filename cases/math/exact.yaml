title: Rounding, remainders and the functions on signs and exponents are exact, in floats and in doubles
tags: [math]
include: [inputs.blocks.yaml]
kernels: [functions.hip]
source: |
  FUNCTION(trunc, x) FUNCTION(floor, x) FUNCTION(ceil, x) FUNCTION(round, x) FUNCTION(rint, x) FUNCTION(nearbyint, x)
  FUNCTION(lrint, x) FUNCTION(llrint, x) FUNCTION(lround, x) FUNCTION(llround, x)
  FUNCTION(fmod, x, y) FUNCTION(remainder, x, y) FUNCTION(fdim, x, y) FUNCTION(fma, x, y, z)
  FUNCTION(fabs, x) FUNCTION(copysign, x, y) FUNCTION(fmax, x, y) FUNCTION(fmin, x, y) FUNCTION(nextafter, x, y)
  FUNCTION(logb, x) FUNCTION(ilogb, x)
  KERNEL(modf, out[I] = CALL(modf, x, out + n + I))
  KERNEL(frexp, int exponent; out[I] = CALL(frexp, x, &exponent); out[n + I] = exponent)
  KERNEL(remquo, int quotient; out[I] = CALL(remquo, x, y, &quotient); out[n + I] = quotient % 8)
  KERNEL(classes, out[I] = !!isfinite(x) + 2 * !!isinf(x) + 4 * !!isnan(x) + 8 * !!signbit(x))

  template <class T> __global__ void scale(const T* in, const int* exponents, T* out) {
    out[I] = CALL(ldexp, in[I], exponents[I]);
    out[n + I] = CALL(scalbn, in[I], exponents[I]);
    out[2 * n + I] = CALL(scalbln, in[I], long(exponents[I]));
  }
matrix:
  T: [float32, float64]
let: {single: T == 'float32'}
buffers:
  out: {memory: device, dtype: T, count: 1536}
steps:
  - use: {block: inputs, with: {dtype: T}}
blocks:
  # Eight times the divisor leaves the last three bits of the quotient.
  divide_to_nearest:
    steps:
      - let:
          rest: where(isinf(x) | (y == 0), nan, fmod(x, 8 * y))
          quotient: rint(rest / y)
          left: rest - quotient * where(isinf(y), 0, y)
sections:
  - name: trunc
    origin: [Unit_Device_trunc_Accuracy_Positive - float, Unit_Device_trunc_Accuracy_Positive - double]
    steps:
      - launch: {function: trunc_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, trunc(x)) == 0
  - name: floor
    origin: [Unit_Device_floor_Accuracy_Positive - float, Unit_Device_floor_Accuracy_Positive - double]
    steps:
      - launch: {function: floor_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, floor(x)) == 0
  - name: ceil
    origin: [Unit_Device_ceil_Accuracy_Positive - float, Unit_Device_ceil_Accuracy_Positive - double]
    steps:
      - launch: {function: ceil_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, ceil(x)) == 0
  - name: rint
    origin: [Unit_Device_rint_Accuracy_Positive - float, Unit_Device_rint_Accuracy_Positive - double]
    steps:
      - launch: {function: rint_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, rint(x)) == 0
  - name: nearbyint
    origin: [Unit_Device_nearbyint_Accuracy_Positive - float, Unit_Device_nearbyint_Accuracy_Positive - double]
    steps:
      - launch: {function: nearbyint_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, rint(x)) == 0
  - name: round
    origin: [Unit_Device_round_Accuracy_Positive - float, Unit_Device_round_Accuracy_Positive - double]
    steps:
      - launch: {function: round_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, trunc(x + copysign(0.5, x))) == 0
  - name: lrint
    origin: [Unit_Device_lrint_Accuracy_Positive - float, Unit_Device_lrint_Accuracy_Positive - double]
    steps:
      - create_buffer: {name: whole, memory: device, dtype: int64, count: n}
      - launch: {function: "lrint_of<T, int64_t>", grid: 6, block: 256, args: [input, whole]}
      - let: {fits: isfinite(x) & (abs(x) < 2.0 ** 63)}
      - check: whole[fits] == int64(rint(x[fits]))
  - name: llrint
    origin: [Unit_Device_llrint_Accuracy_Positive - float, Unit_Device_llrint_Accuracy_Positive - double]
    steps:
      - create_buffer: {name: whole, memory: device, dtype: int64, count: n}
      - launch: {function: "llrint_of<T, int64_t>", grid: 6, block: 256, args: [input, whole]}
      - let: {fits: isfinite(x) & (abs(x) < 2.0 ** 63)}
      - check: whole[fits] == int64(rint(x[fits]))
  - name: lround
    origin: [Unit_Device_lround_Accuracy_Positive - float, Unit_Device_lround_Accuracy_Positive - double]
    steps:
      - create_buffer: {name: whole, memory: device, dtype: int64, count: n}
      - launch: {function: "lround_of<T, int64_t>", grid: 6, block: 256, args: [input, whole]}
      - let: {fits: isfinite(x) & (abs(x) < 2.0 ** 63)}
      - check: whole[fits] == int64(trunc(x[fits] + copysign(0.5, x[fits])))
  - name: llround
    origin: [Unit_Device_llround_Accuracy_Positive - float, Unit_Device_llround_Accuracy_Positive - double]
    steps:
      - create_buffer: {name: whole, memory: device, dtype: int64, count: n}
      - launch: {function: "llround_of<T, int64_t>", grid: 6, block: 256, args: [input, whole]}
      - let: {fits: isfinite(x) & (abs(x) < 2.0 ** 63)}
      - check: whole[fits] == int64(trunc(x[fits] + copysign(0.5, x[fits])))
  - name: modf
    origin: [Unit_Device_modf_Accuracy_Positive - float, Unit_Device_modf_Accuracy_Positive - double]
    steps:
      - create_buffer: {name: both, memory: device, dtype: T, count: [2, n]}
      - launch: {function: modf_of<T>, grid: 6, block: 256, args: [input, both]}
      - check: ulps(both, [fmod(where(isinf(x), 0, x), 1), trunc(x)]) == 0
  - name: fmod
    origin: Unit_Device_fmod_Accuracy_Positive
    steps:
      - launch: {function: fmod_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, fmod(x, y)) == 0
  - name: remainder
    origin: Unit_Device_remainder_Accuracy_Positive
    steps:
      - use: divide_to_nearest
      - launch: {function: remainder_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, left) == 0
  - name: remquo
    steps:
      - create_buffer: {name: both, memory: device, dtype: T, count: [2, n]}
      - launch: {function: remquo_of<T>, grid: 6, block: 256, args: [input, both]}
      - use: divide_to_nearest
      - check: ulps(both[0], left) == 0
      - check: both[1][isfinite(left)] == fmod(quotient, 8)[isfinite(left)]
  - name: fdim
    origin: Unit_Device_fdim_Accuracy_Positive
    steps:
      - launch: {function: fdim_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, where(isnan(x) | isnan(y), nan, where(x <= y, 0, rows[0] - rows[1]))) == 0
  - name: fma
    origin: Unit_Device_fma_Accuracy_Positive
    steps:
      - use: {block: fused_inputs, with: {dtype: T}}
      - launch: {function: fma_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x * y + z) == 0
  - name: fabs
    origin: [Unit_Device_fabs_Accuracy_Positive - float, Unit_Device_fabs_Accuracy_Positive - double]
    steps:
      - launch: {function: fabs_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, fabs(x)) == 0
  - name: copysign
    origin: Unit_Device_copysign_Accuracy_Positive
    steps:
      - launch: {function: copysign_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, copysign(x, y)) == 0
  - name: fmax
    origin: Unit_Device_fmax_Accuracy_Positive
    steps:
      - launch: {function: fmax_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, fmax(x, y)) == 0
  - name: fmin
    origin: Unit_Device_fmin_Accuracy_Positive
    steps:
      - launch: {function: fmin_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, fmin(x, y)) == 0
  - name: nextafter
    origin: Unit_Device_nextafter_Accuracy_Positive
    steps:
      - launch: {function: nextafter_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, nextafter(rows[0], rows[1])) == 0
  - name: logb
    origin: [Unit_Device_logb_Accuracy_Positive - float, Unit_Device_logb_Accuracy_Positive - double]
    steps:
      - launch: {function: logb_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, floor(log2(abs(x)))) == 0
  - name: ilogb
    steps:
      - create_buffer: {name: whole, memory: device, dtype: int64, count: n}
      - launch: {function: "ilogb_of<T, int64_t>", grid: 6, block: 256, args: [input, whole]}
      - check: whole[~isnan(x)] == clip(floor(log2(abs(x[~isnan(x)]))), -2 ** 31, 2 ** 31 - 1)
      # C allows either, and hip-tests demands CUDA's.
      - check: whole[isnan(x)] == (2 ** 31 - 1 if platform == 'amd' else -2 ** 31)
  - name: frexp
    origin: [Unit_Device_frexpf_Accuracy_Positive, Unit_Device_frexp_Accuracy_Positive]
    steps:
      - create_buffer: {name: both, memory: device, dtype: T, count: [2, n]}
      - launch: {function: frexp_of<T>, grid: 6, block: 256, args: [input, both]}
      - let: {exponents: "where(isfinite(x) & (x != 0), floor(log2(abs(x))) + 1, 0)"}
      - check: ulps(both, [x / exp2(exponents), exponents]) == 0
  - name: ldexp, scalbn and scalbln
    origin: [Unit_Device_ldexp_Accuracy_Positive, Unit_Device_scalbn_Accuracy_Positive, Unit_Device_scalbln_Accuracy_Positive]
    let:
      steps: [1, 2, 3, 24, 53, 126, 127, 128, 150, 1022, 1023, 1024, 1075, 2 ** 31 - 1]
      powers: concatenate([[0], steps, -array(steps)])[arange(1536) % 29]
    buffers:
      exponents: {memory: device, dtype: int32, count: 1536, init: powers}
      scaled: {memory: device, dtype: T, count: [3, 1536]}
    steps:
      - launch: {function: scale<T>, grid: 6, block: 256, args: [input, exponents, scaled]}
      - check: ulps(scaled, tile(x * exp2(longdouble(clip(powers, -3000, 3000))), [3, 1])) == 0
  - name: isfinite, isinf, isnan and signbit
    origin:
      - Unit_Device_isfinite_Accuracy_Positive - float
      - Unit_Device_isfinite_Accuracy_Positive - double
      - Unit_Device_isinf_Accuracy_Positive - float
      - Unit_Device_isinf_Accuracy_Positive - double
      - Unit_Device_isnan_Accuracy_Positive - float
      - Unit_Device_isnan_Accuracy_Positive - double
      - Unit_Device_signbit_Accuracy_Positive - float
      - Unit_Device_signbit_Accuracy_Positive - double
    steps:
      - launch: {function: classes_of<T>, grid: 6, block: 256, args: [input, out]}
      - check_buffer: {buffer: out, equals: isfinite(x) + 2 * isinf(x) + 4 * isnan(x) + 8 * signbit(x)}
