"""What HIP's C types do not say: which pointers are arrays, inputs or results, and what an untyped value holds."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal

from hipspec.hip import catalogue
from hipspec.hip.catalogue.model import Function, Parameter, Pointer, Record

Direction = Literal["in", "out", "both"]

# Each array, with the parameters or fields that may hold its length.
LENGTHS = {
    array: tuple(lengths.split())
    for arrays, lengths in {
        "dependencies pDependencies dependencyData from to": "numDependencies pNumDependencies numEdges",
        "nodes pRootNodes pDependentNodes": "numNodes pNumRootNodes pNumDependentNodes",
        "paramArray desc_list desc dsts srcs sizes dev_ptrs dptrs mapInfoList": "count",
        "attrs attrsIdxs": "numAttrs",
        "attributes data data_sizes": "numAttributes num_attributes",
        "prefetch_locs prefetch_loc_idxs prefetchLocs prefetchLocIdxs": "num_prefetch_locs numPrefetchLocs",
        "options optionValues jitOptions jitOptionsValues": "numOptions numJitOptions",
        "libraryOptions libraryOptionValues": "numLibraryOptions",
        "device_arr name pciBusId pLogBuffer": "len bufferSize",
        "accessDescs cuMask opList launchParamsList kernels": "accessDescCount cuMaskSize numOps numDevices numKernels",
    }.items()
    for array in arrays.split()
}
KERNELS = ("func", "function_address", "f", "fPtr", "function")
KERNEL_ARGUMENTS = ("kernelParams", "args", "params")
IMAGES, IMAGE_FILES = ("image", "fatbin", "code"), ("fname", "fileName")
GIVE_FUNCTIONS = ("hipGetProcAddress", "hipGetDriverEntryPoint")

_GAPS = {
    "|".join(GIVE_FUNCTIONS): "the calls through a pointer that {} gave",
    "External|Graphics|ShareableHandle|ForAddressRange": "what {} shares with another process or API",
    "TexRef|[bB]indTexture|TextureReference": "the texture reference of {}, which is a variable of the program",
    "hipLinkAddFile": "the file that {} reads",
    "hip(DrvPointer|MemRange)GetAttributes": "the results of {}",
}
_ARRAYS_OF_RESULTS = re.compile(r"hip(Graph|GraphNode|ExtStream|Device)Get|EnumerateKernels|hipGraphInstantiate$")
_INPUTS = ("p", "location", "pMipmappedArrayDesc", "extra", *KERNEL_ARGUMENTS)
_BOTH = ("mode", "instantiateParams", "numEdges", *LENGTHS["nodes"], "pNumDependencies")
# The member of a union that goes with each value of an enum before it.
_MEMBERS = {
    **{f"hipGraphNodeType{each}": each.lower() for each in ("Kernel", "Memcpy", "Memset", "Host", "Graph")},
    "hipGraphNodeTypeWaitEvent": "eventWait",
    "hipGraphNodeTypeEventRecord": "eventRecord",
    "hipGraphNodeTypeMemAlloc": "alloc",
    "hipGraphNodeTypeMemFree": "free",
    "hipGraphNodeTypeEmpty": "reserved1",
    "hipResourceTypeMipmappedArray": "mipmap",
    "HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY": "mipmap",
    "hipResourceTypeLinear": "linear",
    "HIP_RESOURCE_TYPE_LINEAR": "linear",
    "hipResourceTypePitch2D": "pitch2D",
    "HIP_RESOURCE_TYPE_PITCH2D": "pitch2D",
    "hipStreamMemOpWaitValue32": "waitValue",
    "hipStreamMemOpWaitValue64": "waitValue value64",
    "hipStreamMemOpWriteValue32": "writeValue",
    "hipStreamMemOpWriteValue64": "writeValue value64",
    "hipMemcpyOperandTypeArray": "array",
    "hipLaunchAttributeSynchronizationPolicy": "syncPolicy",
    **{
        f"hipLaunchAttribute{each[0].upper()}{each[1:]}": each
        for each in ("cooperative", "priority", "memSyncDomainMap", "memSyncDomain")
    },
}
# The functions whose `flags` are macros, with the start of those macros' names.
_FLAGS = {
    r"hipStream(Create|GetFlags)": "hipStream(Default|NonBlocking)",
    r"hipEventCreate": "hipEvent(?!Record|Wait)",
    r"hipEventRecord": "hipEventRecord",
    r"hipHost(Malloc|GetFlags)": "hipHostMalloc",
    r"hipHostAlloc": "hipHostAlloc",
    r"hipHostRegister": "hip(Ext)?HostRegister",
    r"hipMallocManaged|hipStreamAttach": "hipMemAttach",
    r"hipExtMalloc": "hipDeviceMalloc|hipMallocSignal",
    r"hip[SG]etDeviceFlags": "hipDevice(Schedule(?!Mask)|MapHost|Lmem)",
    r"hipMalloc\w*Array|hipArrayGetInfo": "hipArray(Default|Layered|Surface|Cubemap|Texture)",
    r"hipStreamWaitValue": "hipStreamWaitValue",
    r"hipGraph(InstantiateWith|ExecGetFlags)": "hipGraphInstantiateFlag",
    r"hipStreamUpdateCapture": "hipStream(Add|Set)CaptureDependencies",
    r"hipUserObjectCreate": "hipUserObjectNo",
    r"hipGraphRetainUserObject": "hipGraphUserObjectMove",
    r"hipGraphDebugDotPrint": "hipGraphDebugDotFlags",
    r"hipIpcOpenMem": "hipIpcMemLazy",
}
_ATTRIBUTES_OF_POINTERS = {"POINTER": "void*", "START_ADDR": "void*", "MEMPOOL_HANDLE": "hipMemPool_t"}


@cache
def direction(function: Function, parameter: Parameter) -> Direction:
    pointer, name = parameter.type, parameter.name
    assert isinstance(pointer, Pointer)
    names = {each.name for each in function.parameters}
    if pointer.const or name in _INPUTS or (isinstance(pointer.target, Record) and "Set" in function.name):
        return "in"
    if names.intersection(LENGTHS.get(name, ())):
        return "out" if _ARRAYS_OF_RESULTS.search(function.name) else "in"
    return "both" if name in _BOTH or (isinstance(pointer.target, Record) and "Add" in function.name) else "out"


def untyped(function: str, name: str, given: Mapping[str, int], choice: str) -> tuple[str, int | None] | None:
    """Gives the type and the count behind a void* that holds a value. `choice` is the attribute's name."""
    match function, name:
        case "hipMemPoolGetAttribute" | "hipMemPoolSetAttribute", "value":
            return "int" if "Reuse" in choice else "uint64_t", None
        case "hipDeviceGetGraphMemAttribute" | "hipDeviceSetGraphMemAttribute", "value":
            return "uint64_t", None
        case "hipPointerSetAttribute", "value":
            return "int", None
        case "hipPointerGetAttribute", "data":
            known = (ctype for end, ctype in _ATTRIBUTES_OF_POINTERS.items() if choice.endswith(end))
            return next(known, "int"), None
        case "hipMemRangeGetAttribute", "data":
            return "int", max(1, given["data_size"] // 4)
        case "hipGraphMemFreeNodeGetParams", "dev_ptr":
            return "void*", None
    return None


@cache
def fields_in_use(record: Record, choice: str) -> list[str]:
    """Of the members of a union, gives the one that `choice` selects, or else the first."""
    chosen = _MEMBERS.get(choice, "").split()
    kept: dict[str, range] = {}
    for name in sorted(record.fields, key=lambda name: name not in chosen):
        field = record.fields[name]
        extent = range(field.offset, field.offset + field.type.size)
        is_free = all(other.stop <= extent.start or extent.stop <= other.start for other in kept.values())
        if (is_free and not _is_padding(name)) or name in chosen:
            kept[name] = extent
    return [name for name in record.fields if name in kept and not _is_padding(name)]


def is_choice(member: str) -> bool:
    return member in _MEMBERS or member.startswith(("HIP_POINTER_ATTRIBUTE", "hipMemPoolReuse"))


@cache
def flags_by_name(function: str, value: int) -> str | int:
    start = next((start for functions, start in _FLAGS.items() if re.match(functions, function)), "(?!)")
    known = {number: name for name, number in reversed([*catalogue.constants.items()]) if re.match(start, name)}
    bits = [1 << place for place in range(value.bit_length()) if value >> place & 1]
    if value in known:
        return known[value]
    return " | ".join(known[bit] for bit in bits) if bits and all(bit in known for bit in bits) else value


@cache
def gap_of(function: str) -> str | None:
    return next((what.format(function) for pattern, what in _GAPS.items() if re.search(pattern, function)), None)


def _is_padding(name: str) -> bool:
    return name.startswith(("reserved", "pad", "alias"))
