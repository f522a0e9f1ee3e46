title: A device's attributes agree with its properties
tags: [devices]
blocks:
  compare:
    steps:
      - hipGetDevice: {deviceId: {out: current}}
      - repeat:
          for: pair
          in: pairs
          steps:
            - hipDeviceGetAttribute: {pi: {out: value}, attr: "pair[0]", deviceId: current}
            - check: value == pair[1]
sections:
  - name: those that both vendors have
    origin: [Unit_hipGetDeviceAttribute_CheckAttrValues, Contract_Device_GetAttributeWarpSize_MatchesProperties]
    steps:
      - let:
          pairs:
            - [hipDeviceAttributeCanMapHostMemory, device.canMapHostMemory]
            - [hipDeviceAttributeComputeCapabilityMajor, device.major]
            - [hipDeviceAttributeComputeCapabilityMinor, device.minor]
            - [hipDeviceAttributeConcurrentKernels, device.concurrentKernels]
            - [hipDeviceAttributeConcurrentManagedAccess, device.concurrentManagedAccess]
            - [hipDeviceAttributeCooperativeLaunch, device.cooperativeLaunch]
            - [hipDeviceAttributeDirectManagedMemAccessFromHost, device.directManagedMemAccessFromHost]
            - [hipDeviceAttributeEccEnabled, device.ECCEnabled]
            - [hipDeviceAttributeIntegrated, device.integrated]
            - [hipDeviceAttributeIsMultiGpuBoard, device.isMultiGpuBoard]
            - [hipDeviceAttributeL2CacheSize, device.l2CacheSize]
            - [hipDeviceAttributeManagedMemory, device.managedMemory]
            - [hipDeviceAttributeMaxBlockDimX, "device.maxThreadsDim[0]"]
            - [hipDeviceAttributeMaxBlockDimY, "device.maxThreadsDim[1]"]
            - [hipDeviceAttributeMaxBlockDimZ, "device.maxThreadsDim[2]"]
            - [hipDeviceAttributeMaxGridDimX, "device.maxGridSize[0]"]
            - [hipDeviceAttributeMaxGridDimY, "device.maxGridSize[1]"]
            - [hipDeviceAttributeMaxGridDimZ, "device.maxGridSize[2]"]
            - [hipDeviceAttributeMaxPitch, device.memPitch]
            - [hipDeviceAttributeMaxRegistersPerBlock, device.regsPerBlock]
            - [hipDeviceAttributeMaxSharedMemoryPerBlock, device.sharedMemPerBlock]
            - [hipDeviceAttributeMaxTexture1DWidth, device.maxTexture1D]
            - [hipDeviceAttributeMaxTexture2DHeight, "device.maxTexture2D[1]"]
            - [hipDeviceAttributeMaxTexture2DWidth, "device.maxTexture2D[0]"]
            - [hipDeviceAttributeMaxTexture3DDepth, "device.maxTexture3D[2]"]
            - [hipDeviceAttributeMaxTexture3DHeight, "device.maxTexture3D[1]"]
            - [hipDeviceAttributeMaxTexture3DWidth, "device.maxTexture3D[0]"]
            - [hipDeviceAttributeMaxThreadsPerBlock, device.maxThreadsPerBlock]
            - [hipDeviceAttributeMaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor]
            - [hipDeviceAttributeMemoryBusWidth, device.memoryBusWidth]
            - [hipDeviceAttributeMultiprocessorCount, device.multiProcessorCount]
            - [hipDeviceAttributePageableMemoryAccess, device.pageableMemoryAccess]
            - [hipDeviceAttributePageableMemoryAccessUsesHostPageTables, device.pageableMemoryAccessUsesHostPageTables]
            - [hipDeviceAttributePciBusId, device.pciBusID]
            - [hipDeviceAttributePciDeviceId, device.pciDeviceID]
            - [hipDeviceAttributeTextureAlignment, device.textureAlignment]
            - [hipDeviceAttributeTexturePitchAlignment, device.texturePitchAlignment]
            - [hipDeviceAttributeTotalConstantMemory, device.totalConstMem]
            - [hipDeviceAttributeWarpSize, device.warpSize]
      - use: compare
  - name: those that CUDA 13 has no property for
    origin: Unit_hipGetDeviceAttribute_CheckAttrValues
    skip: {when: "platform == 'nvidia'", reason: no such properties}
    steps:
      - let:
          pairs:
            - [hipDeviceAttributeAsicRevision, device.asicRevision]
            - [hipDeviceAttributeClockRate, device.clockRate]
            - [hipDeviceAttributeComputeMode, device.computeMode]
            - [hipDeviceAttributeCooperativeMultiDeviceLaunch, device.cooperativeMultiDeviceLaunch]
            - [hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim,
               device.cooperativeMultiDeviceUnmatchedBlockDim]
            - [hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc, device.cooperativeMultiDeviceUnmatchedFunc]
            - [hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim, device.cooperativeMultiDeviceUnmatchedGridDim]
            - [hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem,
               device.cooperativeMultiDeviceUnmatchedSharedMem]
            - [hipDeviceAttributeKernelExecTimeout, device.kernelExecTimeoutEnabled]
            - [hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, device.maxSharedMemoryPerMultiProcessor]
            - [hipDeviceAttributeMemoryClockRate, device.memoryClockRate]
      - use: compare
  - name: the addresses of AMD's flush registers
    origin: Unit_hipGetDeviceAttribute_CheckAttrValues
    skip: {when: "platform == 'nvidia'", reason: no such properties}
    buffers:
      addresses: {memory: host, dtype: uint64, count: 2}
    steps:
      - hipDeviceGetAttribute: {pi: ptr(addresses), attr: hipDeviceAttributeHdpMemFlushCntl, deviceId: 0}
      - hipDeviceGetAttribute: {pi: ptr(addresses) + 8, attr: hipDeviceAttributeHdpRegFlushCntl, deviceId: 0}
      - check: addresses[0] == device.hdpMemFlushCntl and addresses[1] == device.hdpRegFlushCntl
