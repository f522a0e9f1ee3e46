title: Conversions round in the direction that their names say
tags: [math]
include: [inputs.blocks.yaml]
kernels: [functions.hip]
source: |
  #include <hip/hip_fp16.h>
  using ll = long long;
  using ull = unsigned long long;

  // A row for each direction: to nearest, to zero, down and up.
  template <class From, class To> __global__ void convert(const From* in, To* out);
  #define CONVERSION(From, To, name)                                                  \
    template <> __global__ void convert(const From* in, To* out) {                    \
      From x = in[I];                                                                 \
      out[I] = name##_rn(x), out[n + I] = name##_rz(x);                               \
      out[2 * n + I] = name##_rd(x), out[3 * n + I] = name##_ru(x);                   \
    }
  #define BOTH_WAYS(Real, real, Whole, whole) \
    CONVERSION(Real, Whole, __##real##2##whole) CONVERSION(Whole, Real, __##whole##2##real)
  BOTH_WAYS(float, float, int, int) BOTH_WAYS(float, float, unsigned, uint)
  BOTH_WAYS(float, float, ll, ll) BOTH_WAYS(float, float, ull, ull)
  BOTH_WAYS(double, double, ll, ll) BOTH_WAYS(double, double, ull, ull)
  BOTH_WAYS(__half, half, short, short) BOTH_WAYS(__half, half, unsigned short, ushort)
  BOTH_WAYS(__half, half, int, int) BOTH_WAYS(__half, half, unsigned, uint)
  BOTH_WAYS(__half, half, ll, ll) BOTH_WAYS(__half, half, ull, ull)
  CONVERSION(double, int, __double2int) CONVERSION(double, unsigned, __double2uint)
  CONVERSION(double, float, __double2float) CONVERSION(float, __half, __float2half)

  __global__ void widen_integers(const int* in, double* out) {
    out[I] = __int2double_rn(in[I]), out[n + I] = __uint2double_rn(in[I]);
  }
  __global__ void narrow_and_widen(const float* in, __half* narrow, float* wide) {
    narrow[I] = __float2half(in[I]);
    wide[I] = __half2float(narrow[I]);
  }
blocks:
  convert:
    steps:
      - create_buffer: {name: out, memory: device, dtype: To, count: [4, 1536]}
      - launch: {function: "convert<From, To>", grid: 6, block: 256, args: [input, out]}

  # A result that its type cannot hold is the nearest that it can.
  real_to_integer:
    steps:
      - use: {block: inputs, with: {dtype: From}}
      - use: convert
      - let:
          highest: longdouble(2 ** (8 * sizeof(To) - (astype(-1, To) < 0)) - 1)
          lowest: -highest - 1 if astype(-1, To) < 0 else 0
          within: isfinite(x) & (x >= lowest) & (x <= highest)
          beyond: isfinite(x) & ~within
          expected: clip([rint(x), trunc(x), floor(x), ceil(x)], lowest, highest)

  # The ends of the range, the values around each power of two, ties, and patterns of every length.
  integers:
    steps:
      - let:
          places: arange(256) % (8 * sizeof(From))
          around: (1 << places) + arange(256) // 64 - 2
          ties: (2 ** array([11, 24, 53, 24])[arange(256) // 64] + 1 + arange(256) % 2 * 2) << places // 8
          patterns: (arange(1, 257) ** 3 * 0x9E3779B97F4A7C15 % 2 ** 64) >> 63 - places
          values: astype(concatenate([around, ties, patterns, -around, -ties, -patterns]), From)
          x: longdouble(values)
      - create_buffer: {name: input, memory: device, dtype: From, count: 1536, init: values}

  to_real:
    steps:
      - use: convert
      - let:
          nearest: astype(x, To)
          down: where(nearest > x, nextafter(nearest, -inf), nearest)
          up: where(nearest < x, nextafter(nearest, inf), nearest)
          expected: array([nearest, where(x < 0, up, down), down, up])
sections:
  - name: floats and doubles to integers
    origin:
      [Unit_Device___float2int_rn_Positive, Unit_Device___float2int_rz_Positive, Unit_Device___float2int_rd_Positive,
       Unit_Device___float2int_ru_Positive, Unit_Device___float2uint_rn_Positive, Unit_Device___float2uint_rz_Positive,
       Unit_Device___float2uint_rd_Positive, Unit_Device___float2uint_ru_Positive, Unit_Device___float2ll_rn_Positive,
       Unit_Device___float2ll_rz_Positive, Unit_Device___float2ll_rd_Positive, Unit_Device___float2ll_ru_Positive,
       Unit_Device___float2ull_rn_Positive, Unit_Device___float2ull_rz_Positive, Unit_Device___float2ull_rd_Positive,
       Unit_Device___float2ull_ru_Positive, Unit_Device___double2int_rn_Positive, Unit_Device___double2int_rz_Positive,
       Unit_Device___double2int_rd_Positive, Unit_Device___double2int_ru_Positive, Unit_Device___double2uint_rn_Positive,
       Unit_Device___double2uint_rz_Positive, Unit_Device___double2uint_rd_Positive, Unit_Device___double2uint_ru_Positive,
       Unit_Device___double2ll_rn_Positive, Unit_Device___double2ll_rz_Positive, Unit_Device___double2ll_rd_Positive,
       Unit_Device___double2ll_ru_Positive, Unit_Device___double2ull_rn_Positive, Unit_Device___double2ull_rz_Positive,
       Unit_Device___double2ull_rd_Positive, Unit_Device___double2ull_ru_Positive]
    matrix: {From: [float32, float64], To: [int32, uint32, int64, uint64]}
    steps:
      - use: real_to_integer
      - check: longdouble(out)[:, within] == expected[:, within]
      - check: out[:, beyond] == expected[:, beyond]
        when: sizeof(To) == 4
  - name: halves to integers
    origin:
      [Unit_Device___half2short_rz_Accuracy_Positive, Unit_Device___half2ushort_rz_Accuracy_Positive,
       Unit_Device___half2int_rz_Accuracy_Positive, Unit_Device___half2uint_rz_Accuracy_Positive,
       Unit_Device___half2ll_rz_Accuracy_Positive, Unit_Device___half2ull_rz_Accuracy_Positive]
    matrix: {From: [float16], To: [int16, uint16, int32, uint32, int64, uint64]}
    steps:
      - use: real_to_integer
      - let: {whole: within & (x == trunc(x))}
      - check: out[:, whole] == expected[:, whole]
      - check: out[1][isfinite(x)] == expected[1][isfinite(x)]
      - check: out[:, isfinite(x)] == expected[:, isfinite(x)]
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: every direction rounds to zero}
  - name: integers to floats
    origin:
      [Unit_Device___int2float_rn_Positive, Unit_Device___int2float_rz_Positive, Unit_Device___int2float_rd_Positive,
       Unit_Device___int2float_ru_Positive, Unit_Device___uint2float_rn_Positive, Unit_Device___uint2float_rz_Positive,
       Unit_Device___uint2float_rd_Positive, Unit_Device___uint2float_ru_Positive, Unit_Device___ll2float_rn_Positive,
       Unit_Device___ll2float_rz_Positive, Unit_Device___ll2float_rd_Positive, Unit_Device___ll2float_ru_Positive,
       Unit_Device___ull2float_rn_Positive, Unit_Device___ull2float_rz_Positive, Unit_Device___ull2float_rd_Positive,
       Unit_Device___ull2float_ru_Positive]
    matrix: {From: [int32, uint32, int64, uint64], To: [float32]}
    steps:
      - use: integers
      - use: to_real
      - check_buffer: {buffer: out, equals: expected}
  - name: long integers to doubles
    origin:
      [Unit_Device___ll2double_rn_Positive, Unit_Device___ll2double_rz_Positive, Unit_Device___ll2double_rd_Positive,
       Unit_Device___ll2double_ru_Positive, Unit_Device___ull2double_rn_Positive, Unit_Device___ull2double_rz_Positive,
       Unit_Device___ull2double_rd_Positive, Unit_Device___ull2double_ru_Positive]
    matrix: {From: [int64, uint64], To: [float64]}
    steps:
      - use: integers
      - use: to_real
      - check_buffer: {buffer: out, equals: expected}
  - name: integers to doubles
    origin: [Unit_Device___int2double_rn_Positive, Unit_Device___uint2double_rn_Positive]
    matrix: {From: [int32]}
    steps:
      - use: integers
      - create_buffer: {name: out, memory: device, dtype: float64, count: [2, 1536]}
      - launch: {function: widen_integers, grid: 6, block: 256, args: [input, out]}
      - check_buffer: {buffer: out, equals: "concatenate([values, uint32(values)])"}
  - name: integers to halves
    origin:
      [Unit_Device___short2half_rn_Accuracy_Positive, Unit_Device___ushort2half_rn_Accuracy_Positive,
       Unit_Device___int2half_rn_Accuracy_Positive, Unit_Device___uint2half_rn_Accuracy_Positive,
       Unit_Device___ll2half_rn_Accuracy_Positive, Unit_Device___ull2half_rn_Accuracy_Positive]
    matrix: {From: [int16, uint16, int32, uint32, int64, uint64], To: [float16]}
    steps:
      - use: integers
      - use: to_real
      - check: out[:, nearest == x] == x[nearest == x]
      - check: out[0] == nearest
      - check_buffer: {buffer: out, equals: expected}
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: every direction rounds to nearest}
  - name: doubles to floats
    origin:
      [Unit_Device___double2float_rn_Positive, Unit_Device___double2float_rz_Positive, Unit_Device___double2float_rd_Positive,
       Unit_Device___double2float_ru_Positive]
    matrix: {From: [float64], To: [float32]}
    steps:
      - use: {block: inputs, with: {dtype: From}}
      - use: to_real
      - check: ulps(out, expected) == 0
  - name: floats to halves
    origin:
      [Unit_Device___float2half_rn_Accuracy_Positive, Unit_Device___float2half_rz_Accuracy_Limited_Positive,
       Unit_Device___float2half_rd_Accuracy_Limited_Positive, Unit_Device___float2half_ru_Accuracy_Limited_Positive,
       Unit_Device___float2half_rz_SmallVals_Sanity_Positive, Unit_Device___float2half_rd_SmallVals_Sanity_Positive,
       Unit_Device___float2half_ru_SmallVals_Sanity_Positive]
    matrix: {From: [float32], To: [float16]}
    steps:
      - use: {block: inputs, with: {dtype: From}}
      - use: to_real
      - check: ulps(out, expected) == 0
  - name: floats to halves and back
    origin: [Unit_Device___float2half_Accuracy_Positive, Unit_Device___half2float_Accuracy_Positive]
    buffers:
      narrow: {memory: device, dtype: float16, count: 1536}
      widened: {memory: device, dtype: float32, count: 1536}
    steps:
      - use: {block: inputs, with: {dtype: float32}}
      - launch: {function: narrow_and_widen, grid: 6, block: 256, args: [input, narrow, widened]}
      - check: ulps(narrow, rows[0]) == 0
      - check: ulps(widened, float16(rows[0])) == 0
