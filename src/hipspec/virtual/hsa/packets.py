"""The AQL packets that a queue holds, as work for the scheduler."""

import ctypes
import struct
from collections.abc import Callable
from typing import Protocol

from hipspec.virtual.hsa.scheduler import Work
from hipspec.virtual.hsa.signals import CONDITIONS, Signals

SIZE = 64

_VENDOR, _INVALID, _DISPATCH, _BARRIER_AND, _BARRIER_OR = 0, 1, 2, 3, 5
_BARRIER_BIT = 1 << 8
_BARRIER_VALUE_FORMAT = 2
_COMMON = struct.Struct("<HB53xQ")
_DEPENDENCIES = struct.Struct("<8x5Q")
_BARRIER_VALUE = struct.Struct("<8xQqqI")


class Launch(Protocol):
    waiting: bool

    def advance(self) -> bool: ...


class Packet(Work):
    """Keeps its slot, where a kernel may read it, until it ends."""

    def __init__(self, header: int, completion_signal: int, retire: Callable[[], None]) -> None:
        super().__init__(completion_signal)
        self.waits_for_earlier = bool(header & _BARRIER_BIT)
        self._retire = retire


class _Barrier(Packet):
    is_open: Callable[[], bool]

    def is_ready(self) -> bool:
        return self.is_open()

    def advance(self) -> bool:
        self._retire()
        return True


class _KernelDispatch(Packet):
    blocks_later = False
    start: Callable[[], Launch | None]
    _launch: Launch | None = None

    def advance(self) -> bool:
        self._launch = self._launch or self.start()
        if self._launch and not self._launch.advance():
            self.is_spinning = self._launch.waiting
            return False
        self._retire()
        return True


def decode(
    address: int, signals: Signals, start: Callable[[], Launch | None], retire: Callable[[], None]
) -> Packet | None:
    """The packet in this slot, if it has been published. `start` gives None for a kernel that is done at once."""
    contents = (ctypes.c_char * SIZE).from_address(address).raw
    header, vendor_format, completion = _COMMON.unpack(contents)
    kind = header & 0xFF
    if kind == _INVALID or not (header or vendor_format):  # a slot that was never used is all zeros
        return None
    if kind == _DISPATCH:
        dispatch = _KernelDispatch(header, completion, retire)
        dispatch.start = start
        return dispatch
    barrier = _Barrier(header, completion, retire)
    barrier.is_open = _barrier_condition(kind, vendor_format, contents, signals)
    return barrier


def invalidate(address: int) -> None:
    ctypes.c_uint16.from_address(address).value = _INVALID


def _barrier_condition(kind: int, vendor_format: int, contents: bytes, signals: Signals) -> Callable[[], bool]:
    if kind in (_BARRIER_AND, _BARRIER_OR):
        dependencies = [signal for signal in _DEPENDENCIES.unpack_from(contents) if signal]
        still_waits = any if kind == _BARRIER_AND else all
        return lambda: not still_waits(map(signals.load, dependencies))
    if kind == _VENDOR and vendor_format == _BARRIER_VALUE_FORMAT:
        signal, value, mask, condition = _BARRIER_VALUE.unpack_from(contents)
        return lambda: not signal or CONDITIONS[condition](signals.load(signal) & mask, value)
    raise NotImplementedError(f"AQL packets of type {kind}, format {vendor_format}")
