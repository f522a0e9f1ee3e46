title: Shapes of grids, clocks and synchronisation of a whole grid
tags: [device]
source: |
  #include <hip/hip_cooperative_groups.h>
  #include <cassert>
  #define I (blockIdx.x * blockDim.x + threadIdx.x)

  __global__ void coordinates(int* out) {
    unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    out[block * blockDim.x * blockDim.y * blockDim.z + thread] =
        threadIdx.x | threadIdx.y << 4 | threadIdx.z << 8 | blockIdx.x << 12 | blockIdx.y << 16 | blockIdx.z << 20;
  }
  __global__ void stride(int* out, size_t count) {
    for (size_t k = I; k < count; k += gridDim.x * blockDim.x) out[k] = 3 * k;
  }
  __global__ void fold(int* out, unsigned count) { atomicAdd(out + I % count, 1); }
  __global__ void wait_for_the_clock(int* out) {
    long long start = clock64(), now = start;
    while (now - start < 10000) now = clock64();
    out[I] = clock64() - start >= 10000;
  }
  __global__ void true_assertion(int* out, unsigned count) {
    assert(I < count);
    out[I] = count - I;
  }
  __global__ void rotate_blocks(int* out, int turns) {
    cooperative_groups::grid_group grid = cooperative_groups::this_grid();
    int value = I;
    for (int turn = 0; turn < turns; ++turn) {
      out[I] = value;
      grid.sync();
      value = out[(I + blockDim.x) % grid.size()];
      grid.sync();
    }
    out[I] = value;
  }
let:
  n: 2520
  i: arange(n)
buffers:
  out: {memory: device, dtype: int32, count: n, init: 0}
sections:
  - name: three dimensions of odd sizes
    steps:
      - launch: {function: coordinates, grid: [2, 3, 4], block: [7, 5, 3], args: [out]}
      - check_buffer:
          buffer: out
          equals: i % 7 | i // 7 % 5 << 4 | i // 35 % 3 << 8 | i // 105 % 2 << 12 | i // 210 % 3 << 16 | i // 630 << 20
  - name: a grid-stride loop
    matrix:
      threads: [33, 1024]
    steps:
      - launch: {function: stride, grid: 3, block: threads, args: [out, n]}
      - check_buffer: {buffer: out, equals: 3 * i}
  - name: more blocks than fit on the device at once
    steps:
      - launch: {function: fold, grid: n, block: 200, args: [out, n]}
      - check_buffer: {buffer: out, equals: 200}
  - name: the clock moves forward
    skip: {when: platform == 'amd' and 'gfx11' in device.gcnArchName, reason: its counter of cycles wraps at 20 bits}
    steps:
      - launch: {function: wait_for_the_clock, grid: 10, block: n // 10, args: [out]}
      - check_buffer: {buffer: out, equals: 1}
  - name: an assertion that holds
    steps:
      - launch: {function: true_assertion, grid: 10, block: n // 10, args: [out, n]}
      - check_buffer: {buffer: out, equals: n - i}
  - name: a cooperative launch
    steps:
      - launch: {function: rotate_blocks, grid: 10, block: n // 10, args: [out, 3], cooperative: true}
      - check_buffer: {buffer: out, equals: (i + 3 * n // 10) % n}
