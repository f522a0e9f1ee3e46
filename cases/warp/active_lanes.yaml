title: Shuffles and votes act on the lanes that are still active
tags: [warp]
include: [lanes.blocks.yaml]
kernels: [lanes.hip]
source: |
  template <class T> __global__ void shuffle(Word* masks, Word* in, int* arguments, int* widths, Word* out) {
    if (!masks[rank()]) return;
    SHUFFLES(, value)
  }
  __global__ void vote(Word* masks, int* in, Word* out) {
    if (!masks[rank()]) return;
    out[rank()] = __ballot(in[rank()]);
    out[count() + rank()] = __any(in[rank()]);
    out[2 * count() + rank()] = __all(in[rank()]);
  }
# Each of 7 widths or votes meets each of 6 patterns of lanes. The last warp of a block is partial.
let: {shape: [5, 3, 5], threads: 75, blocks: 42}
steps:
  - use: number_the_lanes
  - let:
      stays: array([lane >= 0, lane % 2 == 0, lane % 2 == 1, lane < size // 2, lane >= size // 2, noise % 5 < 3])
      group: stays[block // 7, i] - 1
  - use: find_peers
sections:
  - name: shuffles
    origin:
      [Unit_Warp_Shfl_Positive_Basic, Unit_Warp_Shfl_Up_Positive_Basic, Unit_Warp_Shfl_Down_Positive_Basic,
       Unit_Warp_Shfl_XOR_Positive_Basic, Unit_hipShflTests, Unit_runTestShfl_up, Unit_runTestShfl_Down, Unit_runTestShfl_Xor]
    matrix:
      T: [int32, uint32, long_t, ulong_t, int64, uint64, float32, float64, float16, half2_t]
    steps:
      - use: shuffle
  - name: votes
    origin:
      [Unit_Warp_Ballot_Positive_Basic, Unit_Warp_Vote_Any_Positive_Basic, Unit_Warp_Vote_All_Positive_Basic,
       Unit_AnyAll_CompileTest, Unit_ballot]
    steps:
      - use: vote
