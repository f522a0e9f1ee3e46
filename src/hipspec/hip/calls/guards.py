"""Pageable memory that shows when something has gone past it."""

import ctypes
import mmap
from collections.abc import Iterable
from contextlib import suppress

from hipspec.errors import CannotJudgeError, CheckFailedError

_ALIGNMENT = 64  # and the fewest guard bytes on either side
_FENCE = 1 << 20  # of pages that cannot be touched, on either side
_HUGE_PAGES_FROM = 4 << 20
_ALWAYS_CHECKED = 32
# No byte is a poison, and each buffer starts at another, so that a copy from one's guard to another's shows.
_PERIOD = 71
_PATTERN = bytes(0x86 + 29 * place % _PERIOD for place in range(_PERIOD)) * (mmap.PAGESIZE // _PERIOD + 3)

_mprotect = ctypes.PyDLL(None).mprotect  # keeps the GIL, which takes longer to win back than the call does
_mprotect.argtypes = [ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int]


class GuardedMemory:
    """It ends near the end of its last page, so that a read which runs well past it meets the fence."""

    def __init__(self, name: str, size: int, number: int) -> None:
        self._name, self._size = name, size
        after = _ALIGNMENT + -size % _ALIGNMENT
        before = _ALIGNMENT + -(_ALIGNMENT + size + after) % mmap.PAGESIZE
        start, end = _FENCE + before, _FENCE + before + size
        try:
            self._pages = pages = mmap.mmap(-1, end + after + _FENCE, mmap.MAP_PRIVATE)
        except OSError as error:
            raise CannotJudgeError(f"there is no memory for {name}: {error.strerror}") from None
        base = ctypes.addressof(ctypes.c_char.from_buffer(pages))
        if _mprotect(base, _FENCE, 0) or _mprotect(base + end + after, _FENCE, 0):
            raise CannotJudgeError(f"there is no memory for {name}: the process has too many mappings")
        if size >= _HUGE_PAGES_FROM:
            with suppress(OSError):  # a kernel without huge pages
                pages.madvise(mmap.MADV_HUGEPAGE)
        self.address, self._start = base + start, start
        pattern = _PATTERN[number % _PERIOD :]
        self._guards = (slice(end, end + after), pattern[:after]), (slice(_FENCE, start), pattern[:before])
        for place, guard in self._guards:
            pages[place] = guard

    def check(self, when: str) -> None:
        for place, guard in self._guards:
            if (found := self._pages[place]) != guard:
                self._pages[place] = guard  # or teardown would stop at it again
                offsets = [place.start - self._start + at for at, byte in enumerate(guard) if found[at] != byte]
                side = "before the start" if offsets[0] < 0 else "past the end"
                raise CheckFailedError(
                    f"a write {side} of {self._name} ({self._size} bytes) was found after {when}",
                    ("offsets", f"{offsets[0]} to {offsets[-1]}"),
                )


class Guards(dict[int, GuardedMemory]):
    """The pageable memory of one scenario, by address."""

    def allocate(self, name: str, size: int) -> int:
        memory = GuardedMemory(name, size, len(self))
        self[memory.address] = memory
        return memory.address

    def check(self, function: str, arguments: Iterable[object]) -> None:
        """Of many buffers, a call pays only for those that it is given, unless it waits for work."""
        if len(self) <= _ALWAYS_CHECKED or "Synchronize" in function:
            checked = list(self.values())
        else:
            checked = [self[argument] for argument in arguments if isinstance(argument, int) and argument in self]
        for memory in checked:
            memory.check(function)
