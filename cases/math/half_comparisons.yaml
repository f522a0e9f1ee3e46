title: Comparisons of halves are false for NaN, unless they are the unordered ones
tags: [math]
include: [inputs.blocks.yaml]
kernels: [functions.hip, halves.hip]
source: |
  // Row 2 says, in both halves of a pair, whether the relation holds for both.
  #define COMPARISON(name)                                                          \
    __global__ void name(const __half* in, __half* out) {                           \
      APPLY(__half, n, 0, __float2half(__h##name(x, y)))                            \
      APPLY(__half2, n / 2, 1, __h##name##2(x, y))                                  \
      APPLY(__half2, n / 2, 2, __float2half2_rn(__hb##name##2(x, y)))               \
    }
  COMPARISON(eq) COMPARISON(ne) COMPARISON(lt) COMPARISON(le) COMPARISON(gt) COMPARISON(ge)
  COMPARISON(equ) COMPARISON(neu) COMPARISON(ltu) COMPARISON(leu) COMPARISON(gtu) COMPARISON(geu)

  __global__ void classify(const __half* in, __half* out) {
    APPLY(__half, n, 0, __float2half(!!__hisinf(x) + 2 * __hisnan(x)))
    APPLY(__half2, n / 2, 1, __hisnan2(x))
  #ifdef __HIP_PLATFORM_AMD__
    APPLY(__half2, n / 2, 2, __hisinf2(x))
  #endif
  }
  __global__ void extremes(const __half* in, __half* out) {
    APPLY(__half, n, 0, __hmin(x, y)) APPLY(__half, n, 1, __hmax(x, y))
    APPLY(__half, n, 2, __hmin_nan(x, y)) APPLY(__half, n, 3, __hmax_nan(x, y))
  }
buffers:
  out: {memory: device, dtype: float16, count: [4, 1536]}
steps:
  - use: {block: inputs, with: {dtype: float16}}
  # Some pairs must be equal in both halves.
  - let: {y: "where(arange(n) < 1400, y, x)"}
  - write_buffer: {buffer: input, value: "float16([x, y, z, w])"}
  - let:
      unordered: isnan(x) | isnan(y)
      has_nan: repeat(any(reshape(unordered, [n // 2, 2]), 1), 2)
blocks:
  compare:
    parameters: [for_nan]
    steps:
      - let:
          when_less: relation[:2] in ['ne', 'lt', 'le']
          when_equal: relation[:2] in ['eq', 'le', 'ge']
          when_greater: relation[:2] in ['ne', 'gt', 'ge']
          holds: where(unordered, for_nan, where(x < y, when_less, where(x == y, when_equal, when_greater)))
      - launch: {function: relation, grid: 6, block: 256, args: [input, out]}
      - let: {expected: "array([holds, holds, repeat(all(reshape(holds, [n // 2, 2]), 1), 2)])"}
      - check: out[:3, ~has_nan] == expected[:, ~has_nan]
sections:
  - name: ordered
    origin:
      [Unit_Device___heq_Accuracy_Positive, Unit_Device___heq2_Accuracy_Positive, Unit_Device___hbeq2_Accuracy_Positive,
       Unit_Device___hne_Accuracy_Positive, Unit_Device___hne2_Accuracy_Positive, Unit_Device___hbne2_Accuracy_Positive,
       Unit_Device___hlt_Accuracy_Positive, Unit_Device___hlt2_Accuracy_Positive, Unit_Device___hblt2_Accuracy_Positive,
       Unit_Device___hle_Accuracy_Positive, Unit_Device___hle2_Accuracy_Positive, Unit_Device___hble2_Accuracy_Positive,
       Unit_Device___hgt_Accuracy_Positive, Unit_Device___hgt2_Accuracy_Positive, Unit_Device___hbgt2_Accuracy_Positive,
       Unit_Device___hge_Accuracy_Positive, Unit_Device___hge2_Accuracy_Positive, Unit_Device___hbge2_Accuracy_Positive]
    matrix: {relation: [eq, ne, lt, le, gt, ge]}
    steps:
      - use: {block: compare, with: {for_nan: false}}
      - check: out[:3] == expected
        xfail: {when: platform == 'amd' and relation == 'ne', last_seen: 7.2, reason: it is the unordered comparison}
  - name: unordered
    origin:
      [Unit_Device___hequ_Accuracy_Positive, Unit_Device___hequ2_Accuracy_Positive, Unit_Device___hbequ2_Accuracy_Positive,
       Unit_Device___hneu_Accuracy_Positive, Unit_Device___hneu2_Accuracy_Positive, Unit_Device___hbneu2_Accuracy_Positive,
       Unit_Device___hltu_Accuracy_Positive, Unit_Device___hltu2_Accuracy_Positive, Unit_Device___hbltu2_Accuracy_Positive,
       Unit_Device___hleu_Accuracy_Positive, Unit_Device___hleu2_Accuracy_Positive, Unit_Device___hbleu2_Accuracy_Positive,
       Unit_Device___hgtu_Accuracy_Positive, Unit_Device___hgtu2_Accuracy_Positive, Unit_Device___hbgtu2_Accuracy_Positive,
       Unit_Device___hgeu_Accuracy_Positive, Unit_Device___hgeu2_Accuracy_Positive, Unit_Device___hbgeu2_Accuracy_Positive]
    matrix: {relation: [equ, neu, ltu, leu, gtu, geu]}
    steps:
      - use: {block: compare, with: {for_nan: true}}
      - check: out[:2] == expected[:2]
      - check: out[2] == expected[2]
        xfail: {when: platform == 'amd' and relation != 'neu', last_seen: 7.2, reason: it is the ordered comparison}
  - name: infinities and NaN
    origin:
      [Unit_Device___hisinf_Accuracy_Positive, Unit_Device___hisnan_Accuracy_Positive, Unit_Device___hisnan2_Accuracy_Positive]
    steps:
      - launch: {function: classify, grid: 6, block: 256, args: [input, out]}
      - check: out[0] == isinf(x) + 2 * isnan(x)
      - check: abs(out[1]) == isnan(x)
      - check: out[1] == isnan(x)
        xfail: {when: "platform == 'amd' and hip_version < (6, 4)", reason: it gives -1 for true}
  - name: infinities in pairs
    origin: Unit_Device___hisinf2_Accuracy_Positive
    skip: {when: platform == 'nvidia', reason: CUDA has no __hisinf2}
    steps:
      - launch: {function: classify, grid: 6, block: 256, args: [input, out]}
      - check: abs(out[2]) == isinf(x)
      - check: out[2] == isinf(x)
        xfail: {last_seen: 7.2, reason: "it gives -1 for true, where every other function on pairs gives 1"}
  - name: minimum and maximum
    origin:
      [Unit_Device___hmin_Accuracy_Positive, Unit_Device___hmax_Accuracy_Positive, Unit_Device___hmin_nan_Accuracy_Positive,
       Unit_Device___hmax_nan_Accuracy_Positive, Unit_hmax_hmin_Tsts,
       Unit_hmax_hmin_Tsts_Negative, Unit_hmax_hmin_Tsts_With_Array]
    steps:
      - launch: {function: extremes, grid: 6, block: 256, args: [input, out]}
      - check: ulps(out, [fmin(x, y), fmax(x, y), minimum(x, y), maximum(x, y)]) == 0
