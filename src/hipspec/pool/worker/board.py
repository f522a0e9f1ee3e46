"""Shared memory on which a worker notes what it is doing. It outlives a crash, and writing it takes no system call."""

import marshal
import mmap
import os
import pickle
import signal
import struct
import time
from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from hipspec.diagnostics import Location
from hipspec.results import Call, Phase
from hipspec.xfail import Expectations

DUMP_SIGNAL = signal.SIGRTMIN + 8  # asks a hung worker for its dump
DUMP_SECONDS = 3

_PROGRESS = struct.Struct("dqq")
_PHASE, _SIGNAL, _CALL, _STEP, _EXPECTATIONS, _DUMP, _SIZE = 32, 33, 64, 1 << 10, 1 << 20, 1 << 24, 1 << 25
_PHASES = list(Phase)
_NONE = Expectations()


class State(IntEnum):
    WAITING = 0
    PREPARING = 1
    RUNNING = 2


class Dump(NamedTuple):
    """What a worker could still find out as it died."""

    signal: int = 0  # of a crash; the worker may yet die of another while it writes the rest
    call: Call | None = None
    expected: str = ""
    backtrace: str = ""

    @property
    def details(self) -> tuple[tuple[str, str], ...]:
        return tuple(row for row in (("expected", self.expected), ("backtrace", self.backtrace)) if row[1])


class Board:
    def __init__(self, descriptor: int) -> None:
        self.attach(descriptor)

    def attach(self, descriptor: int) -> None:
        os.ftruncate(descriptor, _SIZE)
        self._memory = mmap.mmap(descriptor, _SIZE)

    def close(self) -> None:
        self._memory.close()

    def begin(self, number: int, state: State) -> None:
        _PROGRESS.pack_into(self._memory, 0, time.monotonic(), state, number)

    def enter(self, phase: Phase) -> None:
        self._memory[_PHASE] = _PHASES.index(phase)

    def step(self, locations: tuple[Location, ...]) -> None:
        data = _encode_locations(locations)
        self._memory[_STEP : _STEP + len(data)] = data

    def calling(self, function: str | None) -> None:
        data = marshal.dumps(function)
        self._memory[_CALL : _CALL + len(data)] = data

    def expecting(self, expectations: Expectations = _NONE) -> None:
        has_marks = expectations.covering or expectations.passed or expectations.ahead
        data = marshal.dumps(pickle.dumps(expectations) if has_marks else None)
        self._memory[_EXPECTATIONS : _EXPECTATIONS + len(data)] = data

    def freeze(self, crash: int) -> Callable[[Dump], None]:
        """Keeps all threads from changing what is noted, and gives the one way left to write."""
        self._memory[_SIGNAL] = crash  # apart from the dump, since pickling needs the heap, which may be locked
        shared, self._memory = self._memory, mmap.mmap(-1, _SIZE)

        def note(dump: Dump) -> None:
            data = marshal.dumps(pickle.dumps(dump))
            shared[_DUMP : _DUMP + len(data)] = data

        return note

    def progress(self) -> tuple[int, State, float]:
        """Gives the request's number, its state, and when that began."""
        while True:
            seen = _PROGRESS.unpack_from(self._memory)
            if seen == _PROGRESS.unpack_from(self._memory):  # or else the worker was writing
                since, state, number = seen
                return number, State(state), since

    def last_step(self) -> tuple[Location, ...]:
        return tuple(Location(*place) for place in self._read(_STEP, _EXPECTATIONS) or ())

    def last_call(self) -> str | None:
        function: str | None = self._read(_CALL, _STEP)
        return function

    def last_phase(self) -> Phase:
        return _PHASES[self._memory[_PHASE]]

    def expectations(self) -> Expectations:
        data = self._read(_EXPECTATIONS, _DUMP)
        return pickle.loads(data) if data else _NONE

    def dump(self) -> Dump:
        data = self._read(_DUMP, _SIZE)
        dump: Dump = pickle.loads(data) if data else Dump()
        return dump._replace(signal=self._memory[_SIGNAL])

    def _read(self, start: int, end: int) -> Any:
        try:
            return marshal.loads(memoryview(self._memory)[start:end])
        except (ValueError, EOFError, TypeError):  # never written, or the worker died while it wrote
            return None


@lru_cache(maxsize=4096)
def _encode_locations(locations: tuple[Location, ...]) -> bytes:
    return marshal.dumps([tuple(location) for location in locations])
