"""Shared memory on which a worker notes what it is doing. It outlives a crash, and writing it takes no system call."""

import marshal
import mmap
import os
import struct
import time
from enum import IntEnum
from functools import lru_cache
from typing import Any

from hipspec.diagnostics import Location

_PROGRESS = struct.Struct("dqq")
_CALL, _STEP, _EXCUSE, _SIZE = 64, 1 << 10, 1 << 20, 1 << 21
_LONGEST_EXCUSE = 10_000


class Phase(IntEnum):
    WAITING = 0
    PREPARING = 1
    RUNNING = 2


class Board:
    def __init__(self, descriptor: int) -> None:
        self.attach(descriptor)

    def attach(self, descriptor: int) -> None:
        os.ftruncate(descriptor, _SIZE)
        self._memory = mmap.mmap(descriptor, _SIZE)

    def close(self) -> None:
        self._memory.close()

    def enter(self, number: int, phase: Phase) -> None:
        _PROGRESS.pack_into(self._memory, 0, time.monotonic(), phase, number)

    def step(self, locations: tuple[Location, ...]) -> None:
        data = _encode_locations(locations)
        self._memory[_STEP : _STEP + len(data)] = data

    def calling(self, function: str | None) -> None:
        data = marshal.dumps(function)
        self._memory[_CALL : _CALL + len(data)] = data

    def expecting_failure(self, reason: str | None) -> None:
        data = marshal.dumps(reason and reason[:_LONGEST_EXCUSE])
        self._memory[_EXCUSE : _EXCUSE + len(data)] = data

    def progress(self) -> tuple[int, Phase, float]:
        """The request's number, its phase, and when that began."""
        while True:
            seen = _PROGRESS.unpack_from(self._memory)
            if seen == _PROGRESS.unpack_from(self._memory):  # or else the worker was writing
                since, phase, number = seen
                return number, Phase(phase), since

    def last_step(self) -> tuple[Location, ...]:
        return tuple(Location(*place) for place in self._read(_STEP, _EXCUSE) or ())

    def last_call(self) -> str | None:
        function: str | None = self._read(_CALL, _STEP)
        return function

    def excuse(self) -> str | None:
        reason: str | None = self._read(_EXCUSE, _SIZE)
        return reason

    def _read(self, start: int, end: int) -> Any:
        try:
            return marshal.loads(self._memory[start:end])
        except (ValueError, EOFError, TypeError):  # never written, or the worker died while it wrote
            return None


@lru_cache(maxsize=4096)
def _encode_locations(locations: tuple[Location, ...]) -> bytes:
    return marshal.dumps([tuple(location) for location in locations])
