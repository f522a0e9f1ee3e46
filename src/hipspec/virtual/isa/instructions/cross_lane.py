"""Instructions that move values between lanes, or between registers chosen at run time."""

import numpy as np

from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions import integer  # noqa: F401  (defines the plain v_mov_b32)
from hipspec.virtual.isa.instructions.registry import builds, lacking
from hipspec.virtual.isa.instructions.vector import OPERATIONS, build
from hipspec.virtual.isa.operands import bits_reader, reader, registers, scalar_reader, scalar_writer, writer
from hipspec.virtual.isa.waves import INDEX_MODE, M0, Lanes, Step, Waves, settle

_INDEXES_SOURCE, _INDEXES_DESTINATION = 1, 8


def _from_lanes(waves: Waves, values: Lanes, sources: Lanes, reads_inactive: bool = False) -> Lanes:
    """Gives each lane's value from a lane of its own wave. An inactive lane gives 0."""
    if waves.active is not None and not reads_inactive:
        values = values * waves.active
    indices = np.arange(waves.lane_count) & -waves.wave_size | sources & (waves.wave_size - 1)
    return values.take(indices)


@builds("v_readlane_b32")
def _read_lane(instruction: Instruction) -> Step:
    target, source, lane = instruction.operands
    write, read, read_lane = scalar_writer(target), bits_reader(source), scalar_reader(lane)

    def step(waves: Waves) -> None:
        lanes = read_lane(waves) & (waves.wave_size - 1)
        write(waves, settle(read(waves)[_lane_of_each_wave(waves, lanes)]))

    return step


@builds("v_readfirstlane_b32")
def _read_first_lane(instruction: Instruction) -> Step:
    write, read = scalar_writer(instruction.operands[0]), bits_reader(instruction.operands[1])

    def step(waves: Waves) -> None:
        lanes = 0 if waves.active is None else waves.active.reshape(waves.count, -1).argmax(axis=1)
        write(waves, settle(read(waves)[_lane_of_each_wave(waves, lanes)]))

    return step


@builds("v_writelane_b32")
def _write_lane(instruction: Instruction) -> Step:
    target, source, lane = instruction.operands
    register, read, read_lane = registers(target).first, scalar_reader(source), scalar_reader(lane)

    def step(waves: Waves) -> None:
        values = waves.vectors[register] = waves.vectors[register].copy()
        values[_lane_of_each_wave(waves, read_lane(waves) & (waves.wave_size - 1))] = read(waves)

    return step


def _lane_of_each_wave(waves: Waves, lanes: Lanes | int) -> Lanes | slice:
    if isinstance(lanes, int):
        return slice(lanes, None, waves.wave_size)
    return np.arange(0, waves.lane_count, waves.wave_size) + lanes


@builds("ds_bpermute_b32 ds_bpermute_fi_b32 ds_permute_b32")
def _permute(instruction: Instruction) -> Step:
    target, address, data = (registers(text).first for text in instruction.operands)
    offset = instruction.number("offset")

    def pull(waves: Waves) -> None:
        sources = (waves.vectors[address] + offset) >> 2
        waves.write(target, _from_lanes(waves, waves.vectors[data], sources, "_fi_" in instruction.name))

    def push(waves: Waves) -> None:
        receivers = _from_lanes(waves, np.arange(waves.lane_count), (waves.vectors[address] + offset) >> 2, True)
        received = np.zeros(waves.lane_count, np.uint32)
        received[waves.only_active(receivers)] = waves.only_active(waves.vectors[data])
        waves.write(target, received)

    return push if instruction.name == "ds_permute_b32" else pull


@builds("ds_swizzle_b32")
def _swizzle(instruction: Instruction) -> Step:
    target, data = (registers(text).first for text in instruction.operands)
    pattern, lane = instruction.immediate, np.arange(instruction.architecture.wave_size)
    if pattern >= 0xC000:
        raise lacking(instruction)
    if pattern & 0x8000:
        sources = lane & ~3 | pattern >> 2 * (lane & 3) & 3
    else:
        sources = lane & 32 | ((lane & pattern | pattern >> 5) ^ pattern >> 10) & 31
    return lambda waves: waves.write(target, _from_lanes(waves, waves.vectors[data], sources[waves.lane_ids]))


@builds("v_permlane16_b32 v_permlanex16_b32 v_permlane16_var_b32 v_permlanex16_var_b32")
def _permute_rows(instruction: Instruction) -> Step:
    target = registers(instruction.operands[0]).first
    read, *read_selectors = (bits_reader(text) for text in instruction.operands[1:])
    other_row = 16 * ("x16" in instruction.name)
    reads_inactive, reads_zero = instruction.numbers("op_sel")[:2]

    def step(waves: Waves) -> None:
        lane = waves.lane_ids
        selectors = read_selectors[0](waves)
        if len(read_selectors) == 2:  # a pair of words with four bits for each lane of a row
            selectors = np.where(lane & 8, read_selectors[1](waves), selectors) >> 4 * (lane & 7)
        sources = (lane & 16 ^ other_row) | selectors & 15
        values = _from_lanes(waves, read(waves), sources, bool(reads_inactive))
        if waves.active is not None and not reads_inactive and not reads_zero:
            values = np.where(_from_lanes(waves, waves.active, sources), values, waves.vectors[target])
        waves.write(target, values)

    return step


@builds("v_swap_b32 v_swap_b16")
def _swap(instruction: Instruction) -> Step:
    kind = f"u{instruction.name[-2:]}"
    readers = [reader(text, kind) for text in reversed(instruction.operands)]
    writers = [writer(text, kind, rest="UNUSED_PRESERVE") for text in instruction.operands]

    def step(waves: Waves) -> None:
        for write, values in zip(writers, [read(waves) for read in readers], strict=True):
            write(waves, values)

    return step


def _move_indexed(waves: Waves, instruction: Instruction, mode: int, indices: Lanes) -> None:
    target, source = instruction.operands
    for index in np.unique(indices).tolist():
        register = registers(target).first + (index if mode & _INDEXES_DESTINATION else 0)
        values = (
            waves.vectors[registers(source).first + index] if mode & _INDEXES_SOURCE else bits_reader(source)(waves)
        )
        waves.write(register, np.where(indices == index, values, waves.vectors[register]))


@builds("v_movrels_b32 v_movreld_b32 v_movrelsd_b32")
def _move_relative(instruction: Instruction) -> Step:
    which = instruction.name.removeprefix("v_movrel")
    mode = _INDEXES_SOURCE * ("s" in which) | _INDEXES_DESTINATION * ("d" in which)
    return lambda waves: _move_indexed(waves, instruction, mode, waves.spread(waves.scalars[M0]))


@builds("s_set_gpr_idx_on")
def _start_indexing(instruction: Instruction) -> Step:
    """gfx9's way to index registers. It applies to any vector instruction, but compilers use it only for moves."""
    read, mode = scalar_reader(instruction.operands[0]), instruction.immediate >> 8
    if mode & ~(_INDEXES_SOURCE | _INDEXES_DESTINATION):
        raise lacking(instruction)
    return lambda waves: waves.scalars.update({INDEX_MODE: mode, M0: read(waves) & 0xFF | mode << 12})


@builds("s_set_gpr_idx_off")
def _stop_indexing(instruction: Instruction) -> Step:
    return lambda waves: waves.scalars.update({INDEX_MODE: 0})


@builds("v_mov_b32")
def _move(instruction: Instruction) -> Step:
    plain = build(OPERATIONS["v_mov_b32"], instruction)

    def step(waves: Waves) -> None:
        if mode := waves.scalars[INDEX_MODE]:
            _move_indexed(waves, instruction, mode, waves.spread(waves.scalars[M0] & 0xFF))
        else:
            plain(waves)

    return step
