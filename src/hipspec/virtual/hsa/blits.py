"""Short cuts for the kernels with which the runtime copies and fills memory.

One is taken only if the kernel has the known signature and its arguments agree with each other. Anything else is
interpreted, so a runtime that changes these kernels, or launches one wrongly, gets what its code really does.
"""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from hipspec.virtual.code_object import Kernel
from hipspec.virtual.hsa.abi import read
from hipspec.virtual.hsa.copies import check_access, copy
from hipspec.virtual.memory import AddressSpace, Use
from hipspec.virtual.races.detector import FLAG_OPERATION


def _copy_buffer(memory: AddressSpace, threads: int, arguments: tuple[int, ...]) -> bool:
    source, destination, size, remainder, unit, end, stride = arguments
    is_plain = unit in (4, 16) and remainder == size % unit and end == destination + size - remainder
    if not is_plain or stride != threads or abs(source - destination) < size:
        return False
    copy(memory, destination, source, size)
    return True


def _fill_buffer(memory: AddressSpace, threads: int, arguments: tuple[int, ...]) -> bool:
    start, pattern, pattern_units, unit, end, stride = arguments
    pattern_size, size = pattern_units * unit, end - start
    is_plain = unit in (1, 2, 4, 8, 16) and 0 < pattern_size <= size and size % pattern_size == 0
    if not is_plain or stride != threads * pattern_units:
        return False
    with memory.lock:
        check_access(memory, "a memset", Use.READ, pattern, pattern_size)
        check_access(memory, "a memset", Use.WRITE, start, size)
        ctypes.memmove(start, pattern, pattern_size)
        filled = pattern_size
        while filled < size:
            ctypes.memmove(start + filled, start, min(filled, size - filled))
            filled *= 2
    return True


_Action = Callable[[AddressSpace, int, tuple[int, ...]], bool]

_SIGNATURES: dict[str, tuple[str, _Action]] = {
    "__amd_rocclr_copyBuffer": ("QQQIIQI", _copy_buffer),
    "__amd_rocclr_fillBufferAligned": ("QQIIQI", _fill_buffer),
}
_DESCRIPTIONS = {"copy": "a copy", "fill": "a memset", "streamOps": FLAG_OPERATION, "batchMemOp": FLAG_OPERATION}
_LETTERS = {4: "I", 8: "Q"}
_DISPATCH_PACKET = "<4xH6xI24xQ"


@dataclass(frozen=True)
class ShortCut:
    action: _Action
    layout: str
    is_told_workgroup_size: bool
    """HIP 7 passes it as one more argument."""

    def take(self, memory: AddressSpace, packet: int) -> bool:
        """Do the kernel's work, or nothing; true if it is done."""
        workgroup_size, threads, address = read(packet, _DISPATCH_PACKET)
        arguments = read(address, self.layout)
        if self.is_told_workgroup_size:
            return arguments[-1] == workgroup_size and self.action(memory, threads, arguments[:-1])
        return self.action(memory, threads, arguments)


@cache
def describe(symbol: str) -> str:
    """Gives what a race calls a kernel. To a user, those of the runtime are copies and memsets."""
    for prefix, words in _DESCRIPTIONS.items():
        if symbol.startswith(f"__amd_rocclr_{prefix}"):
            return words
    from hipspec.virtual.isa.debugging import source_name

    return f"kernel {source_name(symbol)}"


def short_cut_for(kernel: Kernel) -> ShortCut | None:
    if kernel.name not in _SIGNATURES:
        return None
    known, action = _SIGNATURES[kernel.name]
    explicit = [each for each in kernel.metadata[".args"] if not each[".value_kind"].startswith("hidden_")]
    actual = "".join(_LETTERS.get(each[".size"], "?") for each in explicit)
    return ShortCut(action, actual, actual != known) if actual in (known, known + "I") else None
