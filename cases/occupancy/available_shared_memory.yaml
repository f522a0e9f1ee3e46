title: The dynamic shared memory that is left for a block is what its static part does not take
tags: [occupancy]
source: |
  __global__ void reverse(int* data) {
    __shared__ int staged[1024];
    staged[threadIdx.x] = data[threadIdx.x];
    __syncthreads();
    data[threadIdx.x] = staged[1023 - threadIdx.x];
  }
steps:
  - let: {f: function('reverse')}
sections:
  - name: one block may take all that is left
    origin: Unit_hipOccupancyAvailableDynamicSMemPerBlock_Positive
    buffers:
      data: {memory: device, dtype: int32, count: 1024, init: arange(1024)}
    steps:
      - hipOccupancyAvailableDynamicSMemPerBlock: {dynamicSmemSize: {out: left}, f: f, numBlocks: 1, blockSize: 1024}
      - check: left == device.sharedMemPerBlock - 4096
      - launch: {function: reverse, grid: 1, block: 1024, args: [data], shared_bytes: left}
      - check_buffer: {buffer: data, equals: 1023 - arange(1024)}
  - name: as many blocks fit as were asked for
    matrix: {blocks: [2, 8]}
    steps:
      - hipOccupancyAvailableDynamicSMemPerBlock: {dynamicSmemSize: {out: left}, f: f, numBlocks: blocks, blockSize: 64}
      - hipOccupancyMaxActiveBlocksPerMultiprocessor: {numBlocks: {out: n}, f: f, blockSize: 64, dynSharedMemPerBlk: left}
      - check: left > 0
      - check: n >= blocks
        xfail:
          when: platform == 'nvidia' and blocks == 8
          reason: CUDA 13 leaves out the shared memory that it reserves for each block
  - name: no blocks or no threads
    origin: Unit_hipOccupancyAvailableDynamicSMemPerBlock_Negative
    steps:
      - hipOccupancyAvailableDynamicSMemPerBlock: {dynamicSmemSize: {out: left}, f: f, numBlocks: 0, blockSize: 1024}
        expect_error: hipErrorInvalidValue
      - hipOccupancyAvailableDynamicSMemPerBlock: {dynamicSmemSize: {out: left}, f: f, numBlocks: 1, blockSize: 0}
        expect_error: hipErrorInvalidValue
  - name: no kernel, or nowhere to put the size
    origin: Unit_hipOccupancyAvailableDynamicSMemPerBlock_Negative
    skip: {when: platform == 'nvidia', reason: CUDA does not promise to check these}
    steps:
      - hipOccupancyAvailableDynamicSMemPerBlock: {dynamicSmemSize: {out: left}, f: nullptr, numBlocks: 1, blockSize: 1024}
        expect_error: hipErrorInvalidDeviceFunction
      - hipOccupancyAvailableDynamicSMemPerBlock: {dynamicSmemSize: nullptr, f: f, numBlocks: 1, blockSize: 1024}
        expect_error: hipErrorInvalidValue
