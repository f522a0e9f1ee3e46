title: Shuffles and votes, for any size of warp
tags: [device]
source: |
  #include <hip/hip_cooperative_groups.h>
  namespace cg = cooperative_groups;
  #define I threadIdx.x
  using Values = const long long*;

  __global__ void broadcast(Values in, long long* out) { out[I] = __shfl(int(in[I]), warpSize - 1); }
  __global__ void rotate_wide(Values in, long long* out) { out[I] = __shfl(in[I] << 20, (I + 3) % 8, 8); }
  __global__ void shift_down(Values in, long long* out) { out[I] = __shfl_down(double(in[I]), 5, 16); }
  __global__ void reduce(Values in, long long* out) {
    int sum = in[I];
    for (int distance = warpSize / 2; distance > 0; distance /= 2) sum += __shfl_xor(sum, distance);
    out[I] = sum;
  }
  __global__ void scan(Values in, long long* out) {
    float sum = in[I];
    for (int distance = 1; distance < warpSize; distance *= 2) {
      float before = __shfl_up(sum, distance);
      if (I % warpSize >= distance) sum += before;
    }
    out[I] = sum;
  }
  __global__ void who_is_positive(Values in, long long* out) { out[I] = __ballot(in[I] > 0); }
  __global__ void vote(long long* out) { out[I] = (__any(I == 70) != 0) + 2 * (__all(I != 200) != 0); }
  __global__ void partial_warp(long long* out) { out[I] = __popcll(__ballot(1)) * 100 + __lane_id(); }
  __global__ void tiles(Values in, long long* out) {
    auto tile = cg::tiled_partition<4>(cg::this_thread_block());
    int sum = in[I];
    sum += tile.shfl_xor(sum, 1);
    sum += tile.shfl_xor(sum, 2);
    out[I] = sum * 10 + int(tile.thread_rank());
  }
  __global__ void coalesced(long long* out) {
    out[I] = -1;
    if (I % 4 != 1) return;
    cg::coalesced_group group = cg::coalesced_threads();
    out[I] = group.size() * 10000 + group.shfl(I, 0) * 100 + group.thread_rank();
  }
let:
  n: 256
  i: arange(n)
  x: int16((i + 1) ** 3 * 0x9E3779B1)
  size: device.warpSize
  lane: i % size
  warps: reshape(x, [n // size, size])
buffers:
  input: {memory: device, dtype: int64, count: n, init: x}
  out: {memory: device, dtype: int64, count: n}
sections:
  - name: a broadcast from the last lane
    steps:
      - launch: {function: broadcast, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: "x[i | size - 1]"}
  - name: 64-bit values in groups of 8
    steps:
      - launch: {function: rotate_wide, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: "x[i // 8 * 8 + (i + 3) % 8] << 20"}
  - name: lanes past the end of a group keep their value
    steps:
      - launch: {function: shift_down, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: "x[where(i % 16 < 11, i + 5, i)]"}
  - name: a butterfly reduction
    steps:
      - launch: {function: reduce, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: "repeat(sum(warps, 1), size)"}
  - name: a scan
    steps:
      - launch: {function: scan, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: "ravel(cumsum(warps, 1))"}
  - name: a ballot
    steps:
      - launch: {function: who_is_positive, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: "repeat(int64(sum((warps > 0) << arange(size), 1)), size)"}
  - name: any and all
    steps:
      - launch: {function: vote, grid: 1, block: n, args: [out]}
      - check_buffer: {buffer: out, equals: (i // size == 70 // size) + 2 * (i // size != 200 // size)}
  - name: the last warp of a block is partial
    steps:
      - launch: {function: partial_warp, grid: 1, block: 75, args: [out]}
      - check: out[:75] == (where(i < 64, size, 11) * 100 + lane)[:75]
  - name: tiles of a cooperative group
    steps:
      - launch: {function: tiles, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: "repeat(sum(reshape(x, [n // 4, 4]), 1), 4) * 10 + i % 4"}
  - name: the threads that took a branch
    steps:
      - launch: {function: coalesced, grid: 1, block: n, args: [out]}
      - check_buffer:
          buffer: out
          equals: where(i % 4 == 1, size // 4 * 10000 + (i - lane + 1) * 100 + lane // 4, -1)
