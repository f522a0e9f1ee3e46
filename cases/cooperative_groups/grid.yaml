title: A grid group spans a cooperative launch, and its barrier holds every block
tags: [cooperative_groups]
skip: {when: not device.cooperativeLaunch, reason: the device has no cooperative launch}
kernels: [groups.hip]
source: |
  __global__ void getters(int* sizes, int* ranks, int* valid) {
    auto grid = cg::this_grid();
    describe(grid, sizes, ranks);
    valid[place()] = grid.is_valid();
  }

  // Each round moves every value to the block before. The first thread reads last, so only the barrier protects it.
  __global__ void rotate(volatile int* data, int* reads, int rounds) {
    auto grid = cg::this_grid();
    for (int round = 0; round < rounds; round++) {
      int size = cg::this_thread_block().size(), others = grid.size() - size;
      if (place() == 0) while (atomicAdd(reads, 0) < (round + 1) * others) {}
      int next = data[(place() + size) % grid.size()];
      if (place() >= size) atomicAdd(reads, 1);
      grid.sync();
      data[place()] = next;
      grid.sync();
    }
  }
matrix:
  shape: [{grid: [5, 1, 1], block: [96, 1, 1]}, {grid: [2, 3, 2], block: [5, 3, 3]}]
let: {size: prod(shape.block), n: prod(shape.grid) * size, i: arange(n)}
sections:
  - name: sizes and ranks
    origin: [Unit_Grid_Group_Getters_Positive_Basic, Unit_Grid_Group_Getters_Via_Non_Member_Functions_Positive_Basic]
    buffers:
      sizes: {memory: device, dtype: int32, count: 2 * n}
      ranks: {memory: device, dtype: int32, count: 2 * n}
      valid: {memory: device, dtype: int32, count: n}
    steps:
      - launch:
          {function: getters, grid: shape.grid, block: shape.block, args: [sizes, ranks, valid], cooperative: true}
      - check_buffer: {buffer: sizes, equals: n}
      - check_buffer: {buffer: ranks, equals: "repeat(i, 2)"}
      - check_buffer: {buffer: valid, equals: 1}
  - name: the barrier
    origin: Unit_Grid_Group_Sync_Positive_Basic
    matrix: {rounds: [2, 8]}
    buffers:
      data: {memory: device, dtype: int32, count: n, init: i}
      reads: {memory: device, dtype: int32, count: 1, init: 0}
    steps:
      - launch:
          {function: rotate, grid: shape.grid, block: shape.block, args: [data, reads, rounds], cooperative: true}
      - check_buffer: {buffer: data, equals: (i + rounds * size) % n}
