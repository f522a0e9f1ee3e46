"""Bounds and lifetimes inside memory that the runtime manages itself, as whoever calls the runtime reports them.

A lifetime is counted in submissions: work may touch a part if it was submitted before the part was freed.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from operator import attrgetter

from hipspec.virtual.allocation import Allocation


@dataclass(eq=False)
class _Part(Allocation):
    added_after: int = 0
    freed_after: float = inf


class Parts:
    """An allocation with any part in it can be touched only in its parts. The caller holds the memory's lock."""

    def __init__(self) -> None:
        self._starts: list[int] = []
        self._parts: dict[int, list[_Part]] = {}  # by address, oldest first

    def add(self, address: int, size: int, name: str, submitted: int) -> None:
        if address not in self._parts:
            insort(self._starts, address)
        self._parts.setdefault(address, []).append(_Part(address, size, name, added_after=submitted))

    def free(self, address: int, submitted: int) -> None:
        for part in self._parts.get(address, [])[-1:]:
            part.freed_after = min(part.freed_after, submitted)

    def forget(self, address: int = 0, size: int = 1 << 64) -> None:
        first, last = bisect_left(self._starts, address), bisect_left(self._starts, address + size)
        for start in self._starts[first:last]:
            del self._parts[start]
        del self._starts[first:last]

    def divide(self, whole: Allocation) -> bool:
        index = bisect_left(self._starts, whole.address)
        return index < len(self._starts) and whole.holds(self._starts[index])

    def find(self, whole: Allocation, address: int, size: int, submission: int) -> Allocation | None:
        parts = self._below(whole, address, submission)
        return next((each for each in parts if each.holds(address, size) and submission <= each.freed_after), None)

    def describe(self, whole: Allocation, address: int, submission: int) -> str | None:
        part = self.find(whole, address, 1, submission) or next(self._below(whole, address, submission), None)
        if not isinstance(part, _Part):
            return None
        freed = ", which has been freed in stream order" if submission > part.freed_after else ""
        return f"at offset {address - part.address} of {part}{freed}"

    def _below(self, whole: Allocation, address: int, submission: int) -> Iterator[_Part]:
        """Gives the parts that start at or below `address`, nearest and newest first."""
        for index in range(bisect_right(self._starts, address) - 1, bisect_left(self._starts, whole.address) - 1, -1):
            parts = self._parts[self._starts[index]]
            # Earlier work may be handed a new part through memory, but only the first at its address can be meant.
            known = max(1, bisect_left(parts, submission, key=attrgetter("added_after")))
            yield from (parts[age] for age in range(known - 1, -1, -1))
