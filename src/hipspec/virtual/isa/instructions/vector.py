"""Builds the step of a vector ALU instruction from its operation, with all that its encodings can add.

An operation is a function of typed arrays. Source modifiers, SDWA, DPP, `op_sel`, clamping, output scaling and the
denormal mode are applied around it here, once for all instructions.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from hipspec.virtual.isa import ieee
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.dpp import has_dpp, with_dpp
from hipspec.virtual.isa.instructions.registry import BUILDERS
from hipspec.virtual.isa.operands import (
    HALVES,
    BitField,
    Reader,
    Writer,
    applied,
    dtype_of,
    mask_reader,
    mask_register,
    mask_writer,
    reader,
    scalar_writer,
    writer,
)
from hipspec.virtual.isa.waves import Lanes, Step, Waves

Function = Callable[..., Any]

_SDWA_FIELDS = {
    **{f"BYTE_{index}": BitField(8 * index, 8) for index in range(4)},
    "WORD_0": HALVES[0],
    "WORD_1": HALVES[1],
    "DWORD": BitField(0, 32),
}
_ALL_DENORMALS = 0xF0


@dataclass(frozen=True)
class Operation:
    sources: tuple[str, ...]
    results: tuple[str, ...]
    function: Function


OPERATIONS: dict[str, Operation] = {}


def define(signature: str, functions: dict[str, Function]) -> None:
    """Enter instructions by their names, several to a key where the architectures spell one differently.

    Besides types, a signature's sources may be implicit: `vcc`, `lane` (its number), or `=f32` (the destination).
    """
    sources, results = (tuple(side.split()) for side in signature.split("->"))
    for names, function in functions.items():
        for name in names.split():
            OPERATIONS[name] = Operation(sources, results, function)
            BUILDERS[name] = partial(build, OPERATIONS[name])


def build(operation: Operation, instruction: Instruction) -> Step:
    readers = source_readers(operation, instruction)
    writers = [_writer(operation, instruction, index) for index in range(len(operation.results))]

    def assemble(readers: list[Reader]) -> Step:
        compute = computation(operation, instruction, readers)
        if len(writers) == 1:
            write = writers[0]
            return lambda waves: write(waves, compute(waves))
        write_value, write_flags = writers

        def step(waves: Waves) -> None:
            value, flags = compute(waves)
            write_value(waves, value)
            write_flags(waves, flags)

        return step

    return with_dpp(instruction, readers, assemble) if has_dpp(instruction) else assemble(readers)


def computation(operation: Operation, instruction: Instruction, readers: list[Reader]) -> Reader:
    """Gives the operation with the instruction's output modifiers, in the waves' denormal mode."""
    function, kind = operation.function, operation.results[0]
    scale = instruction.number("mul", 1) / instruction.number("div", 1)
    if scale != 1:
        function = partial(_scaled, function, dtype_of(kind), scale)
    if "clamp" in instruction.modifiers and kind != "mask":
        function = partial(_clamped if kind[0] == "f" else _saturated, function, dtype_of(kind))
    plain = applied(function, readers)
    has_reals = any("f" in each for each in operation.sources + operation.results)
    if not has_reals or "class" in instruction.name or len(operation.results) > 1:
        return plain

    def compute(waves: Waves) -> Any:
        if waves.mode & _ALL_DENORMALS == _ALL_DENORMALS:
            return plain(waves)
        result = function(*[_flushed(read(waves), waves.mode) for read in readers])
        if kind[0] != "f":
            return result
        return _flushed(result.astype(dtype_of(kind)), waves.mode >> 1)

    return compute


def _flushed(values: Lanes, mode: int) -> Lanes:
    """Bit 4 of MODE allows denormal float sources and bit 6 other types'. The bit above each is for results."""
    allowed = mode >> (4 if values.itemsize == 4 else 6) & 1
    return values if allowed or values.dtype.kind != "f" else ieee.flush(values)


def _scaled(function: Function, dtype: Any, scale: float, *values: Lanes) -> Any:
    return function(*values).astype(dtype) * scale


def _clamped(function: Function, dtype: Any, *values: Lanes) -> Any:
    result = function(*values).astype(dtype)
    return np.where(result > 0, np.minimum(result, 1), 0)


def _saturated(function: Function, dtype: Any, *values: Lanes) -> Any:
    limits = np.iinfo(dtype)
    result = function(*[value.astype(np.int64) for value in values])
    if isinstance(result, tuple):
        exact = result[0]
        return np.clip(exact, limits.min, limits.max), (exact < limits.min) | (exact > limits.max)
    return np.clip(result, limits.min, limits.max)


def source_readers(operation: Operation, instruction: Instruction) -> list[Reader]:
    wave_size = instruction.architecture.wave_size
    texts = iter(instruction.operands[len(operation.results) :])
    readers: list[Reader] = []
    halves = instruction.numbers("op_sel")
    for index, kind in enumerate(operation.sources):
        if kind == "lane":
            readers.append(lambda waves: waves.lane_ids)
        elif kind in ("mask", "vcc"):
            readers.append(mask_reader(next(texts) if kind == "mask" else mask_register("vcc", wave_size), wave_size))
        elif kind[0] == "=":
            readers.append(reader(instruction.operands[0], kind[1:]))
        else:
            field = _SDWA_FIELDS.get(instruction.modifiers.get(f"src{index}_sel", ""))
            readers.append(reader(next(texts), kind, HALVES[1] if halves[index] else field))
    return readers


def _writer(operation: Operation, instruction: Instruction, index: int) -> Writer:
    text, kind = instruction.operands[index], operation.results[index]
    if kind == "mask":
        return mask_writer(text)
    if "dst_sel" in instruction.modifiers:
        return writer(text, kind, _SDWA_FIELDS[instruction.modifiers["dst_sel"]], instruction.modifiers["dst_unused"])
    if not kind.endswith("16"):
        return writer(text, kind)
    # gfx9 clears the other half of the register, except in the instructions that it added together with op_sel.
    has_op_sel = len(instruction.operands) == 4 or instruction.name in ("v_add_i16", "v_sub_i16")
    preserves = instruction.architecture.generation >= 10 or (has_op_sel and "legacy" not in instruction.name)
    half = HALVES[instruction.numbers("op_sel")[len(instruction.operands) - 1]]
    return writer(text, kind, half, "UNUSED_PRESERVE" if preserves else "UNUSED_PAD")


def define_comparisons(kind: str, tests: dict[str, Function], second_kind: str = "") -> None:
    for name, test in tests.items():
        define(f"{kind} {second_kind or kind} -> mask", {f"v_cmp_{name}_{kind}": test})
        BUILDERS[f"v_cmpx_{name}_{kind}"] = partial(_compare_into_exec, OPERATIONS[f"v_cmp_{name}_{kind}"])


def _compare_into_exec(operation: Operation, instruction: Instruction) -> Step:
    """gfx9 writes the mask to a named destination as well as to EXEC."""
    *also, first, second = instruction.operands
    exec_name = mask_register("exec", instruction.architecture.wave_size)
    compare = build(operation, instruction.with_operands(exec_name, first, second))
    if not also:
        return compare
    copy = scalar_writer(also[0])
    return lambda waves: compare(waves) or copy(waves, waves.exec)
