title: A shuffle broadcasts a value that only its source lane has set
origin: https://github.com/ROCm/clr/issues/146
tags: [regression, cooperative]
source: |
  #include <hip/hip_cooperative_groups.h>
  namespace cg = cooperative_groups;

  template <bool by_tile> __global__ void take_ticket(int* counter, int* tickets) {
    auto tile = cg::tiled_partition<32>(cg::this_thread_block());
    int ticket;  // left unset in the other lanes, as in CUDA's programming guide
    if (tile.thread_rank() == 0) ticket = atomicAdd(counter, 1);
    tickets[threadIdx.x] = by_tile ? tile.shfl(ticket, 0) : __shfl(ticket, 0, 32);
  }
buffers:
  counter: {memory: device, dtype: int32, count: 1, init: 40}
  tickets: {memory: device, dtype: int32, count: 32}
sections:
  - name: by the tile's method
    steps:
      - launch: {function: take_ticket<true>, grid: 1, block: 32, args: [counter, tickets]}
      - check: counter[0] == 41 and all(tickets == 40)
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          reason: the compiler takes the unset argument for impossible, and lets every lane take a ticket
  - name: by the free function
    steps:
      - launch: {function: take_ticket<false>, grid: 1, block: 32, args: [counter, tickets]}
      - check: counter[0] == 41 and all(tickets == 40)
