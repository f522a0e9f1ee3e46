"""Run HIP API tests written in YAML on a real runtime."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import os

    from hipspec.cases import Scenario
    from hipspec.diagnostics import InvalidCaseError
    from hipspec.errors import NoRuntimeError, UsageError
    from hipspec.results import Result, Run, Status
    from hipspec.session.api import Session, load, run
    from hipspec.virtual import VirtualGpu

__all__ = [
    "InvalidCaseError",
    "NoRuntimeError",
    "Result",
    "Run",
    "Scenario",
    "Session",
    "Status",
    "UsageError",
    "load",
    "run",
    "use_virtual_gpu",
]


def __getattr__(name: str) -> object:
    """Imports the library on first use, since it imports numpy, which `use_virtual_gpu` must come before."""
    for module in ("errors", "diagnostics", "results", "session.api") if name in __all__ else ():
        if found := getattr(import_module(f"hipspec.{module}"), name, None):
            return found
    raise AttributeError(f"module 'hipspec' has no attribute '{name}'")


def use_virtual_gpu(arch: str = "gfx1030", rocm: str | os.PathLike[str] | None = None) -> VirtualGpu:
    """Make hip-python run AMD's runtime on the virtual GPU, for the rest of this process.

    Call it before importing numpy and before the first HIP call. `rocm` is an installation's directory or a
    version. The default is the newest pinned version that this process's glibc can load, fetched on first use.
    Raises `NoRuntimeError`.
    """
    from hipspec.hip import runtimes

    installation = runtimes.locate_for_this_process() if rocm is None else runtimes.locate(str(rocm))
    gpu = runtimes.load(installation, virtual_arch=arch)
    assert gpu is not None
    return gpu
