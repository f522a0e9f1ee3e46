# What `hipspec doctor` runs on each target.
title: A kernel compiles and runs
source: |
  __global__ void square(int* out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; }
buffers:
  out: {memory: device, dtype: int32, count: 64}
steps:
  - launch: {function: square, grid: 1, block: 64, args: [out]}
  - check_buffer: {buffer: out, equals: arange(64) ** 2}
