title: The threads of a warp that take a branch form a group
tags: [cooperative_groups]
kernels: [groups.hip]
source: |
  // A thread that takes the branch has a slot in the data; the others have -1.
  __global__ void getters(const int* slots, int* sizes, int* ranks, int* meta) {
    if (slots[place()] < 0) return;
    auto group = cg::coalesced_threads();
    describe(group, sizes, ranks);
    meta[place()] = 100 * group.meta_group_size() + group.meta_group_rank();
  }

  // Row d of each result is for a distance of d modulo the group's size.
  template <class T> __global__ void shuffles(const int* slots, int count, const T* in, T* up, T* down, T* picked) {
    int slot = slots[place()];
    if (slot < 0) return;
    auto group = cg::coalesced_threads();
    unsigned size = group.size(), rank = group.thread_rank();
    for (unsigned d = 0; d < warpSize; d++) {
      up[d * count + slot] = group.shfl_up(in[slot], d % size);
      down[d * count + slot] = group.shfl_down(in[slot], d % size);
      picked[d * count + slot] = group.shfl(in[slot], (3 * rank + d) % size);
    }
  }

  template <class T> __global__ void reverse(const int* slots, T* data, T* global, bool in_shared) {
    __shared__ T shared[192];
    int slot = slots[place()];
    if (slot < 0) return;
    auto group = cg::coalesced_threads();
    T* staged = in_shared ? shared : global;
    staged[slot] = data[slot];
    group.sync();
    data[slot] = staged[slot + group.size() - 1 - 2 * group.thread_rank()];
  }
matrix:
  lanes: [1, 2 ** 63 + 2 ** 31, 0xAAAAAAAAAAAAAAAA, 0x5D02F9B48C3107E5, 2 ** 64 - 1]
let:  # two blocks of a warp and a half
  warp: device.warpSize
  threads: warp * 3 // 2
  n: 2 * threads
  lane: arange(n) % threads % warp
  taken: lanes >> lane & 1 == 1
  before: cumsum(taken) - taken
  warp_start: arange(n) - lane
  warp_end: minimum(warp_start + warp, (arange(n) // threads + 1) * threads)
  rank: before - before[warp_start]
  size: cumsum(taken)[warp_end - 1] - before[warp_start]
  count: sum(taken)
buffers:
  slots: {memory: device, dtype: int32, count: n, init: "where(taken, before, -1)"}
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
      - launch: {function: getters, grid: [1, 2], block: [4, 2, threads // 8], args: [slots, sizes, ranks, meta]}
      - check_buffer: {buffer: sizes, equals: "repeat(taken * size, 2)"}
      - check_buffer: {buffer: ranks, equals: "repeat(where(taken, rank, -1), 2)"}
      - check_buffer: {buffer: meta, equals: taken * 100}
  - name: shuffles by every distance
    origin:
      - Unit_Coalesced_Group_Shfl_Up_Positive_Basic
      - Unit_Coalesced_Group_Shfl_Down_Positive_Basic
      - Unit_Coalesced_Group_Shfl_Positive_Basic
    matrix:  # every type, where the lanes are scattered
      T: "['int32', 'uint32', 'int64', 'uint64', 'float32', 'float64'][:6 if lanes == 0x5D02F9B48C3107E5 else 1]"
    let:
      x: random(count, 0, 2 ** 24) * (1 if sizeof(T) == 4 else 2 ** 20 + 1)
      slot: arange(warp * count) % count
      r: rank[taken][slot]
      members: size[taken][slot]
      d: arange(warp * count) // count % members
    buffers:
      input: {memory: device, dtype: T, count: count, init: x}
      up: {memory: device, dtype: T, count: warp * count}
      down: {memory: device, dtype: T, count: warp * count}
      picked: {memory: device, dtype: T, count: warp * count}
    steps:
      - launch: {function: shuffles<T>, grid: 2, block: threads, args: [slots, count, input, up, down, picked]}
      - check_buffer: {buffer: up, equals: "x[where(r >= d, slot - d, slot)]"}
      - check_buffer: {buffer: down, equals: "x[where(r + d < members, slot + d, slot)]"}
      - check_buffer: {buffer: picked, equals: "x[slot - r + (3 * r + d) % members]"}
  - name: the barrier
    origin: Unit_Coalesced_Group_Sync_Positive_Basic
    matrix: {T: [uint8, uint16, uint32], in_shared: [true, false]}
    buffers:
      data: {memory: device, dtype: T, count: count, init: arange(count)}
      staged: {memory: device, dtype: T, count: count}
    steps:
      - launch: {function: reverse<T>, grid: 2, block: threads, args: [slots, data, staged, in_shared]}
      - check_buffer: {buffer: data, equals: "(before + size - 1 - 2 * rank)[taken]"}
