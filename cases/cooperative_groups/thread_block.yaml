title: A thread block group knows its size, ranks and indices, and its barrier orders memory
tags: [cooperative_groups]
kernels: [groups.hip]
source: |
  __global__ void getters(int* sizes, int* ranks, int* of_base) {
    describe(cg::this_thread_block(), sizes, ranks);
    const cg::thread_group base = cg::this_thread_block();
    of_base[place()] = 10000 * base.size() + base.thread_rank();
  }

  __device__ int digits(dim3 d) { return d.x + 10000 * d.y + 1000000 * d.z; }
  __global__ void indices(int* blocks, int* threads, int* shapes) {
    auto block = cg::this_thread_block();
    blocks[place()] = digits(block.group_index());
    threads[place()] = digits(block.thread_index());
    shapes[place()] = digits(block.group_dim());
  }

  // Three reversals, each behind another form of the barrier. The first thread writes after the other warps have.
  template <class T> __global__ void reverse(T* data, T* global, bool in_shared) {
    __shared__ T shared[1024];
    __shared__ int writes;
    auto block = cg::this_thread_block();
    const cg::thread_group base = block;
    unsigned rank = block.thread_rank();
    T* staged = in_shared ? shared : global + place() - rank;
    for (int form = 0; form < 3; form++) {
      writes = 0;
      __syncthreads();
      if (rank == 0) while (atomicAdd(&writes, 0) < int(block.size()) - int(warpSize)) {}
      staged[rank] = data[place()];
      if (rank >= warpSize) atomicAdd(&writes, 1);
      if (form == 0) block.sync(); else if (form == 1) cg::sync(block); else base.sync();
      data[place()] = staged[block.size() - 1 - rank];
      __syncthreads();
    }
  }
matrix:
  b: [[2, 1, 1], [7, 5, 3], [1024, 1, 1]]
let: {size: prod(b), n: 4 * size, i: arange(n), rank: i % size}
sections:
  - name: sizes and ranks
    origin:
      - Unit_Thread_Block_Getters_Positive_Basic
      - Unit_Thread_Block_Getters_Via_Base_Type_Positive_Basic
      - Unit_Thread_Block_Getters_Via_Non_Member_Functions_Positive_Basic
      - Unit_hipCGThreadBlockType
    buffers:
      sizes: {memory: device, dtype: int32, count: 2 * n}
      ranks: {memory: device, dtype: int32, count: 2 * n}
      of_base: {memory: device, dtype: int32, count: n}
    steps:
      - launch: {function: getters, grid: [1, 2, 2], block: b, args: [sizes, ranks, of_base]}
      - check_buffer: {buffer: sizes, equals: size}
      - check_buffer: {buffer: ranks, equals: "repeat(rank, 2)"}
      - check_buffer: {buffer: of_base, equals: 10000 * size + rank}
  - name: indices
    origin: [Unit_Thread_Block_Getters_Positive_Basic, Unit_hipCGThreadBlockType]
    buffers:
      blocks: {memory: device, dtype: int32, count: n}
      threads: {memory: device, dtype: int32, count: n}
      shapes: {memory: device, dtype: int32, count: n}
    steps:
      - launch: {function: indices, grid: [2, 1, 2], block: b, args: [blocks, threads, shapes]}
      - check_buffer: {buffer: blocks, equals: i // size % 2 + i // size // 2 * 1000000}
      - check: threads == rank % b[0] + rank // b[0] % b[1] * 10000 + rank // b[0] // b[1] * 1000000
      - check: shapes == b[0] + b[1] * 10000 + b[2] * 1000000
  - name: the barrier
    origin: [Unit_Thread_Block_Sync_Positive_Basic, Unit_hipCGThreadBlockType]
    matrix: {T: [uint8, uint16, uint32], in_shared: [true, false]}
    let: {x: "random(size * 2, 0, 256)"}
    buffers:
      data: {memory: device, dtype: T, count: 2 * size, init: x}
      staged: {memory: device, dtype: T, count: 2 * size}
    steps:
      - launch: {function: reverse<T>, grid: 2, block: b, args: [data, staged, in_shared]}
      - check_buffer: {buffer: data, equals: "x[(i - rank + size - 1 - rank)[:2 * size]]"}
