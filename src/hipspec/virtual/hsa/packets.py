"""The AQL packets that a queue holds, as work for the scheduler."""

import ctypes
import struct
from collections.abc import Callable
from typing import Protocol

from hipspec.virtual.hsa.signals import CONDITIONS, Signals
from hipspec.virtual.hsa.work import Work

SIZE = 64

_VENDOR, _INVALID, _DISPATCH, _BARRIER_AND, _BARRIER_OR = 0, 1, 2, 3, 5
_BARRIER_BIT = 1 << 8
_BARRIER_VALUE_FORMAT = 2
_COMMON = struct.Struct("<HB53xQ")
_DEPENDENCIES = struct.Struct("<8x5Q")
_BARRIER_VALUE = struct.Struct("<8xQqqI")


class RunningKernel(Protocol):
    waiting: bool

    def advance(self) -> bool: ...


class _KernelDispatch(Work):
    touches_memory = True
    blocks_later = False

    def __init__(self, start: Callable[[], RunningKernel | None], completion_signal: int) -> None:
        super().__init__(completion_signal)
        self._start = start
        self._launch: RunningKernel | None = None

    def advance(self) -> bool:
        self._launch = self._launch or self._start()
        if self._launch is None or self._launch.advance():
            return True
        self.is_spinning = self._launch.waiting
        return False


def decode(address: int, signals: Signals, start: Callable[[], RunningKernel | None]) -> Work | None:
    """Gives the packet in this slot, if it has been published. `start` gives None for a kernel that is done at once."""
    contents = (ctypes.c_char * SIZE).from_address(address).raw
    header, vendor_format, completion = _COMMON.unpack(contents)
    kind = header & 0xFF
    if kind == _INVALID or not (header or vendor_format):  # a slot that was never used is all zeros
        return None
    if kind == _DISPATCH:
        work: Work = _KernelDispatch(start, completion)
    else:
        work = Work(completion, *_barrier_condition(kind, vendor_format, contents, signals))
    work.waits_for_earlier = bool(header & _BARRIER_BIT)
    return work


def invalidate(address: int) -> None:
    ctypes.c_uint16.from_address(address).value = _INVALID


def _barrier_condition(
    kind: int, vendor_format: int, contents: bytes, signals: Signals
) -> tuple[Callable[[], bool], list[int]]:
    """Says whether the barrier is open, and the signals on which that depends."""
    if kind in (_BARRIER_AND, _BARRIER_OR):
        dependencies = [signal for signal in _DEPENDENCIES.unpack_from(contents) if signal]
        still_waits = any if kind == _BARRIER_AND else all
        return (lambda: not still_waits(map(signals.load, dependencies))), dependencies
    if kind == _VENDOR and vendor_format == _BARRIER_VALUE_FORMAT:
        signal, value, mask, condition = _BARRIER_VALUE.unpack_from(contents)
        if not signal:
            return (lambda: True), []
        return (lambda: CONDITIONS[condition](signals.load(signal) & mask, value)), [signal]
    raise NotImplementedError(f"AQL packets of type {kind}, format {vendor_format}")
