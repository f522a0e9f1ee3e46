title: A kernel's shared memory and cache settings are checked, kept and harmless
tags: [module]
kernels: [launch.hip]
let:
  dynamic: hipFuncAttributeMaxDynamicSharedMemorySize
  carveout: hipFuncAttributePreferredSharedMemoryCarveout
steps:
  - let: {f: function('reverse')}
sections:
  - name: the limit of dynamic shared memory
    origin:
      - Unit_hipFuncSetAttribute_Positive_MaxDynamicSharedMemorySize
      - Unit_hipFuncSetAttribute_Positive_Parameters
      - Unit_hipFuncSetAttribute_Basic
    xfail:
      when: platform == 'amd' and hip_version <= (6, 3)
      reason: the limit is accepted and not kept
    steps:
      - repeat:
          for: bytes
          in: [0, 1024, device.sharedMemPerBlock]
          steps:
            - hipFuncSetAttribute: {func: f, attr: dynamic, value: bytes}
            - hipFuncGetAttributes: {attr: {out: a}, func: f}
            - check: a.maxDynamicSharedSizeBytes == bytes
  - name: the carveout reads back
    origin: Unit_hipFuncSetAttribute_Positive_PreferredSharedMemoryCarveout
    skip: {when: platform == 'amd', reason: HIP documents that AMD's devices ignore this hint}
    steps:
      - hipFuncSetAttribute: {func: f, attr: carveout, value: 50}
      - hipFuncGetAttributes: {attr: {out: a}, func: f}
      - check: a.preferredShmemCarveout == 50
  - name: a kernel runs with any carveout, cache preference and bank size
    origin:
      - Unit_hipFuncSetAttribute_Basic
      - Unit_hipFuncSetAttribute_Positive_Parameters
      - Unit_hipFuncSetCacheConfig_Positive_Basic
      - Unit_hipFuncSetSharedMemConfig_Positive_Basic
      - Unit_hipFuncSetSharedMemConfig_functional
      - Unit_hipDynamicShared2
    let:
      percents: [0, 100, -1]
      caches: [hipFuncCachePreferNone, hipFuncCachePreferShared, hipFuncCachePreferL1, hipFuncCachePreferEqual]
      banks: [hipSharedMemBankSizeDefault, hipSharedMemBankSizeFourByte, hipSharedMemBankSizeEightByte]
      n: 16384
    buffers:
      data: {memory: device, dtype: int32, count: n, init: arange(n)}
    steps:
      - hipFuncSetAttribute: {func: f, attr: dynamic, value: 4 * n}
      - repeat:
          for: i
          in: arange(4)
          steps:
            - hipFuncSetAttribute: {func: f, attr: carveout, value: "percents[i % 3]"}
            - hipFuncSetCacheConfig: {func: f, config: "caches[i]"}
            - hipFuncSetSharedMemConfig: {func: f, config: "banks[i % 3]"}
            - hipLaunchKernel:
                {function_address: f, numBlocks: 1, dimBlocks: 1024, args: "kernel_params('reverse', data, n)",
                 sharedMemBytes: 4 * n, stream: 0}
            - check_buffer: {buffer: data, equals: arange(n) if i % 2 else n - 1 - arange(n)}
  - name: no kernel, an unknown setting or a value out of range
    origin:
      - Unit_hipFuncSetAttribute_Negative_Parameters
      - Unit_hipFuncSetCacheConfig_Negative_Parameters
      - Unit_hipFuncSetSharedMemConfig_Negative_Parameters
    xfail:
      when: platform == 'amd' and hip_version <= (6, 3)
      reason: the arguments are not checked
    let: {most: "maximum(device.sharedMemPerBlock, device.sharedMemPerBlockOptin)"}
    steps:
      - {hipFuncSetAttribute: {func: f, attr: 999, value: 50}, expect_error: hipErrorInvalidValue}
      - {hipFuncSetAttribute: {func: f, attr: dynamic, value: -1}, expect_error: hipErrorInvalidValue}
      - {hipFuncSetAttribute: {func: f, attr: dynamic, value: most + 1}, expect_error: hipErrorInvalidValue}
      - {hipFuncSetAttribute: {func: f, attr: carveout, value: -2}, expect_error: hipErrorInvalidValue}
      - {hipFuncSetAttribute: {func: f, attr: carveout, value: 101}, expect_error: hipErrorInvalidValue}
      - hipFuncSetAttribute: {func: nullptr, attr: carveout, value: 50}
        expect_error: hipErrorInvalidDeviceFunction
      - hipFuncSetCacheConfig: {func: nullptr, config: hipFuncCachePreferNone}
        expect_error: hipErrorInvalidDeviceFunction
      - hipFuncSetSharedMemConfig: {func: nullptr, config: hipSharedMemBankSizeDefault}
        expect_error: hipErrorInvalidDeviceFunction
      - hipFuncSetCacheConfig: {func: f, config: 999}
        expect_error: hipErrorInvalidValue
      - hipFuncSetSharedMemConfig: {func: f, config: 999}
        expect_error: hipErrorInvalidValue
