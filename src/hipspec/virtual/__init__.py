"""The virtual GPU: a device below AMD's real HIP runtime, in place of libhsa-runtime64 and the hardware."""

import os
from typing import TYPE_CHECKING

from hipspec.errors import NoRuntimeError
from hipspec.virtual.architectures import ARCHITECTURES

if TYPE_CHECKING:
    from hipspec.virtual.hsa.device import VirtualGpu

__all__ = ["DEFAULT_VARIABLES", "VirtualGpu", "install"]

# HIP would share four hardware queues among all streams, and so order work that the program left unordered.
DEFAULT_VARIABLES = {"GPU_MAX_HW_QUEUES": "1024"}


def install(arch: str = "gfx1030", devices: int = 2) -> "VirtualGpu":
    """Switch the virtual GPU on for this process, before libamdhip64 is loaded. libamd_comgr must be loaded."""
    from hipspec.virtual.hsa.device import VirtualGpu  # only now: a command line wants just the architectures

    if arch not in ARCHITECTURES:
        raise NoRuntimeError(f"The virtual GPU cannot be a {arch}. Choose one of {', '.join(ARCHITECTURES)}.")
    for name, value in DEFAULT_VARIABLES.items():
        os.environ.setdefault(name, value)
    return VirtualGpu(ARCHITECTURES[arch], devices)
