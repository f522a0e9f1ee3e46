title: Device variables, constants and tables
tags: [device]
source: |
  #define I threadIdx.x

  __constant__ int coefficients[4] = {3, -1, 4, 7};
  __global__ void polynomial(int* out) {
    int value = 0;
    for (int k = 0; k < 4; ++k) value = value * int(I) + coefficients[k];
    out[I] = value;
  }

  __global__ void spell(int* out) { out[I] = "0123456789abcdef"[I % 16]; }

  __device__ int launches = 10;
  __global__ void count_launch() { ++launches; }
  __global__ void read_count(int* out) { out[I] = launches; }

  __device__ short evens[4] = {0, 2, 4, 6}, odds[4] = {1, 3, 5, 7};
  __device__ short* rows[2] = {evens, odds};
  __global__ void follow_pointers(int* out) { out[I] = rows[I % 2][I / 2 % 4]; }

  __device__ int zeroed[64];
  __global__ void add_to_zeroed(int* out) { out[I] = zeroed[I] += I; }
let:
  i: arange(64)
buffers:
  out: {memory: device, dtype: int32, count: 64}
sections:
  - name: constant memory
    steps:
      - launch: {function: polynomial, grid: 1, block: 64, args: [out]}
      - check_buffer: {buffer: out, equals: 3 * i ** 3 - i ** 2 + 4 * i + 7}
  - name: a string literal
    steps:
      - launch: {function: spell, grid: 1, block: 64, args: [out]}
      - check_buffer: {buffer: out, equals: "where(i % 16 < 10, 48, 87) + i % 16"}
  - name: a variable keeps its value between launches
    steps:
      - launch: {function: count_launch, grid: 1, block: 1, args: []}
      - launch: {function: count_launch, grid: 1, block: 1, args: []}
      - launch: {function: read_count, grid: 1, block: 64, args: [out]}
      - check_buffer: {buffer: out, equals: 12}
  - name: variables that point to variables
    steps:
      - launch: {function: follow_pointers, grid: 1, block: 64, args: [out]}
      - check_buffer: {buffer: out, equals: i % 8}
  - name: a variable without an initialiser starts as zeros
    steps:
      - launch: {function: add_to_zeroed, grid: 1, block: 64, args: [out]}
      - launch: {function: add_to_zeroed, grid: 1, block: 64, args: [out]}
      - check_buffer: {buffer: out, equals: 2 * i}
