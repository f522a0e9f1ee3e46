"""The copy engines, which move memory outside any queue. Like kernels, they may touch only live allocations."""

import ctypes
from collections.abc import Callable, Sequence
from functools import partial

from hipspec.virtual.faults import MemoryFault
from hipspec.virtual.hsa.abi import U32, read, read_words, u32, write
from hipspec.virtual.hsa.scheduler import Scheduler
from hipspec.virtual.hsa.signals import Signals
from hipspec.virtual.hsa.work import Work
from hipspec.virtual.memory import AddressSpace, OutOfBounds, Use

_BOTH_ENGINES = 0b11


def check_access(memory: AddressSpace, who: str, use: Use, address: int, size: int) -> None:
    try:
        if size:
            memory.check_range(address, size, use)
    except OutOfBounds as stray:
        verb = "reads" if use is Use.READ else "writes"
        raise MemoryFault(f"{who} {verb} {size} bytes, and goes astray {stray}") from None


def copy(memory: AddressSpace, destination: int, source: int, size: int) -> None:
    with memory.lock:
        check_access(memory, "a copy", Use.READ, source, size)
        check_access(memory, "a copy", Use.WRITE, destination, size)
        ctypes.memmove(destination, source, size)


class _Copy(Work):
    touches_memory = needs_all_dependencies = True

    def __init__(
        self, move: Callable[[], None], completion: int, is_ready: Callable[[], bool], dependencies: Sequence[int]
    ) -> None:
        super().__init__(completion, is_ready, dependencies)
        self._move = move

    def advance(self) -> bool:
        self.task.name = "a copy"
        self._move()
        return True


class Copies:
    def __init__(self, memory: AddressSpace, signals: Signals, scheduler: Scheduler) -> None:
        self._memory = memory
        self._signals = signals
        self._scheduler = scheduler

    def submit(self, move: Callable[[], None], dependencies: Sequence[int], completion: int) -> None:
        def is_ready() -> bool:
            return not any(map(self._signals.load, dependencies))

        # Only its dependencies order a copy. Those that share a signal are the rows of one, and make one lane.
        self._scheduler.submit(
            self._scheduler.lane(("copy", completion)), _Copy(move, completion, is_ready, dependencies)
        )
        self._scheduler.run_ahead()

    def hsa_memory_copy(self, destination: int, source: int, size: int) -> None:
        ctypes.memmove(destination, source, size)

    def hsa_amd_memory_copy_engine_status(self, destination_agent: int, source_agent: int, free_engines: int) -> None:
        write(free_engines, u32(_BOTH_ENGINES))

    def hsa_amd_memory_async_copy(
        self,
        destination: int,
        destination_agent: int,
        source: int,
        source_agent: int,
        size: int,
        dependency_count: U32,
        dependencies: int,
        completion: int,
    ) -> None:
        move = partial(copy, self._memory, destination, source, size)
        self.submit(move, read_words(dependencies, dependency_count), completion)

    def hsa_amd_memory_async_copy_rect(
        self,
        destination: int,
        destination_offset: int,
        source: int,
        source_offset: int,
        extent: int,
        agent: int,
        direction: U32,
        dependency_count: U32,
        dependencies: int,
        completion: int,
    ) -> None:
        width, height, depth = read(extent, "<3I")
        destination_rows = _rows(destination, destination_offset, height, depth)
        source_rows = _rows(source, source_offset, height, depth)

        def move() -> None:
            for destination_row, source_row in zip(destination_rows, source_rows, strict=True):
                copy(self._memory, destination_row, source_row, width)

        self.submit(move, read_words(dependencies, dependency_count), completion)

    hsa_amd_memory_async_copy_on_engine = hsa_amd_memory_async_copy
    hsa_amd_memory_get_preferred_copy_engine = hsa_amd_memory_copy_engine_status


def _rows(pitched_pointer: int, offset: int, height: int, depth: int) -> list[int]:
    base, row_pitch, slice_pitch = read_words(pitched_pointer, 3)
    left, top, front = read(offset, "<3I")
    return [
        base + left + (top + y) * row_pitch + (front + z) * slice_pitch for z in range(depth) for y in range(height)
    ]
