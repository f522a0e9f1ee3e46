"""Registers a code object as hipcc's start-up code does, for the calls that refuse a module's handles.

`hipLaunchKernel`, `hipOccupancy*` and the `*Symbol` calls take a host address that stands for a kernel or a variable.
hip-python does not bind the registration functions, so they are called in the library itself.
"""

import ctypes
import struct
from functools import cache

from hipspec.hip.compiler import bundle
from hipspec.hip.compiler.binary import Binary
from hipspec.hip.runtimes import Installation

_WRAPPER_MAGIC = 0x48495046  # "HIPF"

_registered: set["HipRegistration"] = set()  # the runtime points into their memory


class HipRegistration:
    def __init__(self, binary: Binary, installation: Installation, arch: str) -> None:
        self._runtime = _runtime(installation)
        image = binary.image if binary.image.startswith(bundle.MAGIC) else bundle.offload_bundle({arch: binary.image})
        self._bundle = ctypes.create_string_buffer(image)
        self._wrapper = struct.pack("<IIQQ", _WRAPPER_MAGIC, 1, ctypes.addressof(self._bundle), 0)
        self._stubs = {name: ctypes.create_string_buffer(8) for name in binary.kernels}
        # The runtime keeps the state of a texture reference in its shadow.
        self._shadows = {
            name: ctypes.create_string_buffer(max(each.size, 8)) for name, each in binary.variables.items()
        }

        register = self._runtime["__hipRegisterFatBinary"]
        register.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(register(self._wrapper))
        _registered.add(self)
        for name, kernel in binary.kernels.items():
            lowered = kernel.lowered_name.encode()
            self._runtime["__hipRegisterFunction"](self._handle, self._stubs[name], lowered, lowered, -1, *[None] * 5)
        for name, variable in binary.variables.items():
            lowered, size = variable.lowered_name.encode(), ctypes.c_size_t(variable.size)
            self._runtime["__hipRegisterVar"](self._handle, self._shadows[name], lowered, lowered, 0, size, 0, 0)

    def stub(self, kernel: str) -> int:
        return ctypes.addressof(self._stubs[kernel])

    def symbol(self, variable: str) -> int:
        return ctypes.addressof(self._shadows[variable])

    def unregister(self) -> None:
        """Unloads the code, which no stream may still be running. A second call does nothing."""
        if self in _registered:
            self._runtime["__hipUnregisterFatBinary"](self._handle)
            _registered.remove(self)


class JointRegistration:
    """Registers each part of a binary, as each translation unit of a program does for itself."""

    def __init__(self, binary: Binary, installation: Installation, arch: str) -> None:
        self._parts = [(part, HipRegistration(part, installation, arch)) for part in binary.parts]

    def stub(self, kernel: str) -> int:
        return next(registration.stub(kernel) for part, registration in self._parts if kernel in part.kernels)

    def symbol(self, variable: str) -> int:
        return next(registration.symbol(variable) for part, registration in self._parts if variable in part.variables)

    def unregister(self) -> None:
        for _, registration in self._parts:
            registration.unregister()


@cache
def _runtime(installation: Installation) -> ctypes.CDLL:
    return ctypes.CDLL(str(installation.library("amdhip64")))
