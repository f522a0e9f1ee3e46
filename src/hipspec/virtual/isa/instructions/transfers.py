"""Loads and stores, for all address spaces."""

import ctypes
import struct
from functools import partial

import numpy as np

from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.addressing import Access, access, fault
from hipspec.virtual.isa.instructions.registry import BUILDERS, builds
from hipspec.virtual.isa.operands import join, registers, scalar_reader
from hipspec.virtual.isa.waves import MASK32, Lanes, Step, Waves, settle
from hipspec.virtual.memory import OutOfBounds, Use, gather, scatter

_WHOLE_WORDS = {"dword": "b32", "dwordx2": "b64", "dwordx3": "b96", "dwordx4": "b128"}
_LOADS = {"ubyte": "u8", "sbyte": "i8", "ushort": "u16", "sshort": "i16", **_WHOLE_WORDS}
_HALF_LOADS = {"ubyte": "u8", "sbyte": "i8", "short": "u16"}
_SCALAR_ITEMS = {"ubyte": "B", "sbyte": "b", "ushort": "H", "sshort": "h"}
_STORES = {"byte": "b8", "short": "b16", **_WHOLE_WORDS}


def _read(waves: Waves, source: Access, size: int, use: Use = Use.READ) -> Lanes:
    with waves.cohort.launch.memory.lock:
        return gather(source.resolve(waves, size, use), size)


def _write(waves: Waves, target: Access, first: int, size: int, shift: int = 0, use: Use = Use.WRITE) -> None:
    if size > 4:
        values = join([waves.vectors[first + word] for word in range(size // 4)]).view(f"V{size}")
    elif size == 4:
        values = waves.vectors[first]
    else:
        values = (waves.vectors[first] >> shift).astype(f"u{size}")
    with waves.cohort.launch.memory.lock:
        scatter(target.resolve(waves, size, use), waves.only_active(values))


def write_words(waves: Waves, first: int, values: Lanes) -> None:
    """Put an item of one or more words into consecutive registers of each active lane."""
    words, count = values.view(np.uint32), values.itemsize // 4
    for word in range(count):
        waves.write_active(first + word, np.ascontiguousarray(words[word::count]))


def _load(kind: str, half: int | None, instruction: Instruction) -> Step:
    source = access(instruction, has_result=True)
    first, size = registers(source.result).first, int(kind[1:]) // 8
    is_coherent = "glc" in instruction.modifiers
    use = Use.POLL if is_coherent and "slc" not in instruction.modifiers else Use.READ  # both mean nontemporal
    # With ECC on, a load into one half of a register clears the other.
    keeps_other_half = "sramecc+" not in instruction.architecture.target_features

    def step(waves: Waves) -> bool:
        values = _read(waves, source, size, use)
        if size < 4:
            values = values.view(f"{kind[0]}{size}").astype(np.uint32)
        if half is not None:
            other = waves.only_active(waves.vectors[first]) & (0xFFFF_0000 >> 16 * half) * keeps_other_half
            values = (values & 0xFFFF) << 16 * half | other
        write_words(waves, first, values)
        return is_coherent and waves.cohort.poll(waves, values)

    return step


def _store(kind: str, shift: int, instruction: Instruction) -> Step:
    target = access(instruction, has_result=False)
    first, size = registers(target.data[0]).first, int(kind[1:]) // 8
    modifiers = instruction.modifiers
    is_atomic_or_volatile = ("glc" in modifiers or "dlc" in modifiers) and "slc" not in modifiers
    use = Use.UPDATE if is_atomic_or_volatile else Use.WRITE
    return lambda waves: _write(waves, target, first, size, shift, use)


def _names(verb: str, spelling: str, kind: str, suffix: str = "") -> list[str]:
    shared_verb = {"load": "read", "store": "write"}[verb]
    families = ("global", "flat", "scratch")
    return [f"ds_{shared_verb}_{kind}{suffix}", *(f"{family}_{verb}_{spelling}{suffix}" for family in families)]


for _spelling, _kind in _LOADS.items():
    BUILDERS.update(dict.fromkeys(_names("load", _spelling, _kind), partial(_load, _kind, None)))
for _spelling, _kind in _HALF_LOADS.items():
    BUILDERS.update(dict.fromkeys(_names("load", _spelling, _kind, "_d16"), partial(_load, _kind, 0)))
    BUILDERS.update(dict.fromkeys(_names("load", _spelling, _kind, "_d16_hi"), partial(_load, _kind, 1)))
for _spelling, _kind in _STORES.items():
    BUILDERS.update(dict.fromkeys(_names("store", _spelling, _kind), partial(_store, _kind, 0)))
    BUILDERS.update(dict.fromkeys(_names("store", _spelling, _kind, "_d16_hi"), partial(_store, _kind, 16)))


def _two_accesses(instruction: Instruction, has_result: bool) -> tuple[list[Access], int]:
    size = int(instruction.name[-2:]) // 8
    stride = size * (64 if "st64" in instruction.name else 1)
    return [access(instruction, has_result, stride * instruction.number(f"offset{each}")) for each in (0, 1)], size


@builds("ds_read2_b32 ds_read2_b64 ds_read2st64_b32 ds_read2st64_b64")
def _load_two(instruction: Instruction) -> Step:
    sources, size = _two_accesses(instruction, has_result=True)
    first = registers(sources[0].result).first

    def step(waves: Waves) -> None:
        low, high = (_read(waves, source, size) for source in sources)
        write_words(waves, first, low)
        write_words(waves, first + size // 4, high)

    return step


@builds("ds_write2_b32 ds_write2_b64 ds_write2st64_b32 ds_write2st64_b64")
def _store_two(instruction: Instruction) -> Step:
    targets, size = _two_accesses(instruction, has_result=False)
    firsts = [registers(text).first for text in targets[0].data]

    def step(waves: Waves) -> None:
        for target, first in zip(targets, firsts, strict=True):
            _write(waves, target, first, size)

    return step


@builds(" ".join(f"s_load_{spelling}" for spelling in (*_LOADS, "dwordx8", "dwordx16")))
def _scalar_load(instruction: Instruction) -> Step:
    target = registers(instruction.operands[0])
    read_base, offset_text = scalar_reader(instruction.operands[1], "u64"), instruction.operands[2]
    offset = instruction.number("offset")
    if offset_text.startswith("-"):
        offset, offset_text = int(offset_text, 0), "0"
    read_offset = scalar_reader(offset_text)
    item = _SCALAR_ITEMS.get(instruction.name.removeprefix("s_load_"), "I")
    layout, alignment = struct.Struct(f"<{target.count}{item}"), struct.calcsize(item)

    def step(waves: Waves) -> None:
        memory, base, extra = waves.cohort.launch.memory, read_base(waves), read_offset(waves)
        with memory.lock:
            if type(base) is int and type(extra) is int:
                address = (base + extra + offset) & -alignment
                try:
                    memory.check_range(address, layout.size, Use.READ)
                except OutOfBounds:
                    raise fault(waves, 0, "read", layout.size, memory.describe(address)) from None
                words = layout.unpack(ctypes.string_at(address, layout.size))
            else:
                addresses = (np.asarray(base).astype(np.int64) + extra + offset) & -alignment
                try:
                    memory.check(addresses, layout.size)
                except OutOfBounds as stray:
                    culprit = waves.select(np.arange(waves.count) == stray.index)
                    raise fault(culprit, 0, "read", layout.size, str(stray)) from None
                words = tuple(map(settle, gather(addresses, layout.size).view(item).reshape(waves.count, -1).T))
        if item.islower():
            words = (words[0] & MASK32,)
        waves.scalars.update(enumerate(words, start=target.first))

    return step
