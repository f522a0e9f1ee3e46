"""The native stack of the calling thread, from glibc."""

import ctypes
import os
import sys
from itertools import dropwhile, groupby

from hipspec.system.elf import demangled

_DEEPEST, _SHOWN = 512, 32
_PYTHON = "(Python)"

_libc = ctypes.CDLL(None)


class _Symbol(ctypes.Structure):
    """This is glibc's `Dl_info`."""

    _fields_ = (
        ("file", ctypes.c_char_p),
        ("base", ctypes.c_size_t),
        ("name", ctypes.c_char_p),
        ("start", ctypes.c_size_t),
    )


def return_addresses() -> list[int]:
    addresses = (ctypes.c_size_t * _DEEPEST)()
    return list(addresses[: _libc.backtrace(addresses, _DEEPEST)])


def of_interrupted_code() -> str:
    """Gives, inside a signal handler, a line for each frame that the signal interrupted, innermost first."""
    python = _symbol(ctypes.cast(ctypes.pythonapi.Py_IsInitialized, ctypes.c_void_p).value or 0)
    interpreter = {os.path.basename(file) for file in (os.fsdecode(python.file), sys.orig_argv[0])}
    frames = [_describe(address, interpreter) for address in return_addresses()]
    frames = list(dropwhile(_PYTHON.__eq__, frames))[1:]  # the handler, and the trampoline that it returns to
    while frames and frames[-1].startswith((_PYTHON, "libc.so")):  # what started the thread
        frames.pop()
    lines = [line + _times(line, len(list(same))) for line, same in groupby(frames)]
    return "\n".join(lines[:_SHOWN] + ["..."] * (len(lines) > _SHOWN))


def _symbol(address: int) -> _Symbol:
    symbol = _Symbol()
    _libc.dladdr(ctypes.c_size_t(address), ctypes.byref(symbol))
    return symbol


def _describe(address: int, interpreter: set[str]) -> str:
    symbol = _symbol(address)
    if not symbol.file:
        return hex(address)
    library = os.path.basename(os.fsdecode(symbol.file))
    if library in interpreter or ".cpython-" in library or library.startswith("libffi"):
        return _PYTHON
    name = f"  {demangled(symbol.name.decode())}" if symbol.name else ""
    return f"{library}+{address - symbol.base:#x}{name}"


def _times(line: str, count: int) -> str:
    return f"  ({count} times)" if count > 1 and line != _PYTHON else ""
