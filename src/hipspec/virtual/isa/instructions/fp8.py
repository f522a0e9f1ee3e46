"""Conversions to and from 8-bit floats: `fp8` has 3 bits of mantissa, and `bf8` has 2.

gfx12 has the OCP formats. gfx942 has the FNUZ ones, with a bias greater by one, no infinity, and NaN in place of -0.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.registry import builds
from hipspec.virtual.isa.instructions.vector import Operation, build
from hipspec.virtual.isa.operands import pair
from hipspec.virtual.isa.waves import Lanes, Step

_SIGN = 0x80


@dataclass(frozen=True)
class _Format:
    mantissa_bits: int
    is_ocp: bool

    @property
    def overflow(self) -> int:
        """Gives the code after that of the greatest number: infinity or NaN."""
        return {3: 0x7F, 2: 0x7C}[self.mantissa_bits] if self.is_ocp else _SIGN

    @cached_property
    def magnitudes(self) -> Lanes:
        """Gives what the codes up to 0x80 would mean if none were special."""
        exponents, mantissas = np.divmod(np.arange(_SIGN + 1), 1 << self.mantissa_bits)
        bias = (1 << 6 - self.mantissa_bits) - self.is_ocp
        significands = mantissas / (1 << self.mantissa_bits) + (exponents > 0)
        magnitudes: Lanes = np.ldexp(significands, np.maximum(exponents, 1) - bias).astype(np.float32)
        return magnitudes

    def decode(self, words: Lanes) -> Lanes:
        codes = words & 0x7F
        is_nan = codes >= self.overflow if self.is_ocp else words & 0xFF == _SIGN
        is_infinite = (codes == self.overflow) & (self.mantissa_bits == 2)
        magnitudes = np.where(is_infinite, np.inf, np.where(is_nan, np.nan, self.magnitudes[codes]))
        return np.where(words & _SIGN, -magnitudes, magnitudes)

    def encode(self, values: Lanes) -> Lanes:
        """Rounds to nearest, and does not saturate."""
        ties = (self.magnitudes[: self.overflow] + self.magnitudes[1 : self.overflow + 1]) / 2
        below, above = ties.searchsorted(np.abs(values), "left"), ties.searchsorted(np.abs(values), "right")
        codes = np.where(below & 1, above, below)
        if self.is_ocp:
            signed: Lanes = np.where(values != values, 0x7F, codes) | np.signbit(values) * _SIGN
            return signed
        result: Lanes = codes | (np.signbit(values) & (codes > 0)) * _SIGN
        return result


def _format_of(instruction: Instruction) -> _Format:
    return _Format(3 if "fp8" in instruction.name else 2, instruction.architecture.generation >= 12)


@builds("v_cvt_f32_fp8 v_cvt_f32_bf8")
def _widen(instruction: Instruction) -> Step:
    modifiers = {"src0_sel": f"BYTE_{instruction.number('byte_sel')}"} | instruction.modifiers
    return build(
        Operation(("u32",), ("f32",), _format_of(instruction).decode), replace(instruction, modifiers=modifiers)
    )


@builds("v_cvt_pk_f32_fp8 v_cvt_pk_f32_bf8")
def _widen_two(instruction: Instruction) -> Step:
    decode = _format_of(instruction).decode

    def both(words: Lanes) -> Lanes:
        return pair(decode(words >> 8).view(np.uint32), decode(words).view(np.uint32))

    return build(Operation(("u32",), ("u64",), both), instruction)


@builds("v_cvt_pk_fp8_f32 v_cvt_pk_bf8_f32")
def _narrow_two(instruction: Instruction) -> Step:
    encode = _format_of(instruction).encode
    target, *sources = instruction.operands
    if not target.endswith((".l", ".h")):
        target += ".h" if instruction.numbers("op_sel")[2] else ".l"
    operation = Operation(("f32", "f32"), ("u16",), lambda low, high: encode(low) | encode(high) << 8)
    return build(operation, instruction.with_operands(target, *sources))
