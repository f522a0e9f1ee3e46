"""Data-parallel primitives: the modifiers with which a vector instruction takes its first source from another lane."""

from collections.abc import Callable

import numpy as np

from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.operands import Reader
from hipspec.virtual.isa.waves import Lanes, Step, Waves

_NO_LANE = -1


def _in_row(lane: Lanes, position: Lanes | int) -> Lanes:
    return np.where((position >= 0) & (position < 16), (lane & ~15) + position, _NO_LANE)


_PATTERNS: dict[str, Callable[[Lanes, list[int]], Lanes]] = {
    "quad_perm": lambda lane, choices: (lane & ~3) + np.array(choices)[lane & 3],
    "dpp8": lambda lane, choices: (lane & ~7) + np.array(choices)[lane & 7],
    "row_shl": lambda lane, by: _in_row(lane, (lane & 15) + by[0]),
    "row_shr": lambda lane, by: _in_row(lane, (lane & 15) - by[0]),
    "row_ror": lambda lane, by: _in_row(lane, (lane - by[0]) & 15),
    "row_share": lambda lane, position: _in_row(lane, position[0]),
    "row_newbcast": lambda lane, position: _in_row(lane, position[0]),
    "row_xmask": lambda lane, mask: lane ^ mask[0],
    "row_mirror": lambda lane, _: lane ^ 15,
    "row_half_mirror": lambda lane, _: lane ^ 7,
    "row_bcast": lambda lane, last: (lane & ~last[0]) - 1,
    "wave_shl": lambda lane, _: np.where(lane < 63, lane + 1, _NO_LANE),
    "wave_shr": lambda lane, _: lane - 1,
    "wave_rol": lambda lane, _: (lane + 1) & 63,
    "wave_ror": lambda lane, _: (lane - 1) & 63,
}


def has_dpp(instruction: Instruction) -> bool:
    return not _PATTERNS.keys().isdisjoint(instruction.modifiers)


def with_dpp(instruction: Instruction, readers: list[Reader], assemble: Callable[[list[Reader]], Step]) -> Step:
    """A lane whose source is missing or inactive reads 0 under `bound_ctrl`, and otherwise writes nothing."""
    (pattern,) = _PATTERNS.keys() & instruction.modifiers.keys()
    lane = np.arange(instruction.architecture.wave_size)
    sources = _PATTERNS[pattern](lane, instruction.numbers(pattern))
    rows, banks = instruction.number("row_mask", 15), instruction.number("bank_mask", 15)
    is_enabled = (rows >> (lane >> 4) & banks >> (lane >> 2 & 3) & 1).astype(np.bool_)
    reads_zero = "bound_ctrl" in instruction.modifiers or pattern == "dpp8"
    reads_inactive = "fi" in instruction.modifiers

    def step(waves: Waves) -> None:
        active = waves.active
        is_active = waves.by_wave(np.ones(1, np.bool_) if active is None else active)
        is_valid = (sources != _NO_LANE) & (is_active[:, sources] | reads_inactive)
        moved = np.where(is_valid, waves.by_wave(readers[0](waves))[:, sources], 0).ravel()
        waves.active = (is_active & is_enabled & (is_valid | reads_zero)).ravel()
        assemble([lambda waves: moved, *readers[1:]])(waves)
        waves.exec_changed()

    return step
