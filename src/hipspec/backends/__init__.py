"""The runtimes behind the call layer. Only the one in use is imported."""

from typing import TYPE_CHECKING

from hipspec.backends.base import Backend
from hipspec.target import Target

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu


def open_backend(target: Target) -> "tuple[Backend, VirtualGpu | None]":
    """Loads and starts the target's runtime, or raises `NoRuntimeError`. Call it before numpy is imported."""
    if target.name == "nvidia":
        from hipspec.backends.nvidia.backend import NvidiaBackend

        return NvidiaBackend(), None

    from hipspec import runtimes
    from hipspec.backends.amd import AmdBackend

    assert target.installation is not None
    gpu = runtimes.load(target.installation, virtual_arch=target.arch if target.name == "virtual" else None)
    return AmdBackend(target.installation), gpu
