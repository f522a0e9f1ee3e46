title: Trigonometric and hyperbolic functions stay within their bounds, in floats and in doubles
tags: [math]
include: [inputs.blocks.yaml]
kernels: [functions.hip]
source: |
  FUNCTION(sin, x) FUNCTION(cos, x) FUNCTION(tan, x) FUNCTION(sinpi, x) FUNCTION(cospi, x)
  FUNCTION(asin, x) FUNCTION(acos, x) FUNCTION(atan, x) FUNCTION(atan2, x, y)
  FUNCTION(sinh, x) FUNCTION(cosh, x) FUNCTION(tanh, x) FUNCTION(asinh, x) FUNCTION(acosh, x) FUNCTION(atanh, x)
  KERNEL(sincos, CALL(sincos, x, out + I, out + n + I))
  KERNEL(sincospi, CALL(sincospi, x, out + I, out + n + I))
matrix:
  T: [float32, float64]
let: {single: T == 'float32'}
buffers:
  out: {memory: device, dtype: T, count: 1536}
steps:
  - use: {block: inputs, with: {dtype: T}}
blocks:
  # The angle is reduced before it is multiplied, so that the reference is exactly 0 where the true value is.
  half_turns:
    steps:
      - let:
          precise_pi: arccos(longdouble(-1))
          turns: where(isinf(x), nan, x - 2 * rint(x / 2))
          sines: sin(precise_pi * where(abs(turns) > 0.5, sign(turns) - turns, turns))
          cosines: sin(precise_pi * (0.5 - abs(turns)))
sections:
  - name: sin
    origin: [Unit_Device_sin_Accuracy_Positive - float, Unit_Device_sin_Accuracy_Positive - double]
    steps:
      - launch: {function: sin_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, sin(x)) <= 2
  - name: cos
    origin: [Unit_Device_cos_Accuracy_Positive - float, Unit_Device_cos_Accuracy_Positive - double]
    steps:
      - launch: {function: cos_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, cos(x)) <= 2
  - name: tan
    origin: [Unit_Device_tan_Accuracy_Positive - float, Unit_Device_tan_Accuracy_Positive - double]
    steps:
      - launch: {function: tan_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, tan(x)) <= (4 if single else 2)
  - name: asin
    origin: [Unit_Device_asin_Accuracy_Positive - float, Unit_Device_asin_Accuracy_Positive - double]
    steps:
      - launch: {function: asin_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, arcsin(x)) <= 2
  - name: acos
    origin: [Unit_Device_acos_Accuracy_Positive - float, Unit_Device_acos_Accuracy_Positive - double]
    steps:
      - launch: {function: acos_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, arccos(x)) <= 2
  - name: atan
    origin: [Unit_Device_atan_Accuracy_Positive - float, Unit_Device_atan_Accuracy_Positive - double]
    steps:
      - launch: {function: atan_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, arctan(x)) <= 2
  - name: sinh
    origin: [Unit_Device_sinh_Accuracy_Positive - float, Unit_Device_sinh_Accuracy_Positive - double]
    steps:
      - launch: {function: sinh_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, sinh(x)) <= (3 if single else 2)
  - name: cosh
    origin: [Unit_Device_cosh_Accuracy_Positive - float, Unit_Device_cosh_Accuracy_Positive - double]
    steps:
      - launch: {function: cosh_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, cosh(x)) <= (2 if single else 1)
  - name: tanh
    origin: [Unit_Device_tanh_Accuracy_Positive - float, Unit_Device_tanh_Accuracy_Positive - double]
    steps:
      - launch: {function: tanh_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, tanh(x)) <= (2 if single else 1)
  - name: asinh
    origin: [Unit_Device_asinh_Accuracy_Positive - float, Unit_Device_asinh_Accuracy_Positive - double]
    steps:
      - launch: {function: asinh_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, arcsinh(x)) <= (3 if single else 2)
  - name: acosh
    origin: [Unit_Device_acosh_Accuracy_Positive - float, Unit_Device_acosh_Accuracy_Positive - double]
    steps:
      - launch: {function: acosh_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, arccosh(x)) <= (4 if single else 2)
  - name: atanh
    origin: [Unit_Device_atanh_Accuracy_Positive - float, Unit_Device_atanh_Accuracy_Positive - double]
    steps:
      - launch: {function: atanh_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, arctanh(x)) <= (3 if single else 2)
  - name: atan2
    origin: Unit_Device_atan2_Accuracy_Positive
    steps:
      - launch: {function: atan2_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, arctan2(x, y)) <= (3 if single else 2)
  - name: sincos
    origin: [Unit_Device_sincos_Accuracy_Positive - float, Unit_Device_sincos_Accuracy_Positive - double]
    steps:
      - create_buffer: {name: both, memory: device, dtype: T, count: [2, n]}
      - launch: {function: sincos_of<T>, grid: 6, block: 256, args: [input, both]}
      - check: ulps(both, [sin(x), cos(x)]) <= 2
  - name: sinpi
    origin: [Unit_Device_sinpi_Accuracy_Positive - float, Unit_Device_sinpi_Accuracy_Positive - double]
    steps:
      - use: half_turns
      - launch: {function: sinpi_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, sines) <= 2
  - name: cospi
    origin: [Unit_Device_cospi_Accuracy_Positive - float, Unit_Device_cospi_Accuracy_Positive - double]
    steps:
      - use: half_turns
      - launch: {function: cospi_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, cosines) <= 2
  - name: sincospi
    origin: [Unit_Device_sincospi_Accuracy_Positive - float, Unit_Device_sincospi_Accuracy_Positive - double]
    steps:
      - create_buffer: {name: both, memory: device, dtype: T, count: [2, n]}
      - launch: {function: sincospi_of<T>, grid: 6, block: 256, args: [input, both]}
      - use: half_turns
      - check: ulps(both, [sines, cosines]) <= 2
