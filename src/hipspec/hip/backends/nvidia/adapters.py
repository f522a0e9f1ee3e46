"""The HIP functions that take more than a change of name."""

import ctypes
from collections.abc import Callable
from functools import partial

from hipspec.errors import UnsupportedError
from hipspec.hip.backends.nvidia.cuda import CudaLibraries

# The CUDA functions that this package calls by name.
NEEDED = (
    "cuGraphKernelNodeGetParams",
    "cuOccupancyMaxPotentialBlockSize",
    "cuStreamWaitValue32",
    "cuStreamWaitValue64",
    "cudaDeviceReset",
    "cudaGetDevice",
    "cudaGetFuncBySymbol",
    "cudaGetLastError",
    "cudaGraphExecUpdate",
    "cudaGraphInstantiate",
    "cudaGraphKernelNodeCopyAttributes",
    "cudaMemAdvise",
    "cudaMemPrefetchAsync",
    "cudaMemcpyAsync",
    "cudaPeekAtLastError",
    "cudaSetDevice",
    "cudaStreamSynchronize",
)


class UpdateInfo(ctypes.Structure):
    """cudaGraphExecUpdateResultInfo."""

    _fields_ = (("result", ctypes.c_int), ("errorNode", ctypes.c_uint64), ("errorFromNode", ctypes.c_uint64))


def _instantiate(cuda: CudaLibraries, executable: int, graph: int, _error_node: int, _log: int, _log_size: int) -> int:
    return cuda["cudaGraphInstantiate"](executable, graph, 0)


def _update(cuda: CudaLibraries, executable: int, graph: int, error_node: int, result: int) -> int:
    info = UpdateInfo()
    code = cuda["cudaGraphExecUpdate"](executable, graph, ctypes.addressof(info))
    if error_node:
        ctypes.c_uint64.from_address(error_node).value = info.errorNode
    if result:
        ctypes.c_int.from_address(result).value = info.result
    return code


def _copy_attributes(cuda: CudaLibraries, source: int, destination: int) -> int:
    return cuda["cudaGraphKernelNodeCopyAttributes"](destination, source)


def _location(cuda: CudaLibraries, device: int) -> int:
    """A cudaMemLocation is two ints, which travel as one word."""
    constants = cuda.api.constants
    if device == constants["hipCpuDeviceId"]:
        return constants["hipMemLocationTypeHost"]
    return constants["hipMemLocationTypeDevice"] | (device & 0xFFFFFFFF) << 32


def _advise(cuda: CudaLibraries, address: int, size: int, advice: int, device: int) -> int:
    return cuda["cudaMemAdvise"](address, size, advice, _location(cuda, device))


def _prefetch(cuda: CudaLibraries, address: int, size: int, device: int, stream: int) -> int:
    return cuda["cudaMemPrefetchAsync"](address, size, _location(cuda, device), 0, stream)


def _copy_with_stream(cuda: CudaLibraries, destination: int, source: int, size: int, kind: int, stream: int) -> int:
    return cuda["cudaMemcpyAsync"](destination, source, size, kind, stream) or cuda["cudaStreamSynchronize"](stream)


def _wait_value(bits: int, cuda: CudaLibraries, stream: int, address: int, value: int, flags: int, mask: int) -> int:
    if ~mask % 2**bits:
        raise UnsupportedError(f"CUDA has no mask for hipStreamWaitValue{bits}")
    return cuda[f"cuStreamWaitValue{bits}"](stream, address, value, flags)


def _best_block_size(cuda: CudaLibraries, grid: int, block: int, kernel: int, shared_bytes: int, limit: int) -> int:
    """The runtime has this only as a template in its header. The driver has it, for a stub's function."""
    if not (grid and block and kernel):
        return cuda.api.constants["hipErrorInvalidValue"]  # as that template begins
    function = ctypes.c_uint64(kernel)
    search = cuda["cuOccupancyMaxPotentialBlockSize"]
    return cuda.resolve(function) or search(grid, block, function.value, 0, shared_bytes, limit)


ADAPTERS: dict[str, Callable[..., int]] = {
    "hipDeviceReset": CudaLibraries.reset_device,
    "hipGetLastError": partial(CudaLibraries.last_error, function="cudaGetLastError"),
    "hipPeekAtLastError": partial(CudaLibraries.last_error, function="cudaPeekAtLastError"),
    "hipGraphExecUpdate": _update,
    "hipGraphInstantiate": _instantiate,
    "hipGraphKernelNodeCopyAttributes": _copy_attributes,
    "hipMemAdvise": _advise,
    "hipMemPrefetchAsync": _prefetch,
    "hipMemcpyWithStream": _copy_with_stream,
    "hipOccupancyMaxPotentialBlockSize": _best_block_size,
    "hipStreamWaitValue32": partial(_wait_value, 32),
    "hipStreamWaitValue64": partial(_wait_value, 64),
}
