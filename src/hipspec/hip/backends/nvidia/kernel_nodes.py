"""Lets a kernel node name its kernel by a stub or by a module's function, as HIP allows.

libcudart 13.0 refuses a module's function there, and cuda-bindings' newer runtime, which takes one, knows no stubs.
So nodes are made by the latter, with a stub turned into its function. Only the driver will read such a node back.
"""

import ctypes
from collections.abc import Callable
from functools import partial

from hipspec.hip.backends.nvidia.cuda import CudaLibraries
from hipspec.hip.catalogue.model import Pointer, Record

DRIVER_PARAMETERS_SIZE = 72  # of CUDA_KERNEL_NODE_PARAMS, which starts with the same bytes as the runtime's struct


def _give(name: str, cuda: CudaLibraries, *arguments: int) -> int:
    *others, parameters = arguments
    size, offset = _layout(cuda, name)
    if not parameters or ctypes.c_uint64.from_address(parameters + offset).value not in cuda.stubs:
        return cuda[name](*arguments)
    copy = ctypes.create_string_buffer(ctypes.string_at(parameters, size))
    kernel = ctypes.c_uint64.from_buffer(copy, offset)
    return cuda.resolve(kernel) or cuda[name](*others, ctypes.addressof(copy))


def _take(name: str, cuda: CudaLibraries, node: int, parameters: int) -> int:
    read = ctypes.create_string_buffer(DRIVER_PARAMETERS_SIZE)
    if not parameters or cuda["cuGraphKernelNodeGetParams"](node, ctypes.addressof(read)):
        return cuda[name](node, parameters)  # for the runtime's own error
    size, offset = _layout(cuda, name)
    kernel = ctypes.c_uint64.from_buffer(read, offset)
    for stub in list(cuda.stubs):
        function = ctypes.c_uint64(stub)
        if not cuda.resolve(function) and function.value == kernel.value:
            kernel.value = stub
            break
    ctypes.memmove(parameters, read, size)
    return 0


def _layout(cuda: CudaLibraries, name: str) -> tuple[int, int]:
    """Gives the size of the struct that the function's last parameter points to, and where in it the kernel is."""
    pointer = cuda.api.functions[name].parameters[-1].type
    assert isinstance(pointer, Pointer) and isinstance(pointer.target, Record)
    fields = pointer.target.fields
    return pointer.target.size, fields["kernel" if "kernel" in fields else "func"].offset  # func comes first in kernel


_GIVERS = (
    "hipGraphAddKernelNode",
    "hipGraphAddNode",
    "hipGraphExecKernelNodeSetParams",
    "hipGraphExecNodeSetParams",
    "hipGraphKernelNodeSetParams",
    "hipGraphNodeSetParams",
)
WRAPPERS: dict[str, Callable[..., int]] = {name: partial(_give, name) for name in _GIVERS}
WRAPPERS["hipGraphKernelNodeGetParams"] = partial(_take, "hipGraphKernelNodeGetParams")
