title: The block size suggested for a registered kernel is legal, and its grid fills the device
tags: [occupancy]
kernels: [common.hip]
steps:
  - let: {f: function('copy<int>')}
sections:
  - name: with and without limits
    origin:
      - Unit_hipOccupancyMaxPotentialBlockSize_Positive_RangeValidation
      - Unit_hipOccupancyMaxPotentialBlockSize_rangeValidation
    matrix: {shared: [0, device.sharedMemPerBlock], limit: [0, 256, device.maxThreadsPerBlock]}
    steps:
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: {out: size}, f: f, dynSharedMemPerBlk: shared, blockSizeLimit: limit}
      - check: 0 < size <= (limit if limit else device.maxThreadsPerBlock) and 0 < grid * size < 2 ** 32
  - name: a light kernel fills every multiprocessor
    steps:
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: {out: size}, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 256}
      - hipOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: n}, f: f, blockSize: size, dynSharedMemPerBlk: 0}
      - check: grid == n * device.multiProcessorCount and n * size == device.maxThreadsPerMultiProcessor
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3) and device.major >= 10
          reason: it counts the blocks of one compute unit, but the device reports pairs of them as multiprocessors
  - name: a limit that is no multiple of the warp size
    steps:
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: {out: size}, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 100}
      - check: 0 < size <= 100
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          reason: it rounds the block size up to whole warps, past the limit
  - name: bad arguments
    origin:
      - Unit_hipOccupancyMaxPotentialBlockSize_Negative_Parameters
      - Unit_hipOccupancyMaxPotentialBlockSize_Negative
    steps:
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: nullptr, blockSize: {out: size}, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 0}
        expect_error: hipErrorInvalidValue
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: nullptr, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 0}
        expect_error: hipErrorInvalidValue
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: {out: size}, f: nullptr, dynSharedMemPerBlk: 0, blockSizeLimit: 0}
        when: platform == 'amd'  # CUDA has only a C++ template, which takes no NULL
        expect_error: hipErrorInvalidDeviceFunction
