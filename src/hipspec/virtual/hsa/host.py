"""Signs that the host is waiting, where it does not say so by a call of HSA."""

import ctypes
import mmap
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

_libc = ctypes.CDLL(None)
_ASLEEP_SECONDS, _BUSY_SECONDS = 0.05, 0.5
_LEAST_PATIENCE = 1 / 256
_WORD = 8
# Tags of an ELF file's dynamic section.
_NEEDED, _PLT_BYTES, _STRINGS, _SYMBOLS, _RELOCATIONS, _RELOCATION_BYTES, _PLT = 1, 2, 5, 6, 7, 8, 23
_SYMBOL_BYTES = 24


class Patience:
    """How long work is held back for a host that makes no call. One that keeps waiting in this way is served sooner."""

    def __init__(self) -> None:
        self._share = 1.0

    def runs_out(self, is_back: Callable[[], bool]) -> bool:
        """Waits until the host is back, or has slept or computed for a while. Waiting for a processor is neither."""
        deadline, pause = time.process_time() + _BUSY_SECONDS * self._share, _ASLEEP_SECONDS * self._share / 2
        looks = 0
        while looks < 2 and (used := time.process_time()) < deadline:
            time.sleep(pause)
            if is_back():
                return False
            looks = looks + 1 if time.process_time() - used < pause / 4 and _others_are_asleep() else 0
        self._share = max(self._share / 2, _LEAST_PATIENCE)
        return True


def is_asleep(thread: int) -> bool:
    """A thread that only waits for a processor is not asleep, so the answer does not depend on the machine's load."""
    with suppress(OSError):  # it has ended
        return Path(f"/proc/self/task/{thread}/stat").read_bytes().rpartition(b") ")[2][:1] not in b"RD"
    return True


def _others_are_asleep() -> bool:
    own = threading.get_native_id()
    return all(is_asleep(thread) for thread in map(int, os.listdir("/proc/self/task")) if thread != own)


def intercept_yields(soname: str, on_yield: Callable[[], int]) -> Callable[[], None]:
    """Have the loaded libraries that need `soname` call `on_yield` for sched_yield. Returns what undoes that.

    The runtime waits for its own signal handlers in a loop around sched_yield, which is all that shows of the wait.
    """

    callback = ctypes.CFUNCTYPE(ctypes.c_int)(on_yield)
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(callback))
    slots = [ctypes.c_void_p.from_address(each) for each in _import_slots(soname.encode(), b"sched_yield")]

    def point_at(function: object) -> None:
        for slot in slots:
            page = ctypes.c_void_p(ctypes.addressof(slot) & -mmap.PAGESIZE)
            if not _libc.mprotect(page, mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE):
                slot.value = ctypes.cast(function, ctypes.c_void_p).value  # type: ignore[arg-type]

    point_at(callback)
    return lambda: point_at(_libc.sched_yield)


def _import_slots(soname: bytes, symbol: bytes) -> Iterator[int]:
    link = _libc._handle  # glibc's handle is a link_map
    while link:
        base, _, dynamic, link = _words(link, 4)
        entries = list(_dynamic_entries(dynamic))
        tags = dict(entries)
        if any(tag == _NEEDED and ctypes.string_at(tags[_STRINGS] + name) == soname for tag, name in entries):
            for table, size in (_PLT, _PLT_BYTES), (_RELOCATIONS, _RELOCATION_BYTES):
                count = tags.get(size, 0) // _WORD
                words = _words(tags[table], count) if count else []
                for offset, info in zip(words[::3], words[1::3], strict=True):
                    if index := info >> 32:
                        name = ctypes.c_uint32.from_address(tags[_SYMBOLS] + index * _SYMBOL_BYTES).value
                        if ctypes.string_at(tags[_STRINGS] + name) == symbol:
                            yield base + offset


def _dynamic_entries(address: int) -> Iterator[tuple[int, int]]:
    while address and (entry := _words(address, 2))[0]:
        yield entry[0], entry[1]
        address += 2 * _WORD


def _words(address: int, count: int) -> list[int]:
    return (ctypes.c_uint64 * count).from_address(address)[:]
