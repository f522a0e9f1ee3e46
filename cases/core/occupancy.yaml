title: Occupancy queries give block counts that fit a multiprocessor
tags: [core, occupancy]
kernels: [common.hip]
blocks:
  suggest:
    parameters: [shared_bytes]
    steps:
      - hipModuleOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: {out: size}, f: f, dynSharedMemPerBlk: shared_bytes, blockSizeLimit: 0}
      - check: grid > 0 and 0 < size <= device.maxThreadsPerBlock
steps:
  - hipModuleLoad: {module: {out: module}, fname: code_object_file()}
  - hipModuleGetFunction: {function: {out: f}, module: module, kname: {text: nothing}}
sections:
  - name: a NULL result
    origin: Unit_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor_Negative_Parameters
    steps:
      - use: {block: suggest, with: {shared_bytes: 0}}
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: nullptr, f: f, blockSize: size, dynSharedMemPerBlk: 0}
        expect_error: hipErrorInvalidValue
  - name: a block size of zero
    origin: Unit_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor_Negative_Parameters
    steps:
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: blocks}, f: f, blockSize: 0, dynSharedMemPerBlk: 0}
        expect_error: hipErrorInvalidValue
  - name: the suggested block size
    origin: Unit_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor_Positive_RangeValidation
    matrix: {shared: [0, device.sharedMemPerBlock]}
    steps:
      - use: {block: suggest, with: {shared_bytes: shared}}
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: blocks}, f: f, blockSize: size, dynSharedMemPerBlk: shared}
      - check: blocks > 0 and blocks * size <= device.maxThreadsPerMultiProcessor
  - name: every query, with and without an open capture
    origin: Unit_OccupancyAPIs_StreamCapture
    matrix: {capturing: [false, true]}
    let: {add: function('add<int>')}
    steps:
      - create_stream: s
      - begin_capture: s
        when: capturing
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: {out: grid}, blockSize: {out: size}, f: add, dynSharedMemPerBlk: 0, blockSizeLimit: 0}
      - check: grid > 0 and 0 < size <= device.maxThreadsPerBlock
      - hipOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: blocks}, f: add, blockSize: size, dynSharedMemPerBlk: 0}
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: with_flags}, f: add, blockSize: size, dynSharedMemPerBlk: 0, flags: 0}
      - check: with_flags == blocks and 0 < blocks * size <= device.maxThreadsPerMultiProcessor
      - use: {block: suggest, with: {shared_bytes: 0}}
      - hipModuleOccupancyMaxPotentialBlockSizeWithFlags:
          {gridSize: {out: grid2}, blockSize: {out: size2}, f: f, dynSharedMemPerBlk: 0, blockSizeLimit: 0, flags: 0}
      - check: grid2 == grid and size2 == size
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: blocks}, f: f, blockSize: size, dynSharedMemPerBlk: 0}
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: with_flags}, f: f, blockSize: size, dynSharedMemPerBlk: 0, flags: 0}
      - check: with_flags == blocks and 0 < blocks * size <= device.maxThreadsPerMultiProcessor
      - end_capture: {name: captured, stream: s}
        when: capturing
      - check_graph: {node_count: 0}
        when: capturing
