"""Launches kernels on numpy arrays, through the real runtime, for scripts that test the interpreter.

Importing it switches the virtual GPU on, so it must come before numpy. The architecture is the first argument.
"""

import ctypes
import os
import sys

import hipspec
from hipspec.hip import compiler, runtimes
from hipspec.hip.runtimes.loading import c_function

ARCH = sys.argv[1]
_ROCM = runtimes.locate(os.environ.get("HIPSPEC_TEST_ROCM"))
if _ROCM.loader and "PYTHONEXECUTABLE" not in os.environ:  # started by hand, and the runtime brings its own glibc
    _command = [*_ROCM.loader, os.path.realpath(sys.executable), *sys.argv]
    os.execve(_command[0], _command, os.environ | {"PYTHONEXECUTABLE": sys.executable})
_TOOLCHAIN = compiler.Hiprtc(_ROCM, ARCH)
GPU = hipspec.use_virtual_gpu(ARCH, str(_ROCM.root))
_ANY_DIRECTION = 4


def call(name, *arguments):
    words = [ctypes.c_uint64(each) if isinstance(each, int) else each for each in arguments]
    status = c_function("cyhip", name)(*words)
    assert status == 0, f"{name} returned {status}"


def make(name, *arguments):
    result = ctypes.c_uint64()
    call(name, ctypes.byref(result), *arguments)
    return result.value


def load(source, *options):
    request = compiler.Request((compiler.Source("kernels.hip", source),), options=options)
    return make("hipModuleLoadData", compiler.build(request, _TOOLCHAIN).image)


def launch(module, name, blocks, threads, *arrays):
    """Copy the arrays to the device, run the kernel on them, and copy them back."""
    addresses = [ctypes.c_uint64(make("hipMalloc", array.nbytes)) for array in arrays]
    for address, array in zip(addresses, arrays, strict=True):
        call("hipMemcpy", address, array.ctypes.data, array.nbytes, _ANY_DIRECTION)
    arguments = (ctypes.c_uint64 * len(arrays))(*map(ctypes.addressof, addresses))
    function = make("hipModuleGetFunction", module, name.encode())
    call("hipModuleLaunchKernel", function, blocks, 1, 1, threads, 1, 1, 0, 0, arguments, 0)
    for address, array in zip(addresses, arrays, strict=True):
        call("hipMemcpy", array.ctypes.data, address, array.nbytes, _ANY_DIRECTION)
        call("hipFree", address)
