title: Atomics at one address count only the active lanes, though the compiler may combine a warp's into one
tags: [atomics]
source: |
  #define I (blockIdx.x * blockDim.x + threadIdx.x)
  // CUDA has only the sum of floats.
  template <class T> __device__ void apply(T* cells, T value) {
    atomicAdd(cells, value);
  #ifdef __HIP_PLATFORM_NVIDIA__
    if constexpr (T(0.5) == 0)
  #endif
    atomicSub(cells + 1, value), atomicMax(cells + 2, value), atomicMin(cells + 3, value);
    if constexpr (T(0.5) == 0) atomicAnd(cells + 4, ~(1 << value)), atomicOr(cells + 5, 1 << value), atomicXor(cells + 6, value);
  }
  template <class T> __global__ void uniform(T* cells, const int* active, const T* values) {
    if (active[I]) apply(cells, values[0]);
  }
  template <class T> __global__ void divergent(T* cells, const int* active, const T* values) {
    if (active[I]) apply(cells, values[I]);
  }
matrix:
  kernel: [uniform, divergent]
let:
  noise: arange(1, 257) ** 3 * 0x9E3779B1 >> 12
  taken: noise % 5 < 2
  # Inactive lanes hold values that would show.
  given: where(taken, 9 + noise // 8 % 12, where(noise % 2, 1, 30))
  used: full(sum(taken), given[0]) if kernel == 'uniform' else given[taken]
  bit: arange(31)
  hit: sum(any(used[:, newaxis] == bit, 0) << bit)
blocks:
  run:
    steps:
      - create_buffer: {name: active, memory: device, dtype: int32, count: 256, init: taken}
      - create_buffer: {name: values, memory: device, dtype: T, count: 256, init: given}
      - create_buffer: {name: cells, memory: device, dtype: T, count: 7, init: [5, 10000, 0, 100, 2 ** 31 - 1, 0, 0]}
      - launch: {function: kernel<T>, grid: 2, block: 128, args: [cells, active, values]}
      - check: cells[0] == 5 + sum(used)
      - check: cells[1:4] == [10000 - sum(used), max(used), min(used)]
        when: platform == 'amd' or T != 'float32'
sections:
  - name: integers
    origin:
      [Unit_AtomicsWithRandomActiveLanesInWavefront_UniformInteger, Unit_AtomicsWithRandomActiveLanesInWavefront_DivergentInteger]
    matrix: {T: [int32, uint32]}
    steps:
      - use: run
      - check: cells[4:6] == [2 ** 31 - 1 - hit, hit]
      - check: cells[6] >> bit & 1 == sum(used[:, newaxis] >> bit & 1, 0) % 2
  - name: floats
    origin:
      [Unit_AtomicsWithRandomActiveLanesInWavefront_UniformFloat, Unit_AtomicsWithRandomActiveLanesInWavefront_DivergentFloat]
    matrix: {T: [float32]}
    steps:
      - use: run
