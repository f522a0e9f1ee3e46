"""Which bytes each task has touched: for each page an integer, with one bit for each byte."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from hipspec.virtual.memory import Addresses
from hipspec.virtual.races.clocks import Chain, Clock, Task

_PAGE_BITS = 14
_PAGE = 1 << _PAGE_BITS
_WHOLE_PAGE = (1 << _PAGE) - 1
_FEW = 24
"""For up to this many addresses a loop is faster than numpy."""


class Footprint(dict[int, int]):
    """A set of bytes, by page."""

    def add_range(self, address: int, size: int) -> None:
        page, start = divmod(address, _PAGE)
        while size > 0:
            count = min(size, _PAGE - start)
            self.add_page(page, _WHOLE_PAGE if count == _PAGE else (1 << count) - 1 << start)
            page, start, size = page + 1, 0, size - count

    def add_each(self, addresses: Addresses, size: int, lowest: int, highest: int) -> None:
        span = highest - lowest + size
        if span == size or (span == len(addresses) * size and (addresses[1:] - addresses[:-1] == size).all()):
            self.add_range(lowest, span)
        elif len(addresses) <= _FEW:
            for address in addresses.tolist():
                self.add_range(address, size)
        elif span <= max(256 * len(addresses), 4 * _PAGE):
            self._add_dense(addresses, size, lowest, highest)
        else:
            ordered = np.sort(addresses)
            gaps = np.flatnonzero(ordered[1:] - ordered[:-1] > _PAGE // 16) + 1
            for start, end in pairwise([0, *gaps.tolist(), len(ordered)]):
                if end - start <= _FEW:
                    for address in ordered[start:end].tolist():
                        self.add_range(address, size)
                else:
                    self._add_dense(ordered[start:end], size, int(ordered[start]), int(ordered[end - 1]))

    def add_page(self, page: int, mask: int) -> None:
        known = self.get(page)
        self[page] = mask if known is None or mask is _WHOLE_PAGE else known | mask  # whole pages share one integer

    def first_address(self, page: int, mask: int) -> int:
        common = self[page] & mask
        return page * _PAGE + (common & -common).bit_length() - 1

    def _add_dense(self, addresses: Addresses, size: int, lowest: int, highest: int) -> None:
        first_page = lowest >> _PAGE_BITS
        touched = np.zeros(highest + size - first_page * _PAGE, np.uint8)
        items = np.ndarray(len(touched) - size + 1, f"V{size}", touched, strides=(1,))
        items[addresses - first_page * _PAGE] = b"\1" * size
        bits = np.packbits(touched, bitorder="little").tobytes()
        for page, start in enumerate(range(0, len(bits), _PAGE // 8), first_page):
            if mask := int.from_bytes(bits[start : start + _PAGE // 8], "little"):
                self.add_page(page, mask)


class _Track:
    """What the tasks of one chain did to one page, oldest first, and all of it together."""

    __slots__ = ("entries", "total")

    def __init__(self, task: Task, mask: int) -> None:
        self.entries = [(task, mask)]
        self.total = mask

    def add(self, task: Task, mask: int) -> None:
        entries = self.entries
        if entries[-1][0] is task:
            mask |= entries.pop()[1]
        # Whatever races with an earlier task of the chain races with this one too.
        while entries and entries[-1][1] | mask == mask:
            entries.pop()
        self.total = self.total | mask if entries else mask
        entries.append((task, mask))


class Shadow:
    """The accesses of one kind that may still race."""

    def __init__(self) -> None:
        self._pages: dict[int, dict[Chain, _Track]] = {}

    def clear(self) -> None:
        self._pages.clear()

    def add(self, task: Task, footprint: Footprint) -> None:
        for page, mask in footprint.items():
            tracks = self._pages.setdefault(page, {})
            if track := tracks.get(task.chain):
                track.add(task, mask)
            else:
                tracks[task.chain] = _Track(task, mask)

    def unordered(self, footprint: Footprint, clock: Clock) -> Iterator[tuple[Task, int]]:
        """Gives the tasks that touched these bytes and that `clock` lacks, each with the address of such a byte."""
        for page, mask in footprint.items():
            for track in self._pages.get(page, {}).values():
                if clock.includes(track.entries[-1][0]) or not track.total & mask:
                    continue
                for task, theirs in reversed(track.entries):
                    if clock.includes(task):
                        break
                    if theirs & mask:
                        yield task, footprint.first_address(page, theirs)
