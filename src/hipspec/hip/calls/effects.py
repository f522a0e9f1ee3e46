"""What each HIP function leaves behind when it succeeds. One with the suffix `_spt` does as its namesake."""

from enum import Enum, auto


class ProcessChange(Enum):
    """A change to the whole process that can be undone, which saves a new worker."""

    CAPTURE_MODE = auto()
    DEFAULT_POOL = auto()
    FAILED_CAPTURE = auto()
    GRAPH_MEMORY = auto()
    KERNEL_SETTINGS = auto()


def _names(*groups: str) -> list[str]:
    return " ".join(groups).split()


# Each destroyer, with the functions that create what it takes as its one argument.
CREATES = {
    "hipGraphDestroy": "hipGraphCreate hipGraphClone hipStreamEndCapture",
    "hipGraphExecDestroy": "hipGraphInstantiate hipGraphInstantiateWithFlags hipGraphInstantiateWithParams",
    "hipStreamDestroy": "hipStreamCreate hipStreamCreateWithFlags hipStreamCreateWithPriority "
    "hipExtStreamCreateWithCUMask hipExecutionCtxStreamCreate",
    "hipEventDestroy": "hipEventCreate hipEventCreateWithFlags hipIpcOpenEventHandle",
    "hipFree": "hipMalloc hipExtMallocWithFlags hipMallocManaged hipMallocPitch hipMemAllocPitch hipMalloc3D "
    "hipMallocAsync hipMallocFromPoolAsync hipExternalMemoryGetMappedBuffer",
    "hipHostFree": "hipHostMalloc hipHostAlloc hipMallocHost hipMemAllocHost",
    "hipHostUnregister": "hipHostRegister",
    "hipFreeArray": "hipMallocArray hipMalloc3DArray",
    "hipArrayDestroy": "hipArrayCreate hipArray3DCreate",
    "hipModuleUnload": "hipModuleLoad hipModuleLoadData hipModuleLoadDataEx hipModuleLoadFatBinary",
    "hipLibraryUnload": "hipLibraryLoadData hipLibraryLoadFromFile",
    "hipMemPoolDestroy": "hipMemPoolCreate",
    "hipFreeMipmappedArray": "hipMallocMipmappedArray hipExternalMemoryGetMappedMipmappedArray",
    "hipMipmappedArrayDestroy": "hipMipmappedArrayCreate",
    "hipDestroyTextureObject": "hipCreateTextureObject",
    "hipTexObjectDestroy": "hipTexObjectCreate",
    "hipDestroySurfaceObject": "hipCreateSurfaceObject",
    "hipLinkDestroy": "hipLinkCreate",
    "hiprtcLinkDestroy": "hiprtcLinkCreate",
    "hipIpcCloseMemHandle": "hipIpcOpenMemHandle",
    "hipDestroyExternalMemory": "hipImportExternalMemory",
    "hipDestroyExternalSemaphore": "hipImportExternalSemaphore",
    "hipExecutionCtxDestroy": "hipGreenCtxCreate",
}
DESTROYS = [*CREATES, "hipFreeAsync", "hipFreeHost"]

# `Resources` follows these one by one, since what they leave depends on their arguments or on later calls.
FOLLOWED = _names(
    # Teardown ends a capture, and goes back to device 0.
    """
    hipSetDevice hipStreamBeginCapture hipStreamBeginCaptureToGraph
    """,
    # These change the process if they are given a device's own pool or stream.
    """
    hipStreamSetAttribute hipStreamCopyAttributes hipMemPoolSetAttribute hipMemPoolSetAccess
    """,
    # This changes the graphs' memory if the node allocates.
    """
    hipGraphAddNode
    """,
    # These change the process if the scenario keeps a reference to the end.
    """
    hipUserObjectCreate hipUserObjectRelease hipUserObjectRetain hipGraphRetainUserObject
    hipMemAddressReserve hipMemAddressFree hipMemCreate hipMemRetainAllocationHandle hipMemRelease hipMemMap hipMemUnmap
    """,
)

UNDONE = {
    ProcessChange.CAPTURE_MODE: "hipThreadExchangeStreamCaptureMode",
    ProcessChange.GRAPH_MEMORY: "hipGraphAddMemAllocNode hipDeviceSetGraphMemAttribute",
    ProcessChange.KERNEL_SETTINGS: "hipFuncSetAttribute hipFuncSetCacheConfig hipFuncSetSharedMemConfig",
}

# The worker is replaced after these.
CHANGES_THE_PROCESS = _names(
    # Ties to OpenGL or to a profiler
    """
    hipGLGetDevices hipGraphicsGLRegisterBuffer hipGraphicsGLRegisterImage hipRegisterTracerCallback
    """,
    # Settings of a device, a context, a library or the runtime
    """
    hipDeviceReset hipSetValidDevices hipDeviceSetMemPool hipDeviceSetCacheConfig hipDeviceSetLimit
    hipDeviceSetSharedMemConfig hipSetDeviceFlags hipKernelSetAttribute
    hipMemSetMemPool hipDeviceEnablePeerAccess hipDeviceDisablePeerAccess hipCtxCreate
    hipCtxDestroy hipCtxPopCurrent hipCtxPushCurrent hipCtxSetCurrent hipCtxSetCacheConfig hipCtxSetSharedMemConfig
    hipCtxEnablePeerAccess hipCtxDisablePeerAccess hipDevicePrimaryCtxRelease hipDevicePrimaryCtxRetain
    hipDevicePrimaryCtxReset hipDevicePrimaryCtxSetFlags hipProfilerStart hipProfilerStop
    hipExtEnableLogging hipExtDisableLogging hipExtSetLoggingParams
    """,
    # The thread's stack of launch configurations
    """
    hipConfigureCall hipSetupArgument hipLaunchByPtr
    """,
    # Texture references, which are global
    """
    hipModuleGetTexRef hipBindTextureToMipmappedArray hipTexRefSetAddressMode hipTexRefSetArray hipTexRefSetFilterMode
    hipTexRefSetFlags hipTexRefSetFormat hipBindTexture hipBindTexture2D hipBindTextureToArray hipUnbindTexture
    hipTexRefSetAddress hipTexRefSetAddress2D hipTexRefSetMaxAnisotropy hipTexRefSetBorderColor
    hipTexRefSetMipmapFilterMode hipTexRefSetMipmapLevelBias hipTexRefSetMipmapLevelClamp hipTexRefSetMipmappedArray
    """,
    # File descriptors, and what is shared with another process or API
    """
    hipMemPoolExportToShareableHandle hipMemPoolImportFromShareableHandle hipMemPoolImportPointer
    hipMemGetHandleForAddressRange hipMemExportToShareableHandle hipMemImportFromShareableHandle hipGraphicsMapResources
    hipGraphicsUnmapResources hipGraphicsUnregisterResource hipMemMapArrayAsync
    """,
)

NO_EFFECT = _names(
    # A program is host memory that nothing else sees, and is left if the scenario does not destroy it.
    """
    hiprtcAddNameExpression hiprtcCompileProgram hiprtcCreateProgram hiprtcDestroyProgram hiprtcGetBitcode
    hiprtcGetBitcodeSize hiprtcGetCode hiprtcGetCodeSize hiprtcGetErrorString hiprtcGetLoweredName hiprtcGetProgramLog
    hiprtcGetProgramLogSize hiprtcLinkAddData hiprtcLinkAddFile hiprtcLinkComplete hiprtcVersion
    """,
    # A graph owns its nodes and their settings, and a link state its inputs and its output.
    """
    hipGraphAddBatchMemOpNode hipGraphBatchMemOpNodeGetParams hipGraphBatchMemOpNodeSetParams
    hipGraphExecBatchMemOpNodeSetParams hipLinkAddData hipLinkAddFile hipLinkComplete hipStreamUpdateCaptureDependencies
    hipGraphAddDependencies hipGraphRemoveDependencies hipGraphGetEdges hipGraphGetNodes hipGraphGetRootNodes
    hipGraphNodeGetDependencies hipGraphNodeGetDependentNodes hipGraphNodeGetType hipGraphDestroyNode
    hipGraphNodeFindInClone hipGraphExecGetFlags hipGraphNodeSetParams hipGraphExecNodeSetParams hipGraphExecUpdate
    hipGraphAddKernelNode hipGraphKernelNodeGetParams hipGraphKernelNodeSetParams hipGraphExecKernelNodeSetParams
    hipDrvGraphAddMemcpyNode hipGraphAddMemcpyNode hipGraphMemcpyNodeGetParams hipGraphMemcpyNodeSetParams
    hipGraphKernelNodeSetAttribute hipGraphKernelNodeGetAttribute hipGraphExecMemcpyNodeSetParams
    hipGraphAddMemcpyNode1D hipGraphMemcpyNodeSetParams1D hipGraphExecMemcpyNodeSetParams1D
    hipGraphAddMemcpyNodeFromSymbol hipGraphMemcpyNodeSetParamsFromSymbol hipGraphExecMemcpyNodeSetParamsFromSymbol
    hipGraphAddMemcpyNodeToSymbol hipGraphMemcpyNodeSetParamsToSymbol hipGraphExecMemcpyNodeSetParamsToSymbol
    hipGraphAddMemsetNode hipGraphMemsetNodeGetParams hipGraphMemsetNodeSetParams hipGraphExecMemsetNodeSetParams
    hipGraphAddHostNode hipGraphHostNodeGetParams hipGraphHostNodeSetParams hipGraphExecHostNodeSetParams
    hipGraphAddChildGraphNode hipGraphChildGraphNodeGetGraph hipGraphExecChildGraphNodeSetParams hipGraphAddEmptyNode
    hipGraphAddEventRecordNode hipGraphEventRecordNodeGetEvent hipGraphEventRecordNodeSetEvent
    hipGraphExecEventRecordNodeSetEvent hipGraphAddEventWaitNode hipGraphEventWaitNodeGetEvent
    hipGraphEventWaitNodeSetEvent hipGraphExecEventWaitNodeSetEvent hipGraphMemAllocNodeGetParams hipGraphAddMemFreeNode
    hipGraphMemFreeNodeGetParams hipGraphReleaseUserObject hipGraphDebugDotPrint hipGraphKernelNodeCopyAttributes
    hipGraphNodeSetEnabled hipGraphNodeGetEnabled hipGraphAddExternalSemaphoresWaitNode
    hipGraphAddExternalSemaphoresSignalNode hipGraphExternalSemaphoresSignalNodeSetParams
    hipGraphExternalSemaphoresWaitNodeSetParams hipGraphExternalSemaphoresSignalNodeGetParams
    hipGraphExternalSemaphoresWaitNodeGetParams hipGraphExecExternalSemaphoresSignalNodeSetParams
    hipGraphExecExternalSemaphoresWaitNodeSetParams hipDrvGraphMemcpyNodeGetParams hipDrvGraphMemcpyNodeSetParams
    hipDrvGraphAddMemsetNode hipDrvGraphAddMemFreeNode hipDrvGraphExecMemcpyNodeSetParams
    hipDrvGraphExecMemsetNodeSetParams
    """,
    # Work, which has ended by teardown. Kernels with device variables are loaded anew.
    """
    hipDeviceSynchronize hipStreamSynchronize hipStreamWaitEvent hipStreamAddCallback hipStreamWaitValue32
    hipStreamWaitValue64 hipStreamWriteValue32 hipStreamWriteValue64 hipStreamBatchMemOp hipEventRecordWithFlags
    hipEventRecord hipEventSynchronize hipSignalExternalSemaphoresAsync hipWaitExternalSemaphoresAsync hipMemcpy
    hipMemcpyWithStream hipMemcpyHtoD hipMemcpyDtoH hipMemcpyDtoD hipMemcpyAtoD hipMemcpyDtoA hipMemcpyAtoA
    hipMemcpyHtoDAsync hipMemcpyDtoHAsync hipMemcpyDtoDAsync hipMemcpyAtoHAsync hipMemcpyHtoAAsync hipMemcpyToSymbol
    hipMemcpyToSymbolAsync hipMemcpyFromSymbol hipMemcpyFromSymbolAsync hipMemcpyAsync hipMemset hipMemsetD8
    hipMemsetD8Async hipMemsetD16 hipMemsetD16Async hipMemsetD32 hipMemsetAsync hipMemsetD32Async hipMemset2D
    hipMemset2DAsync hipMemset3D hipMemset3DAsync hipMemsetD2D8 hipMemsetD2D8Async hipMemsetD2D16 hipMemsetD2D16Async
    hipMemsetD2D32 hipMemsetD2D32Async hipMemcpy2D hipMemcpyParam2D hipMemcpyParam2DAsync hipMemcpy2DAsync
    hipMemcpy2DToArray hipMemcpy2DToArrayAsync hipMemcpy2DArrayToArray hipMemcpyToArray hipMemcpyFromArray
    hipMemcpy2DFromArray hipMemcpy2DFromArrayAsync hipMemcpyAtoH hipMemcpyHtoA hipMemcpy3D hipMemcpy3DAsync
    hipDrvMemcpy3D hipDrvMemcpy3DAsync hipMemcpyBatchAsync hipMemcpy3DBatchAsync hipMemcpy3DPeer hipMemcpy3DPeerAsync
    hipMemcpyPeer hipMemcpyPeerAsync hipExecutionCtxRecordEvent hipExecutionCtxSynchronize hipExecutionCtxWaitEvent
    hipCtxSynchronize hipModuleLaunchKernel hipModuleLaunchCooperativeKernel hipModuleLaunchCooperativeKernelMultiDevice
    hipLaunchCooperativeKernel hipLaunchCooperativeKernelMultiDevice hipExtLaunchMultiKernelMultiDevice
    hipLaunchKernelExC hipDrvLaunchKernelEx hipLaunchKernel hipLaunchHostFunc hipDrvMemcpy2DUnaligned hipExtLaunchKernel
    hipGraphLaunch hipGraphUpload hipExtModuleLaunchKernel hipHccModuleLaunchKernel
    """,
    # Hints about the scenario's own memory, and the return of memory that nothing uses
    """
    hipPointerSetAttribute hipMemPrefetchAsync hipMemPrefetchAsync_v2 hipMemPrefetchBatchAsync hipMemDiscardBatchAsync
    hipDrvMemDiscardBatchAsync hipMemDiscardAndPrefetchBatchAsync hipDrvMemDiscardAndPrefetchBatchAsync hipMemAdvise
    hipMemAdvise_v2 hipStreamAttachMemAsync hipMemPoolTrimTo hipDeviceGraphMemTrim hipMemSetAccess
    """,
    # Queries, plain descriptions, and handles that something else owns. Teardown clears the last error.
    """
    hipCreateChannelDesc hipInit hipDriverGetVersion hipRuntimeGetVersion hipDeviceGet hipDeviceComputeCapability
    hipDeviceGetName hipDeviceGetUuid hipDeviceGetP2PAttribute hipDeviceGetPCIBusId hipDeviceGetByPCIBusId
    hipDeviceTotalMem hipGetDevice hipGetDeviceCount hipDeviceGetAttribute hipDeviceGetDefaultMemPool
    hipDeviceGetMemPool hipGetDeviceProperties hipDeviceGetTexture1DLinearMaxWidth hipDeviceGetCacheConfig
    hipDeviceGetLimit hipDeviceGetSharedMemConfig hipGetDeviceFlags hipChooseDevice hipExtGetLinkTypeAndHopCount
    hipIpcGetMemHandle hipIpcGetEventHandle hipKernelGetFunction hipGetLastError hipExtGetLastError hipPeekAtLastError
    hipGetErrorName hipGetErrorString hipDrvGetErrorName hipDrvGetErrorString hipDeviceGetStreamPriorityRange
    hipStreamQuery hipStreamGetFlags hipStreamGetId hipStreamGetPriority hipStreamGetDevice hipExtStreamGetCUMask
    hipStreamGetAttribute hipEventElapsedTime hipEventQuery hipPointerGetAttributes hipPointerGetAttribute
    hipDrvPointerGetAttributes hipMemRangeGetAttribute hipMemRangeGetAttributes hipMemPoolGetAttribute
    hipMemPoolGetAccess hipMemPoolExportPointer hipMemGetMemPool hipMemGetDefaultMemPool hipHostGetDevicePointer
    hipHostGetFlags hipModuleGetGlobal hipGetSymbolAddress hipGetSymbolSize hipGetProcAddress hipMemGetInfo
    hipMemPtrGetInfo hipArrayGetInfo hipArrayGetDescriptor hipArray3DGetDescriptor hipMemGetAddressRange
    hipMipmappedArrayGetMemoryRequirements hipDeviceCanAccessPeer hipDeviceGetDevResource hipDevSmResourceSplitByCount
    hipDevSmResourceSplit hipDevResourceGenerateDesc hipDeviceGetExecutionCtx hipExecutionCtxGetDevResource
    hipExecutionCtxGetDevice hipExecutionCtxGetId hipStreamGetDevResource hipCtxGetCurrent hipCtxGetDevice
    hipCtxGetApiVersion hipCtxGetCacheConfig hipCtxGetSharedMemConfig hipCtxGetFlags hipDevicePrimaryCtxGetState
    hipModuleGetFunction hipModuleGetFunctionCount hipKernelGetAttribute hipLibraryGetKernel hipLibraryGetKernelCount
    hipLibraryGetGlobal hipLibraryGetManaged hipLibraryEnumerateKernels hipKernelGetLibrary hipKernelGetName
    hipKernelGetParamInfo hipFuncGetAttributes hipFuncGetAttribute hipGetFuncBySymbol hipGetDriverEntryPoint
    hipModuleOccupancyMaxPotentialBlockSize hipModuleOccupancyMaxPotentialBlockSizeWithFlags
    hipModuleOccupancyMaxActiveBlocksPerMultiprocessor hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
    hipOccupancyMaxActiveBlocksPerMultiprocessor hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
    hipOccupancyMaxPotentialBlockSize hipOccupancyAvailableDynamicSMemPerBlock hipOccupancyMaxActiveClusters
    hipOccupancyMaxPotentialClusterSize hipGetChannelDesc hipGetTextureObjectResourceDesc
    hipGetTextureObjectResourceViewDesc hipGetTextureObjectTextureDesc hipTexObjectGetResourceDesc
    hipTexObjectGetResourceViewDesc hipTexObjectGetTextureDesc hipGetMipmappedArrayLevel hipMipmappedArrayGetLevel
    hipGetTextureReference hipTexRefGetBorderColor hipTexRefGetArray hipGetTextureAlignmentOffset hipTexRefGetAddress
    hipTexRefGetAddressMode hipTexRefGetFilterMode hipTexRefGetFlags hipTexRefGetFormat hipTexRefGetMaxAnisotropy
    hipTexRefGetMipmapFilterMode hipTexRefGetMipmapLevelBias hipTexRefGetMipmapLevelClamp hipTexRefGetMipMappedArray
    hipApiName hipKernelNameRef hipKernelNameRefByPtr hipGetStreamDeviceId hipStreamGetCaptureInfo
    hipStreamGetCaptureInfo_v2 hipStreamIsCapturing hipDeviceGetGraphMemAttribute hipMemGetAccess
    hipMemGetAllocationGranularity hipMemGetAllocationPropertiesFromHandle hipGraphicsSubResourceGetMappedArray
    hipGraphicsResourceGetMappedPointer hipGetDevicePropertiesR0000 hipChooseDeviceR0000 hipGetCmdName
    """,
)
