title: A coalesced group, and each half of a binary partition, votes and matches among its own threads
tags: [cooperative_groups]
skip: {when: "hip_version < (7, 0)", reason: HIP 6's hiprtc lacks these functions}
kernels: [groups.hip]
source: |
  template <class Group> __device__ void vote(const Group& group, const int* values, unsigned long long* out) {
    int value = values[place()], agree;
    out += 6 * place();
    out[0] = group.ballot(value), out[1] = group.any(value), out[2] = group.all(value);
    out[3] = group.match_any(value), out[4] = group.match_all(value, agree), out[5] = agree;
  }
  // The barrier keeps the compiler from merging the two turns.
  __global__ void by_branching(const int* sides, const int* values, unsigned long long* out) {
    for (int side = 0; side < 2; ++side) {
      if (sides[place()] == side) vote(cg::coalesced_threads(), values, out);
      __syncthreads();
    }
  }
  __global__ void by_partition(const int* sides, const int* values, unsigned long long* out) {
    vote(cg::binary_partition(cg::coalesced_threads(), sides[place()]), values, out);
  }
  __global__ void by_partition_of_tiles(const int* sides, const int* values, unsigned long long* out) {
    vote(cg::binary_partition(cg::tiled_partition<16>(cg::this_thread_block()), sides[place()]), values, out);
  }
# Each block is a warp, and each of 4 ways to split it meets each of 9 sets of values.
let:
  size: device.warpSize
  lane: arange(size)
  splits: array([lane * 0, lane % 2, lane >= 16, (lane % 3 == 0) | (lane % 5 == 0)])
  sets: array([lane * 0, lane * 0 + 7, lane % 2, lane < 16, lane >= 16, lane == 0, lane == size - 1, lane != 3, lane % 7])
  side: repeat(splits, 9, 0)
  value: tile(sets, [4, 1])
buffers:
  sides: {memory: device, dtype: int32, count: [36, size], init: side}
  values: {memory: device, dtype: int32, count: [36, size], init: value}
  out: {memory: device, dtype: uint64, count: [36, size, 6]}
blocks:
  # A bit of a mask stands for a rank in the group.
  vote:
    parameters: [span]
    steps:
      - launch: {function: kernel, grid: 36, block: size, args: [sides, values, out]}
      - let:
          peers: (side[:, :, newaxis] == side[:, newaxis]) & (lane[:, newaxis] // span == lane // span)
          bits: uint64(1 << lane)[cumsum(peers, 2) - 1]
          members: sum(where(peers, bits, uint64(0)), 2)
          ayes: sum(where(peers & (value[:, newaxis] != 0), bits, uint64(0)), 2)
          alike: sum(where(peers & (value[:, newaxis] == value[:, :, newaxis]), bits, uint64(0)), 2)
      - check: out[:, :, 0] == ayes
      - check: out[:, :, 1] == (ayes != 0)
      - check: out[:, :, 2] == (ayes == members)
      - check: out[:, :, 3] == alike
      - check: out[:, :, 4] == members * (alike == members)
      - check: out[:, :, 5] == (alike == members)
sections:
  - name: the threads of a branch
    origin:
      [Unit_coopgroups_ballot, Unit_coopgroups_any, Unit_coopgroups_coal_all, Unit_coopgroups_match_any_coal,
       Unit_coopgroups_match_all_coal]
    matrix: {kernel: [by_branching]}
    steps:
      - use: {block: vote, with: {span: size}}
  - name: a binary partition
    origin: [Unit_cg_binary_part, Unit_binary_part_ballot]
    matrix: {kernel: [by_partition]}
    steps:
      - use: {block: vote, with: {span: size}}
  - name: a binary partition of a tile
    origin: Unit_cg_binary_part
    matrix: {kernel: [by_partition_of_tiles]}
    steps:
      - use: {block: vote, with: {span: 16}}
