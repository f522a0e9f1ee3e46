title: Every launch function runs each thread once, up to the largest block in each dimension
tags: [module]
kernels: [launch.hip]
matrix:
  shape:
    - {grid: [3, 2, 2], block: [4, 3, 2]}
    - {grid: [1, 1, 1], block: ["device.maxThreadsDim[0]", 1, 1]}
    - {grid: [1, 1, 1], block: [1, "device.maxThreadsDim[1]", 1]}
    - {grid: [1, 1, 1], block: [1, 1, "device.maxThreadsDim[2]"]}
let: {g: shape.grid, b: shape.block, n: prod(g) * prod(b)}
buffers:
  out: {memory: device, dtype: int32, count: n}
steps:
  - let: {f: function('number'), args: "kernel_params('number', out, 42)"}
sections:
  - name: a registered kernel
    origin: [Unit_hipLaunchKernel_Positive_Basic, Unit_hipLaunchKernel_Positive_Parameters, Unit_hipEmptyKernel]
    steps:
      - hipLaunchKernel:
          {function_address: function('idle'), numBlocks: g, dimBlocks: b, args: nullptr, sharedMemBytes: 0, stream: 0}
      - hipLaunchKernel: {function_address: f, numBlocks: g, dimBlocks: b, args: args, sharedMemBytes: 0, stream: 0}
      - check_buffer: {buffer: out, equals: 42 + arange(n)}
  - name: a registered kernel with optional events
    origin:
      - Unit_hipExtLaunchKernel_Positive_Basic
      - Unit_hipExtLaunchKernel_Positive_Parameters
      - Contract_KernelLaunch_ExtLaunchKernel_WritesExpectedValue
    steps:
      - hipExtLaunchKernel:
          {function_address: function('idle'), numBlocks: g, dimBlocks: b, args: nullptr, sharedMemBytes: 0, stream: 0,
           startEvent: nullptr, stopEvent: nullptr, flags: 0}
      - hipExtLaunchKernel:
          {function_address: f, numBlocks: g, dimBlocks: b, args: args, sharedMemBytes: 0, stream: 0,
           startEvent: nullptr, stopEvent: nullptr, flags: 0}
      - check_buffer: {buffer: out, equals: 42 + arange(n)}
  - name: a registered kernel, cooperatively
    origin:
      - Unit_hipLaunchCooperativeKernel_Positive_Basic
      - Unit_hipLaunchCooperativeKernel_Positive_Parameters
      - Contract_KernelLaunch_CooperativeKernel_WritesExpectedValue
    skip: {when: not device.cooperativeLaunch, reason: the device has no cooperative launch}
    steps:
      - hipLaunchCooperativeKernel:
          {f: function('meet'), gridDim: g, blockDimX: b, kernelParams: nullptr, sharedMemBytes: 0, stream: 0}
      - hipLaunchCooperativeKernel: {f: f, gridDim: g, blockDimX: b, kernelParams: args, sharedMemBytes: 0, stream: 0}
      - check_buffer: {buffer: out, equals: 42 + arange(n)}
  - name: registered kernels on the thread's own stream
    steps:
      - hipLaunchKernel_spt: {function_address: f, numBlocks: g, dimBlocks: b, args: args, sharedMemBytes: 0, stream: 0}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: out, equals: 42 + arange(n)}
      - hipLaunchCooperativeKernel_spt:
          {f: f, gridDim: g, blockDim: b, kernelParams: "kernel_params('number', out, 7)", sharedMemBytes: 0,
           hStream: 0}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: out, equals: 7 + arange(n)}
  - name: a module's function
    origin: Unit_hipModuleLaunchKernel_Positive_Basic
    steps:
      - launch: {function: idle, grid: g, block: b}
      - hipModuleLaunchKernel:
          {f: f, gridDimX: "g[0]", gridDimY: "g[1]", gridDimZ: "g[2]", blockDimX: "b[0]", blockDimY: "b[1]",
           blockDimZ: "b[2]", sharedMemBytes: 0, stream: 0, kernelParams: args, extra: nullptr}
      - check_buffer: {buffer: out, equals: 42 + arange(n)}
      - hipModuleLaunchKernel:
          {f: f, gridDimX: "g[0]", gridDimY: "g[1]", gridDimZ: "g[2]", blockDimX: "b[0]", blockDimY: "b[1]",
           blockDimZ: "b[2]", sharedMemBytes: 0, stream: 0, kernelParams: nullptr,
           extra: "kernel_extra('number', out, 7)"}
      - check_buffer: {buffer: out, equals: 7 + arange(n)}
  - name: a module's function, cooperatively
    origin:
      - Unit_hipModuleLaunchCooperativeKernel_Positive_Basic
      - Unit_hipModuleLaunchCooperativeKernel_Positive_Parameters
    skip: {when: not device.cooperativeLaunch, reason: the device has no cooperative launch}
    steps:
      - launch: {function: meet, grid: g, block: b, cooperative: true}
      - hipModuleLaunchCooperativeKernel:
          {f: f, gridDimX: "g[0]", gridDimY: "g[1]", gridDimZ: "g[2]", blockDimX: "b[0]", blockDimY: "b[1]",
           blockDimZ: "b[2]", sharedMemBytes: 0, stream: 0, kernelParams: args}
      - check_buffer: {buffer: out, equals: 42 + arange(n)}
