"""The runtimes behind the call layer. Only the one in use is imported."""

from importlib import import_module
from typing import TYPE_CHECKING

from hipspec.hip.backends.base import Backend
from hipspec.hip.target import Target

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu


def open_backend(target: Target) -> "tuple[Backend, VirtualGpu | None]":
    """Loads and starts the target's runtime, or raises `NoRuntimeError`. Call it before numpy is imported."""
    module = import_module(f"{__name__}.{target.capabilities.backend}")
    opened: tuple[Backend, VirtualGpu | None] = module.open_backend(target)
    return opened
