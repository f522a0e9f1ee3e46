title: A launch with an impossible shape or bad arguments is refused
tags: [module]
kernels: [launch.hip]
let:
  most: device.maxThreadsDim
  empty: [[0, 1, 1], [1, 0, 1], [1, 1, 0]]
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
  refused_by_both_module_launches:
    parameters: [g, b, shared]
    steps:
      - use: {block: refused_by_module_launch, with: {g: g, b: b, shared: shared}}
      - hipModuleLaunchCooperativeKernel:
          {f: f, gridDimX: "g[0]", gridDimY: "g[1]", gridDimZ: "g[2]", blockDimX: "b[0]", blockDimY: "b[1]",
           blockDimZ: "b[2]", sharedMemBytes: shared, stream: 0, kernelParams: nullptr}
        expect_error: hipErrorInvalidValue
steps:
  - let: {f: function('idle')}
sections:
  - name: a module's function with no threads
    origin: Unit_hipModuleLaunchCooperativeKernel_Negative_Parameters
    xfail:
      when: platform == 'amd' and hip_version <= (6, 3)
      reason: it returns hipErrorInvalidConfiguration
    steps:
      - repeat:
          for: none
          in: empty
          steps:
            - use: {block: refused_by_both_module_launches, with: {g: none, b: [1, 1, 1], shared: 0}}
            - use: {block: refused_by_both_module_launches, with: {g: [1, 1, 1], b: none, shared: 0}}
  - name: a module's function with too many threads
    origin: Unit_hipModuleLaunchCooperativeKernel_Negative_Parameters
    matrix: {shape: &too_large [["most[0] + 1", 1, 1], [1, "most[1] + 1", 1], [1, 1, "most[2] + 1"], [11, 11, 11]]}
    steps:
      - use: {block: refused_by_both_module_launches, with: {g: [1, 1, 1], b: shape, shared: 0}}
  - name: a module's function with too much shared memory
    origin: Unit_hipModuleLaunchCooperativeKernel_Negative_Parameters
    skip: {when: platform == 'nvidia', reason: CUDA reports this as a cooperative launch that is too large}
    steps:
      - use: {block: refused_by_both_module_launches, with: {g: [1, 1, 1], b: [1, 1, 1], shared: too_much}}
  - name: a module's function with too many blocks
    xfail:
      when: platform == 'amd' and hip_version <= (6, 3)
      reason: it launches a grid that is higher or deeper than maxGridSize
    steps:
      - repeat:
          for: axis
          in: arange(3)
          steps:
            - let: {grid: "where(arange(3) == axis, device.maxGridSize[axis] + 1, 1)"}
            - use: {block: refused_by_module_launch, with: {g: grid, b: [1, 1, 1], shared: 0}}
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
    skip: {when: "platform == 'nvidia' or hip_version >= (7,)", reason: only HIP 6 on AMD looks for stale streams}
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
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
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
    steps:
      - hipExtLaunchKernel:
          {function_address: nullptr, numBlocks: 1, dimBlocks: 1, args: nullptr, sharedMemBytes: 0, stream: 0,
           startEvent: nullptr, stopEvent: nullptr, flags: 0}
        expect_error: hipErrorInvalidDeviceFunction
  - name: a registered kernel with too many threads
    xfail:
      when: platform == 'amd' and hip_version <= (6, 4)
      reason: it returns hipErrorInvalidValue
    steps:
      - hipLaunchKernel:
          {function_address: f, numBlocks: 1, dimBlocks: device.maxThreadsPerBlock + 1, args: nullptr,
           sharedMemBytes: 0, stream: 0}
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
  - name: a cooperative launch with too many threads
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
    matrix: {b: *too_large}
    steps:
      - hipLaunchCooperativeKernel: {f: f, gridDim: 1, blockDimX: b, kernelParams: 0, sharedMemBytes: 0, stream: 0}
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
  - name: a cooperative launch with no threads
    xfail:
      when: platform == 'amd' and hip_version == (6, 4)
      reason: it returns hipErrorInvalidValue
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
    steps:
      - repeat:
          for: none
          in: empty
          steps:
            - hipLaunchCooperativeKernel:
                {f: f, gridDim: none, blockDimX: 1, kernelParams: nullptr, sharedMemBytes: 0, stream: 0}
              expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
            - hipLaunchCooperativeKernel:
                {f: f, gridDim: 1, blockDimX: none, kernelParams: nullptr, sharedMemBytes: 0, stream: 0}
              expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
  - name: a cooperative grid that cannot be resident at once
    xfail:
      when: platform == 'amd' and hip_version <= (6, 3) and device.major >= 10
      reason: the occupancy is that of one compute unit, but the device reports pairs of them as multiprocessors
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
    steps:
      - hipOccupancyMaxActiveBlocksPerMultiprocessor: {numBlocks: {out: n}, f: f, blockSize: 1, dynSharedMemPerBlk: 0}
      - hipLaunchCooperativeKernel:
          {f: f, gridDim: n * device.multiProcessorCount + 1, blockDimX: 1, kernelParams: nullptr, sharedMemBytes: 0,
           stream: 0}
        expect_error: hipErrorCooperativeLaunchTooLarge
  - name: a cooperative launch with too much shared memory
    origin: Unit_hipLaunchCooperativeKernel_Negative_Parameters
    steps:
      - hipLaunchCooperativeKernel:
          {f: f, gridDim: 1, blockDimX: 1, kernelParams: nullptr, sharedMemBytes: too_much, stream: 0}
        expect_error: hipErrorCooperativeLaunchTooLarge
