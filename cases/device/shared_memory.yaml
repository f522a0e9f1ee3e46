title: Shared memory and barriers
tags: [device]
source: |
  #define T threadIdx.x
  #define I (blockIdx.x * blockDim.x + T)

  __global__ void reverse(const int* in, int* out) {
    __shared__ int cells[256];
    cells[T] = in[I];
    __syncthreads();
    out[I] = cells[255 - T];
  }
  __global__ void reduce(const int* in, int* out) {
    extern __shared__ int sums[];
    sums[T] = in[I];
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
      __syncthreads();
      if (T < half) sums[T] += sums[T + half];
    }
    __syncthreads();
    out[I] = sums[0];
  }
  __global__ void static_and_dynamic(const int* in, int* out) {
    __shared__ signed char bytes[256];
    extern __shared__ double doubles[];
    bytes[T] = in[I];
    doubles[T] = in[I];
    __syncthreads();
    out[I] = bytes[T ^ 1] + int(doubles[T ^ 128]);
  }
  __global__ void transpose(const int* in, int* out) {
    __shared__ int tile[32][33];
    tile[threadIdx.y][T] = in[threadIdx.y * 32 + T];
    __syncthreads();
    out[threadIdx.y * 32 + T] = tile[T][threadIdx.y];
  }
  __global__ void scan(const int* in, int* out) {
    __shared__ int sums[2][256];
    int side = 0;
    sums[0][T] = in[I];
    for (unsigned distance = 1; distance < 256; distance *= 2, side ^= 1) {
      __syncthreads();
      sums[side ^ 1][T] = sums[side][T] + (T >= distance ? sums[side][T - distance] : 0);
    }
    out[I] = sums[side][T];
  }
  __global__ void vote_at_barriers(const int* in, int* out) {
    int count = __syncthreads_count(in[I] > 0);
    int all = __syncthreads_and(I != 300) != 0;
    int any = __syncthreads_or(I == 700) != 0;
    out[I] = count + 1000 * all + 2000 * any;
  }
  __device__ __noinline__ int doubled(const int* anywhere) { return 2 * *anywhere; }
  __global__ void generic_pointers(const int* in, int* out) {
    __shared__ int cells[256];
    int own = -int(T);
    cells[T] = T;
    __syncthreads();
    out[I] = doubled(T % 3 == 0 ? in + I : T % 3 == 1 ? cells + (255 - T) : &own);
  }
let:
  n: 1024
  i: arange(n)
  t: i % 256
  x: int16((i + 1) ** 3 * 0x9E3779B1)
  blocks: reshape(x, [4, 256])
buffers:
  input: {memory: device, dtype: int32, count: n, init: x}
  out: {memory: device, dtype: int32, count: n}
sections:
  - name: each block has its own
    steps:
      - launch: {function: reverse, grid: 4, block: 256, args: [input, out]}
      - check_buffer: {buffer: out, equals: "x[i ^ 255]"}
  - name: a reduction in dynamic shared memory
    matrix:
      size: [16, 1024]
    steps:
      - launch: {function: reduce, grid: n // size, block: size, shared_bytes: 4 * size, args: [input, out]}
      - check_buffer: {buffer: out, equals: "repeat(sum(reshape(x, [n // size, size]), 1), size)"}
  - name: static and dynamic do not overlap
    steps:
      - launch: {function: static_and_dynamic, grid: 4, block: 256, shared_bytes: 8 * 256, args: [input, out]}
      - check_buffer: {buffer: out, equals: "int8(x[i ^ 1]) + x[i ^ 128]"}
  - name: a padded tile
    steps:
      - launch: {function: transpose, grid: 1, block: [32, 32], args: [input, out]}
      - check_buffer: {buffer: out, equals: "ravel(transpose(reshape(x, [32, 32])))"}
  - name: a double-buffered scan
    steps:
      - launch: {function: scan, grid: 4, block: 256, args: [input, out]}
      - check_buffer: {buffer: out, equals: "ravel(cumsum(blocks, 1))"}
  - name: barriers that vote
    steps:
      - launch: {function: vote_at_barriers, grid: 4, block: 256, args: [input, out]}
      - check_buffer: {buffer: out, equals: "repeat(sum(blocks > 0, 1) + [1000, 0, 3000, 1000], 256)"}
  - name: one pointer reaches global, shared and private memory
    steps:
      - launch: {function: generic_pointers, grid: 4, block: 256, args: [input, out]}
      - check_buffer: {buffer: out, equals: "2 * where(t % 3 == 0, x, where(t % 3 == 1, 255 - t, -t))"}
