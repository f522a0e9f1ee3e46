"""The memory that kernels may touch. Device memory is host memory, so this is a table of exact bounds."""

import threading
from bisect import bisect_right, insort
from collections import deque
from enum import IntEnum
from functools import cache
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hipspec.virtual.allocation import Allocation as Allocation
from hipspec.virtual.parts import Parts

Addresses = NDArray[np.int64]

_FREED_REMEMBERED = 1024
_NEARBY_BYTES = 1 << 20
_start = attrgetter("address")


class Use(IntEnum):
    """What an access does to memory."""

    READ = 0
    POLL = 1
    """A load that bypasses the caches, as volatile and atomic loads do."""
    WRITE = 2
    UPDATE = 3
    """An atomic operation whose result is unused, or a store that is marked as atomic."""
    EXCHANGE = 4
    """An atomic operation that returns what it found."""


class OutOfBounds(Exception):
    """Which of several accesses went astray, and where to. The interpreter adds who made it."""

    def __init__(self, index: int, place: str) -> None:
        super().__init__(place)
        self.index = index


class AddressSpace:
    """The live allocations of one process, for all of its devices. It neither allocates nor frees.

    Everything that a kernel reads must be here: buffers, registered host memory, kernel arguments, queues with their
    packets, and signals (device `printf` rings one). Allocations may overlap. Any thread may call any method.
    """

    def __init__(self) -> None:
        self.lock = threading.RLock()
        """Held from a bounds check to its access, so that pages can be unmapped once `remove` has returned."""
        self.parts = Parts()
        self._live: list[Allocation] = []
        self._freed: deque[Allocation] = deque(maxlen=_FREED_REMEMBERED)

    def add(self, address: int, size: int, name: str = "", owner: object = None) -> Allocation:
        allocation = Allocation(address, size, name, owner)
        with self.lock:
            insort(self._live, allocation, key=_start)
        return allocation

    def remove(self, allocation: Allocation) -> None:
        with self.lock:
            index = bisect_right(self._live, allocation.address, key=_start) - 1
            while self._live[index] is not allocation:
                index -= 1
            del self._live[index]
            self._freed.appendleft(allocation)

    def name(self, address: int, name: str) -> None:
        """Have faults call the allocation around `address` by a buffer's name. Other addresses are ignored."""
        if allocation := self.find(address):
            allocation.name = f"buffer '{name}'"

    def find(self, address: int, size: int = 1) -> Allocation | None:
        """Gives a live allocation that holds all of these bytes."""
        with self.lock:
            # The first candidate is the answer, unless allocations overlap or there is none.
            for index in range(bisect_right(self._live, address, key=_start) - 1, -1, -1):
                if self._live[index].holds(address, size):
                    return self._live[index]
        return None

    def describe(self, address: int) -> str:
        """Says where a stray access went, such as "at offset 40 of buffer 'out' (40 bytes)"."""
        with self.lock:
            live = sorted(self._live, key=lambda each: _remoteness(each, address))[:1]
            # Where a live allocation has taken a freed one's addresses, the freed one is not what was meant.
            unused = [each for each in self._freed if not any(map(each.overlaps, live))]
            nearest = min((*live, *unused), key=lambda each: _remoteness(each, address), default=None)
            if nearest is None or nearest.distance(address) > _NEARBY_BYTES:
                return f"at address {address % (1 << 64):#x}, which is in no allocation"
            freed = ", which has been freed" if nearest in self._freed else ""
        return f"at offset {address - nearest.address} of {nearest}{freed}"

    def check_range(self, address: int, size: int, use: Use) -> None:
        """Raise `OutOfBounds` unless these bytes are inside one live allocation."""
        allocation = self.find(address, size)
        if allocation is None:
            start = self.find(address)
            raise OutOfBounds(0, self.describe(start.address + start.size if start else address))
        self._admit_range(allocation, address, size, use)

    def first_fine_grained(self, addresses: Addresses) -> int | None:
        """Gives the index of the first of these checked addresses that is in fine-grained memory."""
        unseen = np.arange(len(addresses))
        while len(unseen) and (allocation := self.find(int(addresses[unseen[0]]))):
            if allocation.is_fine_grained:
                return int(unseen[0])
            offsets = addresses[unseen] - allocation.address
            unseen = unseen[(offsets < 0) | (offsets >= allocation.size)]
        return None

    def check(self, addresses: Addresses, size: int, use: Use = Use.READ) -> None:
        """Raise `OutOfBounds` for the first address whose `size` bytes are not inside one live allocation."""
        lowest, highest = int(addresses.min()), int(addresses.max())
        if allocation := self.find(lowest, highest - lowest + size):
            self._admit_each(allocation, addresses, size, lowest, highest, use)
            return
        unchecked = np.arange(len(addresses))
        while len(unchecked):
            first = int(addresses[unchecked[0]])
            allocation = self.find(first, size)
            if allocation is None:
                raise OutOfBounds(int(unchecked[0]), self.describe(first))
            offsets = addresses[unchecked] - allocation.address
            outside = (offsets < 0) | (offsets > allocation.size - size)
            lanes, unchecked = unchecked[~outside], unchecked[outside]
            inside = addresses[lanes]
            try:
                self._admit_each(allocation, inside, size, int(inside.min()), int(inside.max()), use)
            except OutOfBounds as stray:
                raise OutOfBounds(int(lanes[stray.index]), str(stray)) from None

    def _admit_range(self, allocation: Allocation, address: int, size: int, use: Use) -> None:
        """A view may refuse or record an access that is within bounds."""

    def _admit_each(
        self, allocation: Allocation, addresses: Addresses, size: int, lowest: int, highest: int, use: Use
    ) -> None:
        """Does the same for one access at each address."""


def _remoteness(allocation: Allocation, address: int) -> tuple[int, bool]:
    return allocation.distance(address), not allocation.holds(address)


def gather(addresses: Addresses, size: int) -> NDArray[Any]:
    """Gives the `size` bytes at each checked address, as unsigned integers or, past 8 bytes, as opaque items."""
    view, indices = _locate(addresses, size)
    return view[indices].copy() if isinstance(indices, slice) else view[indices]


def scatter(addresses: Addresses, values: NDArray[Any]) -> None:
    """Store each value at its checked address. Where addresses repeat, the last value stays."""
    view, indices = _locate(addresses, values.itemsize)
    view[indices] = values.view(view.dtype)


def _locate(addresses: Addresses, size: int) -> tuple[NDArray[Any], Addresses | slice]:
    # numpy moves adjacent or aligned items several times faster, which repays the tests only when there are many.
    if len(addresses) > 256:
        first, last = int(addresses[0]), int(addresses[-1])
        if last - first == (len(addresses) - 1) * size and (addresses[1:] - addresses[:-1] == size).all():
            return _address_space(size, 1), slice(first - 1, last, size)
        if size in (2, 4, 8) and not np.bitwise_or.reduce(addresses) & (size - 1):
            return _address_space(size, size), (addresses >> (size.bit_length() - 1)) - 1
    return _address_space(size, 1), addresses - 1


@cache
def _address_space(size: int, stride: int) -> NDArray[Any]:
    """Gives all of the process as one array. It starts one stride in, because numpy takes address 0 for "no data"."""
    interface = {
        "version": 3,
        "data": (stride, False),
        "shape": ((1 << 56) // stride,),
        "strides": (stride,),
        "typestr": f"<u{size}" if size in (1, 2, 4, 8) else f"|V{size}",
    }
    return np.asarray(SimpleNamespace(__array_interface__=interface))
