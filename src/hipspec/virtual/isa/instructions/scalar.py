"""The scalar ALU. Each operation is written for ints, and works as it stands on arrays unless marked `_per_wave`."""

import operator
from collections.abc import Callable
from functools import partial

import numpy as np

from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.registry import BUILDERS, builds
from hipspec.virtual.isa.operands import ScalarReader, applied, registers, scalar_reader, scalar_writer, signed
from hipspec.virtual.isa.waves import M0, MASK64, SCC, Scalar, Step, Waves

Operation = Callable[..., Scalar]

_COMPARISONS = {
    "eq": operator.eq,
    "lg": operator.ne,
    "gt": operator.gt,
    "ge": operator.ge,
    "lt": operator.lt,
    "le": operator.le,
}


def _define(signature: str, operations: dict[str, Operation]) -> None:
    """`scc` in a signature is an implicit operand; `k` is a signed 16-bit immediate; `=` reads the destination.

    The result `nonzero` sets SCC to whether the first result is not 0.
    """
    sources, results = (side.split() for side in signature.split("->"))
    for name, operation in operations.items():
        BUILDERS[name] = partial(_build, sources, results, operation)


def _build(sources: list[str], results: list[str], operation: Operation, instruction: Instruction) -> Step:
    has_destination = results[0] != "scc"
    texts = iter(instruction.operands[has_destination:])
    readers = []
    for kind in sources:
        text = "src_scc" if kind == "scc" else instruction.operands[0] if kind[0] == "=" else next(texts)
        readers.append(_reader(text, "u32" if kind == "scc" else kind.lstrip("=")))
    write = scalar_writer(instruction.operands[0] if has_destination else "src_scc")
    compute = applied(operation, readers)
    if len(results) == 1:
        return lambda waves: write(waves, compute(waves))
    ones = (1 << int(results[0][1:])) - 1

    def flagging_nonzero(waves: Waves) -> None:
        result = compute(waves) & ones
        write(waves, result)
        waves.scalars[SCC] = (result != 0) * 1

    def step(waves: Waves) -> None:
        result, flag = compute(waves)
        write(waves, result)
        waves.scalars[SCC] = flag * 1

    return flagging_nonzero if results[1] == "nonzero" else step


def _reader(text: str, kind: str) -> ScalarReader:
    read = scalar_reader(text, kind)
    if kind in ("k", "i32"):
        width = 16 if kind == "k" else 32
        sign, ones = 1 << width - 1, (1 << width) - 1
        return lambda waves: (read(waves) & ones ^ sign) - sign
    return read


def _per_wave(operation: Operation) -> Operation:
    def apply(*values: Scalar) -> Scalar:
        if all(type(value) is int for value in values):
            return operation(*values)
        columns = (column.tolist() for column in np.broadcast_arrays(*values))
        return np.array([operation(*row) & MASK64 for row in zip(*columns, strict=True)], np.uint64)

    return apply


def _choose(flag: Scalar, a: Scalar, b: Scalar) -> Scalar:
    if isinstance(flag, np.ndarray):
        return np.where(flag, np.asarray(a).astype(np.uint64), np.asarray(b).astype(np.uint64))
    return a if flag else b


def _with_carry(total: Scalar) -> Scalar:
    return total, total >> 32 != 0


def _with_overflow(total: Scalar) -> Scalar:
    return total, (total + 0x8000_0000) >> 32 != 0


def _field(value: int, control: int, width: int, is_signed: bool) -> int:
    size = min(control >> 16 & 0x7F, width)
    shifted = (signed(value, width) if is_signed else value) >> (control & (width - 1))
    return int(signed(shifted, size)) if is_signed and size else shifted & ((1 << size) - 1)


def _leading_zeros(value: int, width: int) -> int:
    return width - value.bit_length() if value else -1


def _lowest_one(value: int) -> int:
    return (value & -value).bit_length() - 1


def _save_exec(operation: Operation, width: int, saves_result: bool, instruction: Instruction) -> Step:
    save, read = scalar_writer(instruction.operands[0]), scalar_reader(instruction.operands[1], f"u{width}")
    exec_name = "exec" if width == 64 else "exec_lo"
    read_exec, write_exec = scalar_reader(exec_name), scalar_writer(exec_name)

    def step(waves: Waves) -> None:
        before = read_exec(waves)
        after = operation(read(waves), before)
        save(waves, after if saves_result else before)
        write_exec(waves, after)
        waves.scalars[SCC] = (after != 0) * 1

    return step


def _define_bit_operations(width: int) -> None:
    word, ones, last = f"u{width}", (1 << width) - 1, width - 1
    logic: dict[str, Operation] = {
        "and": operator.and_,
        "or": operator.or_,
        "xor": operator.xor,
        "andn1": lambda a, b: (a ^ ones) & b,
        "andn2": lambda a, b: a & (b ^ ones),
        "orn1": lambda a, b: (a ^ ones) | b,
        "orn2": lambda a, b: a | (b ^ ones),
        "nand": lambda a, b: (a & b) ^ ones,
        "nor": lambda a, b: (a | b) ^ ones,
        "xnor": lambda a, b: a ^ b ^ ones,
    }
    for name, operation in logic.items():
        _define(f"{word} {word} -> {word} nonzero", {f"s_{name}_b{width}": operation})
        BUILDERS[f"s_{name}_saveexec_b{width}"] = partial(_save_exec, operation, width, False)
        BUILDERS[f"s_{name}_wrexec_b{width}"] = partial(_save_exec, operation, width, True)

    shift = _per_wave if width == 64 else lambda operation: operation
    shifts: dict[str, Operation] = {
        f"s_lshl_b{width}": shift(lambda a, count: a << (count & last)),
        f"s_lshr_b{width}": shift(lambda a, count: a >> (count & last)),
        f"s_ashr_i{width}": shift(lambda a, count: signed(a, width) >> (count & last)),
        f"s_bfe_u{width}": _per_wave(partial(_field, width=width, is_signed=False)),
        f"s_bfe_i{width}": _per_wave(partial(_field, width=width, is_signed=True)),
    }
    _define(f"{word} u32 -> {word} nonzero", shifts)
    flagged: dict[str, Operation] = {
        f"s_not_b{width}": lambda a: a ^ ones,
        f"s_bcnt0_i32_b{width}": _per_wave(lambda a: width - a.bit_count()),
        f"s_bcnt1_i32_b{width}": _per_wave(int.bit_count),
    }
    _define(f"{word} -> {word} nonzero", flagged)
    _define(
        f"{word} -> {word}",
        {
            f"s_mov_b{width}": lambda a: a,
            f"s_brev_b{width}": _per_wave(lambda a: int(f"{a:0{width}b}"[::-1], 2)),
            f"s_ff0_i32_b{width}": _per_wave(lambda a: _lowest_one(a ^ ones)),
            f"s_ff1_i32_b{width}": _per_wave(_lowest_one),
            f"s_flbit_i32_b{width}": _per_wave(lambda a: _leading_zeros(a, width)),
            "s_flbit_i32" + "_i64" * (width == 64): _per_wave(lambda a: _leading_zeros(a ^ ones * (a >> last), width)),
        },
    )
    _define(f"scc {word} {word} -> {word}", {f"s_cselect_b{width}": _choose})
    _define(f"scc {word} ={word} -> {word}", {f"s_cmov_b{width}": _choose})
    _define(
        f"u32 u32 -> {word}", {f"s_bfm_b{width}": _per_wave(lambda size, at: ((1 << (size & last)) - 1) << (at & last))}
    )
    _define(
        f"={word} u32 -> {word}",
        {
            f"s_bitset0_b{width}": _per_wave(lambda a, bit: a & ~(1 << (bit & last))),
            f"s_bitset1_b{width}": _per_wave(lambda a, bit: a | 1 << (bit & last)),
        },
    )
    _define(
        f"{word} u32 -> scc",
        {
            f"s_bitcmp0_b{width}": shift(lambda a, bit: ~a >> (bit & last) & 1),
            f"s_bitcmp1_b{width}": shift(lambda a, bit: a >> (bit & last) & 1),
        },
    )


_define_bit_operations(32)
_define_bit_operations(64)

for _kind in "u32", "i32", "u64":
    _define(f"{_kind} {_kind} -> scc", {f"s_cmp_{name}_{_kind}": test for name, test in _COMPARISONS.items()})
_define("i32 k -> scc", {f"s_cmpk_{name}_i32": test for name, test in _COMPARISONS.items()})
_define("u32 u32 -> scc", {f"s_cmpk_{name}_u32": test for name, test in _COMPARISONS.items()})

for _kind in "u32", "i32":
    _define(
        f"{_kind} {_kind} -> {_kind} scc",
        {
            f"s_min_{_kind}": lambda a, b: (_choose(a < b, a, b), a < b),
            f"s_max_{_kind}": lambda a, b: (_choose(a > b, a, b), a > b),
        },
    )
    _define(f"{_kind} {_kind} -> {_kind}", {f"s_mul_hi_{_kind}": lambda a, b: a * b >> 32})

_define(
    "u32 u32 -> u32 scc",
    {
        "s_add_u32": lambda a, b: _with_carry(a + b),
        "s_sub_u32": lambda a, b: _with_carry(a - b),
        "s_lshl1_add_u32": lambda a, b: _with_carry(2 * a + b),
        "s_lshl2_add_u32": lambda a, b: _with_carry(4 * a + b),
        "s_lshl3_add_u32": lambda a, b: _with_carry(8 * a + b),
        "s_lshl4_add_u32": lambda a, b: _with_carry(16 * a + b),
    },
)
_define(
    "u32 u32 scc -> u32 scc",
    {
        "s_addc_u32": lambda a, b, carry: _with_carry(a + b + carry),
        "s_subb_u32": lambda a, b, borrow: _with_carry(a - b - borrow),
    },
)
_define(
    "i32 i32 -> i32 scc",
    {
        "s_add_i32": lambda a, b: _with_overflow(a + b),
        "s_sub_i32": lambda a, b: _with_overflow(a - b),
    },
)
_define("i32 i32 -> i32 nonzero", {"s_absdiff_i32": lambda a, b: abs(signed(a - b, 32))})
_define("i32 -> i32 nonzero", {"s_abs_i32": abs})
_define(
    "u32 u32 -> u32",
    {
        "s_mul_i32": operator.mul,
        "s_pack_ll_b32_b16": lambda a, b: a & 0xFFFF | b << 16,
        "s_pack_lh_b32_b16": lambda a, b: a & 0xFFFF | b & 0xFFFF_0000,
        "s_pack_hl_b32_b16": lambda a, b: a >> 16 | b << 16,
        "s_pack_hh_b32_b16": lambda a, b: a >> 16 | b & 0xFFFF_0000,
    },
)
_define("u64 u64 -> u64", {"s_add_nc_u64": operator.add, "s_sub_nc_u64": operator.sub, "s_mul_u64": operator.mul})
_define("u32 -> i32", {"s_sext_i32_i8": lambda a: signed(a, 8), "s_sext_i32_i16": lambda a: signed(a, 16)})
_define("k -> i32", {"s_movk_i32": lambda k: k})
_define("scc k =i32 -> i32", {"s_cmovk_i32": _choose})
_define("=i32 k -> i32", {"s_mulk_i32": operator.mul})
_define("=i32 k -> i32 scc", {"s_addk_i32": lambda a, k: _with_overflow(a + k)})


@builds("s_movrels_b32 s_movrels_b64 s_movreld_b32 s_movreld_b64")
def _move_relative(instruction: Instruction) -> Step:
    """M0 is added to the number of the source (`rels`) or of the destination (`reld`)."""
    target, source = instruction.operands
    moves_source = "rels" in instruction.name
    first, count = registers(target).first, registers(target).count
    read = scalar_reader(source, f"u{32 * count}")

    def step(waves: Waves) -> None:
        indices = waves.scalars[M0]
        for index in np.unique(indices).tolist():
            for word in range(count):
                if moves_source:
                    register, value = first + word, waves.scalars[registers(source).first + index + word]
                else:
                    register, value = first + index + word, read(waves) >> 32 * word
                scalar_writer(f"s{register}")(waves, _choose(indices == index, value, waves.scalars[register]))

    return step
