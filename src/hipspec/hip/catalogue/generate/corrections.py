"""What HIP's headers declare and hip-python's declarations lose."""

from dataclasses import replace

from hipspec.hip.catalogue.generate.pxd import Declarations, Member

# A struct's anonymous union, which is declared as STRUCT_union_0 but left out of it, and the field that it follows.
_ANONYMOUS_UNIONS = {
    "hipDevResource_st": "_internal_padding",
    "hipGraphNodeParams": "reserved0",
    "hipLaunchAttribute_st": "pad",
    "hipMemAllocationProp": "type",
    "hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t": "address",
    "hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t": "address",
}
_ONE_BIT_FIELDS = "hipDeviceArch_t"
_CALLBACK_PARAMETERS = {"hipHostFn_t": ["userData"], "hipStreamCallback_t": ["stream", "status", "userData"]}
_TYPE_MACROS = {
    "hipKernelNodeAttrID": "hipLaunchAttributeID",
    "hipKernelNodeAttrValue": "hipLaunchAttributeValue",
    "hipStreamAttrID": "hipLaunchAttributeID",
    "hipStreamAttrValue": "hipLaunchAttributeValue",
}

# A number, or the name of the constant that the macro stands for.
MACROS: dict[str, int | str] = {
    "hipStreamLegacy": 1,
    "hipStreamPerThread": 2,
    "hipEventRecordDefault": 0,
    "hipEventRecordExternal": 1,
    "hipEventWaitDefault": 0,
    "hipEventWaitExternal": 1,
    "hipEventDisableSystemFence": 0x20000000,
    "hipHostAllocDefault": 0,
    "hipHostAllocPortable": 1,
    "hipHostAllocMapped": 2,
    "hipHostAllocWriteCombined": 4,
    "hipHostAllocUncached": 0x10000000,
    "hipHostMallocUncached": 0x10000000,
    "hipHostRegisterReadOnly": 8,
    "hipDeviceMallocUncached": 3,
    "hipDeviceMallocContiguous": 4,
    "hipOccupancyDisableCachingOverride": 1,
    "hipExternalMemoryDedicated": 1,
    "hipEnableDefault": 0,
    "hipEnableLegacyStream": 1,
    "hipEnablePerThreadDefaultStream": 2,
    "HIP_GET_PROC_ADDRESS_DEFAULT": 0,
    "HIP_GET_PROC_ADDRESS_LEGACY_STREAM": 1,
    "HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM": 2,
    "hipGraphKernelNodePortDefault": 0,
    "hipGraphKernelNodePortProgrammatic": 1,
    "hipGraphKernelNodePortLaunchCompletion": 2,
    "hipDrvLaunchAttributeCooperative": "hipLaunchAttributeCooperative",
    "hipKernelNodeAttributeAccessPolicyWindow": "hipLaunchAttributeAccessPolicyWindow",
    "hipKernelNodeAttributeCooperative": "hipLaunchAttributeCooperative",
    "hipKernelNodeAttributePriority": "hipLaunchAttributePriority",
    "hipStreamAttributeAccessPolicyWindow": "hipLaunchAttributeAccessPolicyWindow",
    "hipStreamAttributeSynchronizationPolicy": "hipLaunchAttributeSynchronizationPolicy",
    "hipStreamAttributeMemSyncDomainMap": "hipLaunchAttributeMemSyncDomainMap",
    "hipStreamAttributeMemSyncDomain": "hipLaunchAttributeMemSyncDomain",
    "hipStreamAttributePriority": "hipLaunchAttributePriority",
    "HIPRTC_JIT_INPUT_LLVM_BITCODE": "hipJitInputLLVMBitcode",
    "HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE": "hipJitInputLLVMBundledBitcode",
    "HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE": "hipJitInputLLVMArchivesOfBundledBitcode",
    # hip-python declares every macro as an int, which makes these negative.
    "hipEventReleaseToSystem": 0x80000000,
    "hipHostMallocNonCoherent": 0x80000000,
}

# The pointers to which the comments give the wrong direction, or none.
DIRECTIONS = {
    "in": """hipMemcpyBatchAsync.dsts hipMemGetMemPool.location hipMemSetMemPool.location
    hipDrvPointerGetAttributes.data hipMemRangeGetAttributes.data hipExtModuleLaunchKernel.kernelParams
    hipExtModuleLaunchKernel.extra hipHccModuleLaunchKernel.kernelParams hipHccModuleLaunchKernel.extra""",
    "out": """hipGraphBatchMemOpNodeGetParams.nodeParams_out hipMemcpyBatchAsync.failIdx hipMemcpy3DBatchAsync.failIdx
    hipGetChannelDesc.desc hipMipmappedArrayGetLevel.pLevelArray hipTexRefGetArray.pArray hipBindTexture.offset
    hipBindTexture2D.offset hipGetTextureAlignmentOffset.offset hipGraphExecUpdate.hErrorNode_out
    hipGraphExecUpdate.updateResult_out hipGraphKernelNodeGetAttribute.value hipDevSmResourceSplit.remainder
    hipDevSmResourceSplitByCount.remainder hipDeviceGetStreamPriorityRange.leastPriority hipStreamGetFlags.flags
    hipDeviceGetStreamPriorityRange.greatestPriority hipStreamGetId.streamId hipStreamGetPriority.priority
    hiprtcCreateProgram.prog hiprtcGetLoweredName.lowered_name""",
    "inout": "hipThreadExchangeStreamCaptureMode.mode hipDevSmResourceSplitByCount.nbGroups hiprtcDestroyProgram.prog",
}

# The first function of each run of the header that belongs to one area.
AREA_STARTS = {
    "hipCreateChannelDesc": "texture",
    "hipInit": "device",
    "hipFuncSetAttribute": "execution",
    "hipGetLastError": "error",
    "hipStreamCreate": "stream",
    "hipGraphAddBatchMemOpNode": "graph",
    "hipEventCreateWithFlags": "event",
    "hipPointerSetAttribute": "memory",
    "hipImportExternalSemaphore": "interop",
    "hipMalloc": "memory",
    "hipModuleGetGlobal": "module",
    "hipGetSymbolAddress": "memory",
    "hipGetProcAddress": "device",
    "hipMemcpyToSymbol": "memory",
    "hipDeviceCanAccessPeer": "peer",
    "hipDeviceGetDevResource": "context",
    "hipModuleLoadFatBinary": "module",
    "hipLaunchCooperativeKernel": "execution",
    "hipMemGetHandleForAddressRange": "memory",
    "hipModuleOccupancyMaxPotentialBlockSize": "occupancy",
    "hipProfilerStart": "profiler",
    "hipConfigureCall": "execution",
    "hipDrvMemcpy2DUnaligned": "memory",
    "hipExtLaunchKernel": "execution",
    "hipCreateTextureObject": "texture",
    "hipApiName": "profiler",
    "hipStreamBeginCapture": "graph",
    "hipMemAddressFree": "memory",
    "hipGraphicsMapResources": "interop",
    "hipCreateSurfaceObject": "texture",
    "hipExtEnableLogging": "profiler",
    "hiprtcGetErrorString": "rtc",
    "hipExtModuleLaunchKernel": "module",
    "hipGetDevicePropertiesR0000": "device",
    "hipGLGetDevices": "interop",
    "hipGetCmdName": "profiler",
}


def repair(declared: Declarations) -> None:
    for struct, previous in _ANONYMOUS_UNIONS.items():
        members = declared.aggregates[struct].members
        members.insert([member.name for member in members].index(previous) + 1, Member("", f"{struct}_union_0"))
    flags = declared.aggregates[_ONE_BIT_FIELDS].members
    flags[:] = [replace(flag, bits=1) for flag in flags]
    for callback, names in _CALLBACK_PARAMETERS.items():
        parameters = declared.callbacks[callback].parameters
        parameters[:] = [replace(parameter, name=name) for parameter, name in zip(parameters, names, strict=True)]
    declared.typedefs.update(_TYPE_MACROS)
