"""The C types and functions of an API, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

RESULT_CODES = ("hipError_t", "hiprtcResult")


@dataclass(frozen=True, eq=False)
class Scalar:
    name: str
    kind: Literal["signed", "unsigned", "float", "bool", "char"]
    size: int


@dataclass(frozen=True, eq=False)
class Enum:
    name: str
    members: Mapping[str, int]
    size: int = 4


@dataclass(frozen=True, eq=False)
class Handle:
    """An opaque pointer, under its public name, such as `hipGraph_t`."""

    name: str
    size: ClassVar[int] = 8


@dataclass(frozen=True, eq=False)
class Pointer:
    """`name` is the C spelling. The target of `void*` and `hipDeviceptr_t` is None."""

    name: str
    target: CType | None
    const: bool = False
    size: ClassVar[int] = 8


@dataclass(frozen=True, eq=False)
class Callback:
    """A function pointer, such as `hipHostFn_t`."""

    name: str
    parameters: tuple[Parameter, ...]
    size: ClassVar[int] = 8


@dataclass(frozen=True, eq=False)
class Array:
    name: str
    element: CType
    length: int

    @property
    def size(self) -> int:
        return self.element.size * self.length


@dataclass(frozen=True, eq=False)
class Field:
    """`bits` is a bit-field's (first bit, width) within the scalar at `offset`."""

    type: CType
    offset: int
    bits: tuple[int, int] | None = None


@dataclass(frozen=True, eq=False)
class Record:
    """A struct or union. The members of an anonymous union are fields of the record that holds it, as in C."""

    name: str
    size: int
    fields: Mapping[str, Field]


CType = Scalar | Enum | Handle | Pointer | Callback | Array | Record


@dataclass(frozen=True, eq=False)
class Parameter:
    name: str
    type: CType


@dataclass(frozen=True, eq=False)
class Function:
    """`result` is None for `void`, and the enum `hipError_t` for most functions."""

    name: str
    parameters: tuple[Parameter, ...]
    result: CType | None

    @property
    def codes(self) -> Enum | None:
        """Gives the error codes that it returns, if it does."""
        return self.result if isinstance(self.result, Enum) and self.result.name in RESULT_CODES else None
