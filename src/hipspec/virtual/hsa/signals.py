"""Signals: counters in memory that the host and kernels share, and those who watch them."""

import ctypes
import operator
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from hipspec.virtual.hsa import pages
from hipspec.virtual.hsa.abi import HsaError, HsaStatus
from hipspec.virtual.hsa.handlers import HandlerThread
from hipspec.virtual.memory import AddressSpace
from hipspec.virtual.races.detector import Detector

CONDITIONS: tuple[Callable[[int, int], bool], ...] = (operator.eq, operator.ne, operator.lt, operator.ge)
"""By hsa_signal_condition_t."""

# A handle is the address of an amd_signal_t. These are its size and the places of its fields, in 8-byte words.
_WORDS, _KIND, _VALUE, _START, _END = 8, 0, 1, 4, 5
VALUE_OFFSET = _VALUE * 8
_USER_KIND = 1
_MOST_SIGNALS = 1 << 22

_Handler = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_int64, ctypes.c_uint64)


@dataclass(frozen=True)
class Watch:
    """A handler of the runtime's, to call when a signal's value meets a condition."""

    condition: int
    value: int
    handler: int
    argument: int

    @property
    def runs_callback(self) -> bool:
        """The runtime gives such a signal one more count, which holds the stream until the user's callback returns."""
        return self.value > 1


class Signals:
    def __init__(self, memory: AddressSpace, detector: Detector) -> None:
        self.handlers = HandlerThread()
        self.flags: set[int] = set()
        """The signals whose value the runtime has asked to change by plain stores."""
        self._detector = detector
        self._handled = 0
        size = _MOST_SIGNALS * _WORDS * 8
        self._base = pages.allocate(size)
        memory.add(self._base, size, "the runtime's signals")
        self._words = (ctypes.c_int64 * (size // 8)).from_address(self._base)
        self._never_used = iter(range(self._base, self._base + size, _WORDS * 8))
        self._destroyed: list[int] = []
        self._lock = threading.Lock()
        self._watches: dict[int, list[Watch]] = {}
        self._listeners: dict[threading.Event, Callable[[], bool]] = {}

    def create(self, value: int) -> int:
        try:
            signal = self._destroyed.pop()
        except IndexError:
            signal = next(self._never_used, 0)
            if not signal:
                raise HsaError(HsaStatus.OUT_OF_RESOURCES) from None
            self._words[(signal - self._base) // 8 + _KIND] = _USER_KIND
        self.reset(signal, value)
        return signal

    def destroy(self, signal: int) -> None:
        self.flags.discard(signal)
        self._destroyed.append(signal)

    def load(self, signal: int) -> int:
        value: int = self._words[(signal - self._base) // 8 + _VALUE]
        return value

    def reset(self, signal: int, value: int) -> None:
        """Make a signal ready for another use, without a word to those who watch it."""
        self._detector.host_resets(signal)
        self._set(signal, value)

    def note_host_write(self, signal: int) -> None:
        self._detector.host_writes(signal, in_handler_of=self._handled if self.handlers.is_current_thread() else 0)

    def watched(self) -> list[int]:
        """Gives the signals that have a handler, newest first."""
        with self._lock:
            return list(reversed(self._watches))

    def _set(self, signal: int, value: int) -> None:
        self._words[(signal - self._base) // 8 + _VALUE] = value

    def store(self, signal: int, value: int) -> None:
        with self._lock:
            self._set(signal, value)
            self._fire_watches(signal)

    def add(self, signal: int, amount: int) -> None:
        with self._lock:
            self._set(signal, self.load(signal) + amount)
            self._fire_watches(signal)

    def complete(self, signal: int, started_ns: int) -> None:
        """Record when a piece of work ran, and count its completion signal down."""
        index = (signal - self._base) // 8
        self._words[index + _START] = started_ns
        self._words[index + _END] = time.monotonic_ns()
        self.add(signal, -1)

    def times(self, signal: int) -> tuple[int, int]:
        index = (signal - self._base) // 8
        return self._words[index + _START], self._words[index + _END]

    def watch(self, signal: int, watch: Watch) -> None:
        with self._lock:
            self._watches.setdefault(signal, []).append(watch)
            self._fire_watches(signal)

    def listen(self, is_done: Callable[[], bool], seconds: float) -> None:
        """Sleep until `is_done()`, without driving the device."""
        woken = threading.Event()
        self._listeners[woken] = is_done
        if not is_done():
            woken.wait(min(seconds, threading.TIMEOUT_MAX))
        del self._listeners[woken]

    def wake_listeners(self) -> None:
        """Kernels change signals by plain stores, so this follows every slice of work."""
        if self._listeners:
            for woken, is_done in self._listeners.copy().items():
                if is_done():
                    woken.set()

    def _fire_watches(self, signal: int) -> None:
        for watch in self._watches.pop(signal, ()):
            value = self.load(signal)
            if CONDITIONS[watch.condition](value, watch.value):
                self.handlers.call_soon(partial(self._call_handler, signal, watch, value), watch.runs_callback)
            else:
                self._watches.setdefault(signal, []).append(watch)

    def _call_handler(self, signal: int, watch: Watch, value: int) -> None:
        self._handled = signal
        self._detector.host_reads(signal)  # the runtime may now take the work for done, without another look
        wants_more = _Handler(watch.handler)(value, watch.argument)
        if wants_more:
            self.watch(signal, watch)
