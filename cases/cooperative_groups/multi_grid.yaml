title: A multi-grid group spans a cooperative launch on two devices, and its barrier holds both
tags: [cooperative_groups]
skip:
  - {when: platform == 'nvidia', reason: CUDA 13 has no multi-grid groups}
  - {when: device_count < 2 or not device.cooperativeMultiDeviceLaunch, reason: it needs two devices that can launch together}
allow_races: the barrier in the kernels orders their accesses
kernels: [groups.hip]
source: |
  __global__ void getters(int* sizes, int* ranks, int* rest) {
    auto all = cg::this_multi_grid();
    describe(all, sizes, ranks);
    rest[place()] = 100 * all.num_grids() + 10 * all.grid_rank() + all.is_valid();
  }
  __global__ void as_base(int* sizes, int* ranks, int* rest) {
    const cg::thread_group all = cg::this_multi_grid();
    describe(all, sizes, ranks);
    rest[place()] = all.is_valid();
  }

  // Each round moves every value one place down, from one device to the other at the ends.
  __global__ void rotate(volatile int* data, int rounds) {
    auto all = cg::this_multi_grid();
    for (int round = 0; round < rounds; round++) {
      int next = data[(all.thread_rank() + 1) % all.size()];
      cg::this_grid().sync();
      all.sync();
      data[all.thread_rank()] = next;
      all.sync();
    }
  }
let: {grid: [2, 1, 2], block: [5, 3, 3], n: 180}
buffers:
  sizes: {memory: pinned, dtype: int32, count: [2, 2 * n]}
  ranks: {memory: pinned, dtype: int32, count: [2, 2 * n]}
  rest: {memory: pinned, dtype: int32, count: [2, n]}
blocks:
  launch_both:
    parameters: [f, first, second]
    steps:
      - hipLaunchCooperativeKernelMultiDevice:
          launchParamsList:
            - {func: f, gridDim: grid, blockDim: block, args: first, stream: s0}
            - {func: f, gridDim: grid, blockDim: block, args: second, stream: s1}
          numDevices: 2
          flags: 0
      - synchronize: s0
      - synchronize: s1
  describe:
    parameters: [expected_rest]
    steps:
      - use:
          block: launch_both
          with:
            f: function('kernel')
            first: kernel_params('kernel', sizes, ranks, rest)
            second: kernel_params('kernel', ptr(sizes) + 8 * n, ptr(ranks) + 8 * n, ptr(rest) + 4 * n)
      - check_buffer: {buffer: sizes, equals: 2 * n}
      - check_buffer: {buffer: rest, equals: expected_rest}
      # Which thread of a grid has which of its ranks is not specified.
      - check: sort(ranks, 1) == reshape(repeat(arange(2 * n), 2), [2, 2 * n])
      - check: ranks[:, ::2] == ranks[:, 1::2]
steps:
  - create_stream: s0
  - hipSetDevice: {deviceId: 1}
  - create_stream: s1
  - hipSetDevice: {deviceId: 0}
sections:
  - name: sizes and ranks
    origin: [Unit_Multi_Grid_Group_Getters_Positive_Basic, Unit_Multi_Grid_Group_Getters_Positive_Non_Member_Functions]
    matrix: {kernel: [getters]}
    steps:
      - use: {block: describe, with: {expected_rest: "repeat([201, 211], n)"}}
  - name: through the base type
    origin: Unit_Multi_Grid_Group_Getters_Positive_Base_Type
    matrix: {kernel: [as_base]}
    steps:
      - use: {block: describe, with: {expected_rest: 1}}
  - name: the barrier
    origin: Unit_Multi_Grid_Group_Positive_Sync
    buffers:
      data: {memory: pinned, dtype: int32, count: 2 * n, init: arange(2 * n)}
    steps:
      - let: {arguments: "kernel_params('rotate', data, 3)"}
      - use: {block: launch_both, with: {f: function('rotate'), first: arguments, second: arguments}}
      - check_buffer: {buffer: data, equals: (arange(2 * n) + 3) % (2 * n)}
