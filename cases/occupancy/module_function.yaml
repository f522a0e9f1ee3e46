title: The occupancy queries for a module's function agree with each other and with the device
tags: [occupancy]
kernels: [common.hip]
steps:
  - let: {f: function('copy<int>')}
sections:
  - name: the suggested grid fills the device
    origin:
      - Unit_hipModuleOccupancyMaxPotentialBlockSize_Positive_RangeValidation
      - Unit_hipModuleOccupancyMaxPotentialBlockSizeWithFlags_Positive_RangeValidation
      - Unit_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_Positive_RangeValidation
    matrix: {shared: [0, device.sharedMemPerBlock], limit: [0, 256, device.maxThreadsPerBlock]}
    steps:
      - hipModuleOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: {out: size}, f: f, dynSharedMemPerBlk: shared, blockSizeLimit: limit}
      - check: 0 < size <= (limit if limit else device.maxThreadsPerBlock) and 0 < grid * size < 2 ** 32
      - hipModuleOccupancyMaxPotentialBlockSizeWithFlags:
          {gridSize: {out: same_grid}, blockSize: {out: same_size}, f: f, dynSharedMemPerBlk: shared,
           blockSizeLimit: limit, flags: hipOccupancyDefault}
      - check: same_grid == grid and same_size == size
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: n}, f: f, blockSize: size, dynSharedMemPerBlk: shared, flags: hipOccupancyDefault}
      - check: 0 < n * size <= device.maxThreadsPerMultiProcessor and grid >= n * device.multiProcessorCount
  - name: a block size with bad arguments
    origin: Unit_hipModuleOccupancyMaxPotentialBlockSize_Negative_Parameters
    steps:
      - hipModuleOccupancyMaxPotentialBlockSize:
          {gridSize: nullptr, blockSize: {out: size}, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 0}
        expect_error: hipErrorInvalidValue
      - hipModuleOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: nullptr, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 0}
        expect_error: hipErrorInvalidValue
  - name: a block size with flags and bad arguments
    origin: Unit_hipModuleOccupancyMaxPotentialBlockSizeWithFlags_Negative_Parameters
    steps:
      - hipModuleOccupancyMaxPotentialBlockSizeWithFlags:
          {gridSize: nullptr, blockSize: {out: size}, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 0, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipModuleOccupancyMaxPotentialBlockSizeWithFlags:
          {gridSize: {out: grid}, blockSize: nullptr, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 0, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipModuleOccupancyMaxPotentialBlockSizeWithFlags:
          {gridSize: {out: grid}, blockSize: {out: size}, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 0, flags: 2}
        expect_error: hipErrorInvalidValue
  - name: active blocks with flags and bad arguments
    origin: Unit_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_Negative_Parameters
    steps:
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: nullptr, f: f, blockSize: 64, dynSharedMemPerBlk: 0, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: n}, f: f, blockSize: 0, dynSharedMemPerBlk: 0, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: n}, f: f, blockSize: 64, dynSharedMemPerBlk: 0, flags: 2}
        expect_error: hipErrorInvalidValue
