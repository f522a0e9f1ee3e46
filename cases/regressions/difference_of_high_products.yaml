title: The unsigned and the signed high product differ by what the signs account for
tags: [regression, device]
source: |
  __global__ void subtract(const unsigned long long* a, const unsigned long long* b, long long* out) {
    int i = threadIdx.x;
    out[i] = int64_t(__umulhi(a[i], b[i])) - __mulhi(a[i], b[i]);
  }
let:
  x: tile([0, 1, 0x7FFFFFFF, 0x80000000, 0x9E3779B1, 0xFFFFFFFF], 6)
  y: repeat(x[:6], 6)
  expected: (x * y >> 32) - (int32(x) * int32(y) >> 32)
buffers:
  a: {memory: device, dtype: uint64, count: 36, init: x}
  b: {memory: device, dtype: uint64, count: 36, init: y}
  out: {memory: device, dtype: int64, count: 36}
steps:
  - launch: {function: subtract, grid: 1, block: 36, args: [a, b, out]}
  - check_buffer: {buffer: out, equals: expected}
    xfail: {when: platform == 'nvidia', reason: "NVRTC's code is wrong for many factors: where the second is 0, it gives -2^32"}
