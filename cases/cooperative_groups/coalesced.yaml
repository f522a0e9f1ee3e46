title: The threads of a warp that take a branch form a group
tags: [cooperative_groups]
kernels: [groups.hip]
source: |
  __global__ void getters(const int* member, int* sizes, int* ranks, int* meta) {
    if (!member[place()]) return;
    auto group = cg::coalesced_threads();
    describe(group, sizes, ranks);
    meta[place()] = 100 * group.meta_group_size() + group.meta_group_rank();
  }

  // Row d of each result is for a distance of d modulo the group's size, and is indexed by rank.
  template <class T> __global__ void shuffles(const int* member, const T* in, T* up, T* down, T* picked) {
    if (!member[place()]) return;
    auto group = cg::coalesced_threads();
    unsigned size = group.size(), rank = group.thread_rank();
    for (unsigned d = 0; d < size; d++) {
      up[d * size + rank] = group.shfl_up(in[rank], d);
      down[d * size + rank] = group.shfl_down(in[rank], d);
      picked[d * size + rank] = group.shfl(in[rank], (3 * rank + d) % size);
    }
  }

  template <class T> __global__ void reverse(const int* member, T* data, T* global, bool in_shared) {
    __shared__ T shared[64];
    if (!member[place()]) return;
    auto group = cg::coalesced_threads();
    T* staged = in_shared ? shared : global;
    staged[group.thread_rank()] = data[group.thread_rank()];
    group.sync();
    data[group.thread_rank()] = staged[group.size() - 1 - group.thread_rank()];
  }
matrix:
  mask: [0xAAAAAAAA, 0x8C3107E5, 0xFFFFFFFF]
let:
  n: device.warpSize
  taken: mask >> arange(n) % 32 & 1
  size: sum(taken)
  rank: cumsum(taken) - 1
buffers:
  member: {memory: device, dtype: int32, count: n, init: taken}
sections:
  - name: sizes and ranks
    origin:
      - Unit_Coalesced_Group_Getters_Positive_Basic
      - Unit_Coalesced_Group_Getters_Via_Non_Member_Functions_Positive_Basic
      - Unit_coalesced_groups_metagrp_basic
    buffers:
      sizes: {memory: device, dtype: int32, count: 2 * n, init: 0}
      ranks: {memory: device, dtype: int32, count: 2 * n, init: -1}
      meta: {memory: device, dtype: int32, count: n, init: 0}
    steps:
      - launch: {function: getters, grid: 1, block: [4, 2, n // 8], args: [member, sizes, ranks, meta]}
      - check_buffer: {buffer: sizes, equals: "repeat(taken * size, 2)"}
      - check_buffer: {buffer: ranks, equals: "repeat(where(taken, rank, -1), 2)"}
      - check_buffer: {buffer: meta, equals: taken * 100}
  - name: shuffles by every distance
    origin:
      - Unit_Coalesced_Group_Shfl_Up_Positive_Basic
      - Unit_Coalesced_Group_Shfl_Down_Positive_Basic
      - Unit_Coalesced_Group_Shfl_Positive_Basic
    matrix: {T: [int32, uint32, int64, uint64, float32, float64]}
    let:
      x: random(size, 0, 2 ** 24) * (1 if sizeof(T) == 4 else 2 ** 20 + 1)
      d: arange(size * size) // size
      r: arange(size * size) % size
    buffers:
      input: {memory: device, dtype: T, count: size, init: x}
      up: {memory: device, dtype: T, count: size * size}
      down: {memory: device, dtype: T, count: size * size}
      picked: {memory: device, dtype: T, count: size * size}
    steps:
      - launch: {function: shuffles<T>, grid: 1, block: n, args: [member, input, up, down, picked]}
      - check_buffer: {buffer: up, equals: "x[where(r >= d, r - d, r)]"}
      - check_buffer: {buffer: down, equals: "x[where(r + d < size, r + d, r)]"}
      - check_buffer: {buffer: picked, equals: "x[(3 * r + d) % size]"}
  - name: the barrier
    origin: Unit_Coalesced_Group_Sync_Positive_Basic
    matrix: {T: [uint8, uint16, uint32], in_shared: [true, false]}
    buffers:
      data: {memory: device, dtype: T, count: size, init: arange(size)}
      staged: {memory: device, dtype: T, count: size}
    steps:
      - launch: {function: reverse<T>, grid: 1, block: n, args: [member, data, staged, in_shared]}
      - check_buffer: {buffer: data, equals: size - 1 - arange(size)}
