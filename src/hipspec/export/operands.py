"""Numbers and arrays, known or not, as operands in C++."""

import ast
from collections.abc import Callable
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.export.listing import Listing
from hipspec.export.symbols import (
    BOOL,
    DOUBLE,
    ELEMENTS,
    INT,
    TEXT,
    Elements,
    Listed,
    NotExportableError,
    Symbol,
    Token,
    bare,
    element_type,
    is_symbolic,
    literal,
    restored,
)
from hipspec.expressions.arithmetic import as_array
from hipspec.expressions.values import Values, plain
from hipspec.hip.catalogue.model import CType, Enum, Record, Scalar

_FLOATS: dict[CType, Any] = {ctype: np.dtype(name).type for name, ctype in ELEMENTS.items() if ctype.kind == "float"}


class Known(Symbol):
    """A literal."""

    def __init__(self, value: object, code: str = "") -> None:
        self.value = value = plain(value)
        code = code or literal(value)
        super().__init__(f"({code})" if code.startswith("-") else code, type_of(value))


def given(value: Any) -> ast.expr:
    """Gives a value as a part of an expression, for the real evaluator."""
    return ast.Constant(value)


def type_of(value: object) -> CType:
    if isinstance(value, np.ndarray | np.floating) and value.dtype.kind == "f":
        return element_type(value.dtype.name)
    if isinstance(value, np.ndarray):
        return BOOL if value.dtype == bool else INT
    return {str: TEXT, bool: BOOL, float: DOUBLE}.get(type(value), INT)


def is_float(ctype: CType) -> bool:
    return isinstance(ctype, Scalar) and ctype.kind == "float"


def specimen(value: object) -> Any:
    """Gives a value of the same type and shape. What the real evaluator makes of it tells a result's type and shape."""
    if isinstance(value, Elements):
        return np.broadcast_to(specimen(value.at("0")), value.shape)
    if isinstance(value, Listed):
        return np.ravel(specimen(value.at("0")))
    if isinstance(value, list | tuple):
        return type(value)(map(specimen, value))
    if not isinstance(value, Symbol):
        return value
    ctype = value.ctype
    if isinstance(ctype, Record):
        raise CannotJudgeError(f"{value.code} is a struct: name one of its fields")
    if is_float(ctype):
        return _FLOATS.get(ctype, float)(1)
    return True if ctype is BOOL else "" if ctype is TEXT else 1


def number(value: Symbol, wide: bool = True) -> str:
    """Unless it is `wide`, it is good for comparing but not for arithmetic."""
    ctype, code = value.ctype, value.code
    if isinstance(ctype, Record):
        raise NotExportableError(f"{code} is a struct, and only its fields can be compared")
    if value.blank:
        return f"got({code})"
    if is_float(ctype) or ctype is TEXT:
        return f"float({code})" if ctype.size == 2 else code
    if ctype is INT:
        return f"Int({bare(code)})" if isinstance(value, Known) and (wide or code.endswith("ull")) else code
    is_safe = isinstance(ctype, Enum) or (isinstance(ctype, Scalar) and (ctype.kind == "signed" or ctype.size < 4))
    return code if is_safe and not wide else f"Int({bare(code)})"


def compared(value: Symbol, other: Symbol) -> str:
    """Gives an operand's code, widened where C would round an integer to compare it with a float."""
    code = number(value, wide=False)
    is_small = isinstance(value, Known) and value.ctype is INT and abs(value.value) < 2**24
    if other.ctype is TEXT and isinstance(value, Token):
        return f"std::string(non_null({value.code}))"
    return f"(long double){code}" if is_float(other.ctype) and not is_float(value.ctype) and not is_small else code


def as_type(value: Symbol, ctype: CType) -> str:
    if not is_float(ctype):
        return number(value)
    code = number(value, wide=False)
    return code if value.ctype.name == ctype.name and not value.blank else f"{ctype.name}({bare(code)})"


def element(name: str, ctype: CType, shape: tuple[int, ...]) -> Elements:
    return Elements(lambda index: Symbol(f"{name}[{bare(index)}]", ctype), shape)


def spread(listing: Listing, value: object) -> Elements:
    """Gives any number or array as `Elements`. A number has the shape `()`."""
    value = restored(value)
    if isinstance(value, Elements):
        return value
    if isinstance(value, Listed):
        raise NotExportableError("a list is used as an array, and its length is known only at run time")
    if isinstance(value, Symbol):
        return Elements(lambda _: value, ())
    if is_symbolic(value):
        return _stacked([spread(listing, item) for item in value])
    if isinstance(value, int | float | str):
        return Elements(lambda _: Known(value), ())
    array = as_array(value)
    return Elements(_known_at(listing, array.reshape(-1)), array.shape)


def _known_at(listing: Listing, flat: Values) -> Callable[[str], Symbol]:
    """Gives a formula where there is a simple one, and else a table."""
    if not flat.size:
        raise NotExportableError("an array is empty")
    first = plain(flat[0])
    is_uniform = (flat == first).all() and (flat.dtype.kind != "f" or len(set(np.signbit(flat))) == 1)
    step = int(flat[1]) - int(first) if not is_uniform and flat.dtype.kind in "iu" else 0
    is_linear = (
        step and abs(step) * flat.size + abs(first) < 2**62 and (flat == first + step * np.arange(flat.size)).all()
    )

    def at(index: str) -> Symbol:
        if is_uniform or index.isdigit():
            return Known(first if is_uniform else flat[int(index)])
        if is_linear:
            term = index if step == 1 else f"({step} * {index})"
            return Symbol(f"({first} + {term})" if first else term, INT)
        name, ctype = listing.table(flat.astype(np.uint8) if flat.dtype == bool else flat)
        return Symbol(f"{name}[{bare(index)}]", BOOL if flat.dtype == bool else ctype)

    return at


def _stacked(parts: list[Elements]) -> Elements:
    if len({part.shape for part in parts}) != 1:
        raise NotExportableError("the items of a list differ in shape")
    return joined(parts, (len(parts), *parts[0].shape))


def joined(parts: list[Elements], shape: tuple[int, ...]) -> Elements:
    ctype = type_of(np.concatenate([np.ravel(specimen(part.at("0"))) for part in parts]))
    starts = np.cumsum([0, *(part.size for part in parts)]).tolist()

    def at(index: str) -> Symbol:
        if index.isdigit():
            position = int(np.searchsorted(starts, int(index), "right")) - 1
            item = parts[position].at(str(int(index) - starts[position]))
            return Symbol(as_type(item, ctype), ctype)
        codes = [as_type(part.at(f"({index} - {start})"), ctype) for part, start in zip(parts, starts, strict=False)]
        choices = "".join(f"{index} < {end} ? {code} : " for code, end in zip(codes[:-1], starts[1:], strict=False))
        return Symbol(f"({choices}{codes[-1]})", ctype)

    return Elements(at, shape)


def positions(array: Elements) -> Values:
    return np.arange(array.size).reshape(array.shape)


def picked(listing: Listing, array: Elements, chosen: Any) -> Any:
    """Gives the elements at those flat positions. Every rearrangement is numpy's own, done to `positions`."""
    if np.ndim(chosen) == 0:
        return array.at(str(int(chosen)))
    where = spread(listing, chosen)
    return Elements(lambda index: array.at(where.at(index).code), where.shape)


def element_wise(listing: Listing, write: Callable[..., Symbol], *operands: object) -> Any:
    if len(lists := [operand for operand in operands if isinstance(operand, Listed)]) == 1:
        [listed] = lists

        def at(index: str) -> Any:
            item = element_wise(listing, write, *(listed.at(index) if each is listed else each for each in operands))
            if not isinstance(item, Symbol):
                raise NotExportableError("an array meets a list whose length is known only at run time")
            return item

        return Listed(at, listed.length, is_array=True)
    arrays = [spread(listing, operand) for operand in operands]
    shape = np.broadcast_shapes(*(array.shape for array in arrays))
    arrays = [
        array if array.shape in ((), shape) else picked(listing, array, np.broadcast_to(positions(array), shape))
        for array in arrays
    ]
    result = Elements(lambda index: write(*(array.at(index) for array in arrays)), shape)
    return result if shape else result.at("0")
