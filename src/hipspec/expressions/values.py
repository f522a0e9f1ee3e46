"""The kinds of value that expressions know beside numbers, text, lists and arrays."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from hipspec.hip.catalogue.model import CType
from hipspec.errors import CheckFailedError

Values = NDArray[Any]

DTYPES = {
    "int8": "signed char",
    "uint8": "unsigned char",
    "int16": "short",
    "uint16": "unsigned short",
    "int32": "int",
    "uint32": "unsigned int",
    "int64": "long long",
    "uint64": "unsigned long long",
    "float16": "__half",
    "float32": "float",
    "float64": "double",
}


class Constant(int):
    """A number that prints as its name in HIP."""

    name: str

    def __new__(cls, value: int, name: str) -> Constant:
        self = super().__new__(cls, value)
        self.name = name
        return self


class Address(int):
    """A pointer or a handle."""

    type: CType | None = None


class Stored(ABC):
    """Memory that is passed around by reference, and read only when its contents are needed."""

    shape: tuple[int, ...]

    @abstractmethod
    def read(self) -> Values: ...


class Fielded(ABC):
    """A value whose parts are reached with a dot. No Python attribute ever is."""

    @abstractmethod
    def field(self, name: str) -> Any: ...


class Indexed(ABC):
    """A value with its own meaning for brackets."""

    @abstractmethod
    def item(self, index: object) -> Any: ...


class UnwrittenError(CheckFailedError):
    pass


@dataclass(frozen=True, eq=False)
class Unwritten:
    """Stands for a result that a call left untouched, so that no check can pass on it."""

    what: str

    def refuse(self, *_: object) -> NoReturn:
        raise UnwrittenError(f"{self.what} was never written")

    __eq__ = __ne__ = __bool__ = __hash__ = refuse


class Version(tuple[int, ...]):
    """Compares on as many parts as the other side gives, so 6.3.42134 is equal to `(6, 3)`."""


def written(value: object) -> Any:
    return value.refuse() if type(value) is Unwritten else value


def contents(value: object) -> Any:
    """Gives `value` with each buffer replaced by what it holds now."""
    if isinstance(value, Stored):
        return value.read()
    if type(value) is list:
        return [contents(written(item)) for item in value]
    return value


def plain(value: object) -> Any:
    """Gives numpy's integers and booleans as Python's, which cannot overflow. Floats keep their precision."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value[()]
    return value.item() if isinstance(value, np.integer | np.bool_) else value
