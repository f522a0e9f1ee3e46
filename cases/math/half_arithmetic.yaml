title: Arithmetic and math functions on halves, singly and in pairs
tags: [math]
include: [inputs.blocks.yaml]
kernels: [functions.hip, halves.hip]
source: |
  HALVES(__habs, __habs2, x) HALVES(__hneg, __hneg2, x) HALVES(__hdiv, __h2div, x, y)
  HALVES(__hadd, __hadd2, x, y) HALVES(__hsub, __hsub2, x, y) HALVES(__hmul, __hmul2, x, y) HALVES(__hfma, __hfma2, x, y, z)
  HALVES(__hadd_sat, __hadd2_sat, x, y) HALVES(__hsub_sat, __hsub2_sat, x, y) HALVES(__hmul_sat, __hmul2_sat, x, y)
  HALVES(__hfma_sat, __hfma2_sat, x, y, z)

  #define UNARY(name) HALVES(h##name, h2##name, x)
  UNARY(ceil) UNARY(floor) UNARY(trunc) UNARY(rint) UNARY(rcp) UNARY(sqrt) UNARY(rsqrt)
  UNARY(sin) UNARY(cos) UNARY(exp) UNARY(exp2) UNARY(exp10) UNARY(log) UNARY(log2) UNARY(log10)
buffers:
  out: {memory: device, dtype: float16, count: [2, 1536]}
steps:
  - use: {block: inputs, with: {dtype: float16}}
blocks:
  check_saturated:
    parameters: [exact]
    steps:
      - check: ulps(out, clip(exact, 0, 1))[:, ~isnan(exact)] == 0
      # CUDA documents 0, and hip-tests demands NaN.
      - check: count_nonzero(~isnan(out[:, isnan(exact)])) == 0
        when: platform == 'amd'
      - check: out[:, isnan(exact)] == 0
        when: platform == 'nvidia'
sections:
  - name: __habs
    origin: [Unit_Device___habs_Accuracy_Positive, Unit_Device___habs2_Accuracy_Positive]
    steps:
      - launch: {function: __habs_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, abs(x)) == 0
  - name: __hneg
    origin: [Unit_Device___hneg_Accuracy_Positive, Unit_Device___hneg2_Accuracy_Positive]
    steps:
      - launch: {function: __hneg_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, -x) == 0
  - name: __hadd
    origin: [Unit_Device___hadd_wrapper_Accuracy_Positive, Unit_Device___hadd2_Accuracy_Positive]
    steps:
      - launch: {function: __hadd_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x + y) == 0
  - name: __hsub
    origin: [Unit_Device___hsub_Accuracy_Positive, Unit_Device___hsub2_Accuracy_Positive]
    steps:
      - launch: {function: __hsub_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x - y) == 0
  - name: __hmul
    origin: [Unit_Device___hmul_Accuracy_Positive, Unit_Device___hmul2_Accuracy_Positive]
    steps:
      - launch: {function: __hmul_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x * y) == 0
  - name: __hdiv
    origin: [Unit_Device___hdiv_Accuracy_Positive, Unit_Device___h2div_Accuracy_Positive]
    steps:
      - launch: {function: __hdiv_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x / y) == 0
  - name: __hfma
    origin: [Unit_Device___hfma_Accuracy_Positive, Unit_Device___hfma2_Accuracy_Positive]
    steps:
      - use: {block: fused_inputs, with: {dtype: float16}}
      - launch: {function: __hfma_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, x * y + z) == 0
  - name: __hadd_sat
    origin: [Unit_Device___hadd_sat_Accuracy_Positive, Unit_Device___hadd2_sat_Accuracy_Positive]
    steps:
      - launch: {function: __hadd_sat_of, grid: 6, block: 256, args: [input, out]}
      - use: {block: check_saturated, with: {exact: "where(isnan(x + y), nan, x + y)"}}
  - name: __hsub_sat
    origin: [Unit_Device___hsub_sat_Accuracy_Positive, Unit_Device___hsub2_sat_Accuracy_Positive]
    steps:
      - launch: {function: __hsub_sat_of, grid: 6, block: 256, args: [input, out]}
      - use: {block: check_saturated, with: {exact: "where(isnan(x - y), nan, x - y)"}}
  - name: __hmul_sat
    origin: [Unit_Device___hmul_sat_Accuracy_Positive, Unit_Device___hmul2_sat_Accuracy_Positive]
    steps:
      - launch: {function: __hmul_sat_of, grid: 6, block: 256, args: [input, out]}
      - use: {block: check_saturated, with: {exact: "where(isnan(x * y), nan, x * y)"}}
  - name: __hfma_sat
    origin: [Unit_Device___hfma_sat_Accuracy_Positive, Unit_Device___hfma2_sat_Accuracy_Positive]
    steps:
      - launch: {function: __hfma_sat_of, grid: 6, block: 256, args: [input, out]}
      - use: {block: check_saturated, with: {exact: "where(isnan(x * y + z), nan, x * y + z)"}}
  - name: hceil
    origin: [Unit_Device_hceil_Accuracy_Positive, Unit_Device_h2ceil_Accuracy_Positive]
    steps:
      - launch: {function: hceil_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, ceil(x)) == 0
  - name: hfloor
    origin: [Unit_Device_hfloor_Accuracy_Positive, Unit_Device_h2floor_Accuracy_Positive]
    steps:
      - launch: {function: hfloor_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, floor(x)) == 0
  - name: htrunc
    origin: [Unit_Device_htrunc_Accuracy_Positive, Unit_Device_h2trunc_Accuracy_Positive]
    steps:
      - launch: {function: htrunc_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, trunc(x)) == 0
  - name: hrint
    origin: [Unit_Device_hrint_Accuracy_Positive, Unit_Device_h2rint_Accuracy_Positive]
    steps:
      - launch: {function: hrint_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, rint(x)) == 0
  - name: hrcp
    origin: [Unit_Device_hrcp_Accuracy_Positive, Unit_Device_h2rcp_Accuracy_Positive]
    steps:
      - launch: {function: hrcp_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 1 / x) == 0
  - name: hrsqrt
    origin: [Unit_Device_hrsqrt_Accuracy_Positive, Unit_Device_h2rsqrt_Accuracy_Positive]
    steps:
      - launch: {function: hrsqrt_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 1 / sqrt(x)) == 0
  - name: hsqrt
    steps:
      - launch: {function: hsqrt_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, sqrt(x)) <= 1
  - name: hsin
    steps:
      - launch: {function: hsin_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, sin(x)) <= 2
  - name: hcos
    steps:
      - launch: {function: hcos_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, cos(x)) <= 2
  - name: hexp
    steps:
      - launch: {function: hexp_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, exp(x)) <= 2
  - name: hexp2
    steps:
      - launch: {function: hexp2_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, exp2(x)) <= 2
  - name: hexp10
    steps:
      - launch: {function: hexp10_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, 10.0 ** x) <= 2
  - name: hlog
    steps:
      - launch: {function: hlog_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, log(x)) <= 1
  - name: hlog2
    steps:
      - launch: {function: hlog2_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, log2(x)) <= 1
  - name: hlog10
    steps:
      - launch: {function: hlog10_of, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, log10(x)) <= 2
