"""Pages of the process at addresses of our choosing, which Python's mmap cannot give."""

import ctypes
import mmap
import os
import sys

from hipspec.virtual.hsa.abi import HsaError, HsaStatus

SIZE = mmap.PAGESIZE
HUGE = 2 << 20
PHYSICAL_BYTES = os.sysconf("SC_PHYS_PAGES") * SIZE

_MAP_FIXED, _MAP_NORESERVE, _MS_ASYNC = 0x10, 0x4000, 1
_ANONYMOUS = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_NORESERVE
_NO_ACCESS, _READ_WRITE = 0, mmap.PROT_READ | mmap.PROT_WRITE

_libc = ctypes.PyDLL(None)  # keeps the GIL, which takes longer to win back than these calls do
_libc.mmap.argtypes = [ctypes.c_uint64, ctypes.c_size_t, ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_int64]
_libc.mmap.restype = ctypes.c_int64
_libc.munmap.argtypes = [ctypes.c_uint64, ctypes.c_size_t]
_libc.msync.argtypes = [ctypes.c_uint64, ctypes.c_size_t, ctypes.c_int]


def allocate(size: int, alignment: int = SIZE) -> int:
    return _map_aligned(size, alignment, _READ_WRITE)


def reserve(size: int, alignment: int, wanted_address: int) -> int:
    if wanted_address:
        return _map(wanted_address, size, _NO_ACCESS, _ANONYMOUS)
    return _map_aligned(size, alignment, _NO_ACCESS)


def map_file(address: int, size: int, descriptor: int, offset: int) -> None:
    _map(address, size, _READ_WRITE, mmap.MAP_SHARED | _MAP_FIXED, descriptor, offset)


def discard(address: int, size: int) -> None:
    """Give back the memory, and keep its addresses reserved."""
    _map(address, size, _NO_ACCESS, _ANONYMOUS | _MAP_FIXED)


def release(address: int, size: int) -> None:
    _libc.munmap(address, size)


def are_mapped(address: int, size: int) -> bool:
    return not _libc.msync(address - address % SIZE, size + address % SIZE, _MS_ASYNC)


def _map_aligned(size: int, alignment: int, protection: int) -> int:
    size, slack = size + -size % SIZE, alignment - SIZE
    start = _map(0, size + slack, protection, _ANONYMOUS)
    before = -start % alignment
    if before:
        release(start, before)
    if slack - before:
        release(start + before + size, slack - before)
    return start + before


def _map(address: int, size: int, protection: int, flags: int, descriptor: int = -1, offset: int = 0) -> int:
    mapped: int = _libc.mmap(address, min(size, sys.maxsize), protection, flags, descriptor, offset)
    if mapped == -1:
        raise HsaError(HsaStatus.OUT_OF_RESOURCES)
    return mapped
