#include <hip/hip_cooperative_groups.h>

extern "C" {
__global__ void idle() {}
__global__ void meet() { cooperative_groups::this_grid().sync(); }

// Each thread writes first + its rank in the grid.
__global__ void number(int* out, int first) {
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  int rank = ((block * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  out[rank] = first + rank;
}

// Each thread sums what all the threads of a cooperative grid have written.
__global__ void total(int* parts, int* sums) {
  auto grid = cooperative_groups::this_grid();
  parts[grid.thread_rank()] = 10 * (grid.thread_rank() + 1);
  grid.sync();
  int sum = 0;
  for (int i = 0; i < grid.size(); i++) sum += parts[i];
  sums[grid.thread_rank()] = sum;
}

__global__ void __launch_bounds__(256, 2) bounded(int* out) {
  __shared__ int ranks[256];
  ranks[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = ranks[255 - threadIdx.x];
}

__global__ void reverse(int* data, int n) {
  extern __shared__ int staged[];
  for (int i = threadIdx.x; i < n; i += blockDim.x) staged[i] = data[i];
  __syncthreads();
  for (int i = threadIdx.x; i < n; i += blockDim.x) data[i] = staged[n - 1 - i];
}
}
