"""The backend for an NVIDIA GPU."""

import ctypes
import re
from functools import partial
from pathlib import Path

from hipspec.errors import NoRuntimeError, UnsupportedError
from hipspec.hip import catalogue, compiler
from hipspec.hip.backends.base import Binding
from hipspec.hip.backends.nvidia import rtc
from hipspec.hip.backends.nvidia.adapters import ADAPTERS
from hipspec.hip.backends.nvidia.cuda import CudaLibraries, library_path
from hipspec.hip.backends.nvidia.kernel_nodes import WRAPPERS
from hipspec.hip.backends.nvidia.static import CudaRegistration
from hipspec.hip.catalogue.model import CType, Enum, Function
from hipspec.hip.target import Target

_INSTALL = "Install it with: pip install 'hipspec[nvidia]'"
_DRIVER = "CUDA 13 needs an NVIDIA GPU and driver 580 or later"
_ADVICE = {
    "hipErrorInsufficientDriver": f"{_DRIVER}.",
    "hipErrorNoDevice": "Check that nvidia-smi lists a GPU, and that CUDA_VISIBLE_DEVICES does not hide it.",
}


def open_backend(target: Target) -> tuple["NvidiaBackend", None]:
    return NvidiaBackend(target), None


class NvidiaBackend:
    platform = "nvidia"
    has_slow_fills = False
    recovers_from_captures = True
    unmaps_idle_memory = True

    def __init__(self, target: Target) -> None:
        self.target = target
        self._cuda = _open()
        self.library = library_path("cudart")
        self._require("cudaSetDevice", self._cuda.attach())
        self._version = _dotted(self._ask("hipRuntimeGetVersion"))
        capability = (self.constant(f"hipDeviceAttributeComputeCapability{part}") for part in ("Major", "Minor"))
        self.arch = "sm_" + "".join(str(self._ask("hipDeviceGetAttribute", part, 0)) for part in capability)
        self._driver = _driver_release() or f"for CUDA {_dotted(self._ask('hipDriverGetVersion'))}"

    def runtime_version(self) -> str:
        return f"CUDA {self._version} (driver {self._driver})"

    def release(self) -> tuple[int, ...]:
        return tuple(map(int, self._version.split(".")))

    def hip_version(self) -> tuple[int, ...]:
        return catalogue.version

    def bind(self, function: str) -> Binding:
        if function not in self._cuda.api.functions:
            raise _lacks(function)
        adapter = ADAPTERS.get(function) or WRAPPERS.get(function)
        invoke = partial(adapter, self._cuda) if adapter else self._cuda[function]
        if function == "hiprtcCompileProgram":
            invoke = partial(rtc.compile_for, self.arch, invoke)
        return Binding(self._cuda.api.functions[function], invoke)

    def bind_declared(self, function: Function) -> Binding:
        raise _lacks(function.name)

    def exports(self) -> list[str]:
        return sorted(name for name in self._cuda.api.functions if name in catalogue.functions)

    def type(self, name: str) -> CType:
        if name not in self._cuda.api.types:
            raise _lacks(name)
        return self._cuda.api.types[name]

    def constant(self, name: str) -> int:
        if name not in self._cuda.api.constants:
            raise _lacks(name)
        return self._cuda.api.constants[name]

    def build(self, request: compiler.Request) -> "compiler.Binary":
        from hipspec.hip.compiler.nvrtc import Nvrtc

        if request.code_objects:
            raise compiler.CompileError("a code object runs only on AMD's runtime; give the kernels as source")
        return compiler.build(request.on(self.platform), Nvrtc(self.arch))

    def register(self, binary: "compiler.Binary") -> CudaRegistration:
        return CudaRegistration(binary, self._cuda)

    def _ask(self, function: str, *arguments: int) -> int:
        answer = ctypes.c_int()
        self._require(function, self._cuda[function](ctypes.addressof(answer), *arguments))
        return answer.value

    def _require(self, function: str, code: int) -> None:
        if code:
            errors = self.type("hipError_t")
            assert isinstance(errors, Enum)
            name = next((name for name, value in errors.members.items() if value == code), str(code))
            advice = _ADVICE.get(name, "Check the GPU with nvidia-smi.")
            raise NoRuntimeError(f"CUDA does not start: {function} returned {name}. {advice}")


def _open() -> CudaLibraries:
    try:
        cuda = CudaLibraries()
    except ImportError as error:
        raise NoRuntimeError(f"the target nvidia needs cuda-bindings ({error}). {_INSTALL}") from error
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError as error:
        raise NoRuntimeError(f"no NVIDIA driver is installed ({error}). {_DRIVER}.") from error
    try:
        library_path("cudart")
    except RuntimeError as error:
        raise NoRuntimeError(f"the target nvidia needs the CUDA runtime, libcudart. {_INSTALL}") from error
    return cuda


def _lacks(name: str) -> UnsupportedError:
    return UnsupportedError(f"CUDA has no counterpart to {name}")


def _dotted(version: int) -> str:
    return f"{version // 1000}.{version // 10 % 100}"


def _driver_release() -> str | None:
    """The driver's library carries the release in its file name, except under WSL."""
    found = re.search(rb"/libcuda\.so\.(\d+\.[\d.]+)", Path("/proc/self/maps").read_bytes())
    return found[1].decode() if found else None
