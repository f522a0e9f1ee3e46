"""Where HIP's and CUDA's names or signatures do not simply correspond."""

import re

# Otherwise hipX is cudaX, or else cuX, and hipDrvX is cuX. None stands for a namesake that does something else.
FUNCTIONS = {
    "hipHostMalloc": "cudaHostAlloc",
    "hipHostFree": "cudaFreeHost",
    "hipMemAdvise_v2": "cudaMemAdvise",
    "hipMemPrefetchAsync_v2": "cudaMemPrefetchAsync",
    "hipMemcpyParam2D": "cuMemcpy2D",
    "hipMemcpyParam2DAsync": "cuMemcpy2DAsync",
    "hipModuleLaunchKernel": "cuLaunchKernel",
    "hipModuleLaunchCooperativeKernel": "cuLaunchCooperativeKernel",
    "hipModuleLaunchCooperativeKernelMultiDevice": "cuLaunchCooperativeKernelMultiDevice",
    "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor": "cuOccupancyMaxActiveBlocksPerMultiprocessor",
    "hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags": (
        "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags"
    ),
    "hipModuleOccupancyMaxPotentialBlockSize": "cuOccupancyMaxPotentialBlockSize",
    "hipModuleOccupancyMaxPotentialBlockSizeWithFlags": "cuOccupancyMaxPotentialBlockSizeWithFlags",
    "hipStreamGetCaptureInfo_v2": "cudaStreamGetCaptureInfo",
    "hipGetProcAddress": None,  # these two look up HIP's own names
    "hipGetDriverEntryPoint": None,
    "hipLaunchCooperativeKernelMultiDevice": None,  # these three take a stub, where the driver's take a function
    "hipOccupancyMaxActiveClusters": None,
    "hipOccupancyMaxPotentialClusterSize": None,
}

# Optional CUDA parameters. Where HIP's function has fewer parameters, they are given NULL.
OPTIONAL_TYPES = ("cudaGraphEdgeData", "CUgraphEdgeData", "CUctxCreateParams", "CUoccupancyB2DSize")
OPTIONAL_PARAMETERS = {"hipStreamGetCaptureInfo": ("graph_out", "dependencies_out", "numDependencies_out")}

# Only the shared libcudart lets a program register kernels, so it gets the calls that take a stub or a symbol.
TAKES_REGISTERED_CODE = re.compile(r"Symbol|cudaFunc|cudaOccupancy|cudaLaunch\w*Kernel")

# Parts of a HIP constant's or field's name, and CUDA's spelling of them. Case, underscores and prefixes do not count.
SPELLINGS = {
    "DeviceAttribute": "DevAttr",
    "HostMalloc": "HostAlloc",
    "JitOption": "Jit",
    "MemAllocationGranularity": "MemAllocGranularity",
}
NAMES = {
    "hipErrorECCNotCorrectable": "cudaErrorECCUncorrectable",
    "hipErrorInvalidKernelFile": "cudaErrorInvalidPtx",
    "hipEventReleaseToDevice": "cudaEventDefault",  # HIP documents these two as having no effect on CUDA
    "hipEventReleaseToSystem": "cudaEventDefault",
    "hipDrvLaunchAttributeCooperative": "CU_LAUNCH_ATTRIBUTE_COOPERATIVE",
    "hipStreamWaitValueGte": "CU_STREAM_WAIT_VALUE_GEQ",
    "hipCooperativeLaunchMultiDeviceNoPreSync": "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC",
    "hipCooperativeLaunchMultiDeviceNoPostSync": "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC",
    "hipDeviceAttributeAccessPolicyMaxWindowSize": "cudaDevAttrMaxAccessPolicyWindowSize",
    "hipDeviceAttributeMemoryBusWidth": "cudaDevAttrGlobalMemoryBusWidth",
    "hipDeviceAttributePersistingL2CacheMaxSize": "cudaDevAttrMaxPersistingL2CacheSize",
    "hipDeviceAttributeReservedSharedMemPerBlock": "cudaDevAttrReservedSharedMemoryPerBlock",
    "hipDeviceAttributeSharedMemPerBlockOptin": "cudaDevAttrMaxSharedMemoryPerBlockOptin",
    "hipDeviceAttributeSharedMemPerMultiprocessor": "cudaDevAttrMaxSharedMemoryPerMultiprocessor",
    "hipDeviceAttributeDeviceOverlap": "cudaDevAttrGpuOverlap",
    "maxSharedMemoryPerMultiProcessor": "sharedMemPerMultiprocessor",
    "val": "value",
    "requestedHandleType": "requestedHandleTypes",
}

# cuda-bindings lists the members of an anonymous union as plain fields. These are the first and last of each.
ANONYMOUS_UNIONS = {
    "cudaGraphNodeParams": ("reserved1", "memcpyBatch"),
    "cudaDevResource_st": ("sm", "_oversize"),
    "cudaKernelNodeParamsV2": ("func", "cuFunc"),
    "cudaPointerAttributes": ("localityDomainOrdinal", "unused"),
    "CUstreamMemOpWaitValueParams_st": ("value", "value64"),
    "CUstreamMemOpWriteValueParams_st": ("value", "value64"),
    "cudaMemLocation": ("id", "localized"),
    "CUmemLocation_st": ("id", "localized"),
}

# What libcudart has and cuda-bindings does not declare.
_COPY = "size_t count, size_t offset, cudaMemcpyKind kind"
_TO = f"const void* symbol, const void* src, {_COPY}"
_FROM = f"void* dst, const void* symbol, {_COPY}"
_ADD = "cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t numDependencies"
_LAUNCH = "const void* func, dim3 gridDim, dim3 blockDim, void** args, size_t sharedMem, cudaStream_t stream"
UNDECLARED = f"""
cdef cudaError_t cudaLaunchKernel({_LAUNCH})
cdef cudaError_t cudaLaunchCooperativeKernel({_LAUNCH})
cdef cudaError_t cudaGetFuncBySymbol(cudaFunction_t* function, const void* symbol)
cdef cudaError_t cudaGetSymbolAddress(void** address, const void* symbol)
cdef cudaError_t cudaGetSymbolSize(size_t* size, const void* symbol)
cdef cudaError_t cudaMemcpyToSymbol({_TO})
cdef cudaError_t cudaMemcpyToSymbolAsync({_TO}, cudaStream_t stream)
cdef cudaError_t cudaMemcpyFromSymbol({_FROM})
cdef cudaError_t cudaMemcpyFromSymbolAsync({_FROM}, cudaStream_t stream)
cdef cudaError_t cudaGraphAddMemcpyNodeToSymbol({_ADD}, {_TO})
cdef cudaError_t cudaGraphAddMemcpyNodeFromSymbol({_ADD}, {_FROM})
cdef cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, {_TO})
cdef cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, {_FROM})
cdef cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t graphExec, cudaGraphNode_t node, {_TO})
cdef cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t graphExec, cudaGraphNode_t node, {_FROM})
"""
