title: A device's flags, limits and cache settings can be read and set
tags: [devices]
let:
  schedules: [hipDeviceScheduleAuto, hipDeviceScheduleSpin, hipDeviceScheduleYield, hipDeviceScheduleBlockingSync]
  extras: [0, hipDeviceMapHost, hipDeviceLmemResizeToMax, hipDeviceMapHost | hipDeviceLmemResizeToMax]
blocks:
  flags:
    steps:
      - repeat:
          for: i
          in: arange(16)
          steps:
            - hipSetDeviceFlags: {flags: "schedules[i % 4] | extras[i // 4]"}
            - hipGetDeviceFlags: {flags: {out: here}}
            - threads: {times: 1, steps: [hipSetDevice: {deviceId: d}, hipGetDeviceFlags: {flags: {out: there}}]}
            - check: here & hipDeviceScheduleMask == schedules[i % 4] and there == here
            - {check: "here == schedules[i % 4]", when: platform == 'amd'}
  caches:
    steps:
      - repeat:
          for: wanted
          in: [hipFuncCachePreferShared, hipFuncCachePreferL1, hipFuncCachePreferEqual, hipFuncCachePreferNone]
          steps:
            - threads: {times: 1, steps: [hipSetDevice: {deviceId: d}, hipDeviceSetCacheConfig: {cacheConfig: wanted}]}
            - hipDeviceGetCacheConfig: {cacheConfig: {out: cache}}
            # HIP documents the preference as a hint that AMD's devices ignore.
            - check: cache == (hipFuncCachePreferNone if platform == 'amd' else wanted)
      - repeat:
          for: wanted
          in: [hipSharedMemBankSizeEightByte, hipSharedMemBankSizeFourByte, hipSharedMemBankSizeDefault]
          steps:
            - threads: {times: 1, steps: [hipSetDevice: {deviceId: d}, hipDeviceSetSharedMemConfig: {config: wanted}]}
            - hipDeviceGetSharedMemConfig: {pConfig: {out: banks}}
            - check: banks == hipSharedMemBankSizeFourByte
  limit:
    parameters: [limit]
    steps:
      - hipDeviceGetLimit: {pValue: {out: before}, limit: limit}
      - hipDeviceSetLimit: {limit: limit, value: before + 8}
      - hipDeviceGetLimit: {pValue: {out: after}, limit: limit}
      - check: before > 0 and after >= before + 8
sections:
  - name: the defaults
    origin:
      - Unit_hipGetSetDeviceFlags_ValidFlag
      - Unit_hipDeviceGetCacheConfig_Positive_Default
      - Unit_hipDeviceGetSharedMemConfig_Positive_Default
      - Unit_hipDeviceGetLimit_CheckValidityOfOutputVal
    matrix: {d: [0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: d}
      - hipGetDeviceFlags: {flags: {out: flags}}
      - check: flags & ~(hipDeviceMapHost | hipDeviceLmemResizeToMax) in schedules
      - hipDeviceGetCacheConfig: {cacheConfig: {out: cache}}
      - hipDeviceGetSharedMemConfig: {pConfig: {out: banks}}
      - hipDeviceGetLimit: {pValue: {out: heap}, limit: hipLimitMallocHeapSize}
      - check: cache == hipFuncCachePreferNone and banks == hipSharedMemBankSizeFourByte and heap > 0
  - name: settings are shared by all threads
    origin:
      - Unit_hipGetSetDeviceFlags_SetThenGet
      - Unit_hipGetSetDeviceFlags_Threaded
      - Unit_hipDeviceSetCacheConfig_Positive_Basic
      - Unit_hipDeviceSetSharedMemConfig_Positive_Basic
      - Unit_hipDeviceGetSharedMemConfig_Positive_Basic
      - Unit_hipDeviceGetSharedMemConfig_Positive_Threaded
      - Contract_DeviceLifecycle_SetDeviceFlags_AcceptsCurrentFlags
      - Contract_DeviceLifecycle_SetSharedMemConfig_RoundTripsCurrentConfig
    steps:
      - repeat: {for: d, in: arange(device_count), steps: [hipSetDevice: {deviceId: d}, use: flags, use: caches]}
  - name: raising limits
    origin:
      - Unit_hipDeviceSetLimit_Positive_StackSize
      - Unit_hipDeviceSetLimit_Positive_MallocHeapSize
    steps:
      - use: {block: limit, with: {limit: hipLimitStackSize}}
      - use: {block: limit, with: {limit: hipLimitMallocHeapSize}}
      - {use: {block: limit, with: {limit: hipLimitPrintfFifoSize}}, when: platform == 'nvidia'}
  - name: bad arguments
    origin:
      - Unit_hipGetSetDeviceFlags_NullptrFlag
      - Unit_hipGetSetDeviceFlags_InvalidFlag
      - Unit_HipDeviceGetCacheConfig_Negative_Parameters
      - Unit_hipDeviceGetSharedMemConfig_Negative_Parameters
      - Unit_hipDeviceSetSharedMemConfig_Negative_Parameters
      - Unit_hipDeviceGetLimit_NegTst
      - Unit_hipDeviceGetLimit_Negative_Parameters
      - Unit_hipDeviceSetLimit_Negative_Parameters
    steps:
      - {hipGetDeviceFlags: {flags: nullptr}, expect_error: hipErrorInvalidValue}
      - repeat:
          for: flags
          in: [3, 5, 6, 7, 0xFFFF]
          steps: [{hipSetDeviceFlags: {flags: flags}, expect_error: hipErrorInvalidValue}]
      # In CUDA this bit is CU_CTX_COREDUMP_ENABLE.
      - {hipSetDeviceFlags: {flags: 0x20}, expect_error: hipErrorInvalidValue, when: platform == 'amd'}
      - {hipDeviceGetCacheConfig: {cacheConfig: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGetSharedMemConfig: {pConfig: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipDeviceSetSharedMemConfig: {config: -1}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGetLimit: {pValue: nullptr, limit: hipLimitMallocHeapSize}, expect_error: hipErrorInvalidValue}
      - hipDeviceGetLimit: {pValue: {out: value}, limit: 0xFF}
        expect_error: [hipErrorInvalidValue, hipErrorUnsupportedLimit]  # hip-tests takes any error
      - hipDeviceGetLimit: {pValue: {out: value}, limit: -1}
        # CUDA documents both codes.
        expect_error: &no_limit
          {amd: hipErrorUnsupportedLimit, nvidia: [hipErrorUnsupportedLimit, hipErrorInvalidValue]}
      - {hipDeviceSetLimit: {limit: -1, value: 1024}, expect_error: *no_limit}
  - name: an unknown cache preference
    origin: Unit_hipDeviceSetCacheConfig_Negative_Parameters
    steps:
      - hipDeviceSetCacheConfig: {cacheConfig: -1}
        expect_error: hipErrorInvalidValue
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          code: hipSuccess
          reason: the preference is not checked
