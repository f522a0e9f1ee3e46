title: An ordered comparison of halves is false if one of them is NaN
origin: [https://github.com/ROCm/clr/issues/274, https://github.com/ROCm/rocm-systems/pull/8920]
tags: [regression, device]
source: |
  #include <hip/hip_fp16.h>

  __global__ void compare(const __half* pair, int* results) {
    const __half a = pair[0], b = pair[1];
    results[0] = a < b;
    results[1] = a > b;
    results[2] = a <= b;
    results[3] = a >= b;
    results[4] = __hne(a, b);
  }
buffers:
  pair: {memory: device, dtype: float16, count: 2, init: [nan, 1]}
  results: {memory: device, dtype: int32, count: 5}
steps:
  - launch: {function: compare, grid: 1, block: 1, args: [pair, results]}
sections:
  - name: less and greater
    steps:
      - check: results[:2] == [0, 0]
  - name: at most and at least
    steps:
      - check: results[2:4] == [0, 0]
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: each is computed as the negation of its opposite}
  - name: __hne
    steps:
      - check: results[4] == 0
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: it is the unordered comparison}
