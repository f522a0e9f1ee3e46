title: hipLaunchKernelExC and hipDrvLaunchKernelEx take a launch's shape, stream and attributes in one struct
tags: [module]
kernels: [launch.hip]
# hip-tests also goes through the template hipLaunchKernelEx, which calls hipLaunchKernelExC.
matrix:
  api: [runtime, driver]
skip: {when: not device.cooperativeLaunch, reason: the device has no cooperative launch}
let:
  together: [{id: hipLaunchAttributeCooperative, val: {cooperative: 1}}]
  one: [1, 1, 1]
  shared: 0
  s: nullptr
buffers:
  out: {memory: device, dtype: int32, count: 1024, init: 0}
blocks:
  launch:
    parameters: [f, g, b, args, attributes]
    steps:
      - hipLaunchKernelExC:
          config: {gridDim: g, blockDim: b, dynamicSmemBytes: shared, stream: s, attrs: attributes, numAttrs: len(attributes)}
          fPtr: f
          args: args
        when: api == 'runtime'
      - hipDrvLaunchKernelEx:
          config: {gridDimX: "g[0]", gridDimY: "g[1]", gridDimZ: "g[2]", blockDimX: "b[0]", blockDimY: "b[1]",
                   blockDimZ: "b[2]", sharedMemBytes: shared, hStream: s, attrs: attributes, numAttrs: len(attributes)}
          f: f
          params: args
          extra: nullptr
        when: api == 'driver'
steps:
  - let: {number: function('number'), from_42: "kernel_params('number', out, 42)"}
sections:
  - name: without attributes
    origin:
      - Contract_DriverLaunchEx_LaunchKernelExC_WritesExpectedValue
      - Contract_DriverLaunchEx_DrvLaunchKernelEx_WritesExpectedValue
      - Contract_KernelLaunch_LaunchKernelEx_WritesExpectedValue
    matrix: {blocks: [1, 3]}
    steps:
      - use: {block: launch, with: {f: number, g: [blocks, 1, 1], b: [4, 2, 2], args: from_42, attributes: []}}
      - check_buffer: {buffer: out, equals: "where(arange(1024) < 16 * blocks, 42 + arange(1024), 0)"}
  - name: any kernel may be launched cooperatively, up to the largest block
    origin:
      - Unit_hipLaunchKernelEx_With_Different_Kernels
      - Unit_hipLaunchKernelEx_With_MaxBlockDims
      - Unit_hipLaunchKernelExC_NegetiveTsts
      - Unit_hipLaunchKernelEx_NegetiveTsts
      - Unit_hipDrvLaunchKernelEx_With_Different_Kernels
      - Unit_hipDrvLaunchKernelEx_With_MaxBlockDims
    matrix:
      shape:
        - {grid: [2, 2, 1], block: [2, 2, 1]}
        - {grid: [1, 1, 1], block: ["device.maxThreadsDim[0]", 1, 1]}
        - {grid: [1, 1, 1], block: [1, "device.maxThreadsDim[1]", 1]}
        - {grid: [1, 1, 1], block: [1, 1, "device.maxThreadsDim[2]"]}
    steps:
      - use: {block: launch, with: {f: function('idle'), g: shape.grid, b: shape.block, args: nullptr, attributes: together}}
      - use: {block: launch, with: {f: function('meet'), g: shape.grid, b: shape.block, args: nullptr, attributes: together}}
      - use: {block: launch, with: {f: number, g: shape.grid, b: shape.block, args: from_42, attributes: together}}
      - synchronize: device
      - check_buffer: {buffer: out, equals: "where(arange(1024) < prod(shape.grid) * prod(shape.block), 42 + arange(1024), 0)"}
  - name: the blocks of a cooperative launch wait for each other
    origin:
      - Unit_hipLaunchKernelEx_Functional
      - Unit_hipLaunchKernelEx_With_CooperativeKernelWithArgs
      - Unit_hipDrvLaunchKernelEx_Functional
      - Unit_hipDrvLaunchKernelEx_With_CooperativeKernelWithArgs
    matrix: {threads: [1, 16]}
    let: {n: 4 * threads}
    buffers:
      sums: {memory: device, dtype: int32, count: n}
    steps:
      - use:
          block: launch
          with: {f: function('total'), g: [4, 1, 1], b: [threads, 1, 1], args: "kernel_params('total', out, sums)",
                 attributes: together}
      - check_buffer: {buffer: sums, equals: 5 * n * (n + 1)}
  - name: in a stream, with shared memory
    let: {shared: 4096}
    steps:
      - write_buffer: {buffer: out, value: arange(1024)}
      - create_stream: {name: s, flags: hipStreamNonBlocking}
      - hold_stream: s
      - use:
          block: launch
          with: {f: function('reverse'), g: one, b: [64, 1, 1], args: "kernel_params('reverse', out, 1024)", attributes: []}
      - check_buffer: {buffer: out, equals: arange(1024)}
      - release_stream: s
      - synchronize: s
      - check_buffer: {buffer: out, equals: 1023 - arange(1024)}
  - name: in a capture
    matrix: {cooperative: [false, true]}
    steps:
      - create_stream: s
      - begin_capture: s
      - use:
          block: launch
          with: {f: number, g: [2, 1, 1], b: [8, 1, 1], args: from_42, attributes: "together if cooperative else []"}
      - end_capture: {name: g, stream: s}
      - check_graph: {node_count: 1}
        xfail:
          when: platform == 'amd' and api == 'driver'
          last_seen: 7.2
          reason: hipDrvLaunchKernelEx runs the kernel at once, and the graph stays empty
      - check_buffer: {buffer: out, equals: 0}
      - run_graph: {stream: s}
      - check_buffer: {buffer: out, equals: "where(arange(1024) < 16, 42 + arange(1024), 0)"}
