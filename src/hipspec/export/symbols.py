"""Values known only at run time. Each is known by the C++ that gives it."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NoReturn

import numpy as np

from hipspec.errors import UnsupportedError
from hipspec.export.dialects import field_of
from hipspec.expressions.values import NUMPY_DTYPES, Address, Constant, plain
from hipspec.hip import catalogue
from hipspec.hip.calls.unpacking import is_character
from hipspec.hip.catalogue.model import Array, Callback, CType, Handle, Pointer, Record, Scalar

INT = Scalar("Int", "signed", 16)
BOOL = Scalar("bool", "bool", 1)
DOUBLE = Scalar("double", "float", 8)  # a Python float, which takes the precision of the array that it meets
TEXT = Scalar("std::string", "char", 32)
VOID_POINTER = Pointer("void*", None)
_KINDS: dict[str, Any] = {"i": "signed", "u": "unsigned", "f": "float"}
ELEMENTS = {
    name: Scalar(c_name, _KINDS[np.dtype(name).kind], np.dtype(name).itemsize) for name, c_name in NUMPY_DTYPES.items()
}
ELEMENTS["float16"] = Scalar("Half", "float", 2)
_FIRST_TOKEN = 0x5EED << 48  # no address is so large


class NotExportableError(UnsupportedError):
    """The message says what has no faithful C++ form."""


def element_type(dtype: str) -> Scalar:
    if dtype not in ELEMENTS:
        raise NotExportableError(f"{dtype} has no form in C++ here")
    return ELEMENTS[dtype]


class Symbol:
    """`code` can stand beside any operator. `blank` says that HIP may have left the value unwritten."""

    def __init__(self, code: str, ctype: CType, blank: bool = False) -> None:
        self.code = code
        self.ctype = ctype
        self.blank = blank

    def __bool__(self) -> bool:
        raise NotExportableError(f"this step depends on {self.code}, which is known only at run time")


class Pitch(Symbol):
    """With the arithmetic that ops do on a buffer's pitch."""

    def __mul__(self, other: int) -> Pitch:
        return Pitch(f"({self.code} * {other})", self.ctype)

    def __floordiv__(self, other: int) -> Pitch:
        return Pitch(f"({self.code} / {other})", self.ctype)

    def __sub__(self, other: int) -> Pitch:
        return Pitch(f"({self.code} - {other})", self.ctype)

    __rmul__ = __mul__


class Token(Symbol, Address):
    """A pointer or a handle. Ops keep track of those by number, so each gets a number that stands for its code."""

    _numbers: ClassVar[dict[str, int]] = {}
    by_number: ClassVar[dict[int, Token]] = {}

    def __new__(cls, code: str, ctype: CType, blank: bool = False) -> Token:
        self = super().__new__(cls, cls._numbers.setdefault(code, _FIRST_TOKEN + len(cls._numbers)))
        cls.by_number[int(self)] = self
        if ctype.name.endswith(("Event_t", "CUevent")):
            self.type = catalogue.types["hipEvent_t"]
        return self

    def __bool__(self) -> bool:
        return True


class Fields(Symbol):
    """A struct, whose fields go by HIP's names."""

    def field(self, name: str) -> Any:
        assert isinstance(self.ctype, Record)
        spelt, ctype = field_of(self.ctype, name)
        return symbol(f"{self.code}.{spelt}", ctype, self.blank)


@dataclass(frozen=True, eq=False)
class Elements:
    """An array, as the code for its element at a flat index."""

    at: Callable[[str], Symbol]
    shape: tuple[int, ...]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def __array__(self, *_: object, **__: object) -> NoReturn:
        raise NotExportableError("this step needs the values of an array, which is known only at run time")


@dataclass(frozen=True, eq=False)
class Listed:
    """A list whose length is known only at run time."""

    at: Callable[[str], Any]
    length: Symbol
    address: str = ""
    is_array: bool = False


def symbol(code: str, ctype: CType, blank: bool = False) -> Any:
    """Gives what `unpack` would for a value of that type."""
    if isinstance(ctype, Array) and is_character(ctype.element):
        return Symbol(f"text_in({code})", TEXT)
    if isinstance(ctype, Array):
        return [symbol(f"{code}[{index}]", ctype.element, blank) for index in range(ctype.length)]
    return (Token if is_pointer(ctype) else Fields if isinstance(ctype, Record) else Symbol)(code, ctype, blank)


def is_pointer(ctype: CType) -> bool:
    return isinstance(ctype, Pointer | Handle | Callback)


def restored(value: Any) -> Any:
    """Gives a token that an op has passed on as a bare number."""
    return Token.by_number.get(value, value) if type(value) in (int, Address) else value


def is_symbolic(value: object) -> bool:
    """Tells whether it is known only at run time."""
    if isinstance(value, list | tuple):
        return any(map(is_symbolic, value))
    if isinstance(value, dict):
        return any(map(is_symbolic, value.values()))
    return isinstance(restored(value), Symbol | Elements | Listed)


def literal(value: object) -> str:
    value = plain(value)
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Constant | int):
        number = int(value)
        if not -(2**63) < number < 2**64:
            return f"((Int({literal(number >> 32)}) * 4294967296) + {number % 2**32})"
        return f"{number}ull" if number >= 2**63 else str(number)
    if not isinstance(value, float | np.floating):
        raise NotExportableError(f"{value!r:.60} has no form in C++")
    if not np.isfinite(value):
        return "NAN" if np.isnan(value) else "INFINITY" if value > 0 else "-INFINITY"
    return f"{value!s}f" if isinstance(value, np.float32) else repr(float(value))


def quoted(text: str) -> str:
    plain_bytes = set(range(32, 127)) - set(b'"\\?')
    return '"' + "".join(chr(byte) if byte in plain_bytes else f"\\{byte:03o}" for byte in text.encode()) + '"'


def bare(code: str) -> str:
    """Strips the parentheses that enclose all of the code."""
    depth = 0
    for character in code[:-1]:
        depth += (character == "(") - (character == ")")
        if not depth:
            return code
    return code[1:-1] or code


def declared(ctype: CType, name: str) -> str:
    if isinstance(ctype, Array):
        return declared(ctype.element, f"{name}[{ctype.length}]")
    if isinstance(ctype, Record) and "." in ctype.name:
        outer, _, path = ctype.name.partition(".")
        return f"decltype({outer}().{path}) {name}"
    return f"{ctype.name} {name}"
