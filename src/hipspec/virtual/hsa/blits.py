"""Short cuts for the kernels with which the runtime copies and fills memory.

One is taken only if the kernel has the known signature and its arguments agree with each other. Anything else is
interpreted, so a runtime that changes these kernels, or launches one wrongly, gets what its code really does.
"""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass

from hipspec.virtual.code_object import Kernel
from hipspec.virtual.hsa.abi import read
from hipspec.virtual.hsa.copies import check_access, copy
from hipspec.virtual.memory import Memory


def _copy_buffer(memory: Memory, threads: int, arguments: tuple[int, ...]) -> bool:
    source, destination, size, remainder, unit, end, stride = arguments
    is_plain = unit in (4, 16) and remainder == size % unit and end == destination + size - remainder
    if not is_plain or stride != threads or abs(source - destination) < size:
        return False
    copy(memory, destination, source, size)
    return True


def _fill_buffer(memory: Memory, threads: int, arguments: tuple[int, ...]) -> bool:
    start, pattern, pattern_units, unit, end, stride = arguments
    pattern_size, size = pattern_units * unit, end - start
    is_plain = unit in (1, 2, 4, 8, 16) and 0 < pattern_size <= size and size % pattern_size == 0
    if not is_plain or stride != threads * pattern_units:
        return False
    with memory.lock:
        check_access(memory, "a memset reads", pattern, pattern_size)
        check_access(memory, "a memset writes", start, size)
        ctypes.memmove(start, pattern, pattern_size)
        filled = pattern_size
        while filled < size:
            ctypes.memmove(start + filled, start, min(filled, size - filled))
            filled *= 2
    return True


@dataclass(frozen=True)
class ShortCut:
    argument_sizes: tuple[int, ...]
    layout: str
    action: Callable[[Memory, int, tuple[int, ...]], bool]

    def take(self, memory: Memory, threads: int, arguments: int) -> bool:
        """Do the kernel's work, or nothing; true if it is done."""
        return self.action(memory, threads, read(arguments, self.layout))


_SHORT_CUTS = {
    "__amd_rocclr_copyBuffer": ShortCut((8, 8, 8, 4, 4, 8, 4), "<QQQIIQI", _copy_buffer),
    "__amd_rocclr_fillBufferAligned": ShortCut((8, 8, 4, 4, 8, 4), "<QQIIQI", _fill_buffer),
}


def short_cut_for(kernel: Kernel) -> ShortCut | None:
    short_cut = _SHORT_CUTS.get(kernel.name)
    arguments = kernel.metadata.get(".args", [])
    sizes = tuple(each[".size"] for each in arguments if not each[".value_kind"].startswith("hidden_"))
    return short_cut if short_cut and short_cut.argument_sizes == sizes else None
