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

  template <class T> __global__ void shuffles(unsigned width, unsigned by, int count, const T* in, T* out) {
    if (threadIdx.x % 3 == 2) return;
    auto group = cg::coalesced_threads();
    auto tile = cg::tiled_partition(group, width);
    int rank = group.thread_rank();
    out[rank] = tile.shfl_up(in[rank], by);
    out[count + rank] = tile.shfl_down(in[rank], by);
    out[2 * count + rank] = tile.shfl(in[rank], (3 * tile.thread_rank() + by) % tile.size());
  }
  template <class T> __global__ void reverse(unsigned width, T* data, T* global, bool in_shared) {
    __shared__ T shared[16];
    if (threadIdx.x % 3 == 2) return;
    auto group = cg::coalesced_threads();
    auto tile = cg::tiled_partition(group, width);
    T* staged = in_shared ? shared : global;
    staged[group.thread_rank()] = data[group.thread_rank()];
    tile.sync();
    data[group.thread_rank()] = staged[group.thread_rank() + tile.size() - 1 - 2 * tile.thread_rank()];
  }
  using long_t = long;
  using ulong_t = unsigned long;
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
  - name: shuffles of each type
    origin:
      [Unit_Coalesced_Group_Tiled_Partition_Shfl_Up_Positive_Basic, Unit_Coalesced_Group_Tiled_Partition_Shfl_Down_Positive_Basic,
       Unit_Coalesced_Group_Tiled_Partition_Shfl_Positive_Basic]
    matrix: {T: [int32, uint32, long_t, ulong_t, int64, uint64, float32, float64]}
    let: {dtype: "'int64' if 'long' in T else T", r: arange(16), values: "astype((r + 1) * 0x100000003, dtype)"}
    buffers:
      input: {memory: device, dtype: dtype, count: 16, init: values}
      out: {memory: device, dtype: dtype, count: [3, 16]}
    steps:
      - repeat:
          for: width
          in: [2, 4, 16]
          steps:
            - let: {by: width // 2 - (width == 16), own: r % width}
            - launch: {function: shuffles<T>, grid: 1, block: 24, args: [width, by, 16, input, out]}
            - check: out[0] == values[where(own >= by, r - by, r)]
            - check: out[1] == values[where(own + by < width, r + by, r)]
            - check: out[2] == values[r - own + (3 * own + by) % width]
  - name: the barrier of a tile
    origin: Unit_Coalesced_Group_Tiled_Partition_Sync_Positive_Basic
    matrix: {T: [uint8, uint16, uint32], in_shared: [false, true]}
    buffers:
      data: {memory: device, dtype: T, count: 16, init: arange(16)}
      staged: {memory: device, dtype: T, count: 16}
    steps:
      - launch: {function: reverse<T>, grid: 1, block: 24, args: [4, data, staged, in_shared]}
      - check_buffer: {buffer: data, equals: arange(16) ^ 3}
  - name: through the base type
    origin: Unit_Coalesced_Group_Getters_Via_Base_Type_Positive_Basic
    steps:
      - launch: {function: as_base, grid: 1, block: n, args: [shape]}
      - check: shape[:n // 4] == n // 4 * 100 + arange(n // 4)
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: the base type's size is 0}
