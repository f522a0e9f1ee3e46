"""Registers a cubin as nvcc's start-up code does, so that a host address stands for each kernel and variable."""

import ctypes
import struct
from typing import TYPE_CHECKING

from hipspec.hip.backends.nvidia.cuda import CudaLibraries

if TYPE_CHECKING:
    from hipspec.hip.compiler import Binary

_WRAPPER_MAGIC = 0x466243B1  # from fatbinary_section.h

_registered: set["CudaRegistration"] = set()  # the runtime points into their memory


class CudaRegistration:
    def __init__(self, binary: "Binary", cuda: CudaLibraries) -> None:
        self._cuda = cuda
        self._image = ctypes.create_string_buffer(binary.image)
        self._wrapper = struct.pack("<IIQQ", _WRAPPER_MAGIC, 1, ctypes.addressof(self._image), 0)
        # The runtime keeps a pointer to each name. The name's address also serves as the stub or symbol.
        self._kernels = {name: _text(kernel.lowered_name) for name, kernel in binary.kernels.items()}
        self._variables = {name: _text(variable.lowered_name) for name, variable in binary.variables.items()}

        register = cuda.shared["__cudaRegisterFatBinary"]
        register.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(register(self._wrapper))
        _registered.add(self)
        for lowered in self._kernels.values():
            cuda.shared["__cudaRegisterFunction"](self._handle, lowered, lowered, lowered, -1, *[None] * 5)
        for name, lowered in self._variables.items():
            size = ctypes.c_size_t(binary.variables[name].size)
            cuda.shared["__cudaRegisterVar"](self._handle, lowered, lowered, lowered, 0, size, 0, 0)
        cuda.shared["__cudaRegisterFatBinaryEnd"](self._handle)
        cuda.stubs.update(map(self.stub, self._kernels))

    def stub(self, kernel: str) -> int:
        return ctypes.addressof(self._kernels[kernel])

    def symbol(self, variable: str) -> int:
        return ctypes.addressof(self._variables[variable])

    def unregister(self) -> None:
        """A second call does nothing."""
        if self in _registered:
            self._cuda.shared["__cudaUnregisterFatBinary"](self._handle)
            # The runtime unloads the module at its next call, which would invalidate a later scenario's capture.
            self._cuda.shared["cudaFree"](None)
            self._cuda.stubs.difference_update(map(self.stub, self._kernels))
            _registered.remove(self)


def _text(name: str) -> "ctypes.Array[ctypes.c_char]":
    return ctypes.create_string_buffer(name.encode())
