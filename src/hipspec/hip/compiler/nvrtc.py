"""NVIDIA's toolchain: NVRTC, with stand-ins for HIP's headers."""

import os
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

from hipspec.hip.compiler.cache import CompilerOutput, stamp
from hipspec.hip.compiler.diagnostics import CompileError, CompilerUnusableError
from hipspec.hip.compiler.signatures import PROBE
from hipspec.hip.compiler.unit import INCLUDE, STANDARD_HEADERS, Unit

_INSTALL = "Install it with: pip install 'hipspec[nvidia]'"
_RUNTIME = "hip_runtime hip_runtime_api hip_common hip_vector_types device_functions math_functions"
_LIBRARY = "cooperative_groups fp16 bf16 fp8 complex"
_HEADERS = STANDARD_HEADERS | {f"hip/{name}.h": INCLUDE / "nvrtc.h" for name in _RUNTIME.split()}
_HEADERS |= {f"hip/hip_{name}.h": INCLUDE / f"nvrtc_{name}.h" for name in _LIBRARY.split()}
# NVRTC's own cache gives the same machine code with `--ftz=true` as without.
_OPTIONS = ("-std=c++17", "-lineinfo", "--no-cache", "-D__HIP_PLATFORM_NVIDIA__")
_PACKAGES = ("nvrtc", "cudart", "cccl")


@dataclass(frozen=True)
class Nvrtc:
    arch: str  # such as sm_90

    def find_header(self, name: str) -> Path | None:
        return _HEADERS.get(name)

    @cached_property
    def identity(self) -> str:
        """The libraries are looked for beside the headers, since loading NVRTC to ask it would cost 50 ms."""
        folders = self._include_folders
        libraries = sorted(file for folder in folders for file in folder.parent.glob("lib*/libnvrtc*"))
        return repr((self.arch, _OPTIONS, [(str(file), stamp(file)) for file in (*folders, *libraries)]))

    def compile(self, unit: Unit) -> CompilerOutput:
        names = [name.encode() for name in unit.headers]
        source, *headers = (text.encode(errors="replace") for text in (unit.text, *unit.headers.values()))
        (program,) = _call("nvrtcCreateProgram", source, b"unit.cu", len(names), headers, names)
        try:
            return self._compile(program, unit)
        finally:
            _call("nvrtcDestroyProgram", program)

    def _compile(self, program: object, unit: Unit) -> CompilerOutput:
        from hipspec.hip.compiler import symbols

        for name in unit.names:
            _call("nvrtcAddNameExpression", program, f"&{name}".encode())
        search_path = [f"-I{folder}" for folder in self._include_folders]
        options = [option.encode() for option in (f"-arch={self.arch}", *_OPTIONS, *search_path, *unit.options)]
        (failure,) = _library().nvrtcCompileProgram(program, len(options), options)
        if failure:
            log = _read(program, "nvrtcGetProgramLog").rstrip(b"\0").decode(errors="replace")
            if "invalid value for --gpu-architecture" in log:
                raise CompilerUnusableError(f"the installed NVRTC cannot compile for this GPU, an {self.arch}")
            error = unit.error(log)
            error.other_inputs = self._other_inputs(unit)
            raise error
        image = _read(program, "nvrtcGetCUBIN")
        if not image:
            raise CompileError("with these options NVRTC makes no machine code")
        lowered = {name: _call("nvrtcGetLoweredName", program, f"&{name}".encode())[0].decode() for name in unit.names}
        # Any data counts as state, except hipspec's own: NVRTC keeps even the constants of the signature templates.
        own = ("_ZN7hipspec", f"_Z{len(PROBE)}{PROBE}")
        has_state = any(not symbol.name.startswith(own) for symbol in symbols.data_symbols(image))
        return CompilerOutput(image, lowered, has_state, self._other_inputs(unit))

    def _other_inputs(self, unit: Unit) -> tuple[str, ...]:
        """NVRTC does not say what it read, so a unit that uses any of CUDA's headers depends on all of them."""
        trees = () if unit.is_complete else map(os.walk, self._include_folders)
        return tuple(os.path.join(folder, name) for tree in trees for folder, _, files in tree for name in ("", *files))

    @cached_property
    def _include_folders(self) -> list[Path]:
        from cuda.pathfinder import find_nvidia_header_directory

        return [Path(folder) for folder in dict.fromkeys(map(find_nvidia_header_directory, _PACKAGES)) if folder]


def _library() -> Any:
    return import_module("cuda.bindings.nvrtc")


def _call(function: str, *arguments: object) -> list[Any]:
    try:
        status, *results = getattr(_library(), function)(*arguments)
    except RuntimeError as error:
        raise CompilerUnusableError(f"NVRTC cannot be loaded. {_INSTALL}") from error
    if status:
        raise CompileError(f"{function} returned {status.name}")
    return list(results)


def _read(program: object, getter: str) -> bytes:
    (size,) = _call(f"{getter}Size", program)
    content = bytearray(size)
    _call(getter, program, content)
    return bytes(content)
