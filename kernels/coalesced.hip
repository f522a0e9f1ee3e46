// In each kernel, every stride-th thread takes a branch, and those threads form the group.

#include <hip/hip_cooperative_groups.h>
#include <stdio.h>

namespace cg = cooperative_groups;

__global__ void shift_up(const int* values, int* out, int stride, int distance) {
  if (threadIdx.x % stride != 0) return;
  cg::coalesced_group group = cg::coalesced_threads();
  out[group.thread_rank()] = group.shfl_up(values[group.thread_rank()], distance);
}

// Each member ends with the sum of the ranks up to its own in its tile.
__global__ void scan_tiles(int* out, int stride, unsigned width) {
  if (threadIdx.x % stride != 0) return;
  cg::coalesced_group group = cg::coalesced_threads();
  if (group.thread_rank() == 0) printf("scanning in %s\n", "tiles");
  group.sync();

  cg::coalesced_group tile = cg::tiled_partition(group, width);
  int sum = tile.thread_rank();
  for (unsigned reach = 1; reach < tile.size(); reach *= 2) {
    int earlier = tile.shfl_up(sum, reach);
    if (tile.thread_rank() >= reach) sum += earlier;
  }
  out[group.thread_rank()] = sum;
}
