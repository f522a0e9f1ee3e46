"""Finds, fetches and loads a ROCm runtime. The supervisor calls `locate`; only a worker calls `load`."""

from hipspec.runtimes.installation import Installation
from hipspec.runtimes.loading import load
from hipspec.runtimes.selection import DEFAULT_VERSION, choose_target, locate, locate_for_this_process

__all__ = ["DEFAULT_VERSION", "Installation", "choose_target", "load", "locate", "locate_for_this_process"]
