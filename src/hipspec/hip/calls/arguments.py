"""What can be passed to HIP beside numbers, text, lists and maps."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from hipspec.errors import CannotJudgeError
from hipspec.expressions.values import Address, Stored, plain, written
from hipspec.hip.catalogue.model import CType

NULL = Address(0)


class Name(NamedTuple):
    """What a step calls its result. With an index, the result is one item of a list."""

    word: str
    position: int | None = None

    def __str__(self) -> str:
        return self.word if self.position is None else f"{self.word}[{self.position}]"


@dataclass(slots=True)
class Out:
    """Memory for HIP to write to. `type` is by default what the parameter points to."""

    out: Name | None = None
    init: Any = None
    count: int | None = None
    type: CType | str | None = None


@dataclass(slots=True)
class Reference:
    """A pointer to a value, or to an array of them."""

    init: Any
    type: CType | str | None = None


class Memory(Stored):
    """Passed to HIP as its address."""

    name: str
    address: int
    size: int


class KernelAddress(Address):
    """A kernel's host address. It turns into `function` where HIP takes a `hipFunction_t`."""

    name: str
    function: int | None


class HostFunction(Address):
    """A `hipHostFn_t`. It turns into one of `variants` where HIP takes another type of callback."""

    variants: dict[str, int]


def integer(value: object, what: str) -> int:
    if isinstance(value, int) or isinstance(value := plain(written(value)), int):
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    raise CannotJudgeError(f"{what} takes a whole number, not {kind_of(value)}")


def kind_of(value: object) -> str:
    """Describes a value of the wrong kind, for a message."""
    if isinstance(value, Memory):
        return f"the buffer {value.name}"
    if isinstance(value, int | float | str):
        return f"{value!r:.60}"
    if isinstance(value, Out | Reference):
        return "a pointer"
    return "a list" if hasattr(value, "__len__") and not isinstance(value, dict) else "a struct"
