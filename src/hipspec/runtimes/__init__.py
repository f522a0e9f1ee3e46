"""Finds, fetches and loads a ROCm runtime. The supervisor calls `locate`; only a worker calls `load`."""

from hipspec.runtimes.installation import Installation
from hipspec.runtimes.loading import load
from hipspec.runtimes.selection import PINNED_VERSION, choose_target, locate

__all__ = ["PINNED_VERSION", "Installation", "choose_target", "load", "locate"]
