title: Branches, loops, calls and private arrays
tags: [device]
source: |
  #include <cstdlib>
  #define I (blockIdx.x * blockDim.x + threadIdx.x)

  __global__ void euclid(const int* in, int* out) {
    int a = in[I], b = 720720;
    while (b != 0) { int rest = a % b; a = b; b = rest; }
    out[I] = a;
  }
  __global__ void smallest_factor(const int* in, int* out) {
    for (int factor = 2; factor < 30; ++factor) {
      if (factor == 3) continue;
      if (in[I] % factor == 0) { out[I] = factor; return; }
    }
    out[I] = 0;
  }
  __global__ void dispatch(const int* in, int* out) {
    int value = in[I];
    switch (I % 6) {
      case 0: value += 5;  // falls through
      case 1: value *= 2; break;
      case 2: value = -value; break;
      case 4: value >>= 3; break;
      default: value = 0;
    }
    out[I] = value;
  }
  __global__ void private_array(const int* in, int* out) {
    int table[100];
    for (int k = 0; k < 100; ++k) table[(k + I) % 100] = k * in[I];
    out[I] = table[in[I] % 100];
  }

  __device__ __noinline__ int ways(int steps) { return steps < 2 ? 1 : ways(steps - 1) + ways(steps - 2); }
  __global__ void recursion(int* out) { out[I] = ways(I % 7); }

  __device__ __noinline__ int twice(int value) { return 2 * value; }
  __device__ __noinline__ int halve(int value) { return value / 2; }
  __device__ int (*functions[])(int) = {twice, halve};
  __global__ void function_pointers(const int* in, int* out) { out[I] = functions[I / 3 % 2](in[I]); }

  struct Shape { __device__ virtual int area(int side) const { return side * side; } };
  struct Triangle : Shape { __device__ int area(int side) const override { return side * side / 2; } };
  __device__ __noinline__ int measure(const Shape& shape, int side) { return shape.area(side); }
  __global__ void virtual_calls(int* out) {
    Shape square;
    Triangle triangle;
    out[I] = measure(I % 2 ? square : static_cast<Shape&>(triangle), I);
  }

  struct Many { int items[40]; };
  __device__ __noinline__ Many accumulate(Many many) {
    for (int k = 1; k < 40; ++k) many.items[k] += many.items[k - 1];
    return many;
  }
  __global__ void large_arguments(int* out) {
    Many many;
    for (int k = 0; k < 40; ++k) many.items[k] = k + I;
    out[I] = accumulate(many).items[I % 40];
  }

  __global__ void heap(int* out) {
    int* block = static_cast<int*>(malloc(16 * sizeof(int)));
    volatile int* items = block;
    for (int k = 0; k < 16; ++k) items[k] = k * I;
    __syncthreads();
    out[I] = items[I % 16];
    free(block);
  }
let:
  n: 192
  i: arange(n)
  x: uint16((i + 1) ** 3 * 0x9E3779B1)
  factors: concatenate([2, arange(4, 30)])
  divides: x[:, newaxis] % factors == 0
buffers:
  input: {memory: device, dtype: int32, count: n, init: x}
  out: {memory: device, dtype: int32, count: n}
sections:
  - name: a loop of another length in each thread
    steps:
      - launch: {function: euclid, grid: 2, block: 96, args: [input, out]}
      - check_buffer: {buffer: out, equals: "gcd(x, 720720)"}
  - name: continue and early return
    steps:
      - launch: {function: smallest_factor, grid: 2, block: 96, args: [input, out]}
      - check_buffer: {buffer: out, equals: "where(any(divides, 1), factors[argmax(divides, 1)], 0)"}
  - name: a switch
    steps:
      - launch: {function: dispatch, grid: 2, block: 96, args: [input, out]}
      - check_buffer:
          buffer: out
          equals: (i % 6 == 0) * 10 + (i % 6 < 2) * 2 * x - (i % 6 == 2) * x + (i % 6 == 4) * (x >> 3)
  - name: a private array indexed at run time
    steps:
      - launch: {function: private_array, grid: 2, block: 96, args: [input, out]}
      - check_buffer: {buffer: out, equals: (x - i) % 100 * x}
  - name: recursion
    steps:
      - launch: {function: recursion, grid: 2, block: 96, args: [out]}
      - check_buffer: {buffer: out, equals: "array([1, 1, 2, 3, 5, 8, 13])[i % 7]"}
  - name: function pointers that differ within a warp
    steps:
      - launch: {function: function_pointers, grid: 2, block: 96, args: [input, out]}
      - check_buffer: {buffer: out, equals: "where(i // 3 % 2 == 0, 2 * x, x // 2)"}
  - name: virtual functions
    steps:
      - launch: {function: virtual_calls, grid: 2, block: 96, args: [out]}
      - check_buffer: {buffer: out, equals: i * i // (2 - i % 2)}
  - name: a struct passed and returned on the stack
    steps:
      - launch: {function: large_arguments, grid: 2, block: 96, args: [out]}
      - check_buffer: {buffer: out, equals: (i % 40 + 1) * (2 * i + i % 40) // 2}
  - name: malloc gives each thread its own memory
    steps:
      - launch: {function: heap, grid: 2, block: 96, args: [out]}
      - check_buffer: {buffer: out, equals: i % 16 * i}
