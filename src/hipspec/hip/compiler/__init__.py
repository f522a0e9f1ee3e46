"""Compiles kernels for the device in hand, and keeps the results on disk.

The loader imports this package for `Request` alone, so the rest is imported when it is first named.
"""

import importlib
from typing import TYPE_CHECKING, Any

from hipspec.hip.compiler.request import Request, Source

if TYPE_CHECKING:
    from hipspec.hip.compiler.binary import Binary, DeviceVariable, KernelParameter, KernelSignature
    from hipspec.hip.compiler.diagnostics import CompileError, CompilerUnusableError
    from hipspec.hip.compiler.hiprtc import Hiprtc
    from hipspec.hip.compiler.pipeline import Toolchain, build

__all__ = [
    "Binary",
    "CompileError",
    "CompilerUnusableError",
    "DeviceVariable",
    "Hiprtc",
    "KernelParameter",
    "KernelSignature",
    "Request",
    "Source",
    "Toolchain",
    "build",
]


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module in ("binary", "diagnostics", "pipeline", "hiprtc"):
            if found := getattr(importlib.import_module(f"{__name__}.{module}"), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
