"""What an AQL packet asks for, and the registers with which its waves start ("Initial Kernel Execution State" in
LLVM's AMDGPUUsage)."""

import ctypes
import struct
from dataclasses import dataclass
from functools import lru_cache
from math import prod

import numpy as np

from hipspec.virtual.code_object import CodeObject, Kernel
from hipspec.virtual.faults import MemoryFault, Unimplemented
from hipspec.virtual.isa.waves import EXEC, FIRST_TEMPORARY, INDEX_MODE, MASK32, Lanes, Scalar, Waves, settle
from hipspec.virtual.memory import AddressSpace

Triple = tuple[int, int, int]

SWIZZLE_ENABLE = 1 << 31
"""In the second word of a buffer descriptor. Only private memory has it."""

_PACKET = struct.Struct("<4x3H2x3IIIQQ")
_WAVE32_PROPERTY = 1 << 10


@dataclass(frozen=True)
class Launch:
    memory: AddressSpace
    code: CodeObject
    kernel: Kernel
    block: Triple
    threads: Triple
    """The grid's size in threads. The last workgroup of a dimension may be cut short."""
    groups: Triple
    private_bytes: int
    shared_bytes: int
    user_registers: tuple[int, ...]

    @property
    def wave_size(self) -> int:
        return self.code.architecture.wave_size

    @property
    def waves_per_group(self) -> int:
        return -(-prod(self.block) // self.wave_size)

    @property
    def mode(self) -> int:
        """Gives the MODE register's rounding and denormal fields."""
        return self.kernel.resources1 >> 12 & 0xFF

    def thread_name(self, group: int, lane: int) -> str:
        """Words for a lane, which is counted from the start of its workgroup."""
        block = _coordinates(group, self.groups)
        thread = _coordinates(lane, self._group_shape(block))
        return f"block {tuple(map(int, block))}, thread {tuple(map(int, thread))}"

    def initialise(self, waves: Waves, groups: Lanes) -> None:
        """Fill the registers of all the waves of these workgroups, in order."""
        settings = self.kernel.resources2
        block = _coordinates(int(groups[0]) if len(groups) == 1 else groups, self.groups)
        waves.scalars.update(enumerate(self.user_registers))
        for register, value in self._system_registers(block).items():
            waves.scalars[register] = value if type(value) is int else settle(value.repeat(self.waves_per_group))
        if self.code.architecture.generation >= 12:
            waves.scalars[FIRST_TEMPORARY + 8] = settle(waves.ids % self.waves_per_group << 25)

        lanes_per_group = self.waves_per_group * self.wave_size
        if any(threads % size for threads, size in zip(self.threads, self.block, strict=True)):
            shape = self._group_shape(_coordinates(groups[:, None], self.groups))
            exists, ids = _threads(shape, lanes_per_group, len(groups))
        else:
            exists, ids = _threads_of_whole_groups(self.block, lanes_per_group, len(groups))
        if self.code.architecture.packs_thread_ids:
            waves.vectors[0] = ids[3]
        else:
            waves.vectors.update(enumerate(ids[: 1 + (settings >> 11 & 3)]))

        waves.active = None
        mask = waves.pack(exists)
        mask = mask if type(mask) is int else mask.astype(np.int64)
        waves.scalars.update({EXEC: mask & MASK32, EXEC + 1: mask >> 32 & MASK32, INDEX_MODE: 0})
        waves.exec_changed()

    def _system_registers(self, block: tuple[Scalar, ...]) -> dict[int, Scalar]:
        settings = self.kernel.resources2
        if settings >> 10 & 1:
            raise Unimplemented("the virtual GPU lacks the workgroup information register")
        if self.code.architecture.generation >= 12:
            return {FIRST_TEMPORARY + 9: block[0], FIRST_TEMPORARY + 7: block[1] | block[2] << 16}
        values = [block[axis] for axis in range(3) if settings >> (7 + axis) & 1]
        if settings & 1:
            values.append(0)  # The wave's offset in private memory: here every lane has a segment of its own.
        return dict(enumerate(values, start=settings >> 1 & 0x1F))

    def _group_shape(self, block: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
        dimensions = zip(block, self.block, self.threads, strict=True)
        return tuple(np.minimum(size, threads - index * size) for index, size, threads in dimensions)


def read_packet(memory: AddressSpace, address: int, queue: int, dispatch_id: int) -> Launch:
    fields = _PACKET.unpack(ctypes.string_at(address, _PACKET.size))
    block, threads = fields[:3], fields[3:6]
    private_bytes, shared_bytes, kernel_object, arguments = fields[6:]
    allocation = memory.find(kernel_object)
    code = allocation and allocation.owner
    if not isinstance(code, CodeObject) or kernel_object not in code.kernel_at:
        raise MemoryFault(f"the kernel to be launched is {memory.describe(kernel_object)}")
    kernel = code.kernel_at[kernel_object]
    if (32 if kernel.properties & _WAVE32_PROPERTY else 64) != code.architecture.wave_size:
        raise Unimplemented(f"the virtual {code.architecture.name} has only waves of {code.architecture.wave_size}")

    private_bytes = max(private_bytes, kernel.private_segment_size)
    offered = [
        (0, SWIZZLE_ENABLE, MASK32, 0),
        *((value & MASK32, value >> 32) for value in (address, queue, arguments, dispatch_id, 0)),
        (private_bytes,),
    ]
    user_registers = tuple(word for bit, words in enumerate(offered) if kernel.properties >> bit & 1 for word in words)
    user_registers += tuple(ctypes.c_uint32.from_address(arguments + 4 * word).value for word in kernel.preloaded_words)
    x, y, z = (-(-count // size) if size else 0 for count, size in zip(threads, block, strict=True))
    return Launch(memory, code, kernel, block, threads, (x, y, z), private_bytes, shared_bytes, user_registers)


def _coordinates(index: Scalar, shape: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    return index % shape[0], index // shape[0] % shape[1], index // (shape[0] * shape[1])


def _threads(shape: tuple[Scalar, ...], lanes_per_group: int, group_count: int) -> tuple[Lanes, list[Lanes]]:
    """Gives for each lane whether it is a thread, its x, y and z, and those three packed into one word."""
    lanes = np.arange(lanes_per_group)
    x, y, z = _coordinates(lanes, shape)
    exists, *ids = (
        np.broadcast_to(values, (group_count, lanes_per_group)).astype(np.uint32).ravel()
        for values in (lanes < prod(shape), x, y, z, x | y << 10 | z << 20)
    )
    return exists.astype(np.bool_), ids


_threads_of_whole_groups = lru_cache(maxsize=16)(_threads)
