title: A kernel's attributes describe its code and the device
tags: [module]
kernels: [launch.hip]
steps:
  - let: {f: function('idle')}
sections:
  - name: all at once
    origin: Unit_hipFuncGetAttributes_basic
    steps:
      - hipFuncGetAttributes: {attr: {out: a}, func: f}
      - check: a.maxThreadsPerBlock == device.maxThreadsPerBlock and a.sharedSizeBytes == 0 and a.localSizeBytes == 0
      - check: a.binaryVersion > 0 and a.ptxVersion > 0 and a.cacheModeCA in [0, 1] and a.numRegs >= 0
  - name: one at a time
    origin: Unit_hipFuncGetAttribute_Positive_Basic
    steps:
      - hipFuncGetAttribute: {value: {out: binary}, attrib: HIP_FUNC_ATTRIBUTE_BINARY_VERSION, hfunc: f}
      - hipFuncGetAttribute: {value: {out: ptx}, attrib: HIP_FUNC_ATTRIBUTE_PTX_VERSION, hfunc: f}
      - hipFuncGetAttribute: {value: {out: cache}, attrib: HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA, hfunc: f}
      - hipFuncGetAttribute: {value: {out: threads}, attrib: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, hfunc: f}
      - hipFuncGetAttribute: {value: {out: registers}, attrib: HIP_FUNC_ATTRIBUTE_NUM_REGS, hfunc: f}
      - hipFuncGetAttribute: {value: {out: shared}, attrib: HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, hfunc: f}
      - {check: binary == device.major * 10 + device.minor, when: platform == 'nvidia'}
      - check: binary > 0 and ptx > 0 and cache in [0, 1]
      - check: threads == device.maxThreadsPerBlock and registers >= 0 and shared == 0
  - name: launch bounds and static shared memory
    origin: Unit_kernel_LaunchBounds_Functional
    buffers:
      out: {memory: device, dtype: int32, count: 256}
    steps:
      - hipFuncGetAttributes: {attr: {out: a}, func: function('bounded')}
      - check: a.maxThreadsPerBlock == 256 and a.sharedSizeBytes == 1024
      - launch: {function: bounded, grid: 1, block: 256, args: [out]}
      - check_buffer: {buffer: out, equals: 255 - arange(256)}
  - name: all at once with bad arguments
    origin: Unit_hipFuncGetAttributes_Negative_Parameters
    steps:
      - hipFuncGetAttributes: {attr: nullptr, func: f}
        expect_error: hipErrorInvalidValue
      - hipFuncGetAttributes: {attr: {out: a}, func: nullptr}
        expect_error: hipErrorInvalidDeviceFunction
  - name: one with bad arguments
    origin: Unit_hipFuncGetAttribute_Negative_Parameters
    steps:
      - hipFuncGetAttribute: {value: nullptr, attrib: HIP_FUNC_ATTRIBUTE_NUM_REGS, hfunc: f}
        expect_error: hipErrorInvalidValue
      - hipFuncGetAttribute: {value: {out: v}, attrib: 999, hfunc: f}
        expect_error: hipErrorInvalidValue
      - hipFuncGetAttribute: {value: {out: v}, attrib: HIP_FUNC_ATTRIBUTE_NUM_REGS, hfunc: nullptr}
        expect_error: hipErrorInvalidResourceHandle
  - name: its name
    origin:
      - Unit_hipKernelNameRef_Positive_Basic
      - Unit_hipKernelNameRef_Negative_Parameters
      - Unit_hipKernelNameRefByPtr_Positive_Basic
      - Unit_hipKernelNameRefByPtr_Negative_StreamNullptr
      - Unit_hipKernelNameRefByPtr_Negative_KernelNullptr
    steps:
      - hipKernelNameRef: {f: f, return: {out: of_function}}
      - hipKernelNameRef: {f: nullptr, return: {out: of_nothing}}
      - check: of_function == 'idle' and of_nothing == nullptr
      - create_stream: created
      - repeat:
          for: s
          in: [nullptr, created]
          steps:
            - hipKernelNameRefByPtr: {hostFunction: f, stream: s, return: {out: of_address}}
            - hipKernelNameRefByPtr: {hostFunction: nullptr, stream: s, return: {out: of_nothing}}
            - check: of_address == 'idle' and of_nothing == nullptr
  - name: the function of a registered kernel, on each device
    origin: [Unit_hipGetFuncBySymbol_PositiveTest, Unit_hipGetFuncBySymbol_MultiDev]
    matrix: {d: [0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    buffers:
      out: {memory: device, dtype: int32, count: 64, device: d}
    steps:
      - hipSetDevice: {deviceId: d}
      - hipGetFuncBySymbol: {functionPtr: {out: found}, symbolPtr: function('number')}
      - hipModuleLaunchKernel:
          {f: found, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 64,
           sharedMemBytes: 0, stream: 0, kernelParams: nullptr, extra: "kernel_extra('number', out, 7)"}
      - check_buffer: {buffer: out, equals: 7 + arange(64)}
  - name: the function of an address that is no kernel
    origin: Unit_hipGetFuncBySymbol_NegativeTests
    buffers:
      data: {memory: host, dtype: int32, count: 1}
    steps:
      - hipGetFuncBySymbol: {functionPtr: {out: found}, symbolPtr: nullptr}
        expect_error: hipErrorInvalidDeviceFunction
      - hipGetFuncBySymbol: {functionPtr: {out: found}, symbolPtr: data}
        expect_error: hipErrorInvalidDeviceFunction
