title: With every device hidden, HIP's functions say that there is none, and hiprtc still works
origin:
  [Unit_NoGpuTst_hipGetDeviceCount, Unit_NoGpuTst_hipSetDevice, Unit_NoGpuTst_hipGetDevice, Unit_NoGpuTst_hipDeviceGet,
   Unit_NoGpuTst_hipDeviceGetAttribute, Unit_NoGpuTst_hipDeviceGetP2PAttribute, Unit_NoGpuTst_hipDeviceGetPCIBusId,
   Unit_NoGpuTst_hipDeviceGetByPCIBusId, Unit_NoGpuTst_hipDeviceTotalMem, Unit_NoGpuTst_hipDeviceComputeCapability,
   Unit_NoGpuTst_hipDeviceGetName, Unit_NoGpuTst_hipGetDeviceProperties, Unit_NoGpuTst_hipChooseDevice,
   Unit_NoGpuTst_hipExtGetLinkTypeAndHopCount, Unit_NoGpuTst_hipDeviceCanAccessPeer,
   Unit_NoGpuTst_hipDeviceEnablePeerAccess, Unit_NoGpuTst_hipDeviceDisablePeerAccess,
   Unit_NoGpuTst_hipDeviceGetCacheConfig, Unit_NoGpuTst_hipDeviceSetCacheConfig,
   Unit_NoGpuTst_hipDeviceGetSharedMemConfig, Unit_NoGpuTst_hipDeviceSetSharedMemConfig,
   Unit_NoGpuTst_hipDeviceGetLimit, Unit_NoGpuTst_hipGetDeviceFlags, Unit_NoGpuTst_hipSetDeviceFlags,
   Unit_NoGpuTst_hipDeviceSynchronize, Unit_NoGpuTst_hipDeviceReset, Unit_NoGpuTst_hipDeviceGetStreamPriorityRange,
   Unit_NoGpuTst_hipStreamCreate, Unit_NoGpuTst_hipStreamCreateWithFlags, Unit_NoGpuTst_hipStreamCreateWithPriority,
   Unit_NoGpuTst_hipExtStreamCreateWithCUMask, Unit_NoGpuTst_hipExtStreamGetCUMask, Unit_NoGpuTst_hipStreamSynchronize,
   Unit_NoGpuTst_hipStreamGetFlags, Unit_NoGpuTst_hipStreamGetPriority, Unit_NoGpuTst_hipStreamAddCallback,
   Unit_NoGpuTst_hipStreamBeginCapture, Unit_NoGpuTst_hipStreamIsCapturing, Unit_NoGpuTst_hipGraphCreate,
   Unit_NoGpuTst_hipEventCreate, Unit_NoGpuTst_hipEventCreateWithFlags, Unit_NoGpuTst_hipMalloc,
   Unit_NoGpuTst_hipExtMallocWithFlags, Unit_NoGpuTst_hipMallocManaged, Unit_NoGpuTst_hipMallocPitch,
   Unit_NoGpuTst_hipMemAllocPitch, Unit_NoGpuTst_hipMalloc3D, Unit_NoGpuTst_hipMallocArray,
   Unit_NoGpuTst_hipMalloc3DArray, Unit_NoGpuTst_hipMallocMipmappedArray, Unit_NoGpuTst_hipMipmappedArrayCreate,
   Unit_NoGpuTst_hipHostMalloc, Unit_NoGpuTst_hipHostFree, Unit_NoGpuTst_hipHostRegister,
   Unit_NoGpuTst_hipPointerGetAttributes, Unit_NoGpuTst_hipMemGetInfo, Unit_NoGpuTst_hipMemcpy,
   Unit_NoGpuTst_hipMemcpyWithStream, Unit_NoGpuTst_hipModuleLoad, Unit_NoGpuTst_hipModuleLoadData,
   Unit_NoGpuTst_hipModuleLoadDataEx, Unit_NoGpuTst_hipFuncGetAttributes, Unit_NoGpuTst_hipFuncSetAttribute,
   Unit_NoGpuTst_hipFuncSetCacheConfig, Unit_NoGpuTst_hipFuncSetSharedMemConfig,
   Unit_NoGpuTst_hipLaunchCooperativeKernel, Unit_NoGpuTst_hipLaunchCooperativeKernelMultiDevice,
   Unit_NoGpuTst_hipExtLaunchMultiKernelMultiDevice, Unit_NoGpuTst_hipOccupancyMaxActiveBlocksPerMultiprocessor,
   Unit_NoGpuTst_hipOccupancyMaxActiveBlocksPerMultiprocessorFlags, Unit_NoGpuTst_hipOccupancyMaxPotentialBlockSize,
   Unit_NoGpuTst_hiprtcVersion, Unit_NoGpuTst_hiprtcCreateProgram_DestroyProg, Unit_NoGpuTst_hiprtcAddNameExpression]
tags: [multiprocess]
kernels: [common.hip]
skip: {when: platform == 'nvidia', reason: hipspec does not start CUDA without a device}
let:
  path: code_object_file()
  cube: {width: 4, height: 4, depth: 4}
  floats: {x: 32, f: hipChannelFormatKindFloat}
  square: {Width: 256, Height: 256, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}
blocks:
  refusals:
    steps:
      - create_callback: callback
      - create_buffer: {name: host, memory: host, dtype: uint8, count: 64}
      # No kernel can be loaded here, so any address stands for one.
      - let: {kernel: ptr(host), launch: {func: ptr(host), gridDim: 1, blockDim: 64, stream: hipStreamPerThread}}
      - {hipGetDeviceCount: {count: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipSetDevice: {deviceId: 0}, expect_error: hipErrorNoDevice}
      - {hipGetDevice: {deviceId: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipDeviceGet: {device: {out: n}, ordinal: 0}, expect_error: hipErrorNoDevice}
      - hipDeviceGetAttribute: {pi: {out: n}, attr: hipDeviceAttributeCudaCompatibleBegin, deviceId: 0}
        expect_error: hipErrorNoDevice
      - hipDeviceGetP2PAttribute: {value: {out: n}, attr: hipDevP2PAttrPerformanceRank, srcDevice: 0, dstDevice: 1}
        expect_error: hipErrorNoDevice
      - {hipDeviceGetPCIBusId: {pciBusId: {out: name, count: 128}, len: 128, device: 0}, expect_error: hipErrorNoDevice}
      - {hipDeviceGetByPCIBusId: {device: {out: n}, pciBusId: {text: "0000:03:00.0"}}, expect_error: hipErrorNoDevice}
      - {hipDeviceTotalMem: {bytes: {out: n}, device: 0}, expect_error: hipErrorNoDevice}
      - {hipDeviceComputeCapability: {major: {out: n}, minor: {out: m}, device: 0}, expect_error: hipErrorNoDevice}
      - {hipDeviceGetName: {name: {out: name, count: 256}, len: 256, device: 0}, expect_error: hipErrorNoDevice}
      - {hipGetDeviceProperties: {prop: {out: properties}, deviceId: 0}, expect_error: hipErrorNoDevice}
      - {hipChooseDevice: {device: {out: n}, prop: {major: 0}}, expect_error: hipErrorNoDevice}
      - hipExtGetLinkTypeAndHopCount: {device1: 0, device2: 1, linktype: {out: n}, hopcount: {out: m}}
        expect_error: hipErrorNoDevice
      - {hipDeviceCanAccessPeer: {canAccessPeer: {out: n}, deviceId: 0, peerDeviceId: 1}, expect_error: hipErrorNoDevice}
      - {hipDeviceEnablePeerAccess: {peerDeviceId: 0, flags: 0}, expect_error: hipErrorNoDevice}
      - {hipDeviceDisablePeerAccess: {peerDeviceId: 1}, expect_error: hipErrorNoDevice}
      - {hipDeviceGetCacheConfig: {cacheConfig: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipDeviceSetCacheConfig: {cacheConfig: hipFuncCachePreferShared}, expect_error: hipErrorNoDevice}
      - {hipDeviceGetSharedMemConfig: {pConfig: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipDeviceSetSharedMemConfig: {config: hipSharedMemBankSizeDefault}, expect_error: hipErrorNoDevice}
      - {hipDeviceGetLimit: {pValue: {out: n}, limit: hipLimitStackSize}, expect_error: hipErrorNoDevice}
      - {hipGetDeviceFlags: {flags: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipSetDeviceFlags: {flags: 0}, expect_error: hipErrorNoDevice}
      - {hipDeviceSynchronize: {}, expect_error: hipErrorNoDevice}
      - {hipDeviceReset: {}, expect_error: hipErrorNoDevice}
      - hipDeviceGetStreamPriorityRange: {leastPriority: {out: n}, greatestPriority: {out: m}}
        expect_error: hipErrorNoDevice
      - {hipStreamCreate: {stream: {out: s}}, expect_error: hipErrorNoDevice}
      - {hipStreamCreateWithFlags: {stream: {out: s}, flags: 0}, expect_error: hipErrorNoDevice}
      - {hipStreamCreateWithPriority: {stream: {out: s}, flags: 0, priority: 0}, expect_error: hipErrorNoDevice}
      - {hipExtStreamCreateWithCUMask: {stream: {out: s}, cuMaskSize: 0, cuMask: [0]}, expect_error: hipErrorNoDevice}
      - {hipExtStreamGetCUMask: {stream: nullptr, cuMaskSize: 1, cuMask: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipStreamSynchronize: {stream: nullptr}, expect_error: hipErrorNoDevice}
      - {hipStreamGetFlags: {stream: nullptr, flags: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipStreamGetPriority: {stream: nullptr, priority: {out: n}}, expect_error: hipErrorNoDevice}
      - hipStreamAddCallback: {stream: nullptr, callback: callback, userData: nullptr, flags: 0}
        expect_error: hipErrorNoDevice
      - {hipStreamBeginCapture: {stream: nullptr, mode: hipStreamCaptureModeGlobal}, expect_error: hipErrorNoDevice}
      - hipStreamBeginCapture: {stream: hipStreamPerThread, mode: hipStreamCaptureModeGlobal}
        expect_error: hipErrorNoDevice
      - {hipStreamIsCapturing: {stream: nullptr, pCaptureStatus: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipStreamIsCapturing: {stream: hipStreamPerThread, pCaptureStatus: {out: n}}, expect_error: hipErrorNoDevice}
      - {hipGraphCreate: {pGraph: {out: g}, flags: 0}, expect_error: hipErrorNoDevice}
      - {hipEventCreate: {event: {out: event}}, expect_error: hipErrorNoDevice}
      - {hipEventCreateWithFlags: {event: {out: event}, flags: hipEventDefault}, expect_error: hipErrorNoDevice}
      - {hipMalloc: {ptr: {out: at}, size: 1024}, expect_error: hipErrorNoDevice}
      - {hipExtMallocWithFlags: {ptr: {out: at}, sizeBytes: 128, flags: 0}, expect_error: hipErrorNoDevice}
      - {hipMallocManaged: {dev_ptr: {out: at}, size: 128, flags: hipMemAttachGlobal}, expect_error: hipErrorNoDevice}
      - {hipMallocPitch: {ptr: {out: at}, pitch: {out: n}, width: 716, height: 20}, expect_error: hipErrorNoDevice}
      - hipMemAllocPitch: {dptr: {out: at}, pitch: {out: n}, widthInBytes: 128, height: 128, elementSizeBytes: 4}
        expect_error: hipErrorNoDevice
      - {hipMalloc3D: {pitchedDevPtr: {out: pitched}, extent: cube}, expect_error: hipErrorNoDevice}
      - hipMallocArray: {array: {out: at}, desc: floats, width: 256, height: 256, flags: 0}
        expect_error: hipErrorNoDevice
      - {hipMalloc3DArray: {array: {out: at}, desc: floats, extent: cube, flags: 0}, expect_error: hipErrorNoDevice}
      - hipMallocMipmappedArray: {mipmappedArray: {out: at}, desc: floats, extent: cube, numLevels: 1, flags: 0}
        expect_error: hipErrorNoDevice
      - hipMipmappedArrayCreate: {pHandle: {out: at}, pMipmappedArrayDesc: square, numMipmapLevels: 4}
        expect_error: hipErrorNoDevice
      - {hipHostMalloc: {ptr: {out: at}, size: 1024, flags: 0}, expect_error: hipErrorNoDevice}
      - {hipHostFree: {ptr: nullptr}, expect_error: hipErrorNoDevice}
      - {hipHostRegister: {hostPtr: host, sizeBytes: 64, flags: 0}, expect_error: hipErrorNoDevice}
      - {hipPointerGetAttributes: {attributes: {out: attributes}, ptr: host}, expect_error: hipErrorNoDevice}
      - {hipMemGetInfo: {free: {out: n}, total: {out: m}}, expect_error: hipErrorNoDevice}
      - hipMemcpy: {dst: host, src: ptr(host) + 32, sizeBytes: 32, kind: hipMemcpyHostToHost}
        expect_error: hipErrorNoDevice
      - hipMemcpyWithStream: {dst: host, src: ptr(host) + 32, sizeBytes: 32, kind: hipMemcpyHostToHost, stream: nullptr}
        expect_error: hipErrorNoDevice
      - {hipModuleLoad: {module: {out: module}, fname: path}, expect_error: hipErrorNoDevice}
      - {hipModuleLoadData: {module: {out: module}, image: host}, expect_error: hipErrorNoDevice}
      - hipModuleLoadDataEx: {module: {out: module}, image: host, numOptions: 0, options: nullptr, optionValues: nullptr}
        expect_error: hipErrorNoDevice
      - {hipFuncGetAttributes: {attr: {out: attributes}, func: kernel}, expect_error: hipErrorNoDevice}
      - hipFuncSetAttribute: {func: kernel, attr: hipFuncAttributeMaxDynamicSharedMemorySize, value: 0}
        expect_error: hipErrorNoDevice
      - {hipFuncSetCacheConfig: {func: kernel, config: hipFuncCachePreferShared}, expect_error: hipErrorNoDevice}
      - {hipFuncSetSharedMemConfig: {func: kernel, config: hipSharedMemBankSizeDefault}, expect_error: hipErrorNoDevice}
      - hipLaunchCooperativeKernel:
          {f: kernel, gridDim: 1, blockDimX: 1, kernelParams: nullptr, sharedMemBytes: 0, stream: nullptr}
        expect_error: hipErrorNoDevice
      - hipLaunchCooperativeKernelMultiDevice: {launchParamsList: [launch], numDevices: 1, flags: 0}
        expect_error: hipErrorNoDevice
      - hipExtLaunchMultiKernelMultiDevice: {launchParamsList: [launch], numDevices: 1, flags: 0}
        expect_error: hipErrorNoDevice
      - hipOccupancyMaxActiveBlocksPerMultiprocessor:
          {numBlocks: {out: n}, f: kernel, blockSize: 256, dynSharedMemPerBlk: 0}
        expect_error: hipErrorNoDevice
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
          {numBlocks: {out: n}, f: kernel, blockSize: 256, dynSharedMemPerBlk: 0, flags: 0}
        expect_error: hipErrorNoDevice
      - hipOccupancyMaxPotentialBlockSize:
          {gridSize: {out: n}, blockSize: {out: m}, f: kernel, dynSharedMemPerBlk: 0, blockSizeLimit: 256}
        expect_error: hipErrorNoDevice
  compiler:
    steps:
      - hiprtcVersion: {major: {out: major}, minor: {out: minor}}
      - hiprtcCreateProgram:
          {prog: {out: program}, src: {text: "__global__ void run() {}"}, name: nullptr, numHeaders: 0, headers: nullptr,
           includeNames: nullptr}
      - hiprtcAddNameExpression: {prog: program, name_expression: {text: run}}
      - hiprtcDestroyProgram: {prog: {init: program}}
steps:
  - process: {env: {HIP_VISIBLE_DEVICES: -1}, steps: [use: refusals, use: compiler]}
