"""The registers of waves that share a program counter, and so run as one numpy batch.

A vector register is an array with an item for every lane of every wave. Such arrays are replaced, never changed, so
registers may share them. A scalar register is a plain int while all waves agree, else an array with an item per wave.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from hipspec.virtual.isa.cohort import Cohort

Lanes = NDArray[Any]
Scalar = Any
"""An int, or an array: int64 for values of up to 32 bits, uint64 for wider ones."""
Step = Callable[["Waves"], bool | None]
"""Executes an instruction. It returns true if it has handed the waves back to their cohort."""

MASK32 = 0xFFFF_FFFF
MASK64 = 0xFFFF_FFFF_FFFF_FFFF
POISON = 0xCDCD_CDCD
"""What registers, shared memory and private memory hold at first: zeros would hide a missing initialisation."""

VCC, FIRST_TEMPORARY, M0, EXEC, SCC = 106, 108, 124, 126, 253
FLAT_SCRATCH, INDEX_MODE, DISCARD = 256, 258, 260
FIRST_ACCUMULATOR = 256
FEW_LANES = 512
"""Up to here, numpy's overhead for each call outweighs its work."""


class Waves:
    def __init__(self, cohort: "Cohort", ids: Lanes, pc: int, mode: int, team: int = 0) -> None:
        self.cohort = cohort
        self.ids = ids
        """The waves' numbers in their cohort."""
        self.pc = pc
        self.mode = mode
        """The MODE hardware register."""
        self.team = team
        """Waves of different teams are never merged, and the lower team runs first."""
        self.count = len(ids)
        self.wave_size: int = cohort.wave_size
        self.lane_count = self.count * self.wave_size
        lane_count = self.lane_count
        self.scalars: dict[int, Scalar] = defaultdict(lambda: POISON)
        self.vectors: dict[int, Lanes] = defaultdict(lambda: np.full(lane_count, POISON, np.uint32))
        self._masks: tuple[Lanes, Lanes] | None = None

    @cached_property
    def active(self) -> Lanes | None:
        """Gives the lanes that EXEC enables, or None for all. An instruction may narrow them until `exec_changed`."""
        mask = self.exec
        if type(mask) is not int:
            mask = settle(mask)
        return None if type(mask) is int and mask == (1 << self.wave_size) - 1 else self.unpack(mask)

    @cached_property
    def slots(self) -> Lanes:
        """Gives each lane's number in the cohort."""
        return np.ravel(self.ids[:, None] * self.wave_size + np.arange(self.wave_size))

    @cached_property
    def lane_ids(self) -> Lanes:
        return np.tile(np.arange(self.wave_size, dtype=np.uint32), self.count)

    @property
    def exec(self) -> Scalar:
        return self.scalars[EXEC] if self.wave_size == 32 else self.pair(EXEC)

    def pair(self, first: int) -> Scalar:
        low, high = self.scalars[first], self.scalars[first + 1]
        if type(low) is int and type(high) is int:
            return low | high << 32
        return np.asarray(low, np.uint64) | np.asarray(high, np.uint64) << 32

    def exec_changed(self) -> None:
        vars(self).pop("active", None)

    def write(self, register: int, values: Lanes) -> None:
        """Set a vector register's active lanes, from a value for each lane or one for all."""
        active = self.active
        if active is None:
            values = values.repeat(self.lane_count) if len(values) == 1 else values
        elif self.lane_count <= FEW_LANES:
            values = np.where(active, values, self.vectors[register])
        else:
            if self._masks is None or self._masks[0] is not active:
                self._masks = active, word_masks(active)
            values = blend(self._masks[1], values, self.vectors[register])
        self.vectors[register] = values

    def write_active(self, register: int, values: Lanes) -> None:
        """Set a vector register's active lanes, from a value for each of those."""
        if self.active is not None:
            merged = self.vectors[register].copy()
            merged[self.active] = values
            values = merged
        self.vectors[register] = values

    def only_active(self, values: Lanes) -> Lanes:
        if len(values) == 1:
            values = values.repeat(self.lane_count)
        return values if self.active is None else values[self.active]

    def spread(self, value: Scalar, dtype: Any = np.uint32) -> Lanes:
        """Gives a scalar as the lanes see it."""
        if type(value) is int:
            return np.array([value], dtype)
        return np.repeat(value.astype(dtype), self.wave_size)

    def by_wave(self, values: Lanes) -> Lanes:
        return np.broadcast_to(values, self.lane_count).reshape(self.count, self.wave_size)

    def pack(self, flags: Lanes) -> Scalar:
        """Gives a flag for each lane as a mask for each wave. Inactive lanes give 0."""
        if self.active is not None:
            flags = flags & self.active
        elif len(flags) == 1:
            flags = flags.repeat(self.lane_count)
        packed = np.packbits(flags, bitorder="little")
        data = packed.tobytes()
        first = data[: self.wave_size // 8]
        if data == first * self.count:
            return int.from_bytes(first, "little")
        return packed.view(np.uint32).astype(np.int64) if self.wave_size == 32 else packed.view(np.uint64)

    def unpack(self, mask: Scalar) -> Lanes:
        if type(mask) is int:
            return _unpack_uniform(mask, self.wave_size, self.count)
        return _bits(mask.astype(f"u{self.wave_size // 8}").tobytes())

    def select(self, chosen: Lanes) -> "Waves":
        """Gives the waves whose flag is set, as a batch of their own."""
        indices = np.flatnonzero(chosen)
        part = Waves(self.cohort, self.ids[indices], self.pc, self.mode, self.team)
        for register, value in self.scalars.items():
            part.scalars[register] = value if type(value) is int else settle(value[indices])
        for register, values in self.vectors.items():
            part.vectors[register] = values.reshape(self.count, -1).take(indices, axis=0).ravel()
        return part

    def merge(self, other: "Waves") -> "Waves":
        whole = Waves(self.cohort, np.concatenate((self.ids, other.ids)), self.pc, self.mode, self.team)
        for register in self.scalars.keys() | other.scalars.keys():
            mine, theirs = self.scalars[register], other.scalars[register]
            if type(mine) is int and type(theirs) is int and mine == theirs:
                whole.scalars[register] = mine
            else:
                joined = whole.scalars[register] = np.empty(whole.count, np.int64)
                joined[: self.count], joined[self.count :] = mine, theirs
        for register in self.vectors.keys() | other.vectors.keys():
            whole.vectors[register] = np.concatenate((self.vectors[register], other.vectors[register]))
        return whole


def word_masks(flags: Lanes) -> Lanes:
    return np.negative(flags.view(np.int8)).astype(np.uint32)


def blend(masks: Lanes, chosen: Lanes, others: Lanes) -> Lanes:
    """Does what `np.where` does, several times faster on many lanes because it takes no branches."""
    result: Lanes = (chosen ^ others) & masks
    result ^= others
    return result


def settle(values: Lanes) -> Scalar:
    """Gives one int if all waves agree, which makes the instructions that read it far cheaper."""
    first = values.item(0)
    if first == values.item(-1) and (len(values) <= 2 or (values == first).all()):
        return int(first)
    return values if values.itemsize == 8 else values.astype(np.int64)


@lru_cache(maxsize=128)
def _unpack_uniform(mask: int, wave_size: int, count: int) -> Lanes:
    return _bits(mask.to_bytes(wave_size // 8, "little") * count)


def _bits(data: bytes) -> Lanes:
    return np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little").view(np.bool_)
