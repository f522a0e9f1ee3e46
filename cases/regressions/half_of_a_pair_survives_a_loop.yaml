title: A pair of halves that a loop builds from a changing and a fixed half keeps the fixed one
tags: [regression, device]
source: |
  #include <hip/hip_fp16.h>

  __global__ void subtract(const float* in, int turns, float* out, int* clang) {
    __half changing = in[threadIdx.x], fixed = in[1], other = in[threadIdx.x + 2], last = 0;
    for (unsigned left = turns + threadIdx.x; left > 0; --left) {
      __half2 difference = __hsub2(__halves2half2(other, other), __halves2half2(changing, fixed));
      changing = __low2half(difference), last = __high2half(difference);
    }
    out[0] = changing, out[1] = last;
  #ifdef __clang__
    *clang = __clang_major__;
  #endif
  }
buffers:
  input: {memory: device, dtype: float32, count: 3, init: [7, 1, 100]}
  out: {memory: device, dtype: float32, count: 2}
  compiler: {memory: device, dtype: int32, count: 1, init: 0}
steps:
  - launch: {function: subtract, grid: 1, block: 1, args: [input, 2, out, compiler]}
  - let: {clang: "compiler[0]"}
  - check: out == [7, 99]
    xfail:
      when: clang >= 21 and 'gfx11' in device.gcnArchName
      last_seen: 7.2
      reason: with 16-bit registers, LLVM 21 and 22 never put the fixed half into the pair
