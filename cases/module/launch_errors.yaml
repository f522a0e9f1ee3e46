title: A launch with an impossible shape or bad arguments is refused
tags: [module]
kernels: [launch.hip]
let:
  most: device.maxThreadsDim
  one: [1, 1, 1]
  too_much: device.sharedMemPerBlock + 1
buffers:
  out: {memory: device, dtype: int32, count: 1, init: 5}
blocks:
  refused_by_module_launch:
    parameters: [g, b, shared]
    steps:
      - hipModuleLaunchKernel:
          {f: f, gridDimX: "g[0]", gridDimY: "g[1]", gridDimZ: "g[2]", blockDimX: "b[0]", blockDimY: "b[1]",
           blockDimZ: "b[2]", sharedMemBytes: shared, stream: 0, kernelParams: nullptr, extra: nullptr}
        expect_error: hipErrorInvalidValue
  refused_by_cooperative_launch:
    parameters: [g, b, shared]
    steps:
      - hipModuleLaunchCooperativeKernel:
          {f: f, gridDimX: "g[0]", gridDimY: "g[1]", gridDimZ: "g[2]", blockDimX: "b[0]", blockDimY: "b[1]",
           blockDimZ: "b[2]", sharedMemBytes: shared, stream: 0, kernelParams: nullptr}
        expect_error: hipErrorInvalidValue
steps:
  - let: {f: function('idle')}
sections:
  - name: a module's function with no threads
    origin: Unit_hipModuleLaunchKernel_Negative_Parameters
    matrix: &empty
      part: [blocks, threads]
      axis: [0, 1, 2]
    let: &empty_shape
      grid: where(arange(3) == axis, 0, 1) if part == 'blocks' else one
      block: where(arange(3) == axis, 0, 1) if part == 'threads' else one
    steps:
      - use: {block: refused_by_module_launch, with: {g: grid, b: block, shared: 0}}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          code: hipErrorInvalidConfiguration
          reason: the launch is refused with another code than hip-tests wants
  - name: a module's cooperative function with no threads
    origin: Unit_hipModuleLaunchCooperativeKernel_Negative_Parameters
    matrix: *empty
    let: *empty_shape
    steps:
      - use: {block: refused_by_cooperative_launch, with: {g: grid, b: block, shared: 0}}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          code: hipErrorInvalidConfiguration
          reason: the launch is refused with another code than hip-tests wants
  - name: a module's function with too many threads
    origin: [Unit_hipModuleLaunchCooperativeKernel_Negative_Parameters, Unit_hipModuleLaunchKernel_Negative_Parameters]
    matrix: {shape: &too_large [["most[0] + 1", 1, 1], [1, "most[1] + 1", 1], [1, 1, "most[2] + 1"], [11, 11, 11]]}
    steps:
      - use: {block: refused_by_module_launch, with: {g: one, b: shape, shared: 0}}
      - use: {block: refused_by_cooperative_launch, with: {g: one, b: shape, shared: 0}}
  - name: a module's function with too much shared memory
    origin: [Unit_hipModuleLaunchCooperativeKernel_Negative_Parameters, Unit_hipModuleLaunchKernel_Negative_Parameters]
    skip: {when: platform == 'nvidia', reason: CUDA reports this as a cooperative launch that is too large}
    steps:
      - use: {block: refused_by_module_launch, with: {g: one, b: one, shared: too_much}}
      - use: {block: refused_by_cooperative_launch, with: {g: one, b: one, shared: too_much}}
  - name: a module's function with too many blocks
    origin: Unit_hipModuleLaunchKernel_Negative_Parameters
    matrix: {axis: [0, 1, 2]}
    steps:
      - let: {grid: "where(arange(3) == axis, device.maxGridSize[axis] + 1, 1)"}
      - use: {block: refused_by_module_launch, with: {g: grid, b: one, shared: 0}}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3) and axis > 0
          code: hipSuccess
          reason: it launches a grid that is higher or deeper than maxGridSize
  - name: no function of a module
    origin: Unit_hipModuleLaunchCooperativeKernel_Negative_Parameters
    steps:
      - hipModuleLaunchKernel:
          {f: nullptr, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 1,
           sharedMemBytes: 0, stream: 0, kernelParams: nullptr, extra: nullptr}
        expect_error: hipErrorInvalidResourceHandle
      - hipModuleLaunchCooperativeKernel:
          {f: nullptr, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 1,
           sharedMemBytes: 0, stream: 0, kernelParams: nullptr}
        expect_error: hipErrorInvalidResourceHandle
  - name: arguments given twice or not at all
    matrix: {given: [true, false]}
    steps:
      - hipModuleLaunchKernel:
          {f: function('number'), gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 1,
           sharedMemBytes: 0, stream: 0, kernelParams: "kernel_params('number', out, 1) if given else nullptr",
           extra: "kernel_extra('number', out, 2) if given else nullptr"}
        expect_error: hipErrorInvalidValue
      - check_buffer: {buffer: out, equals: 5}
  - name: a destroyed stream
    origin:
      - Unit_hipModuleLaunchCooperativeKernel_Negative_Parameters
      - Unit_hipLaunchCooperativeKernel_Negative_Parameters
    skip:
      when: platform == 'nvidia' or hip_version >= (7, 0)
      reason: in CUDA and from HIP 7, the use of a destroyed stream is undefined
    steps:
      - create_stream: s
      - destroy: s
      - hipModuleLaunchCooperativeKernel:
          {f: f, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 1, sharedMemBytes: 0,
           stream: s, kernelParams: nullptr}
        expect_error: hipErrorInvalidValue
      - hipLaunchCooperativeKernel: {f: f, gridDim: 1, blockDimX: 1, kernelParams: 0, sharedMemBytes: 0, stream: s}
        expect_error: hipErrorContextIsDestroyed
  - name: no registered kernel
    origin:
      - Unit_hipLaunchCooperativeKernel_Negative_Parameters
      - Contract_KernelLaunch_CooperativeKernel_NullFunction_IsRejected
      - Unit_hipLaunchKernel_Negative_Parameters
    steps:
      - hipLaunchKernel: {function_address: nullptr, numBlocks: 1, dimBlocks: 1, args: 0, sharedMemBytes: 0, stream: 0}
        expect_error: hipErrorInvalidDeviceFunction
      - hipLaunchCooperativeKernel: {f: 0, gridDim: 1, blockDimX: 1, kernelParams: 0, sharedMemBytes: 0, stream: 0}
        expect_error: hipErrorInvalidDeviceFunction
  - name: no kernel for the thread's own stream
    steps:
      - hipLaunchKernel_spt: {function_address: 0, numBlocks: 1, dimBlocks: 1, args: 0, sharedMemBytes: 0, stream: 0}
        expect_error: hipErrorInvalidDeviceFunction
      - hipLaunchCooperativeKernel_spt: {f: 0, gridDim: 1, blockDim: 1, kernelParams: 0, sharedMemBytes: 0, hStream: 0}
        expect_error: hipErrorInvalidDeviceFunction
  - name: no kernel to launch with events
    origin: Unit_hipExtLaunchKernel_Negative_Parameters
    steps:
      - hipExtLaunchKernel:
          {function_address: nullptr, numBlocks: 1, dimBlocks: 1, args: nullptr, sharedMemBytes: 0, stream: 0,
           startEvent: nullptr, stopEvent: nullptr, flags: 0}
        expect_error: hipErrorInvalidDeviceFunction
  - name: a registered kernel with too many threads
    steps:
      - hipLaunchKernel:
          {function_address: f, numBlocks: 1, dimBlocks: device.maxThreadsPerBlock + 1, args: nullptr,
           sharedMemBytes: 0, stream: 0}
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 4)
          code: hipErrorInvalidValue
          reason: the launch is refused with another code than hip-tests wants
  - name: a cooperative launch with too many threads
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
    matrix: {b: *too_large}
    steps:
      - hipLaunchCooperativeKernel: {f: f, gridDim: 1, blockDimX: b, kernelParams: 0, sharedMemBytes: 0, stream: 0}
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
  - name: a cooperative launch with no threads
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
    matrix: *empty
    let: *empty_shape
    steps:
      - hipLaunchCooperativeKernel:
          {f: f, gridDim: grid, blockDimX: block, kernelParams: nullptr, sharedMemBytes: 0, stream: 0}
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
        xfail:
          when: platform == 'amd' and hip_version == (6, 4)
          code: hipErrorInvalidValue
          reason: the launch is refused with another code than hip-tests wants
  - name: a cooperative grid that cannot be resident at once
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
    steps:
      - hipOccupancyMaxActiveBlocksPerMultiprocessor: {numBlocks: {out: n}, f: f, blockSize: 1, dynSharedMemPerBlk: 0}
      - hipLaunchCooperativeKernel:
          {f: f, gridDim: n * device.multiProcessorCount + 1, blockDimX: 1, kernelParams: nullptr, sharedMemBytes: 0,
           stream: 0}
        expect_error: hipErrorCooperativeLaunchTooLarge
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3) and device.major >= 10
          code: hipSuccess
          reason: the occupancy is that of one compute unit, but the device reports pairs of them as multiprocessors
  - name: a cooperative launch with too much shared memory
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
    steps:
      - hipLaunchCooperativeKernel:
          {f: f, gridDim: 1, blockDimX: 1, kernelParams: nullptr, sharedMemBytes: too_much, stream: 0}
        expect_error: hipErrorCooperativeLaunchTooLarge
