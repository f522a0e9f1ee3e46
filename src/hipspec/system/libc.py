"""Calls into the C library that Python lacks, always or when it was built against an old glibc, as conda's is."""

import ctypes
import fcntl
import os
from collections.abc import Callable

_MFD_CLOEXEC, _MFD_ALLOW_SEALING = 1, 2
_F_ADD_SEALS, _F_SEAL_SHRINK, _F_SEAL_GROW = 1033, 2, 4

_libc = ctypes.CDLL(None, use_errno=True)


def memory_file(name: str) -> int:
    """Returns the descriptor of a new, empty file in memory."""
    descriptor: int = _libc.memfd_create(name.encode(), _MFD_CLOEXEC | _MFD_ALLOW_SEALING)
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return descriptor


def seal_size(descriptor: int) -> None:
    """Keeps a memory file from ever growing or shrinking."""
    fcntl.fcntl(descriptor, _F_ADD_SEALS, _F_SEAL_GROW | _F_SEAL_SHRINK)


def at_exit(function: Callable[[], object]) -> None:
    """Registers one of C's exit handlers, for a process in which Python is never finalised."""
    handler = ctypes.CFUNCTYPE(None)(function)
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(handler))
    _libc.__cxa_atexit(handler, None, None)


def is_loaded(soname: str) -> bool:
    try:
        ctypes.CDLL(soname, mode=os.RTLD_NOLOAD)
    except OSError:
        return False
    return True
