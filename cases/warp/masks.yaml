title: The _sync shuffles, votes and matches act on the lanes of their mask, while other lanes use other masks
tags: [warp]
skip: {when: "hip_version < (7, 0)", reason: HIP 6 has them only on request}
include: [lanes.blocks.yaml]
kernels: [lanes.hip]
source: |
  template <class T> __global__ void shuffle(Word* masks, Word* in, int* arguments, int* widths, Word* out) {
    if (Word mask = masks[rank()]) { SHUFFLES(_sync, mask, value) }
  }
  __global__ void vote(Word* masks, int* in, Word* out) {
    if (Word mask = masks[rank()]) {
      out[rank()] = __ballot_sync(mask, in[rank()]);
      out[count() + rank()] = __any_sync(mask, in[rank()]);
      out[2 * count() + rank()] = __all_sync(mask, in[rank()]);
    }
  }
  template <class T> __global__ void match(Word* masks, int* in, Word* out) {
    if (Word mask = masks[rank()]) {
      int agree;
      out[rank()] = __match_any_sync(mask, T(in[rank()]));
      out[count() + rank()] = __match_all_sync(mask, T(in[rank()]), &agree);
      out[2 * count() + rank()] = agree;
    }
  }
let: {shape: device.warpSize, threads: shape, blocks: 28}
steps:
  - use: number_the_lanes
  - let:
      groups: array([lane * 0, lane % 4, lane // 12, where(lane % 9 == 0, 1, where(lane % 5 == 0, 0, -1))])
      group: groups[block // 7, i]
  - use: find_peers
sections:
  - name: shuffles
    origin: [Unit_hipShflSync, Unit_hipShflSync_Up, Unit_hipShflSync_Down, Unit_hipShflSync_Xor]
    matrix:
      T: [int16, uint16, int32, uint32, long_t, ulong_t, int64, uint64, float32, float64, float16, half2_t]
    steps:
      - use: shuffle
  - name: votes
    origin: [Unit_hipVoteSync_Ballot, Unit_hipVoteSync_Any, Unit_hipVoteSync_All]
    steps:
      - use: vote
  - name: matches
    origin: [Unit_hipMatchSync_Any, Unit_hipMatchSync_All]
    matrix:
      T: [int32, uint32, long_t, ulong_t, int64, uint64, float32, float64]
    steps:
      - let:
          value: array([i * 0 - 5, lane == 20, lane // 12, noise % 3])[block % 4, i]
          alike: sum((peers & (value[others] == value[:, newaxis])) * bits, 1)
      - create_buffer: {name: input, memory: device, dtype: int32, count: n, init: value}
      - create_buffer: {name: out, memory: device, dtype: uint64, count: [3, n]}
      - launch: {function: match<T>, grid: blocks, block: shape, args: [masks, input, out]}
      - check: out[0][active] == alike[active]
      - check: out[1][active] == (mask * (alike == mask))[active]
      - check: out[2][active] == (alike == mask)[active]
