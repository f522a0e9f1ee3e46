"""Compiles kernels for the device in hand, and keeps the results on disk.

The loader imports this package for `Request` alone, so the rest is imported when it is first named.
"""

import importlib
from typing import TYPE_CHECKING, Any

from hipspec.compiler.request import Request, Source

if TYPE_CHECKING:
    from hipspec.compiler.binary import Binary, Kernel, Parameter, Variable
    from hipspec.compiler.diagnostics import CompileError, CompilerUnusableError
    from hipspec.compiler.hiprtc import Hiprtc
    from hipspec.compiler.pipeline import Toolchain, build

__all__ = [
    "Binary",
    "CompileError",
    "CompilerUnusableError",
    "Hiprtc",
    "Kernel",
    "Parameter",
    "Request",
    "Source",
    "Toolchain",
    "Variable",
    "build",
]


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module in ("binary", "diagnostics", "pipeline", "hiprtc"):
            if found := getattr(importlib.import_module(f"{__name__}.{module}"), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
