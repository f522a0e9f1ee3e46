"""Turns the text of an operand into a function that reads or writes it.

Types are spelt as in instruction names (`u32`, `i16`, `f64`); `mask` is a bit for each lane in a scalar register.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np

from hipspec.virtual.faults import Unimplemented
from hipspec.virtual.isa.spaces import PRIVATE_APERTURE, SHARED_APERTURE
from hipspec.virtual.isa.waves import (
    DISCARD,
    EXEC,
    FIRST_ACCUMULATOR,
    FIRST_TEMPORARY,
    FLAT_SCRATCH,
    M0,
    MASK32,
    SCC,
    VCC,
    Lanes,
    Scalar,
    Waves,
)

ScalarReader = Callable[[Waves], Scalar]
ScalarWriter = Callable[[Waves, Scalar], None]
Reader = Callable[[Waves], Lanes]
Writer = Callable[[Waves, Lanes], None]

_OPERANDS_KEPT = 4096
_REGISTERS = re.compile(r"([sva]|ttmp)(?:(\d+)|\[(\d+):(\d+)\])")
_NUMBER = re.compile(r"-?(0x[\da-f]+|[\d.]+)")
_FIRST_OF_FILE = {"s": 0, "v": 0, "a": FIRST_ACCUMULATOR, "ttmp": FIRST_TEMPORARY}
_PAIRS = {"vcc": VCC, "exec": EXEC, "flat_scratch": FLAT_SCRATCH}
_CONSTANTS = {
    "null": 0,
    "off": 0,
    "src_shared_base": SHARED_APERTURE << 32,
    "src_shared_limit": SHARED_APERTURE << 32 | MASK32,
    "src_private_base": PRIVATE_APERTURE << 32,
    "src_private_limit": PRIVATE_APERTURE << 32 | MASK32,
}


@dataclass(frozen=True)
class Registers:
    is_vector: bool
    first: int
    count: int


_NAMED = {
    **{name: Registers(False, first, 2) for name, first in _PAIRS.items()},
    **{f"{name}_lo": Registers(False, first, 1) for name, first in _PAIRS.items()},
    **{f"{name}_hi": Registers(False, first + 1, 1) for name, first in _PAIRS.items()},
    "m0": Registers(False, M0, 1),
    "src_scc": Registers(False, SCC, 1),
    "null": Registers(False, DISCARD, 1),
}


@dataclass(frozen=True)
class BitField:
    """Some of a register's bits, as chosen by SDWA, `op_sel` or a name such as `v0.h`."""

    shift: int
    width: int


HALVES = (BitField(0, 16), BitField(16, 16))


@cache
def registers(text: str) -> Registers:
    if text in _NAMED:
        return _NAMED[text]
    match = _REGISTERS.fullmatch(text)
    if match is None:
        raise Unimplemented(f"the virtual GPU lacks the operand {text}")
    file, only, first, last = match.groups()
    start = int(only or first)
    return Registers(file in ("v", "a"), start + _FIRST_OF_FILE[file], int(only or last) - start + 1)


def mask_register(name: str, wave_size: int) -> str:
    """Says how instructions spell the part of `vcc` or `exec` that has a bit for each lane."""
    return name if wave_size == 64 else f"{name}_lo"


@cache
def dtype_of(kind: str) -> np.dtype[Any]:
    return np.dtype(f"{kind[0]}{int(kind[1:]) // 8}")


def constant(text: str, kind: str) -> int | None:
    """Gives the bits of a constant operand: 64 of them for a 64-bit type, else 32."""
    width = 64 if kind.endswith("64") else 32
    if text in _CONSTANTS:
        return _CONSTANTS[text] % (1 << width)
    if not _NUMBER.fullmatch(text):
        return None
    if "." in text:
        size = 2 if kind == "f16" else width // 8
        return int(np.array(float(text), f"f{size}").view(f"u{size}"))
    value = int(text, 0)
    if text.startswith("0x") and value <= MASK32:
        # A literal has 32 bits: the high ones of a double, the low ones of an integer.
        if kind == "f64":
            value <<= 32
        elif kind == "i64":
            value = signed(value, 32)
    return value % (1 << width)


def signed(value: Scalar, width: int) -> Scalar:
    sign = 1 << (width - 1)
    return ((value & (2 * sign - 1)) ^ sign) - sign


@lru_cache(_OPERANDS_KEPT)
def scalar_reader(text: str, kind: str = "u32") -> ScalarReader:
    """Reads bits, without regard to sign."""
    value = constant(text, kind)
    if value is not None:
        return lambda waves: value
    source = registers(text)
    first = source.first
    if source.count == 1:
        return lambda waves: waves.scalars[first]
    return lambda waves: waves.pair(first)


@cache
def scalar_writer(text: str) -> ScalarWriter:
    """Writes as many low bits as the register has."""
    target = registers(text)
    first, is_pair, is_exec = target.first, target.count == 2, target.first in (EXEC, EXEC + 1)

    def write(waves: Waves, value: Scalar) -> None:
        if type(value) is not int:
            value = value.astype(np.int64, copy=False) if isinstance(value, np.ndarray) else int(value)
        waves.scalars[first] = value & MASK32
        if is_pair:
            waves.scalars[first + 1] = value >> 32 & MASK32
        if is_exec:
            waves.exec_changed()

    return write


@lru_cache(_OPERANDS_KEPT)
def bits_reader(text: str, kind: str = "u32") -> Reader:
    """Reads any operand as uint32 lanes, or uint64 for a 64-bit type. A uniform one comes as a single item."""
    dtype = np.uint64 if kind.endswith("64") else np.uint32
    value = constant(text, kind)
    if value is not None:
        lanes = np.array([value], dtype)
        return lambda waves: lanes
    source = registers(text)
    first = source.first
    if not source.is_vector:
        read = scalar_reader(text)
        return lambda waves: waves.spread(read(waves), dtype)
    if dtype is np.uint32:
        return lambda waves: waves.vectors[first]
    return lambda waves: pair(waves.vectors[first + 1], waves.vectors[first])


def pair(high: Lanes, low: Lanes) -> Lanes:
    both = high.astype(np.uint64)
    both <<= 32
    return np.bitwise_or(both, low, out=both if len(both) >= len(low) else None)


def join(words: list[Lanes]) -> Lanes:
    """Interleave 32-bit words, so that each lane's lie together."""
    joined = np.empty(max(map(len, words)) * len(words), np.uint32)
    for index, word in enumerate(words):
        joined[index :: len(words)] = word
    return joined


@lru_cache(_OPERANDS_KEPT)
def reader(text: str, kind: str, field: BitField | None = None) -> Reader:
    """Reads a typed source of a vector instruction, with `-x`, `|x|` and `sext(x)` applied."""
    text, negated = _unwrap(text, r"neg\((.*)\)|-(\D.*)")
    text, absolute = _unwrap(text, r"\|(.*)\||abs\((.*)\)")
    text, extends_sign = _unwrap(text, r"sext\((.*)\)")
    text, half = _named_half(text)
    field = half or field
    dtype = dtype_of(kind)
    unsigned = np.dtype(f"u{dtype.itemsize}")
    sign = 1 << (8 * dtype.itemsize - 1)

    read = bits_reader(text, kind)
    if field and field.width < 32:
        above, outside = 32 - field.shift - field.width, 32 - field.width
        extension = np.int32 if extends_sign else np.uint32
        read = then(read, lambda bits: ((bits << above).view(extension) >> outside).view(np.uint32))
    if dtype.itemsize == 2:
        read = then(read, lambda bits: bits.astype(np.uint16))
    if absolute:
        read = then(read, lambda bits: bits & (sign - 1))
    if negated:
        read = then(read, lambda bits: bits ^ sign)
    return read if dtype == unsigned else then(read, lambda bits: bits.view(dtype))


def mask_reader(text: str, wave_size: int) -> Reader:
    read = scalar_reader(text, f"u{wave_size}")
    return lambda waves: waves.unpack(read(waves))


def mask_writer(text: str) -> Writer:
    if text == "null":
        return lambda waves, flags: None
    write = scalar_writer(text)
    return lambda waves, flags: write(waves, waves.pack(flags))


@cache
def writer(text: str, kind: str, field: BitField | None = None, rest: str = "UNUSED_PAD") -> Writer:
    """Writes a typed result. `rest` says, in SDWA's words, what becomes of the bits outside `field`."""
    text, half = _named_half(text)
    if half:
        field, rest = half, "UNUSED_PRESERVE"
    first = registers(text).first
    dtype = dtype_of(kind)

    def write_pair(waves: Waves, values: Lanes) -> None:
        bits = values.astype(dtype, copy=False).view(np.uint64)
        waves.write(first, bits.astype(np.uint32))
        waves.write(first + 1, (bits >> 32).astype(np.uint32))

    if dtype.itemsize == 8:
        return write_pair
    if dtype == np.uint32 and field is None:
        return lambda waves, values: waves.write(first, values if values.dtype is dtype else values.astype(dtype))
    if dtype.itemsize == 4 and (field is None or field.width == 32):
        return lambda waves, values: waves.write(first, values.astype(dtype, copy=False).view(np.uint32))

    field = field or HALVES[0]
    shift, outside = field.shift, 32 - field.width
    kept = ~(((1 << field.width) - 1) << shift) & MASK32
    extension = np.int32 if rest == "UNUSED_SEXT" else np.uint32

    def write_field(waves: Waves, values: Lanes) -> None:
        bits: Lanes = values.astype(dtype, copy=False).view(f"u{dtype.itemsize}").astype(np.uint32)
        bits = ((bits << outside).view(extension) >> outside).view(np.uint32) << shift
        waves.write(first, bits | waves.vectors[first] & kept if rest == "UNUSED_PRESERVE" else bits)

    return write_field


def then(read: Reader, change: Callable[[Lanes], Lanes]) -> Reader:
    return lambda waves: change(read(waves))


def applied(function: Callable[..., Any], readers: list[Reader]) -> Reader:
    """Calls the function on what the readers give. The usual counts are written out, which saves a list each time."""
    match readers:
        case [a]:
            return lambda waves: function(a(waves))
        case [a, b]:
            return lambda waves: function(a(waves), b(waves))
        case [a, b, c]:
            return lambda waves: function(a(waves), b(waves), c(waves))
    return lambda waves: function(*[read(waves) for read in readers])


def _named_half(text: str) -> tuple[str, BitField | None]:
    return (text[:-2], HALVES[text[-1] == "h"]) if text.endswith((".l", ".h")) else (text, None)


def _unwrap(text: str, pattern: str) -> tuple[str, bool]:
    match = re.fullmatch(pattern, text)
    return (match[match.lastindex or 0], True) if match else (text, False)
