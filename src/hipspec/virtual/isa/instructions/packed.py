"""Instructions on several values in a register: packed arithmetic, mixed precision and dot products."""

import numpy as np

from hipspec.virtual.isa import ieee
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.floating import unfused_mad
from hipspec.virtual.isa.instructions.integer import parts
from hipspec.virtual.isa.instructions.registry import builds
from hipspec.virtual.isa.instructions.vector import OPERATIONS, Function, Operation, build, computation, define
from hipspec.virtual.isa.operands import (
    HALVES,
    Reader,
    bits_reader,
    constant,
    dtype_of,
    reader,
    registers,
    then,
    writer,
)
from hipspec.virtual.isa.waves import Lanes, Step, Waves


def _half_reader(text: str, kind: str, half: int, negated: int = 0) -> Reader:
    """Gives one half of a register, or of a pair of registers for a 32-bit type."""
    if kind.endswith("16"):
        read = reader(text, kind, HALVES[half])
    elif constant(text, kind) is not None:
        read = reader("0" if half else text, kind)
    else:
        read = then(bits_reader(text, "u64"), lambda pair: (pair >> 32 * half).astype(np.uint32).view(dtype_of(kind)))
    return then(read, np.negative) if negated else read


def _half_readers(instruction: Instruction, kind: str, half: int) -> list[Reader]:
    choices = instruction.numbers("op_sel_hi", default=1) if half else instruction.numbers("op_sel")
    negations = instruction.numbers("neg_hi" if half else "neg_lo")
    sources = enumerate(instruction.operands[1:])
    return [_half_reader(text, kind, choices[index], negations[index]) for index, text in sources]


@builds("""
    v_pk_add_f16 v_pk_mul_f16 v_pk_fma_f16 v_pk_min_f16 v_pk_max_f16 v_pk_add_f32 v_pk_mul_f32 v_pk_fma_f32
    v_pk_add_u16 v_pk_sub_u16 v_pk_mad_u16 v_pk_min_u16 v_pk_max_u16 v_pk_mul_lo_u16
    v_pk_add_i16 v_pk_sub_i16 v_pk_mad_i16 v_pk_min_i16 v_pk_max_i16
    v_pk_lshlrev_b16 v_pk_lshrrev_b16 v_pk_ashrrev_i16 v_pk_fmac_f16 v_pk_minimum_f16 v_pk_maximum_f16
""")
def _packed(instruction: Instruction) -> Step:
    operation = OPERATIONS[instruction.name.replace("_pk", "")]
    if "fmac" in instruction.name:
        instruction = instruction.with_operands(*instruction.operands, instruction.operands[0])
    kind = operation.results[0]
    dtype, first = dtype_of(kind), registers(instruction.operands[0]).first
    halves = [computation(operation, instruction, _half_readers(instruction, kind, half)) for half in (0, 1)]

    def step(waves: Waves) -> None:
        low, high = (ieee.bits_of(compute(waves).astype(dtype)) for compute in halves)
        if dtype.itemsize == 2:
            waves.write(first, low | high.astype(np.uint32) << 16)
        else:
            waves.write(first, low)
            waves.write(first + 1, high)

    return step


@builds("v_pk_mov_b32")
def _packed_move(instruction: Instruction) -> Step:
    first = registers(instruction.operands[0]).first
    read_low, read_high = _half_readers(instruction, "u32", 0)

    def step(waves: Waves) -> None:
        low, high = read_low(waves), read_high(waves)
        waves.write(first, low)
        waves.write(first + 1, high)

    return step


@builds("v_fma_mix_f32 v_fma_mixlo_f16 v_fma_mixhi_f16 v_mad_mix_f32 v_mad_mixlo_f16 v_mad_mixhi_f16")
def _mixed_precision(instruction: Instruction) -> Step:
    """Here `op_sel_hi` says which sources are halves. The arithmetic is in floats, whatever the result's type."""
    target, *sources = instruction.operands
    is_half, halves = instruction.numbers("op_sel_hi"), instruction.numbers("op_sel")
    readers = [
        then(reader(text, "f16", HALVES[halves[index]]), lambda half: half.astype(np.float32))
        if is_half[index]
        else reader(text, "f32")
        for index, text in enumerate(sources)
    ]
    function = ieee.fma if "fma" in instruction.name else unfused_mad
    compute = computation(Operation(("f32",) * 3, ("f32",), function), instruction, readers)
    if instruction.name.endswith("f32"):
        write = writer(target, "f32")
    else:
        write = writer(target, "f16", HALVES["mixhi" in instruction.name], "UNUSED_PRESERVE")
    return lambda waves: write(waves, compute(waves))


@builds("v_dot2_f32_f16 v_dot2c_f32_f16")
def _dot_product_of_halves(instruction: Instruction) -> Step:
    target, a, b, addend = (*instruction.operands, instruction.operands[0])[:4]
    factors = instruction.with_operands(target, a, b)
    read_addend = reader(addend, "f32")
    if instruction.numbers("neg_lo")[2]:
        read_addend = then(read_addend, np.negative)
    readers = [*_half_readers(factors, "f16", 0), *_half_readers(factors, "f16", 1), read_addend]

    def dot(a0: Lanes, b0: Lanes, a1: Lanes, b1: Lanes, c: Lanes) -> Lanes:
        return ieee.flush((a0.astype(np.float64) * b0 + a1.astype(np.float64) * b1 + ieee.flush(c)).astype(np.float32))

    compute = computation(Operation(("f16",) * 4 + ("f32",), ("f32",), dot), instruction, readers)
    write = writer(target, "f32")
    return lambda waves: write(waves, compute(waves))


def _dot_product(width: int, first_kind: str, second_kind: str) -> Function:
    def dot(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
        pairs = zip(
            parts(a.astype(dtype_of(first_kind)), width), parts(b.astype(dtype_of(second_kind)), width), strict=True
        )
        return sum((x * y for x, y in pairs), c)

    return dot


@builds("v_dot4_i32_iu8 v_dot8_i32_iu4")
def _dot_product_of_mixed_signs(instruction: Instruction) -> Step:
    """Here `neg_lo` says which factors are signed."""
    first, second = ("i32" if is_signed else "u32" for is_signed in instruction.numbers("neg_lo")[:2])
    dot = _dot_product(int(instruction.name[-1]), first, second)
    return build(Operation((first, second, "i32"), ("i32",), dot), instruction)


for _sign in "ui":
    for _width in 16, 8, 4:
        _kind, _count = f"{_sign}32", 32 // _width
        _dot = _dot_product(_width, _kind, _kind)
        define(f"{_kind} {_kind} {_kind} -> {_kind}", {f"v_dot{_count}_{_kind}_{_sign}{_width}": _dot})
        define(f"{_kind} {_kind} ={_kind} -> {_kind}", {f"v_dot{_count}c_{_kind}_{_sign}{_width}": _dot})
