title: Small, whole algorithms
tags: [device]
source: |
  #define T threadIdx.x
  #define I (blockIdx.x * blockDim.x + T)

  __global__ void square_matrix(const float* in, float* out, int side) {
    __shared__ float left[8][8], right[8][8];
    int row = blockIdx.y * 8 + threadIdx.y, column = blockIdx.x * 8 + T;
    float sum = 0;
    for (int start = 0; start < side; start += 8) {
      left[threadIdx.y][T] = in[row * side + start + T];
      right[threadIdx.y][T] = in[(start + threadIdx.y) * side + column];
      __syncthreads();
      for (int k = 0; k < 8; ++k) sum += left[threadIdx.y][k] * right[k][T];
      __syncthreads();
    }
    out[row * side + column] = sum;
  }
  __global__ void bitonic_sort(const float* in, float* out) {
    __shared__ float keys[1024];
    keys[T] = in[T];
    for (unsigned run = 2; run <= 1024; run *= 2) {
      for (unsigned distance = run / 2; distance > 0; distance /= 2) {
        __syncthreads();
        unsigned other = T ^ distance;
        if (other > T && (keys[T] > keys[other]) == ((T & run) == 0)) {
          float key = keys[T];
          keys[T] = keys[other];
          keys[other] = key;
        }
      }
    }
    __syncthreads();
    out[T] = keys[T];
  }
  __global__ void laplacian(const float* in, float* out) {
    auto at = [=](unsigned row, unsigned column) { return in[row % 32 * 32 + column % 32]; };
    unsigned row = blockIdx.x;
    out[I] = at(row - 1, T) + at(row + 1, T) + at(row, T - 1) + at(row, T + 1) - 4 * at(row, T);
  }
  __global__ void softmax(const float* in, float* out) {
    float largest = in[I];
    for (int distance = 16; distance > 0; distance /= 2) largest = fmaxf(largest, __shfl_xor(largest, distance, 32));
    float weight = expf((in[I] - largest) / 64), total = weight;
    for (int distance = 16; distance > 0; distance /= 2) total += __shfl_xor(total, distance, 32);
    out[I] = weight / total;
  }
  __global__ void count_smaller(const float* sorted, const float* in, float* out, int count) {
    int low = 0, high = count;
    while (low < high) {
      int middle = (low + high) / 2;
      if (sorted[middle] < in[I]) low = middle + 1; else high = middle;
    }
    out[I] = low;
  }
  __global__ void modular_power(const float* in, float* out) {
    unsigned long long result = 1, base = fabsf(in[I]);
    for (unsigned exponent = I % 50; exponent != 0; exponent /= 2, base = base * base % 1000003) {
      if (exponent & 1) result = result * base % 1000003;
    }
    out[I] = result;
  }
let:
  n: 1024
  i: arange(n)
  x: int8((i + 1) ** 3 * 0x9E3779B1 >> 9)
  rows: reshape(x, [32, 32])
buffers:
  input: {memory: device, dtype: float32, count: n, init: x}
  ordered: {memory: device, dtype: float32, count: n, init: sort(x)}
  out: {memory: device, dtype: float32, count: n}
sections:
  - name: a tiled matrix product
    steps:
      - launch: {function: square_matrix, grid: [4, 4], block: [8, 8], args: [input, out, 32]}
      - check_buffer: {buffer: out, equals: "ravel(dot(rows, rows))"}
  - name: a bitonic sort
    steps:
      - launch: {function: bitonic_sort, grid: 1, block: n, args: [input, out]}
      - check_buffer: {buffer: out, equals: sort(x)}
  - name: a stencil on a torus
    steps:
      - launch: {function: laplacian, grid: 32, block: 32, args: [input, out]}
      - check_buffer:
          buffer: out
          equals: ravel(roll(rows, 1, 0) + roll(rows, -1, 0) + roll(rows, 1, 1) + roll(rows, -1, 1) - 4 * rows)
  - name: a softmax of each row
    steps:
      - launch: {function: softmax, grid: 8, block: 128, args: [input, out]}
      - check_buffer: {buffer: out, equals: "exp(x / 64) / repeat(sum(exp(rows / 64), 1), 32)", rtol: 1e-5}
  - name: a binary search
    steps:
      - launch: {function: count_smaller, grid: 8, block: 128, args: [ordered, input, out, n]}
      - check_buffer: {buffer: out, equals: "sum(x[:, newaxis] < x, 0)"}
  - name: powers by squaring
    steps:
      - launch: {function: modular_power, grid: 8, block: 128, args: [input, out]}
      - check_buffer: {buffer: out, equals: abs(x) ** (i % 50) % 1000003}
