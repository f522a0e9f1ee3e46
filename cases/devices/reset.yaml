title: hipDeviceReset frees a device's memory and restores its settings
tags: [devices]
sections:
  - name: each device, by another thread and then by this one
    origin: [Unit_hipDeviceReset_Positive_Basic, Unit_hipDeviceReset_Positive_Threaded]
    steps:
      - repeat:
          for: turn
          in: arange(2 * device_count)
          steps:
            - let: {d: turn // 2, elsewhere: turn % 2 == 0}
            - hipSetDevice: {deviceId: d}
            - hipGetDeviceFlags: {flags: {out: before}}
            - hipMalloc: {ptr: {out: address}, size: 500}
            - create_stream: s
            - hipDeviceSetCacheConfig: {cacheConfig: hipFuncCachePreferL1}
            - hipDeviceSetSharedMemConfig: {config: hipSharedMemBankSizeEightByte}
            - hipSetDeviceFlags: {flags: hipDeviceScheduleBlockingSync}
            - {threads: {times: 1, steps: [hipSetDevice: {deviceId: d}, hipDeviceReset: {}]}, when: elsewhere}
            - {hipDeviceReset: {}, when: not elsewhere}
            - hipDeviceGetCacheConfig: {cacheConfig: {out: cache}}
            - hipGetDeviceFlags: {flags: {out: after}}
            - hipDeviceGetSharedMemConfig: {pConfig: {out: banks}}
            - check: after == before and cache == hipFuncCachePreferNone and banks == hipSharedMemBankSizeFourByte
            - {hipFree: {ptr: address}, expect_error: hipErrorInvalidValue}
  - name: the streams of threads work before and after
    origin: [Unit_hipStreamPerThread_DeviceReset_1, Unit_hipStreamPerThread_DeviceReset_2]
    buffers:
      input: {memory: host, dtype: int32, count: 64, init: arange(64)}
      output: {memory: host, dtype: int32, count: 64}
    steps:
      - repeat:
          times: 2
          steps:
            - hipMalloc: {ptr: {out: data}, size: 256}
            - write_buffer: {buffer: output, value: 0}
            - threads:
                for: t
                in: arange(4)
                steps:
                  - memcpy: {dst: data + 64 * t, src: ptr(input) + 64 * t, bytes: 64, kind: hipMemcpyHostToDevice,
                             stream: hipStreamPerThread}
            - synchronize: device
            - memcpy: {dst: output, src: data, bytes: 256, kind: hipMemcpyDeviceToHost, stream: hipStreamPerThread}
            - hipStreamSynchronize: {stream: hipStreamPerThread}
            - check_buffer: {buffer: output, equals: arange(64)}
            - hipDeviceReset: {}
