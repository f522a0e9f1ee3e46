title: The driver's settings of a context work, or say that they are not supported
tags: [devices]
# HIP documents these functions as deprecated, and most of them as unsupported on AMD's devices.
steps:
  - hipFree: {ptr: nullptr}
  - hipCtxGetCurrent: {ctx: {out: context}}
sections:
  - name: reading them
    origin:
      - Contract_ContextConfig_GetCacheConfig_ReturnsEnumOrNotSupported
      - Contract_ContextConfig_GetSharedMemConfig_ReturnsEnumOrNotSupported
      - Contract_ContextConfig_GetFlags_ReturnsScheduleOrNotSupported
      - Contract_ContextMutation_GetApiVersion_ReportsVersionOrNotSupported
      - Contract_ContextMutation_Synchronize_ReportsSupportedOrNotSupported
    steps:
      - {hipCtxGetCacheConfig: {cacheConfig: {out: cache}}, expect_error: &unsupported {amd: hipErrorNotSupported}}
      - {hipCtxGetFlags: {flags: {out: flags}}, expect_error: *unsupported}
      - {hipCtxGetApiVersion: {ctx: context, apiVersion: {out: version}}, expect_error: *unsupported}
      - {hipCtxSynchronize: {}, expect_error: *unsupported}
      - check: cache == hipFuncCachePreferNone and flags & hipDeviceScheduleMask == hipDeviceScheduleAuto and version > 0
        when: platform == 'nvidia'
      - hipCtxGetSharedMemConfig: {pConfig: {out: banks}}
      - check: banks == hipSharedMemBankSizeFourByte
  - name: setting them
    origin:
      - Contract_ContextConfig_SetCacheConfig_IsAcceptedOrUnsupported_RejectsInvalid
      - Contract_ContextConfig_SetSharedMemConfig_IsAcceptedOrUnsupported
      - Contract_DeviceLifecycle_PrimaryCtxSetFlags_IsAcceptedOrInUse
    steps:
      - {hipCtxSetCacheConfig: {cacheConfig: hipFuncCachePreferNone}, expect_error: *unsupported}
      - {hipCtxSetCacheConfig: {cacheConfig: 0x100}, expect_error: any}
      - {hipCtxSetSharedMemConfig: {config: hipSharedMemBankSizeDefault}, expect_error: *unsupported}
      - hipDevicePrimaryCtxSetFlags: {dev: 0, flags: hipDeviceScheduleAuto}
        expect_error: {amd: hipErrorContextAlreadyInUse}
  - name: a context as its own peer
    origin: Contract_ContextConfig_PeerAccessSelf_IsRejectedOrUnsupportedOrNoOp
    steps:
      - {hipCtxEnablePeerAccess: {peerCtx: context, flags: 0}, expect_error: {nvidia: any}}
      - {hipCtxDisablePeerAccess: {peerCtx: context}, expect_error: {nvidia: any}}
  - name: a device works after its primary context was reset
    origin: Contract_DeviceLifecycle_PrimaryCtxReset_LeavesDeviceUsable
    steps:
      - hipDevicePrimaryCtxReset: {dev: 0}
      - hipSetDevice: {deviceId: 0}
      - create_buffer: {name: data, memory: device, dtype: uint8, count: 64}
      - memset: {dst: data, value: 7}
      - check_buffer: {buffer: data, equals: 7}
