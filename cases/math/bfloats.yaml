title: Arithmetic, comparisons and conversions of bfloat16
tags: [math]
source: |
  #include <hip/hip_bf16.h>
  #define I (blockIdx.x * blockDim.x + threadIdx.x)
  using B = __hip_bfloat16;
  constexpr int n = 1024;

  __global__ void compute(const float* in, float* out) {
    B x = __float2bfloat16(in[I]), y = __float2bfloat16(in[n + I]);
    B results[] = {x, __hneg(x), __habs(x), __hadd(x, y), __hsub(x, y), __hmul(x, y), __hdiv(x, y), __hfma(x, y, y),
                   hsqrt(x), __hmin(x, y), __hmax(x, y)};
    for (int row = 0; row < 11; ++row) out[row * n + I] = __bfloat162float(results[row]);
  }
  __global__ void compare(const float* in, int* out) {
    B x = __float2bfloat16(in[I]), y = __float2bfloat16(in[n + I]);
    __hip_bfloat162 xy = __halves2bfloat162(x, y), yx = __halves2bfloat162(y, x);
    int results[] = {__heq(x, y), __hne(x, y), __hlt(x, y), __hle(x, y), __hgt(x, y), __hge(x, y),
                     __hbequ2(__bfloat162bfloat162(x), __bfloat162bfloat162(y)), __hbne2(xy, yx), __bfloat16_as_ushort(x)};
    for (int row = 0; row < 9; ++row) out[row * n + I] = results[row];
  }
  template <class T> __global__ void from_integer(const T* in, B* out) { out[I] = B(in[I]); }
# Every pair of 16 special values, and then floats that need rounding.
let:
  special: array([0, -0.0, 1, -1, 0.5, 1.5, -3, 1 / 3, 257, 259, 2.0 ** -126, 2.0 ** -133, 3.38e38, 3.4e38, -inf, nan])
  ordinary: (arange(768) * 0.6180339887498949 % 1 - 0.5) * 2.0 ** (arange(768) % 13)
  given: float32([concatenate([repeat(special, 16), ordinary]), concatenate([tile(special, 16), roll(ordinary, 5)])])
  rounded: bfloat16(given)
  x: float64(rounded[0])
  y: float64(rounded[1])
buffers:
  input: {memory: device, dtype: float32, count: [2, 1024], init: given}
sections:
  - name: arithmetic
    origin: Unit_bf16_basic
    buffers:
      out: {memory: device, dtype: float32, count: [11, 1024]}
    steps:
      - launch: {function: compute, grid: 4, block: 256, args: [input, out]}
      - check: ulps(out[:3], [x, -x, abs(x)]) == 0
      - check: ulps(out[3:8], float32(bfloat16([x + y, x - y, x * y, x / y, x * y + y]))) == 0
      - check: ulps(out[8], float32(bfloat16(sqrt(x)))) == 0
      - check: ulps(out[9:], [fmin(x, y), fmax(x, y)]) == 0
  - name: comparisons and bits
    origin: [Unit_bf16_basic, Unit_bf162_basic]
    let: {ordered: ~isnan(x) & ~isnan(y), a: "x[ordered]", b: "y[ordered]"}
    buffers:
      out: {memory: device, dtype: int32, count: [9, 1024]}
    steps:
      - launch: {function: compare, grid: 4, block: 256, args: [input, out]}
      - check: out[:8, ordered] == array([a == b, a != b, a < b, a <= b, a > b, a >= b, a == b, a != b])
      - check: out[8, ordered] == view(rounded[0], 'uint16')[ordered]
  - name: from integers
    origin: Unit_bf16_conversion_to_integral_type
    matrix: {T: [int16, uint16, int32, uint32]}
    let: {whole: "astype(arange(-512, 512) * 63, T)"}
    buffers:
      integers: {memory: device, dtype: T, count: 1024, init: whole}
      out: {memory: device, dtype: bfloat16, count: 1024}
    steps:
      - launch: {function: from_integer<T>, grid: 4, block: 256, args: [integers, out]}
      - check_buffer: {buffer: out, equals: bfloat16(whole)}
