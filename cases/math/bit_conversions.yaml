title: Reinterpreting a number, or moving it in and out of a pair of halves, keeps its bits
tags: [math]
include: [inputs.blocks.yaml]
kernels: [functions.hip]
source: |
  #include <hip/hip_fp16.h>

  __global__ void floats(const float* in, int* bits, float* back) {
    bits[I] = __float_as_int(in[I]), bits[n + I] = __float_as_uint(in[I]);
    back[I] = __int_as_float(bits[I]), back[n + I] = __uint_as_float(bits[n + I]);
  }
  __global__ void doubles(const double* in, long long* bits, double* back) {
    int high = __double2hiint(in[I]), low = __double2loint(in[I]);
    bits[I] = __double_as_longlong(in[I]), bits[n + I] = (unsigned long long)high << 32 | unsigned(low);
    back[I] = __longlong_as_double(bits[I]), back[n + I] = __hiloint2double(high, low);
  }
  __global__ void halves(const __half* in, short* bits, __half* back) {
    bits[I] = __half_as_short(in[I]), bits[n + I] = __half_as_ushort(in[I]);
    back[I] = __short_as_half(bits[I]), back[n + I] = __ushort_as_half(bits[n + I]);
  }

  __global__ void rearrange(const __half* in, __half2* out) {
    __half x = in[I], y = in[n + I];
    __half2 xy = __halves2half2(x, y), zw = make_half2(in[2 * n + I], in[3 * n + I]);
    __half2 pairs[] = {xy, zw, __half2half2(x), __low2half2(xy), __high2half2(xy), __lowhigh2highlow(xy),
                       __lows2half2(xy, zw), __highs2half2(xy, zw), make_half2(__high2half(zw), __low2half(xy))};
    for (int row = 0; row < 9; ++row) out[row * n + I] = pairs[row];
  }
  __global__ void narrow(const float* in, __half2* out) {
    float x = in[I], y = in[n + I];
    out[I] = __float2half2_rn(x), out[n + I] = __floats2half2_rn(x, y), out[2 * n + I] = __float22half2_rn(make_float2(y, x));
  }
  __global__ void widen(const __half2* in, float2* out) {
    out[I] = __half22float2(in[I]), out[n + I] = make_float2(__low2float(in[I]), __high2float(in[I]));
  }
blocks:
  there_and_back:
    parameters: [real, whole]
    steps:
      - use: {block: inputs, with: {dtype: real}}
      - create_buffer: {name: bits, memory: device, dtype: whole, count: [2, n]}
      - create_buffer: {name: back, memory: device, dtype: real, count: [2, n]}
      - launch: {function: kernel, grid: 6, block: 256, args: [input, bits, back]}
      - check: bits == view(rows[0], whole)
      - check: view(back, whole) == view(rows[0], whole)
sections:
  - name: floats
    origin:
      [Unit_Device___float_as_int_Positive, Unit_Device___float_as_uint_Positive, Unit_Device___int_as_float_Positive,
       Unit_Device___uint_as_float_Positive]
    matrix: {kernel: [floats]}
    steps:
      - use: {block: there_and_back, with: {real: float32, whole: int32}}
  - name: doubles
    origin:
      [Unit_Device___double_as_longlong_Positive, Unit_Device___double2hiint_Positive, Unit_Device___double2loint_Positive,
       Unit_Device___longlong_as_double_Positive, Unit_Device___hiloint2double_Positive]
    matrix: {kernel: [doubles]}
    steps:
      - use: {block: there_and_back, with: {real: float64, whole: int64}}
  - name: halves
    origin:
      [Unit_Device___half_as_short_Accuracy_Positive, Unit_Device___half_as_ushort_Accuracy_Positive,
       Unit_Device___short_as_half_Accuracy_Positive, Unit_Device___ushort_as_half_Accuracy_Positive]
    matrix: {kernel: [halves]}
    steps:
      - use: {block: there_and_back, with: {real: float16, whole: int16}}
  - name: pairs from halves and from other pairs
    origin:
      [Unit_Device___halves2half2_Accuracy_Positive, Unit_Device_make_half2_Accuracy_Positive,
       Unit_Device___half2half2_Accuracy_Positive, Unit_Device___low2half2_Accuracy_Positive,
       Unit_Device___high2half2_Accuracy_Positive, Unit_Device___lowhigh2highlow_Accuracy_Positive,
       Unit_Device___lows2half2_Accuracy_Positive, Unit_Device___highs2half2_Accuracy_Positive,
       Unit_Device___high2half_Accuracy_Positive, Unit_Device___low2half_Accuracy_Positive]
    steps:
      - use: {block: inputs, with: {dtype: float16}}
      - create_buffer: {name: out, memory: device, dtype: float16, count: [9, n, 2]}
      - launch: {function: rearrange, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out[:, :, 0], [x, z, x, x, y, y, x, y, w]) == 0
      - check: ulps(out[:, :, 1], [y, w, x, x, y, x, z, w, x]) == 0
  - name: pairs from floats
    origin:
      [Unit_Device___float2half2_rn_Accuracy_Positive, Unit_Device___floats2half2_rn_Accuracy_Positive,
       Unit_Device___float22half2_rn_Accuracy_Positive]
    steps:
      - use: {block: inputs, with: {dtype: float32}}
      - create_buffer: {name: out, memory: device, dtype: float16, count: [3, n, 2]}
      - launch: {function: narrow, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out[:, :, 0], [x, x, y]) == 0
      - check: ulps(out[:, :, 1], [x, y, x]) == 0
  - name: floats from pairs
    origin:
      [Unit_Device___half22float2_Accuracy_Positive, Unit_Device___low2float_Accuracy_Positive,
       Unit_Device___high2float_Accuracy_Positive]
    steps:
      - use: {block: inputs, with: {dtype: float16}}
      - create_buffer: {name: out, memory: device, dtype: float32, count: [2, 2 * n]}
      - launch: {function: widen, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, ravel(wide[:2])) == 0
