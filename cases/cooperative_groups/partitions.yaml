title: A coalesced group splits into tiles that shuffle alone, and can be held as its base type
tags: [cooperative_groups]
kernels: [groups.hip]
source: |
  __global__ void as_base(int* out) {
    if (threadIdx.x % 4 != 1) return;
    const cg::thread_group base = cg::coalesced_threads();
    out[threadIdx.x / 4] = 100 * base.size() + base.thread_rank();
  }

  // Two lanes of every three take part; results are indexed by their rank.
  __global__ void tiles(unsigned width, int* shape, int* up, int* down, int* picked) {
    if (threadIdx.x % 3 == 2) return;
    auto group = cg::coalesced_threads();
    auto tile = cg::tiled_partition(group, width);
    int rank = group.thread_rank();
    shape[rank] = 100 * tile.size() + tile.thread_rank();
    up[rank] = tile.shfl_up(rank, 1);
    down[rank] = tile.shfl_down(rank, 1);
    picked[rank] = tile.shfl(rank, tile.size() - 1 - tile.thread_rank());
  }
let: {n: device.warpSize}
blocks:
  check_tiles:
    parameters: [threads]
    steps:
      - let: {size: threads - threads // 3, r: arange(size)}
      - repeat:
          for: width
          in: 2 << arange(5)
          steps:
            - launch: {function: tiles, grid: 1, block: threads, args: [width, shape, up, down, picked]}
            - let: {first: r // width * width, last: "minimum(first + width, size) - 1"}
            - check: shape[:size] == 100 * (last - first + 1) + r - first
              xfail:
                when: platform == 'amd' and hip_version <= (6, 4) and threads == 64
                reason: the mask of a tile is built with 32-bit shifts
            - check: up[:size] == maximum(r - 1, first)
            - check: down[:size] == minimum(r + 1, last)
            - check: picked[:size] == first + last - r
buffers:
  shape: {memory: device, dtype: int32, count: n}
  up: {memory: device, dtype: int32, count: n}
  down: {memory: device, dtype: int32, count: n}
  picked: {memory: device, dtype: int32, count: n}
sections:
  - name: whole tiles in the first 24 lanes
    steps:
      - use: {block: check_tiles, with: {threads: 24}}
  - name: tiles in a whole warp, of which the last may be short
    origin: Unit_Coalesced_Group_Tiled_Partition_Getters_Positive_Basic
    steps:
      - use: {block: check_tiles, with: {threads: n}}
  - name: through the base type
    origin: Unit_Coalesced_Group_Getters_Via_Base_Type_Positive_Basic
    steps:
      - launch: {function: as_base, grid: 1, block: n, args: [shape]}
      - check: shape[:n // 4] == n // 4 * 100 + arange(n // 4)
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: the base type's size is 0}
