#include <hip/hip_cooperative_groups.h>
namespace cg = cooperative_groups;

// Worked out from the built-in indices, so that it does not depend on the groups under test.
__device__ unsigned place() {
  unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  return ((block * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

// The size and rank by member functions, and then by free functions.
template <class Group> __device__ void describe(const Group& group, int* sizes, int* ranks) {
  sizes[2 * place()] = group.size(), sizes[2 * place() + 1] = cg::group_size(group);
  ranks[2 * place()] = group.thread_rank(), ranks[2 * place() + 1] = cg::thread_rank(group);
}
