"""Reads the program's memory. A program may pass any address, so a bad one must not crash the recorder."""

import ctypes
import os

import numpy as np

from hipspec.record.log import Span

_LONGEST_TEXT = 1 << 14
_LARGEST_READ = 1 << 31
_Ranges = ctypes.c_size_t * 2
# The call of debuggers. Unlike /proc/self/mem it needs no descriptor, which the program might close.
_copy = ctypes.PyDLL(None).process_vm_readv
_copy.argtypes = [ctypes.c_int, _Ranges, ctypes.c_size_t, _Ranges, ctypes.c_size_t, ctypes.c_size_t]
_copy.restype = ctypes.c_ssize_t


def read(address: int, size: int) -> bytearray:
    """Gives as many of the bytes as can be read."""
    if not 0 < size <= _LARGEST_READ or not 0 < address < 1 << 63:
        return bytearray()
    content = bytearray(size)
    target = _Ranges(ctypes.addressof(ctypes.c_char.from_buffer(content)), size)
    del content[max(0, _copy(os.getpid(), target, 1, _Ranges(address, size), 1, 0)) :]
    return content


def read_span(span: Span) -> bytearray | None:
    content = read(span.address, span.end - span.address)
    if len(content) < span.end - span.address:
        return None
    if span.rows == 1:
        return content
    return bytearray(np.ndarray((span.rows, span.width), np.uint8, content, strides=(span.pitch, 1)).tobytes())


def word(address: int) -> int:
    return int.from_bytes(read(address, 8), "little")


def text(address: int) -> str:
    return os.fsdecode(bytes(read(address, _LONGEST_TEXT).partition(b"\0")[0]))
