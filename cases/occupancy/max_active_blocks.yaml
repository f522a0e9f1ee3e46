title: A registered kernel's active blocks fit the threads and shared memory of a multiprocessor
tags: [occupancy]
kernels: [common.hip]
steps:
  - let: {f: function('copy<int>')}
sections:
  - name: at the suggested block size
    origin:
      - Unit_hipOccupancyMaxActiveBlocksPerMultiprocessor_Positive_RangeValidation
      - Unit_hipOccupancyMaxActiveBlocksPerMultiprocessor_rangeValidation
    matrix: {shared: [0, device.sharedMemPerBlock]}
    steps:
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: {out: size}, f: f, dynSharedMemPerBlk: shared, blockSizeLimit: 0}
      - hipOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: n}, f: f, blockSize: size, dynSharedMemPerBlk: shared}
      - check: 0 < n * size <= device.maxThreadsPerMultiProcessor
      - check: n * shared <= device.sharedMemPerMultiprocessor
  - name: halving the block doubles the blocks of a light kernel
    steps:
      - hipOccupancyMaxActiveBlocksPerMultiprocessor: {numBlocks: {out: n}, f: f, blockSize: 512, dynSharedMemPerBlk: 0}
      - hipOccupancyMaxActiveBlocksPerMultiprocessor: {numBlocks: {out: m}, f: f, blockSize: 256, dynSharedMemPerBlk: 0}
      - check: m == 2 * n > 0
  - name: flags do not change the answer
    origin:
      - Unit_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ValidArgs
      - Unit_hipOccupancyMaxActiveBlocksPerMultiprocessor_Negative
    matrix: {flags: [hipOccupancyDefault, hipOccupancyDisableCachingOverride], shared: [0, 256]}
    steps:
      - hipOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: plain}, f: f, blockSize: 256, dynSharedMemPerBlk: shared}
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: n}, f: f, blockSize: 256, dynSharedMemPerBlk: shared, flags: flags}
      - check: n == plain > 0
  - name: bad arguments
    origin:
      - Unit_hipOccupancyMaxActiveBlocksPerMultiprocessor_Negative_Parameters
      - Unit_hipOccupancyMaxActiveBlocksPerMultiprocessor_Negative
    steps:
      - hipOccupancyMaxActiveBlocksPerMultiprocessor: {numBlocks: nullptr, f: f, blockSize: 64, dynSharedMemPerBlk: 0}
        expect_error: hipErrorInvalidValue
      - hipOccupancyMaxActiveBlocksPerMultiprocessor: {numBlocks: {out: n}, f: f, blockSize: 0, dynSharedMemPerBlk: 0}
        expect_error: hipErrorInvalidValue
      - hipOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: n}, f: f, blockSize: 0, dynSharedMemPerBlk: 2 ** 64 - 1}
        expect_error: hipErrorInvalidValue
      - hipOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: n}, f: nullptr, blockSize: 64, dynSharedMemPerBlk: 0}
        expect_error: hipErrorInvalidDeviceFunction
  - name: bad arguments with flags
    origin: Unit_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_InvalidArgs
    steps:
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: a, init: 0}, f: f, blockSize: 0, dynSharedMemPerBlk: 0, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: b, init: 0}, f: nullptr, blockSize: 256, dynSharedMemPerBlk: 0, flags: 0}
        expect_error: hipErrorInvalidDeviceFunction
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: c, init: 0}, f: f, blockSize: 256, dynSharedMemPerBlk: 0, flags: 0xFFFFFFFF}
        expect_error: hipErrorInvalidValue
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: nullptr, f: f, blockSize: 256, dynSharedMemPerBlk: 0, flags: 0}
        expect_error: hipErrorInvalidValue
      - check: a == b == c == 0
  - name: no block is active if one cannot fit
    origin: Unit_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_InvalidArgs
    matrix: {too: [{threads: 2 ** 31 - 1, bytes: 0}, {threads: 256, bytes: 2 ** 31 - 1}]}
    steps:
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: n}, f: f, blockSize: too.threads, dynSharedMemPerBlk: too.bytes, flags: 0}
      - check: n == 0
