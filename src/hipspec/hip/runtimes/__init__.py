"""Finds, fetches and loads a ROCm runtime. The supervisor calls `locate`; only a worker calls `load`."""

from hipspec.hip.runtimes.installation import Installation
from hipspec.hip.runtimes.loading import load
from hipspec.hip.runtimes.selection import DEFAULT_VERSION, choose_target, locate, locate_for_this_process

__all__ = ["DEFAULT_VERSION", "Installation", "choose_target", "load", "locate", "locate_for_this_process"]
