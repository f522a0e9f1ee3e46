title: A kernel's shared memory and cache settings are checked, kept and harmless
tags: [module]
kernels: [launch.hip]
let:
  dynamic: hipFuncAttributeMaxDynamicSharedMemorySize
  carveout: hipFuncAttributePreferredSharedMemoryCarveout
  most: maximum(device.sharedMemPerBlock, device.sharedMemPerBlockOptin)
steps:
  - let: {f: function('reverse')}
sections:
  - name: the limit of dynamic shared memory
    origin:
      - Unit_hipFuncSetAttribute_Positive_MaxDynamicSharedMemorySize
      - Unit_hipFuncSetAttribute_Positive_Parameters
      - Unit_hipFuncSetAttribute_Basic
    matrix: {bytes: [0, 1024, device.sharedMemPerBlock]}
    steps:
      - hipFuncSetAttribute: {func: f, attr: dynamic, value: bytes}
      - hipFuncGetAttributes: {attr: {out: a}, func: f}
      - check: a.maxDynamicSharedSizeBytes == bytes
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3) and bytes < device.sharedMemPerBlock
          reason: the limit is accepted and not kept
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
  - name: an unknown setting or a value out of range
    origin: Unit_hipFuncSetAttribute_Negative_Parameters
    matrix:
      bad:
        - {attr: 999, value: 50}
        - {attr: dynamic, value: -1}
        - {attr: dynamic, value: most + 1}
        - {attr: carveout, value: -2}
        - {attr: carveout, value: 101}
    steps:
      - hipFuncSetAttribute: {func: f, attr: bad.attr, value: bad.value}
        expect_error: hipErrorInvalidValue
        xfail: &unchecked
          when: platform == 'amd' and hip_version <= (6, 3)
          code: hipSuccess
          reason: the arguments are not checked
  - name: a setting for no kernel
    origin: Unit_hipFuncSetAttribute_Negative_Parameters
    steps:
      - hipFuncSetAttribute: {func: nullptr, attr: carveout, value: 50}
        expect_error: hipErrorInvalidDeviceFunction
        xfail: *unchecked
  - name: a cache preference that is unknown, or for no kernel
    origin: Unit_hipFuncSetCacheConfig_Negative_Parameters
    matrix:
      bad:
        - {func: f, config: 999, error: hipErrorInvalidValue}
        - {func: nullptr, config: hipFuncCachePreferNone, error: hipErrorInvalidDeviceFunction}
    steps:
      - hipFuncSetCacheConfig: {func: bad.func, config: bad.config}
        expect_error: bad.error
        xfail: *unchecked
  - name: a bank size that is unknown, or for no kernel
    origin: Unit_hipFuncSetSharedMemConfig_Negative_Parameters
    matrix:
      bad:
        - {func: f, config: 999, error: hipErrorInvalidValue}
        - {func: nullptr, config: hipSharedMemBankSizeDefault, error: hipErrorInvalidDeviceFunction}
    steps:
      - hipFuncSetSharedMemConfig: {func: bad.func, config: bad.config}
        expect_error: bad.error
        xfail: *unchecked
