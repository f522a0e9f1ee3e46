title: The launches that take events refuse impossible shapes and bad arguments, as the plain ones do
tags: [module]
kernels: [launch.hip]
let:
  most: device.maxThreadsDim
  one: [1, 1, 1]
  too_much: device.sharedMemPerBlock + 1
  hip_6: platform == 'amd' and hip_version <= (6, 4)
buffers:
  out: {memory: device, dtype: int32, count: 1, init: 5}
blocks:
  registered:
    parameters: [g, b, shared, s, error]
    steps:
      - hipLaunchKernel: {function_address: f, numBlocks: g, dimBlocks: b, args: nullptr, sharedMemBytes: shared, stream: s}
        expect_error: error
      - hipExtLaunchKernel:
          {function_address: f, numBlocks: g, dimBlocks: b, args: nullptr, sharedMemBytes: shared, stream: s,
           startEvent: nullptr, stopEvent: nullptr, flags: 0}
        expect_error: error
  of_module:
    parameters: [g, b, shared, error]
    steps:
      - hipExtModuleLaunchKernel:
          {f: f, globalWorkSizeX: "g[0]", globalWorkSizeY: "g[1]", globalWorkSizeZ: "g[2]", localWorkSizeX: "b[0]",
           localWorkSizeY: "b[1]", localWorkSizeZ: "b[2]", sharedMemBytes: shared, hStream: nullptr, kernelParams: nullptr,
           extra: nullptr, startEvent: nullptr, stopEvent: nullptr, flags: 0}
        expect_error: error
  with_arguments:
    parameters: [f, s, params, extra, error]
    steps:
      - hipModuleLaunchKernel:
          {f: f, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 1, sharedMemBytes: 0,
           stream: s, kernelParams: params, extra: extra}
        expect_error: error
      - hipExtModuleLaunchKernel:
          {f: f, globalWorkSizeX: 1, globalWorkSizeY: 1, globalWorkSizeZ: 1, localWorkSizeX: 1, localWorkSizeY: 1,
           localWorkSizeZ: 1, sharedMemBytes: 0, hStream: s, kernelParams: params, extra: extra, startEvent: nullptr,
           stopEvent: nullptr, flags: 0}
        expect_error: error
      - check_buffer: {buffer: out, equals: 5}
steps:
  - let: {f: function('idle'), number: function('number'), args: "kernel_params('number', out, 1)"}
sections:
  - name: a registered kernel with an impossible shape
    origin: &registered [Unit_hipLaunchKernel_Negative_Parameters, Unit_hipExtLaunchKernel_Negative_Parameters]
    skip: {when: hip_6, reason: hip-tests has asked for other codes of HIP 6}
    let:
      error: hipErrorInvalidConfiguration if platform == 'amd' else hipErrorInvalidValue
    steps:
      - repeat:
          for: empty
          in: &empty [[0, 1, 1], [1, 0, 1], [1, 1, 0]]
          steps:
            - use: {block: registered, with: {g: empty, b: one, shared: 0, s: nullptr, error: error}}
            - use: {block: registered, with: {g: one, b: empty, shared: 0, s: nullptr, error: error}}
      - repeat:
          for: large
          in: &large [["most[0] + 1", 1, 1], [1, "most[1] + 1", 1], [1, 1, "most[2] + 1"], [11, 11, 11]]
          steps: [use: {block: registered, with: {g: one, b: large, shared: 0, s: nullptr, error: error}}]
  - name: a registered kernel with too much shared memory
    origin: *registered
    steps:
      - use: {block: registered, with: {g: one, b: one, shared: too_much, s: nullptr, error: hipErrorInvalidValue}}
  - name: a registered kernel in a destroyed stream
    origin: *registered
    skip: {when: not hip_6, reason: "in CUDA and from HIP 7, the use of a destroyed stream is undefined"}
    steps:
      - create_stream: s
      - destroy: s
      - use: {block: registered, with: {g: one, b: one, shared: 0, s: s, error: hipErrorInvalidValue}}
        xfail: {when: "hip_version <= (6, 3)", status: crash, reason: it aborts with "Invalid DeviceId less than 0"}
  - name: a registered kernel with a destroyed event
    origin: Unit_hipExtLaunchKernel_Negative_Parameters
    skip: {when: platform == 'nvidia', reason: it is AMD's extension}
    matrix: {which: [start, stop]}
    steps:
      - create_event: e
      - destroy: e
      - hipExtLaunchKernel:
          {function_address: f, numBlocks: 1, dimBlocks: 1, args: nullptr, sharedMemBytes: 0, stream: nullptr,
           startEvent: e if which == 'start' else nullptr, stopEvent: e if which == 'stop' else nullptr, flags: 0}
        expect_error: hipErrorInvalidValue
  - name: a module's function with an impossible shape
    skip: {when: hip_6, reason: hip-tests has asked for other codes of HIP 6}
    steps:
      - repeat:
          for: empty
          in: *empty
          steps:
            # hip-tests has asked for each of these codes in its time.
            - use:
                block: of_module
                with: {g: empty, b: one, shared: 0, error: [hipErrorInvalidValue, hipErrorInvalidConfiguration]}
            - use: {block: of_module, with: {g: one, b: empty, shared: 0, error: hipErrorInvalidConfiguration}}
      - repeat:
          for: large
          in: *large
          steps: [use: {block: of_module, with: {g: one, b: large, shared: 0, error: hipErrorInvalidConfiguration}}]
      - use: {block: of_module, with: {g: one, b: one, shared: too_much, error: hipErrorInvalidValue}}
  - name: a module's function with bad arguments
    origin: Unit_hipModuleLaunchKernel_Negative_Parameters
    buffers:
      nonsense: {memory: host, dtype: uint64, count: 5, init: 7}
    steps:
      - use: {block: with_arguments, with: {f: nullptr, s: nullptr, params: args, extra: nullptr, error: hipErrorInvalidHandle}}
      - repeat:
          for: bad
          in: [{params: args, extra: "kernel_extra('number', out, 2)"}, {params: nullptr, extra: ptr(nonsense)}]
          steps:
            - use:
                block: with_arguments
                with: {f: number, s: nullptr, params: bad.params, extra: bad.extra, error: hipErrorInvalidValue}
  - name: a module's function in another device's stream
    origin: Unit_hipModuleLaunchKernel_Negative_Parameters
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: 1}
      - create_stream: s
      - hipSetDevice: {deviceId: 0}
      - use: {block: with_arguments, with: {f: number, s: s, params: args, extra: nullptr, error: hipErrorInvalidHandle}}
        xfail:
          when: hip_6
          code: hipErrorInvalidDevice
          reason: the launch is refused with another code than hip-tests wants
