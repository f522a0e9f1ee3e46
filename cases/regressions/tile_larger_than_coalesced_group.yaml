title: A tile of 32 from a coalesced group of 16 has 16 threads
origin: https://github.com/ROCm/clr/commit/152f3431
tags: [regression, cooperative]
source: |
  #include <hip/hip_cooperative_groups.h>
  namespace cg = cooperative_groups;

  __global__ void tile_sizes(unsigned* sizes) {
    if (threadIdx.x < 16) sizes[threadIdx.x] = cg::tiled_partition(cg::coalesced_threads(), 32).size();
  }
buffers:
  sizes: {memory: device, dtype: uint32, count: 16}
steps:
  - launch: {function: tile_sizes, grid: 1, block: 32, args: [sizes]}
  - check_buffer: {buffer: sizes, equals: 16}
    xfail: {when: "platform == 'amd' and hip_version <= (6, 2)", reason: the tile's size is 0}
