"""The kinds of value that expressions know beside numbers, text, lists and arrays."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from hipspec.hip.catalogue.model import CType
from hipspec.errors import CheckFailedError

Values = NDArray[Any]

NUMPY_DTYPES = {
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
# ml_dtypes holds these. Expressions compute with them as float32, in which each of their values is exact.
NARROW_FLOATS = {
    "bfloat16": "__hip_bfloat16",
    "float8_e4m3fn": "__hip_fp8_e4m3",
    "float8_e5m2": "__hip_fp8_e5m2",
    "float8_e4m3fnuz": "__hip_fp8_e4m3_fnuz",
    "float8_e5m2fnuz": "__hip_fp8_e5m2_fnuz",
}
DTYPES = NUMPY_DTYPES | NARROW_FLOATS


def dtype_named(name: str) -> np.dtype[Any]:
    return np.dtype(getattr(import_module("ml_dtypes"), name) if name in NARROW_FLOATS else name)


def is_narrow(value: object) -> bool:
    return isinstance(value, (np.ndarray, np.generic)) and value.dtype.type.__name__ in NARROW_FLOATS


class Constant(int):
    """A number that prints as its name in HIP."""

    name: str

    def __new__(cls, value: int, name: str) -> Constant:
        self = super().__new__(cls, value)
        self.name = name
        return self

    def __reduce__(self) -> tuple[type, tuple[int, str]]:
        return Constant, (int(self), self.name)


class Address(int):
    """A pointer or a handle."""

    type: CType | None = None


# These three do without `ABC`, which makes each of the many `isinstance` tests several times slower.
class Stored:
    """Memory that is passed around by reference, and read only when its contents are needed."""

    shape: tuple[int, ...]

    @abstractmethod
    def read(self) -> Values: ...


class Fielded:
    """A value whose parts are reached with a dot. No Python attribute ever is."""

    @abstractmethod
    def field(self, name: str) -> Any: ...


class Indexed:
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
    if not isinstance(value, np.generic):
        return value
    if isinstance(value, np.integer | np.bool_):
        return value.item()
    return value.astype(np.float32) if is_narrow(value) else value
