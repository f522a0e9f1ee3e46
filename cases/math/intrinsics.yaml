title: The intrinsics that round to nearest are exact, and the fast ones stay within their bounds
tags: [math]
include: [inputs.blocks.yaml]
kernels: [functions.hip]
source: |
  #define EITHER(of_floats, of_doubles) if constexpr (sizeof(T) == 4) out[I] = of_floats; else out[I] = of_doubles
  KERNEL(sum, EITHER(__fadd_rn(x, y), __dadd_rn(x, y)))
  KERNEL(difference, EITHER(__fsub_rn(x, y), __dsub_rn(x, y)))
  KERNEL(product, EITHER(__fmul_rn(x, y), __dmul_rn(x, y)))
  KERNEL(quotient, EITHER(__fdiv_rn(x, y), __ddiv_rn(x, y)))
  KERNEL(reciprocal, EITHER(__frcp_rn(x), __drcp_rn(x)))
  KERNEL(root, EITHER(__fsqrt_rn(x), __dsqrt_rn(x)))
  KERNEL(fused, EITHER(__fmaf_rn(x, y, z), __fma_rn(x, y, z)))

  #define OF_FLOATS(name, ...) KERNEL(name, out[I] = name(__VA_ARGS__))
  OF_FLOATS(__frsqrt_rn, x) OF_FLOATS(fdividef, x, y) OF_FLOATS(__fdividef, x, y) OF_FLOATS(__expf, x) OF_FLOATS(__exp10f, x)
  OF_FLOATS(__logf, x) OF_FLOATS(__log2f, x) OF_FLOATS(__log10f, x)
  KERNEL(waves, out[I] = __sinf(x); out[n + I] = __cosf(x); __sincosf(x, out + 2 * n + I, out + 3 * n + I))
blocks:
  prepare:
    steps:
      - use: {block: inputs, with: {dtype: T}}
      - create_buffer: {name: out, memory: device, dtype: T, count: n}
  # Around 1, where a logarithm is 0, only the absolute error is bounded.
  check_logarithm:
    parameters: [expected, margin, bound, flushes]
    steps:
      - let:
          near_one: isfinite(x) & (x >= 0.5) & (x <= 2)
          denormal: isfinite(x) & (x != 0) & (abs(x) < 2.0 ** -126)
      - check: abs(out[near_one] - expected[near_one]) <= margin
      - check: ulps(out, expected)[~near_one & ~denormal] <= bound
      - check: ulps(out, expected)[denormal] <= bound
        xfail: {when: platform == 'amd' and flushes, last_seen: 7.2, reason: a denormal is taken for zero}
  check_flushing:
    parameters: [good, critical]
    steps:
      - let: {denormal: isfinite(critical) & (critical != 0) & (abs(critical) < 2.0 ** -126)}
      - check: good[~denormal]
      - check: good[denormal]
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: a denormal is taken for zero}
sections:
  - name: addition
    origin: [Unit_Device___fadd_rn_Accuracy_Positive, Unit_Device___dadd_rn_Accuracy_Positive]
    matrix: {T: [float32, float64]}
    steps:
      - use: prepare
      - launch: {function: sum_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, rows[0] + rows[1]) == 0
  - name: subtraction
    origin: [Unit_Device___fsub_rn_Accuracy_Positive, Unit_Device___dsub_rn_Accuracy_Positive]
    matrix: {T: [float32, float64]}
    steps:
      - use: prepare
      - launch: {function: difference_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, rows[0] - rows[1]) == 0
  - name: multiplication
    origin: [Unit_Device___fmul_rn_Accuracy_Positive, Unit_Device___dmul_rn_Accuracy_Positive]
    matrix: {T: [float32, float64]}
    steps:
      - use: prepare
      - launch: {function: product_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, rows[0] * rows[1]) == 0
  - name: division
    origin: [Unit_Device___fdiv_rn_Accuracy_Positive, Unit_Device___ddiv_rn_Accuracy_Positive]
    matrix: {T: [float32, float64]}
    steps:
      - use: prepare
      - launch: {function: quotient_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, rows[0] / rows[1]) == 0
  - name: reciprocals
    origin: [Unit_Device___frcp_rn_Accuracy_Positive, Unit_Device___drcp_rn_Accuracy_Positive]
    matrix: {T: [float32, float64]}
    steps:
      - use: prepare
      - launch: {function: reciprocal_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 1 / rows[0]) == 0
  - name: square roots
    origin: [Unit_Device___fsqrt_rn_Accuracy_Positive, Unit_Device___dsqrt_rn_Accuracy_Positive]
    matrix: {T: [float32, float64]}
    steps:
      - use: prepare
      - launch: {function: root_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, sqrt(rows[0])) == 0
  - name: fused multiply-add
    origin: [Unit_Device___fmaf_rn_Accuracy_Positive, Unit_Device___fma_rn_Accuracy_Positive]
    matrix: {T: [float32, float64]}
    steps:
      - use: prepare
      - use: {block: fused_inputs, with: {dtype: T}}
      - launch: {function: fused_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x * y + z) == 0
  - name: __frsqrt_rn
    origin: Unit_Device___frsqrt_rn_Accuracy_Positive
    matrix: {T: [float32]}
    steps:
      - use: prepare
      - launch: {function: __frsqrt_rn_of<T>, grid: 6, block: 256, args: [input, out]}
      - use: {block: check_flushing, with: {good: "ulps(out, 1 / sqrt(x)) == 0", critical: x}}
  - name: fdividef
    origin: Unit_Device_fdividef_Accuracy_Positive
    matrix: {T: [float32]}
    steps:
      - use: prepare
      - launch: {function: fdividef_of<T>, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x / y) == 0
  - name: __fdividef
    origin: Unit_Device___fdividef_Accuracy_Positive
    matrix: {T: [float32]}
    steps:
      - use: prepare
      - launch: {function: __fdividef_of<T>, grid: 6, block: 256, args: [input, out]}
      - let: {normal: isfinite(y) & (abs(y) >= 2.0 ** -126) & (abs(y) <= 2.0 ** 126)}
      - check: ulps(out, x / y)[normal] <= 2
  - name: __expf
    origin: Unit_Device___expf_Accuracy_Positive
    matrix: {T: [float32]}
    steps:
      - use: prepare
      - launch: {function: __expf_of<T>, grid: 6, block: 256, args: [input, out]}
      - let: {bound: "2 + floor(1.16 * fmin(abs(x), 200))"}
      - use: {block: check_flushing, with: {good: "ulps(out, exp(x)) <= bound", critical: exp(x)}}
  - name: __exp10f
    origin: Unit_Device___exp10f_Accuracy_Positive
    matrix: {T: [float32]}
    steps:
      - use: prepare
      - launch: {function: __exp10f_of<T>, grid: 6, block: 256, args: [input, out]}
      - let: {bound: "2 + floor(2.95 * fmin(abs(x), 200))"}
      - use: {block: check_flushing, with: {good: "ulps(out, 10.0 ** x) <= bound", critical: 10.0 ** x}}
  - name: __logf
    origin: Unit_Device___logf_Accuracy_Positive
    matrix: {T: [float32]}
    steps:
      - use: prepare
      - launch: {function: __logf_of<T>, grid: 6, block: 256, args: [input, out]}
      - use:
          block: check_logarithm
          with: {expected: "where(x < 0, nan, log(x))", margin: 2.0 ** -21.41, bound: 3, flushes: false}
  - name: __log2f
    origin: Unit_Device___log2f_Accuracy_Positive
    matrix: {T: [float32]}
    steps:
      - use: prepare
      - launch: {function: __log2f_of<T>, grid: 6, block: 256, args: [input, out]}
      - use:
          block: check_logarithm
          with: {expected: "where(x < 0, nan, log2(x))", margin: 2.0 ** -22, bound: 2, flushes: true}
  - name: __log10f
    origin: Unit_Device___log10f_Accuracy_Positive
    matrix: {T: [float32]}
    steps:
      - use: prepare
      - launch: {function: __log10f_of<T>, grid: 6, block: 256, args: [input, out]}
      - use:
          block: check_logarithm
          with: {expected: "where(x < 0, nan, log10(x))", margin: 2.0 ** -24, bound: 3, flushes: false}
  - name: __sinf, __cosf and __sincosf
    origin:
      [Unit_Device___sinf_Accuracy_Positive, Unit_Device___cosf_Accuracy_Positive, Unit_Device___sincosf_sin_Accuracy_Positive,
       Unit_Device___sincosf_cos_Accuracy_Positive]
    buffers:
      waves: {memory: device, dtype: float32, count: [4, 1536]}
    steps:
      - use: {block: inputs, with: {dtype: float32}}
      - launch: {function: waves_of<float>, grid: 6, block: 256, args: [input, waves]}
      - let: {small: isfinite(x) & (abs(x) <= pi)}
      - check: abs(waves[::2, small] - sin(x[small])) <= 2.0 ** -21.41
      - check: abs(waves[1::2, small] - cos(x[small])) <= 2.0 ** -21.19
