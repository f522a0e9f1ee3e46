"""Loads, stores and atomics through a buffer descriptor.

Each works out its lanes' addresses, and leaves the rest to the `global` or `scratch` instruction of the same name.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions import atomics, transfers  # noqa: F401  (define the global instructions)
from hipspec.virtual.isa.instructions.registry import BUILDERS, build, builds, lacking
from hipspec.virtual.isa.launch import SWIZZLE_ENABLE
from hipspec.virtual.isa.operands import Reader, bits_reader, registers, scalar_reader
from hipspec.virtual.isa.waves import Lanes, Step, Waves

_ADDRESS = 512
"""A pair of vector registers beyond the real ones."""
_ADD_THREAD_ID = 1 << 23
_BY_INDEX_AND_STRIDE, _BY_INDEX, _UNCHECKED, _BY_OFFSET = range(4)
"""OOB_SELECT, the kind of range check."""
_SMALL_SIZES = {"byte": 1, "short": 2}
_SUFFIXES = [name.removeprefix("global") for name in BUILDERS if name.startswith("global_")]


@builds(" ".join(f"buffer{suffix}" for suffix in _SUFFIXES))
def _buffer(instruction: Instruction) -> Step:
    if len(instruction.operands) != 4:
        raise lacking(instruction)
    flags = registers(instruction.operands[2]).first + 1
    ordinary, private = _ordinary(instruction), _private(instruction)

    def step(waves: Waves) -> bool | None:
        swizzled = waves.scalars[flags] & SWIZZLE_ENABLE
        return (private if (swizzled if type(swizzled) is int else swizzled.any()) else ordinary)(waves)

    return step


def _as(family: str, instruction: Instruction, data: str, offset: int = 0) -> Step:
    address = f"v{_ADDRESS}" if family == "scratch" else f"v[{_ADDRESS}:{_ADDRESS + 1}]"
    results = (data,) if _has_result(instruction) else ()
    sources = () if "_load_" in instruction.name else (data,)
    return build(
        replace(
            instruction,
            name=instruction.name.replace("buffer", family),
            operands=(*results, address, *sources, "off"),
            modifiers=instruction.modifiers | {"offset": str(offset)},
        )
    )


def _has_result(instruction: Instruction) -> bool:
    return "_load_" in instruction.name or ("_atomic_" in instruction.name and "glc" in instruction.modifiers)


def _index_and_offset(instruction: Instruction) -> tuple[Reader, Reader]:
    address, has_index = instruction.operands[1], "idxen" in instruction.modifiers
    first = 0 if address == "off" else registers(address).first
    offset = f"v{first + has_index}" if "offen" in instruction.modifiers else "0"
    return bits_reader(f"v{first}" if has_index else "0"), bits_reader(offset)


def _private(instruction: Instruction) -> Step:
    """Only private memory is swizzled, and only up to gfx10. Its scalar offset counts the whole wave's bytes."""
    if instruction.architecture.generation > 10 or "_atomic_" in instruction.name or "idxen" in instruction.modifiers:
        return _refusal(instruction)
    read_lanes, read_wave = _index_and_offset(instruction)[1], scalar_reader(instruction.operands[3])
    access, offset = _as("scratch", instruction, instruction.operands[0]), instruction.number("offset")

    def step(waves: Waves) -> bool | None:
        waves.vectors[_ADDRESS] = read_lanes(waves) + waves.spread(read_wave(waves) // waves.wave_size + offset)
        rests = access(waves)
        del waves.vectors[_ADDRESS]
        return rests

    return step


def _refusal(instruction: Instruction) -> Step:
    def step(waves: Waves) -> None:
        raise lacking(instruction)

    return step


def _ordinary(instruction: Instruction) -> Step:
    """Out of the descriptor's range a load gives 0 and a store is dropped, word by word."""
    name, data = instruction.name, registers(instruction.operands[0])
    size = next((size for word, size in _SMALL_SIZES.items() if word in name), 4)
    if "dwordx" in name:
        single = replace(instruction, name=name.partition("x")[0])
        # Only the last word may be a poll, which hands the waves back to their cohort.
        plain = replace(single, modifiers={key: value for key, value in single.modifiers.items() if key != "glc"})
        parts = [
            (f"v{data.first + word}", 4 * word, plain if word < data.count - 1 else single)
            for word in range(data.count)
        ]
    else:
        size *= data.count // (1 + ("cmpswap" in name))
        parts = [(instruction.operands[0], 0, instruction)]
    accesses = [(_as("global", part, text, offset), _zeroing(part, text, size), offset) for text, offset, part in parts]
    locate = _locator(instruction)

    def step(waves: Waves) -> bool:
        addresses, room = locate(waves)
        waves.vectors[_ADDRESS], waves.vectors[_ADDRESS + 1] = (
            addresses.astype(np.uint32),
            (addresses >> 32).astype(np.uint32),
        )
        enabled = waves.unpack(waves.exec)
        rests = False
        for access, zero, offset in accesses:
            fits = room >= offset + size
            waves.active = enabled & ~fits
            zero(waves)
            waves.active = enabled & fits
            rests = bool(access(waves))
        del waves.vectors[_ADDRESS], waves.vectors[_ADDRESS + 1]
        waves.exec_changed()
        return rests

    return step


def _zeroing(instruction: Instruction, data: str, size: int) -> Step:
    first, name = registers(data).first, instruction.name
    kept = 0xFFFF if name.endswith("d16_hi") else 0xFFFF_0000 if name.endswith("d16") else 0
    targets = range(first, first + -(-size // 4)) if _has_result(instruction) else ()

    def step(waves: Waves) -> None:
        for register in targets:
            waves.write(register, waves.vectors[register] & kept)

    return step


def _locator(instruction: Instruction) -> Callable[[Waves], tuple[Lanes, Lanes]]:
    """Gives each lane's address, and how many bytes from there on are in range."""
    descriptor, has_index = registers(instruction.operands[2]).first, "idxen" in instruction.modifiers
    (read_index, read_offset), read_base = _index_and_offset(instruction), bits_reader(instruction.operands[3])
    immediate, generation = instruction.number("offset"), instruction.architecture.generation

    def locate(waves: Waves) -> tuple[Lanes, Lanes]:
        low, high, records, flags = (waves.spread(waves.scalars[descriptor + word], np.int64) for word in range(4))
        if (flags & _ADD_THREAD_ID).any() or (generation > 10 and (high >> 30).any()):
            raise lacking(instruction)
        stride, index, base = high >> 16 & 0x3FFF, read_index(waves), read_base(waves)
        offset = read_offset(waves) + immediate
        check = flags >> 28 & 3 if generation > 9 else np.where(has_index & (stride > 0), _BY_INDEX, _BY_OFFSET)
        rooms = {
            _BY_INDEX_AND_STRIDE: (index < records) * (stride - offset),
            _BY_INDEX: (index < records) * (1 << 32),
            _UNCHECKED: (records > 0) * (1 << 32),
            _BY_OFFSET: records - base - offset,
        }
        addresses = (low | (high & 0xFFFF) << 32) + base + index * stride + offset
        return np.broadcast_to(addresses, waves.lane_count), np.choose(check, list(rooms.values()))

    return locate
