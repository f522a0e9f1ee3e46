title: One call launches a kernel on two devices
tags: [module]
kernels: [launch.hip]
skip: {when: device_count < 2, reason: needs two devices}
buffers:
  a: {memory: device, dtype: int32, count: 8}
  b: {memory: device, dtype: int32, count: 8, device: 1}
blocks:
  check_both:
    steps:
      - synchronize: s0
      - synchronize: s1
      - check: a == 10 + arange(8)
      - check: b == 20 + arange(8)
steps:
  - create_stream: s0
  - let: {f: function('number'), on_a: "kernel_params('number', a, 10)", on_b: "kernel_params('number', b, 20)"}
  - hipSetDevice: {deviceId: 1}
  - create_stream: s1
  - hipSetDevice: {deviceId: 0}
sections:
  - name: independently
    origin: Unit_hipExtLaunchMultiKernelMultiDevice_Positive_Basic
    steps:
      - hipExtLaunchMultiKernelMultiDevice:
          launchParamsList:
            - {func: f, gridDim: 2, blockDim: 4, args: on_a, stream: s0}
            - {func: f, gridDim: 2, blockDim: 4, args: on_b, stream: s1}
          numDevices: 2
          flags: 0
      - use: check_both
  - name: cooperatively
    origin: Unit_hipLaunchCooperativeKernelMultiDevice_Positive_Basic
    steps:
      - repeat:
          for: kernel
          in: "[function('meet'), f]"
          steps:
            - hipLaunchCooperativeKernelMultiDevice:
                launchParamsList:
                  - {func: kernel, gridDim: 2, blockDim: 4, args: on_a, stream: s0}
                  - {func: kernel, gridDim: 2, blockDim: 4, args: on_b, stream: s1}
                numDevices: 2
                flags: 0
      - use: check_both
  - name: a module's function, on one of them
    steps:
      - hipModuleLaunchCooperativeKernelMultiDevice:
          launchParamsList:
            - {function: f, gridDimX: 2, gridDimY: 1, gridDimZ: 1, blockDimX: 4, blockDimY: 1, blockDimZ: 1,
               hStream: s0, kernelParams: on_a}
          numDevices: 1
          flags: 0
      - synchronize: s0
      - check: a == 10 + arange(8)
  - name: no list
    steps:
      - hipExtLaunchMultiKernelMultiDevice: {launchParamsList: nullptr, numDevices: 2, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipLaunchCooperativeKernelMultiDevice: {launchParamsList: nullptr, numDevices: 2, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipModuleLaunchCooperativeKernelMultiDevice: {launchParamsList: nullptr, numDevices: 2, flags: 0}
        expect_error: hipErrorInvalidValue
  - name: no devices or unknown flags
    matrix: {bad: [{devices: 0, flags: 0}, {devices: 1, flags: 999}]}
    steps:
      - hipLaunchCooperativeKernelMultiDevice:
          launchParamsList: [{func: f, gridDim: 2, blockDim: 4, args: on_a, stream: s0}]
          numDevices: bad.devices
          flags: bad.flags
        expect_error: hipErrorInvalidValue
