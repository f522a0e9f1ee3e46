title: Complex numbers in floats and in doubles
tags: [device]
source: |
  #include <hip/hip_complex.h>
  #define I (blockIdx.x * blockDim.x + threadIdx.x)
  constexpr int n = 729;

  // A row for each result. Real ones go two to a number.
  #define ARITHMETIC(T, Complex, f, make, to_other)                                                          \
    template <> __global__ void arithmetic(const T* in, T* numbers) {                                        \
      Complex *out = (Complex*)numbers + I, a = make(in[I], in[n + I]);                                      \
      Complex b = make(in[2 * n + I], in[3 * n + I]), c = make(in[4 * n + I], in[5 * n + I]);                \
      auto other = to_other(a);                                                                              \
      out[0] = a, out[n] = hipConj##f(a), out[2 * n] = {hipCimag##f(a), hipCreal##f(a)};                     \
      out[3 * n] = {hipCabs##f(a), hipCsqabs##f(a)};                                                         \
      out[4 * n] = hipCadd##f(a, b), out[5 * n] = hipCsub##f(a, b), out[6 * n] = hipCmul##f(a, b);           \
      out[7 * n] = hipCdiv##f(a, b), out[8 * n] = hipCfma##f(a, b, c);                                       \
      out[9 * n] = {T(other.x), T(other.y)};                                                                 \
      auto single = make_hipComplex(in[I], in[n + I]);                                                       \
      out[10 * n] = {single.x, single.y};                                                                    \
    }
  template <class T> __global__ void arithmetic(const T* in, T* numbers);
  ARITHMETIC(float, hipFloatComplex, f, make_hipFloatComplex, hipComplexFloatToDouble)
  ARITHMETIC(double, hipDoubleComplex, , make_hipDoubleComplex, hipComplexDoubleToFloat)
matrix:
  T: [float32, float64]
# Every choice of three values for the six parts.
let:
  parts: array([-4.75, 0, 1.5])[arange(729) // 3 ** arange(6)[:, newaxis] % 3]
  ax: parts[0]
  ay: parts[1]
  bx: parts[2]
  by: parts[3]
  product: array([ax * bx - ay * by, ax * by + ay * bx])
buffers:
  input: {memory: device, dtype: T, count: [6, 729], init: parts}
  out: {memory: device, dtype: T, count: [11, 729, 2]}
steps:
  - launch: {function: arithmetic<T>, grid: 3, block: 243, args: [input, out]}
sections:
  - name: making and converting
    origin:
      [Unit_Device_make_Complex_Device_Positive, Unit_Device_make_hipComplex_Device_Positive,
       Unit_Device_Complex_Cast_Device_Sanity_Positive]
    steps:
      - check: out[[0, 9, 10]] == transpose(parts[:2])
  - name: parts, conjugates and magnitudes
    origin: Unit_Device_Complex_Unary_Device_Sanity_Positive
    steps:
      - check: out[1] == transpose([ax, -ay])
      - check: out[2] == transpose([ay, ax])
      - check: ulps(out[3, :, 0], hypot(ax, ay)) <= (0 if platform == 'amd' else 2)
      - check: out[3, :, 1] == ax * ax + ay * ay
  - name: sums, differences, products and quotients
    origin: Unit_Device_Complex_Binary_Device_Sanity_Positive
    let: {square: bx * bx + by * by, some: square != 0}
    steps:
      - check: out[4] == transpose([ax + bx, ay + by])
      - check: out[5] == transpose([ax - bx, ay - by])
      - check: out[6] == transpose(product)
      - check: abs(out[7][some] - transpose(array([ax * bx + ay * by, ay * bx - ax * by])[:, some] / square[some])) <= 1e-6
      - check: all(isnan(out[7][~some]))
  - name: multiply and add
    origin: Unit_Device_Complex_hipCfma_Device_Sanity_Positive
    steps:
      - check: out[8] == transpose(product + parts[4:])
