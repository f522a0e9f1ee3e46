"""Loads one installation into this process, and makes hip-python use that one and no other."""

from __future__ import annotations

import ctypes
import importlib
import os
import shlex
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.errors import NoRuntimeError
from hipspec.hip import capsules
from hipspec.hip.runtimes import machine
from hipspec.hip.runtimes.installation import Installation
from hipspec.system import libc

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu

_loaded: dict[tuple[Installation, str | None], VirtualGpu | None] = {}


def load(installation: Installation, *, virtual_arch: str | None, needs_a_device: bool = True) -> VirtualGpu | None:
    """Loads the runtime, on the virtual GPU or on the machine's own. Call it before numpy is imported."""
    choice = (installation, virtual_arch)
    if choice not in _loaded:
        _refuse_if_too_late(installation, virtual_arch)
        _load_own(installation, "stdc++")
        gpu = _install_virtual_gpu(installation, virtual_arch) if virtual_arch else None
        if gpu is None and not _mapped("hsa-runtime64"):  # a launcher may have preloaded its own
            _load_own(installation, "hsa-runtime64")
        _bind(installation, "amdhip64")
        _check_binding(installation, count_devices=needs_a_device and gpu is None)
        _loaded[choice] = gpu
    return _loaded[choice]


def load_compiler(installation: Installation) -> None:
    """Loads hiprtc alone, which needs no device."""
    _load_own(installation, "stdc++")
    _load_own(installation, "hiprtc-builtins")
    _bind(installation, "hiprtc")


def c_function(module: str, name: str) -> Callable[..., int]:
    """Gives a function of hip-python's C layer that returns a status. ctypes converts its arguments untyped."""
    return ctypes.CFUNCTYPE(ctypes.c_int)(capsules.address(importlib.import_module(f"rocm.bindings.{module}"), name))


def python_command(installation: Installation | None) -> list[str]:
    """Starts Python through the dynamic loader that started this process, or else through the runtime's own."""
    program = os.path.realpath("/proc/self/exe")
    if os.path.basename(program).startswith("ld-"):
        arguments = os.fsdecode(Path("/proc/self/cmdline").read_bytes()).split("\0")[:-1]
        loader = (program, *arguments[1 : -len(sys.orig_argv)])
    else:
        loader = installation.loader if installation else ()
    # A loader finds Python's libraries only from its real file. PYTHONEXECUTABLE then keeps the virtual environment.
    return [*loader, os.path.realpath(sys.executable)] if loader else [sys.executable]


def _refuse_if_too_late(installation: Installation, virtual_arch: str | None) -> None:
    if virtual_arch:
        in_the_way = _mapped("amdhip64") | _mapped("hsa-runtime64")
    else:
        in_the_way = _mapped("amdhip64") - ({installation.library("amdhip64")} if not _loaded else set())
    if in_the_way:
        raise NoRuntimeError(
            f"it is too late to choose a runtime or a GPU: this process has already loaded {min(in_the_way)}. "
            "Call hipspec.use_virtual_gpu() once, before the first HIP call."
        )


def _install_virtual_gpu(installation: Installation, arch: str) -> VirtualGpu:
    from hipspec import virtual
    from hipspec.virtual import comgr

    _load_own(installation, "amd_comgr")  # the virtual GPU needs it too, and a failure gets its advice here
    comgr.refuse_if_too_new(arch)
    return virtual.install(arch)


def _bind(installation: Installation, name: str) -> None:
    # The runtime opens comgr by its bare name, which could find another installation's.
    _load_own(installation, "amd_comgr")
    if not _load_own(installation, name):
        raise NoRuntimeError(f"{installation.library_dir} has no lib{name}.so. Install the package that has it.")

    # ROCM_PATH is not enough: it loses to a rocm-sdk wheel, and cannot name a multiarch folder or a versioned file.
    hip_python = importlib.import_module("rocm.bindings.util.paths")

    def get_library_path(shortname: str, bundled_location: Path | None = None) -> bytes:
        return os.fsencode(installation.library(shortname) or installation.library_dir / f"lib{shortname}.so")

    vars(hip_python)["get_library_path"] = get_library_path


def _check_binding(installation: Installation, *, count_devices: bool) -> None:
    # hip-python opens its library at the first call. This one leaves the runtime uninitialised.
    c_function("cyhip", "hipGetErrorName")(0)
    if others := _mapped("amdhip64") - {installation.library("amdhip64")}:
        raise NoRuntimeError(f"hip-python loaded {min(others)} instead of the runtime in {installation.root}.")
    if not count_devices:
        return
    count = ctypes.c_int()
    status = c_function("cyhip", "hipGetDeviceCount")(ctypes.byref(count))
    if status or not count.value:
        raise NoRuntimeError(
            machine.gpu_problem()
            or f"the runtime in {installation.root} finds no GPU (hipGetDeviceCount returned {status}). Check that it "
            "supports this GPU (rocminfo), and that HIP_VISIBLE_DEVICES or ROCR_VISIBLE_DEVICES does not hide it."
        )


def _load_own(installation: Installation, name: str) -> bool:
    """Loads a library if the installation has it. Whatever needs its soname later then gets this copy."""
    library = installation.library(name)
    if library is None:
        return False
    if loader := installation.loader:
        command = ["env", f"PYTHONEXECUTABLE={sys.executable}", *loader, os.path.realpath(sys.executable)]
        raise NoRuntimeError(
            f"the runtime in {installation.root} needs a newer glibc than this process has. Choose an older runtime, "
            f"or start Python as: {shlex.join(command)}"
        )
    try:
        _open(library, installation)
    except OSError as error:
        raise NoRuntimeError(f"cannot load {library}: {error}. {_advice(str(error))}") from error
    return True


def _open(library: Path, installation: Installation) -> None:
    # A Debian root's libraries name no search path. Unless its loader runs this process, what they need goes first.
    if _lacks_search_path(installation):
        for soname in _needed(library):
            if (needed := installation.library_dir / soname).exists() and not libc.is_loaded(soname):
                _open(needed, installation)
    ctypes.CDLL(str(library))


@cache
def _lacks_search_path(installation: Installation) -> bool:
    own_libc = installation.library_dir / "libc.so.6"
    return own_libc.exists() and own_libc.resolve() not in _mapped("c")


def _needed(library: Path) -> list[str]:
    from elftools.elf.dynamic import DynamicSection
    from elftools.elf.elffile import ELFFile

    with library.open("rb") as file:
        tables = (section for section in ELFFile(file).iter_sections() if isinstance(section, DynamicSection))
        return [vars(tag)["needed"] for table in tables for tag in table.iter_tags("DT_NEEDED")]


def _advice(reason: str) -> str:
    if "libstdc++" in reason and len(_mapped("stdc++")) > 1:
        return "An older libstdc++ was loaded first. Call hipspec.use_virtual_gpu() before importing numpy."
    return "Install what it needs, or name another runtime with --rocm."


def _mapped(name: str) -> set[Path]:
    """Gives the files of `lib<name>.so` in this process."""
    mappings = os.fsdecode(Path("/proc/self/maps").read_bytes()).splitlines()
    return {Path(mapping.split(maxsplit=5)[5]) for mapping in mappings if f"/lib{name}.so" in mapping}
