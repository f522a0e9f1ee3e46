title: Atomic operations lose no update
tags: [device]
source: |
  #define I (blockIdx.x * blockDim.x + threadIdx.x)

  __global__ void histogram(const int* in, int* cells) { atomicAdd(cells + (in[I] & 7), 1); }
  __global__ void shared_histogram(const int* in, int* cells) {
    __shared__ int counts[8];
    if (threadIdx.x < 8) counts[threadIdx.x] = 0;
    __syncthreads();
    atomicAdd(counts + (in[I] & 7), 1);
    __syncthreads();
    if (threadIdx.x < 8) atomicSub(cells + threadIdx.x, counts[threadIdx.x]);
  }
  __global__ void take_tickets(int* cells, int* out) { out[I] = atomicAdd(cells, 1); }
  __global__ void exchange(int* cells, int* out) { out[I] = atomicExch(cells, I + 1); }
  __global__ void combine(const int* in, int* cells) {
    atomicMin(cells + 0, in[I]);
    atomicMax(cells + 1, in[I]);
    atomicMax((unsigned*)cells + 2, in[I]);
    atomicOr(cells + 3, 1 << I % 20);
    atomicAnd(cells + 3, ~(1 << 25));
    atomicXor(cells + 4, in[I]);
    atomicInc((unsigned*)cells + 5, 99);
    atomicDec((unsigned*)cells + 6, 99);
    atomicCAS(cells + 7, 0, 42);
  }
  __global__ void add_wide(const int* in, unsigned long long* cells) {
    atomicAdd(cells, (unsigned long long)unsigned(in[I]));
    atomicMax(cells + 1, (unsigned long long)I << 40);
  }
  template <class T> __global__ void add_reals(const int* in, T* cells) {
    atomicAdd(cells + I % 2, T(in[I] & 255) / 4);
  }
  __global__ void multiply_by_swapping(const int* in, unsigned* cells) {
    unsigned seen = 0, expected;
    do {
      expected = seen;
      seen = atomicCAS(cells, expected, (expected + 1) * (in[I] & 255 | 1) - 1);
    } while (seen != expected);
  }
  __global__ void add_under_a_lock(int* cells) {
    if (threadIdx.x != 0) return;
    while (atomicCAS(cells, 0, 1) != 0) {}
    __threadfence();
    volatile int* total = cells + 1;
    *total = *total + blockIdx.x;
    __threadfence();
    atomicExch(cells, 0);
  }
  __global__ void last_block_sums(int* cells, volatile int* out) {
    if (threadIdx.x != 0) return;
    out[blockIdx.x] = blockIdx.x * blockIdx.x;
    __threadfence();
    if (atomicAdd(cells, 1) != gridDim.x - 1) return;
    for (unsigned block = 0; block < gridDim.x; ++block) cells[1] += out[block];
  }
let:
  n: 512
  i: arange(n)
  x: int32((i + 1) ** 3 * 0x9E3779B1 >> 5)
  bit: arange(32)
buffers:
  input: {memory: device, dtype: int32, count: n, init: x}
  cells: {memory: device, dtype: int32, count: 8, init: 0}
  out: {memory: device, dtype: int32, count: n}
sections:
  - name: a histogram
    steps:
      - launch: {function: histogram, grid: 4, block: 128, args: [input, cells]}
      - check_buffer: {buffer: cells, equals: bincount(x & 7)}
  - name: a histogram in shared memory
    steps:
      - launch: {function: shared_histogram, grid: 4, block: 128, args: [input, cells]}
      - check_buffer: {buffer: cells, equals: -bincount(x & 7)}
  - name: every thread gets another ticket
    steps:
      - launch: {function: take_tickets, grid: 4, block: 128, args: [cells, out]}
      - check: sort(out) == i
  - name: exchanges form one chain
    steps:
      - launch: {function: exchange, grid: 4, block: 128, args: [cells, out]}
      - check: sort(concatenate([out, cells[:1]])) == arange(n + 1)
  - name: minimum, maximum, logic, wrapping counters and swap
    steps:
      - launch: {function: combine, grid: 4, block: 128, args: [input, cells]}
      - check: cells[:4] == [min(x), max(x), int32(max(uint32(x))), 2**20 - 1]
      - check: cells[4] >> bit & 1 == sum(x[:, newaxis] >> bit & 1, 0) % 2
      - check: cells[5:] == [n % 100, -n % 100, 42]
  - name: 64 bits
    steps:
      - launch: {function: add_wide, grid: 4, block: 128, args: [input, cells]}
      - check: view(cells, 'int64') == [sum(uint32(x)), n - 1 << 40, 0, 0]
  - name: floats
    steps:
      - launch: {function: add_reals<float>, grid: 4, block: 128, args: [input, cells]}
      - check: view(cells, 'float32')[:2] == sum(reshape(x & 255, [n // 2, 2]), 0) / 4
  - name: doubles
    steps:
      - launch: {function: add_reals<double>, grid: 4, block: 128, args: [input, cells]}
      - check: view(cells, 'float64')[:2] == sum(reshape(x & 255, [n // 2, 2]), 0) / 4
  - name: a compare-and-swap loop
    steps:
      - launch: {function: multiply_by_swapping, grid: 2, block: 48, args: [input, cells]}
      - check: cells[0] == int32(prod(x[:96] & 255 | 1) - 1)
  - name: a lock between blocks
    steps:
      - launch: {function: add_under_a_lock, grid: 16, block: 64, args: [cells]}
      - check: cells[:2] == [0, sum(arange(16))]
  - name: the last block to finish sees the others' results
    steps:
      - launch: {function: last_block_sums, grid: 16, block: 64, args: [cells, out]}
      - check: cells[:2] == [16, sum(arange(16) ** 2)]
