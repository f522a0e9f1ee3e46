title: Whoever sees a write that follows a fence also sees the writes before it
tags: [device]
source: |
  enum Scope { in_block, in_device, in_system };
  template <Scope scope> __device__ void fence() {
    if (scope == in_block) __threadfence_block();
    else if (scope == in_device) __threadfence();
    else __threadfence_system();
  }

  // The writer counts up the first cell and then the second. The reader, in another warp, reads them the other way round.
  constexpr int rounds = 8;
  template <Scope scope> __device__ void take_part(volatile int* cells, int* seen) {
    int rank = blockIdx.x * blockDim.x + threadIdx.x;
    for (int round = 0; round < rounds; ++round) {
      if (rank == 0) cells[0] = round + 1, fence<scope>(), cells[1] = round + 1;
      if (rank == gridDim.x * blockDim.x - 1) seen[rounds + round] = cells[1], fence<scope>(), seen[round] = cells[0];
    }
  }
  template <Scope scope> __global__ void in_global_memory(int* cells, int* seen) { take_part<scope>(cells, seen); }
  template <Scope scope> __global__ void in_shared_memory(int* cells, int* seen) {
    __shared__ int copy[2];
    if (threadIdx.x < 2) copy[threadIdx.x] = cells[threadIdx.x];
    __syncthreads();
    take_part<scope>(copy, seen);
    __syncthreads();
    if (threadIdx.x < 2) cells[threadIdx.x] = copy[threadIdx.x];
  }
matrix:
  scope: [in_block, in_device, in_system]
let: {blocks: 1 if scope == 'in_block' else 2}
buffers:
  seen: {memory: pinned, dtype: int32, count: [2, 8], init: -1}
blocks:
  check_order:
    steps:
      - synchronize: device
      - check: 0 <= seen[1] <= seen[0] <= 8
      - check_buffer: {buffer: cells, equals: 8}
sections:
  - name: shared memory
    origin: [Unit___threadfence_Positive_Basic_Shared, Unit___threadfence_block_Positive_Basic_Shared]
    buffers:
      cells: {memory: device, dtype: int32, count: 2, init: 0}
    steps:
      - launch: {function: in_shared_memory<scope>, grid: 1, block: 128, args: [cells, seen]}
      - use: check_order
  - name: global memory
    origin:
      [Unit___threadfence_Positive_Basic_Global, Unit___threadfence_Positive_Basic_Pinned,
       Unit___threadfence_Positive_Basic_Managed, Unit___threadfence_block_Positive_Basic_Global,
       Unit___threadfence_block_Positive_Basic_Pinned, Unit___threadfence_block_Positive_Basic_Managed]
    matrix:
      kind: [device, pinned, managed]
    buffers:
      cells: {memory: kind, dtype: int32, count: 2, init: 0}
    steps:
      - launch: {function: in_global_memory<scope>, grid: blocks, block: 128, args: [cells, seen]}
      - use: check_order
  - name: a peer's memory
    origin: [Unit___threadfence_Positive_Basic_Peer, Unit___threadfence_block_Positive_Basic_Peer]
    skip: {when: device_count < 2, reason: it needs two devices}
    buffers:
      cells: {memory: device, dtype: int32, count: 2, init: 0, device: 1}
    steps:
      - hipDeviceCanAccessPeer: {canAccessPeer: {out: can}, deviceId: 0, peerDeviceId: 1}
      - skip: {when: not can, reason: the devices are not peers}
      - hipDeviceEnablePeerAccess: {peerDeviceId: 1, flags: 0}
      - launch: {function: in_global_memory<scope>, grid: blocks, block: 128, args: [cells, seen]}
      - use: check_order
      - hipDeviceDisablePeerAccess: {peerDeviceId: 1}
