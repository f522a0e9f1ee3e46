"""Branches, calls, barriers, traps, clocks and hardware registers."""

import time
from collections.abc import Callable

import numpy as np

from hipspec.virtual.faults import Trap
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.registry import builds, lacking
from hipspec.virtual.isa.operands import bits_reader, scalar_reader, scalar_writer, signed
from hipspec.virtual.isa.waves import MASK32, SCC, VCC, Scalar, Step, Waves

_MODE, _FLAT_SCRATCH_LOW, _FLAT_SCRATCH_HIGH, _SHADER_CYCLES, _SHADER_CYCLES_HIGH = 1, 20, 21, 29, 30
_HARDWARE_IDS = {9: (4, 20), 10: (4, 23, 24), 11: (23, 24), 12: (23, 24)}
"""By generation."""
_ROUNDING_FIELDS = 0xF
_INTERRUPT, _FREE_REGISTERS, _GET_REAL_TIME = 1, 3, 0x83
_WORKGROUP_BARRIER = 0xFFFF


def _vcc(waves: Waves) -> Scalar:
    return waves.scalars[VCC] if waves.wave_size == 32 else waves.pair(VCC)


_CONDITIONS: dict[str, Callable[[Waves], Scalar]] = {
    "s_branch": lambda waves: True,
    "s_cbranch_scc0": lambda waves: waves.scalars[SCC] == 0,
    "s_cbranch_scc1": lambda waves: waves.scalars[SCC] != 0,
    "s_cbranch_vccz": lambda waves: _vcc(waves) == 0,
    "s_cbranch_vccnz": lambda waves: _vcc(waves) != 0,
    "s_cbranch_execz": lambda waves: waves.exec == 0,
    "s_cbranch_execnz": lambda waves: waves.exec != 0,
}


# Every access is complete, and seen by all, when its instruction ends. So waits and cache controls have nothing to do.
@builds("""
    s_nop v_nop s_clause s_inst_prefetch s_setprio s_wakeup s_incperflevel s_decperflevel s_icache_inv
    s_waitcnt s_waitcnt_vscnt s_waitcnt_vmcnt s_waitcnt_lgkmcnt s_waitcnt_expcnt s_waitcnt_depctr
    s_dcache_inv s_dcache_wb s_dcache_inv_vol s_dcache_wb_vol s_gl1_inv
    buffer_gl0_inv buffer_gl1_inv buffer_wbinvl1 buffer_wbinvl1_vol buffer_wbl2 buffer_invl2 ds_gws_init
    s_delay_alu s_set_inst_prefetch_distance buffer_inv global_inv global_wb global_wbinv ds_nop
    s_prefetch_data s_prefetch_data_pc_rel s_prefetch_inst s_prefetch_inst_pc_rel s_buffer_prefetch_data
""")
def _nothing(instruction: Instruction) -> Step:
    return lambda waves: None


@builds(" ".join(_CONDITIONS))
def _branch(instruction: Instruction) -> Step:
    condition = _CONDITIONS[instruction.name]
    distance = 4 * signed(instruction.immediate, 16)

    def step(waves: Waves) -> bool | None:
        taken = condition(waves)
        if type(taken) is not bool:
            takers = np.count_nonzero(taken)
            if 0 < takers < waves.count:
                jumpers = waves.select(taken)
                jumpers.pc += distance
                waves.cohort.enqueue(jumpers)
                return waves.cohort.enqueue(waves.select(~taken))
            taken = takers
        if taken:
            waves.pc += distance
        return None

    return step


def _jump(waves: Waves, targets: Scalar) -> bool | None:
    distinct = [targets] if type(targets) is int else sorted(set(targets.tolist()))
    if len(distinct) == 1:
        waves.pc = distinct[0]
        return None
    for target in distinct:
        part = waves.select(targets == target)
        part.pc = target
        waves.cohort.enqueue(part)
    return True


@builds("s_getpc_b64")
def _get_pc(instruction: Instruction) -> Step:
    write = scalar_writer(instruction.operands[0])
    return lambda waves: write(waves, waves.pc)


@builds("s_setpc_b64 s_swappc_b64")
def _call_or_return(instruction: Instruction) -> Step:
    link, target = ("null", *instruction.operands)[-2:]
    write_link, read_target = scalar_writer(link), scalar_reader(target, "u64")

    def step(waves: Waves) -> bool | None:
        targets = read_target(waves)
        write_link(waves, waves.pc)
        return _jump(waves, targets)

    return step


@builds("s_endpgm")
def _end(instruction: Instruction) -> Step:
    return lambda waves: waves.cohort.end(waves)


@builds("s_barrier")
def _barrier(instruction: Instruction) -> Step:
    return lambda waves: waves.cohort.barrier(waves)


@builds("s_barrier_signal s_barrier_wait")
def _split_barrier(instruction: Instruction) -> Step:
    """A wave counts as arrived only once it waits, which is one of the orders that hardware allows."""
    if instruction.operands[0] == "m0" or int(instruction.operands[0], 0) & 0xFFFF != _WORKGROUP_BARRIER:
        raise lacking(instruction)
    return _barrier(instruction) if instruction.name == "s_barrier_wait" else _nothing(instruction)


@builds("ds_gws_barrier")
def _grid_barrier(instruction: Instruction) -> Step:
    read_others = bits_reader(instruction.operands[0])
    return lambda waves: waves.cohort.grid_barrier(waves, int(waves.only_active(read_others(waves))[0]) + 1)


@builds("s_sleep s_sleep_var")
def _sleep(instruction: Instruction) -> Step:
    return lambda waves: waves.cohort.rest(waves)


@builds("s_trap")
def _trap(instruction: Instruction) -> Step:
    def step(waves: Waves) -> None:
        raise Trap(f"{waves.cohort.thread_name(waves)} trapped (a failed assert, or abort)")

    return step


@builds("s_sendmsg")
def _send_message(instruction: Instruction) -> Step:
    """An interrupt has nobody to wake, because whoever waits for a signal keeps looking at its value."""
    if instruction.immediate not in (_INTERRUPT, _FREE_REGISTERS):
        raise lacking(instruction)
    return _nothing(instruction)


def _ticks(hertz: int) -> int:
    return time.monotonic_ns() * hertz // 1_000_000_000


@builds("s_memtime s_memrealtime s_sendmsg_rtn_b32 s_sendmsg_rtn_b64")
def _clock(instruction: Instruction) -> Step:
    card = instruction.architecture
    if "sendmsg" in instruction.name and instruction.immediate & 0xFF != _GET_REAL_TIME:
        raise lacking(instruction)
    hertz = card.clock_mhz * 1_000_000 if instruction.name == "s_memtime" else card.wall_clock_hz
    write = scalar_writer(instruction.operands[0])
    return lambda waves: write(waves, _ticks(hertz))


def _hardware_field(instruction: Instruction) -> tuple[int, int, int]:
    """Gives the register, shift and unshifted mask of a `hwreg(...)` operand."""
    code = instruction.immediate
    return code & 0x3F, code >> 6 & 0x1F, (2 << (code >> 11)) - 1


@builds("s_getreg_b32")
def _get_hardware_register(instruction: Instruction) -> Step:
    register, shift, mask = _hardware_field(instruction)
    generation, hertz = instruction.architecture.generation, instruction.architecture.clock_mhz * 1_000_000
    sources: dict[int, Callable[[Waves], int]] = {
        _MODE: lambda waves: waves.mode,
        _SHADER_CYCLES: lambda waves: _ticks(hertz) & (MASK32 if generation >= 12 else 0xF_FFFF),
        _SHADER_CYCLES_HIGH: lambda waves: _ticks(hertz) >> 32,
        **dict.fromkeys(_HARDWARE_IDS[generation], lambda waves: 0),  # Every wave is on the first compute unit.
    }
    if register not in sources:
        raise lacking(instruction)
    read, write = sources[register], scalar_writer(instruction.operands[0])
    return lambda waves: write(waves, read(waves) >> shift & mask)


@builds("s_setreg_b32 s_setreg_imm32_b32 s_round_mode s_denorm_mode")
def _set_hardware_register(instruction: Instruction) -> Step:
    shorthands = {"s_round_mode": (_MODE, 0, 0xF), "s_denorm_mode": (_MODE, 4, 0xF)}
    register, shift, mask = shorthands.get(instruction.name) or _hardware_field(instruction)
    if register in (_FLAT_SCRATCH_LOW, _FLAT_SCRATCH_HIGH):
        return _nothing(instruction)
    read = scalar_reader(instruction.operands[-1])

    def step(waves: Waves) -> None:
        value = read(waves)
        if register != _MODE or type(value) is not int or (value & mask) << shift & _ROUNDING_FIELDS:
            raise lacking(instruction)
        waves.mode = waves.mode & ~(mask << shift) | (value & mask) << shift

    return step
