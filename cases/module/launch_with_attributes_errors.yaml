title: hipLaunchKernelExC and hipDrvLaunchKernelEx refuse what other launches refuse
tags: [module]
kernels: [launch.hip]
skip: {when: not device.cooperativeLaunch, reason: the device has no cooperative launch}
let:
  together: [{id: hipLaunchAttributeCooperative, val: {cooperative: 1}}]
buffers:
  out: {memory: device, dtype: int32, count: 64, init: 0}
steps:
  - let: {f: function('number'), args: "kernel_params('number', out, 42)"}
sections:
  - name: a registered kernel
    origin: [Unit_hipLaunchKernelExC_NegetiveTsts, Unit_hipLaunchKernelEx_NegetiveTsts]
    let:
      good: {gridDim: 4, blockDim: 16, attrs: together, numAttrs: 1}
      empty: {gridDim: 0, blockDim: 0, attrs: together, numAttrs: 1}
    steps:
      - {hipLaunchKernelExC: {config: good, fPtr: nullptr, args: args}, expect_error: hipErrorInvalidDeviceFunction}
      - {hipLaunchKernelExC: {config: good, fPtr: f, args: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipLaunchKernelExC: {config: empty, fPtr: f, args: args}, expect_error: hipErrorInvalidConfiguration}
      - check_buffer: {buffer: out, equals: 0}
      - hipLaunchKernelExC: {config: good, fPtr: f, args: args}
      - check_buffer: {buffer: out, equals: 42 + arange(64)}
  - name: a module's function
    origin: Unit_hipDrvLaunchKernelEx_NegTsts
    let:
      good: {gridDimX: 4, gridDimY: 1, gridDimZ: 1, blockDimX: 16, blockDimY: 1, blockDimZ: 1, attrs: together, numAttrs: 1}
      empty: {gridDimX: 0, gridDimY: 1, gridDimZ: 1, blockDimX: 0, blockDimY: 1, blockDimZ: 1, attrs: together, numAttrs: 1}
    steps:
      - {hipDrvLaunchKernelEx: {config: nullptr, f: f, params: args, extra: nullptr}, expect_error: hipErrorInvalidValue}
      - hipDrvLaunchKernelEx: {config: good, f: nullptr, params: args, extra: nullptr}
        expect_error: hipErrorInvalidResourceHandle
      - {hipDrvLaunchKernelEx: {config: good, f: f, params: nullptr, extra: nullptr}, expect_error: hipErrorInvalidValue}
      - hipDrvLaunchKernelEx: {config: empty, f: f, params: args, extra: nullptr}
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
      - check_buffer: {buffer: out, equals: 0}
      - hipDrvLaunchKernelEx: {config: good, f: f, params: args, extra: nullptr}
      - check_buffer: {buffer: out, equals: 42 + arange(64)}
