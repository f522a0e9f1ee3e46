"""Finds the thing that an address stands for."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from operator import attrgetter

import numpy as np

from hipspec.record.log import Event, Merged, Ref, Thing

_START = attrgetter("start")
_SMALLEST_CHUNK = 64  # smaller neighbours are separate variables
_LARGEST_VARIABLE = 1024
_SMALL_NUMBERS = 1 << 20  # two of them side by side, such as 32600 and 32601, can look like an address
_HANDLES_IN_DATA = ("texture", "surface")


class Things:
    """One that has ended keeps its address until something else has it, so a case can pass it by name."""

    def __init__(self, tell: Callable[[Event], None]) -> None:
        self._tell = tell
        self.handles: dict[int, Thing] = {}
        self._memory: list[Thing] = []  # by address
        self._in_data: list[int] = []

    def add_handle(self, thing: Thing) -> Thing:
        self.handles[thing.start] = thing
        self._in_data += [thing.start] * (thing.kind in _HANDLES_IN_DATA)
        return thing

    def add_memory(self, thing: Thing) -> Thing:
        first, last = self._overlapping(thing.start, thing.start + thing.size)
        self._memory[first:last] = [thing]
        return thing

    def memory_at(self, address: int) -> Thing | None:
        """An address just past the end counts too, as in C."""
        index = bisect_right(self._memory, address, key=_START) - 1
        thing = self._memory[index] if index >= 0 else None
        return thing if thing and address <= thing.start + thing.size else None

    def pageable(self, start: int, end: int, is_held: bool = True) -> Thing:
        """Nobody says where pageable memory ends, so a buffer is all that calls have touched in one piece.

        Unless some work holds on to such memory, a small piece of another size is taken for another variable.
        """
        first, last = self._overlapping(start, end)
        parts = [each for each in self._memory[first:last] if each.kind == "host" and each.is_live]
        if not is_held and end - start < _LARGEST_VARIABLE:
            parts = [
                each
                for each in parts
                if (each.start, each.size) == (start, end - start) or each.size >= _LARGEST_VARIABLE
            ]
        if len(parts) == 1 and parts[0].start <= start and end <= parts[0].start + parts[0].size:
            return parts[0]
        before = self._memory[first - 1] if first else None
        follows = before and before.kind == "host" and before.is_live and before.start + before.size == start
        if before and follows and end - start >= _SMALLEST_CHUNK and before.size % (end - start) == 0:
            parts.append(before)
        start, end = min([start, *map(_START, parts)]), max([end, *(each.start + each.size for each in parts)])
        whole = self.add_memory(Thing("host", start, end - start))
        for part in parts:
            self._tell(Merged(part, whole))
        return whole

    def forget_pageable(self) -> None:
        self._memory = [each for each in self._memory if each.kind != "host"]

    def end_all(self) -> None:
        for thing in [*self._memory, *self.handles.values()]:
            thing.has_ended |= thing.kind not in ("host", "callback")

    def pointers_in(self, content: bytes | bytearray) -> tuple[tuple[int, Ref], ...]:
        """Takes each aligned word that leads into live memory for a pointer."""
        if len(content) < 8 or (not self._memory and not self._in_data):
            return ()
        words = np.frombuffer(content, np.uint64, len(content) // 8)
        bounds = [
            *(each.start + each.size for each in self._memory[-1:]),
            *map(_START, self._memory[:1]),
            *self._in_data,
        ]
        found = []
        for index in np.flatnonzero((words >= min(bounds)) & (words <= max(bounds))).tolist():
            address = int(words[index])
            thing = self.handles[address] if address in self._in_data else self.memory_at(address)
            if thing and thing.is_live and (address == thing.start or address % 2**32 >= _SMALL_NUMBERS):
                found.append((8 * index, Ref(thing, address)))
        return tuple(found)

    def _overlapping(self, start: int, end: int) -> tuple[int, int]:
        first = bisect_left(self._memory, start, key=_START)
        if first and self._memory[first - 1].start + self._memory[first - 1].size > start:
            first -= 1
        return first, bisect_left(self._memory, max(end, start + 1), key=_START)
