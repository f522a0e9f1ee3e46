"""The functions that AMD's runtime exports and hip-python does not bind, declared as hip-python would."""

_LAUNCH = (
    "hipFunction_t f, uint32_t globalWorkSizeX, uint32_t globalWorkSizeY, uint32_t globalWorkSizeZ, "
    "uint32_t localWorkSizeX, uint32_t localWorkSizeY, uint32_t localWorkSizeZ, size_t sharedMemBytes, "
    "hipStream_t hStream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent"
)
# Each type, with the fields of that type that follow one another.
_FIRST_PROPERTIES = """
char: name[256]; size_t: totalGlobalMem sharedMemPerBlock; int: regsPerBlock warpSize maxThreadsPerBlock
maxThreadsDim[3] maxGridSize[3] clockRate memoryClockRate memoryBusWidth; size_t: totalConstMem; int: major minor
multiProcessorCount l2CacheSize maxThreadsPerMultiProcessor computeMode clockInstructionRate; hipDeviceArch_t: arch;
int: concurrentKernels pciDomainID pciBusID pciDeviceID; size_t: maxSharedMemoryPerMultiProcessor; int: isMultiGpuBoard
canMapHostMemory gcnArch; char: gcnArchName[256]; int: integrated cooperativeLaunch cooperativeMultiDeviceLaunch
maxTexture1DLinear maxTexture1D maxTexture2D[2] maxTexture3D[3]; unsigned int*: hdpMemFlushCntl hdpRegFlushCntl;
size_t: memPitch textureAlignment texturePitchAlignment; int: kernelExecTimeoutEnabled ECCEnabled tccDriver
cooperativeMultiDeviceUnmatchedFunc cooperativeMultiDeviceUnmatchedGridDim cooperativeMultiDeviceUnmatchedBlockDim
cooperativeMultiDeviceUnmatchedSharedMem isLargeBar asicRevision managedMemory directManagedMemAccessFromHost
concurrentManagedAccess pageableMemoryAccess pageableMemoryAccessUsesHostPageTables
"""
_RUNS = (run.strip().split(":") for run in _FIRST_PROPERTIES.split(";"))
_FIELDS = "".join(f"    {ctype} {name}\n" for ctype, names in _RUNS for name in names.split())

DECLARATIONS = f"""
cdef struct hipDeviceProp_tR0000:
{_FIELDS}
cdef enum hipGLDeviceList:
    hipGLDeviceListAll
    hipGLDeviceListCurrentFrame
    hipGLDeviceListNextFrame
# @brief Launches a module's kernel on a grid that is given in threads, between two optional events.
cdef hipError_t hipExtModuleLaunchKernel({_LAUNCH}, uint32_t flags)
# @brief The deprecated form of hipExtModuleLaunchKernel.
cdef hipError_t hipHccModuleLaunchKernel({_LAUNCH})
# @brief hipGetDeviceProperties as programs built before HIP 6 call it.
cdef hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000* prop, int device)
# @brief hipChooseDevice as programs built before HIP 6 call it.
cdef hipError_t hipChooseDeviceR0000(int* device, const hipDeviceProp_tR0000* prop)
# @brief Lists the devices of the current OpenGL context.
cdef hipError_t hipGLGetDevices(unsigned int* pHipDeviceCount, int* pHipDevices, unsigned int hipDeviceCount, \
hipGLDeviceList deviceList)
# @brief Registers an OpenGL buffer.
cdef hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource_t* resource, unsigned int buffer, unsigned int flags)
# @brief Registers an OpenGL image.
cdef hipError_t hipGraphicsGLRegisterImage(hipGraphicsResource_t* resource, unsigned int image, unsigned int target, \
unsigned int flags)
# @brief Names a kind of command, for a profiler.
cdef const char* hipGetCmdName(uint32_t id)
# @brief Installs the function to which the runtime reports its activity.
cdef void hipRegisterTracerCallback(void* function)
"""
VALUES = {"hipGLDeviceListAll": 1, "hipGLDeviceListCurrentFrame": 2, "hipGLDeviceListNextFrame": 3}
