"""The functions of expressions, where an argument is symbolic."""

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from hipspec.export.arguments import Arguments
from hipspec.export.formulas import Formulas
from hipspec.export.operands import (
    as_type,
    element,
    element_wise,
    is_float,
    joined,
    number,
    picked,
    positions,
    specimen,
    spread,
    type_of,
)
from hipspec.export.symbols import (
    BOOL,
    DOUBLE,
    ELEMENTS,
    INT,
    TEXT,
    VOID_POINTER,
    Elements,
    Fields,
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
from hipspec.expressions.tolerances import MAX_ATOL_FACTOR, check_tolerances

_REDUCING = {"all": "for_all", "any": "for_any", "sum": "sum_of", "count_nonzero": "sum_of"}
# `check_tolerances`, with rtol, atol and the expected values.
_SOUND_TOLERANCES = (
    f"0 <= x < 1 and 0 <= y and (y < {MAX_ATOL_FACTOR} or any(isfinite(z) & (y < {MAX_ATOL_FACTOR} * fabs(z))))"
)


def rearranged(formulas: Formulas, name: str, values: object, *arguments: object, **keywords: object) -> object:
    array = spread(formulas.listing, values)
    return picked(formulas.listing, array, formulas.computed(name, positions(array), *arguments, **keywords))


def require_sound_tolerances(formulas: Formulas, rtol: object, atol: object, expected: object, actual: object) -> None:
    """Refuses what can be seen now, and leaves the rest to the program."""
    known = [0 if is_symbolic(each) else each for each in (rtol, atol)]
    held = next(
        (
            np.dtype(name)
            for name, ctype in ELEMENTS.items()
            if isinstance(actual, Elements) and ctype == actual.at("0").ctype
        ),
        None,
    )
    check_tolerances(known[0], known[1], None if is_symbolic(expected) else expected, held)
    if is_symbolic([rtol, atol]) or (is_symbolic(expected) and np.max(np.asarray(atol)) >= MAX_ATOL_FACTOR):
        sound = formulas.formula(_SOUND_TOLERANCES, rtol, atol, formulas.formula("float64(x)", expected))
        formulas.listing.add(f"CHECK({bare(spread(formulas.listing, sound).at('0').code)});  // the tolerances")


def _written(_: Formulas, value: object) -> Symbol | bool:
    if not isinstance(value, Symbol) or isinstance(value, Fields):
        return True
    if value.code.startswith("text_in("):
        return Symbol(value.code.replace("text_in", "written", 1), BOOL)
    return Symbol(f"written({value.code})", BOOL) if value.blank else True


def mapped(formulas: Formulas, name: str, function: str, *arguments: object) -> Any:
    result = type_of(np.asarray(formulas.computed(name, *specimen(arguments))))
    ctype = DOUBLE if result is BOOL else result
    if ctype.size == 2:
        raise NotExportableError("float16 arithmetic has no form in C++ here")

    def write(*each: Symbol) -> Symbol:
        return Symbol(f"{function}({', '.join(bare(as_type(x, ctype)) for x in each)})", result)

    return element_wise(formulas.listing, write, *arguments)


def _cast(formulas: Formulas, value: object, dtype: str) -> Any:
    ctype = element_type(dtype)
    if dtype == "float16":
        raise NotExportableError("float16 arithmetic has no form in C++ here")
    return element_wise(formulas.listing, lambda x: Symbol(f"(({ctype.name}){number(x, wide=False)})", ctype), value)


def _rows(formulas: Formulas, values: object, axis: int | None) -> tuple[Elements, tuple[int, ...], int]:
    """Gives the array with that axis last, the shape of the rest, and the axis's length."""
    array = spread(formulas.listing, values)
    if axis is None:
        return array, (), array.size
    moved = np.moveaxis(positions(array), axis, -1)
    return picked(formulas.listing, array, moved), moved.shape[:-1], moved.shape[-1]


def _reduced(name: str, formulas: Formulas, values: object, axis: int | None = None) -> Any:
    if is_symbolic(axis):
        raise NotExportableError(f"the axis of {name}(...) is known only at run time")
    array, shape, length = _rows(formulas, values, axis)
    if name == "sum" and is_float(array.at("0").ctype):
        raise NotExportableError("C++ would round a sum of floats differently, and these are known only at run time")

    def item(row: str, index: str) -> Any:
        value = array.at(f"({row} * {length} + {index})" if shape else index)
        return formulas.compare(ast.NotEq(), value, 0) if name != "sum" and value.ctype is not BOOL else value

    ctype = BOOL if name in ("all", "any") else INT
    result = Elements(lambda row: formulas.over(_REDUCING[name], str(length), partial(item, row), ctype), shape)
    return result if shape else result.at("0")


def _copied(formulas: Formulas, values: object, ctype: Any) -> str:
    array, listing = spread(formulas.listing, values), formulas.listing
    name = listing.declare("items", f"std::vector<{ctype.name}>")
    listing.add(
        f"{name}.resize({array.size});", f"for (Int i = 0; i < {array.size}; ++i) {name}[i] = {array.at('i').code};"
    )
    return name


def _sorted(formulas: Formulas, values: object, axis: object = None, *, as_list: bool = False) -> Any:
    array = values if isinstance(values, Listed) else spread(formulas.listing, values)
    count = array.length.code if isinstance(array, Listed) else str(array.size)
    first = array.at("0").ctype
    if axis is not None or first is TEXT or len(getattr(array, "shape", ())) > 1:
        raise NotExportableError("only a flat list of numbers can be sorted, if they are known only at run time")
    ctype = first if is_float(first) and first.size > 2 else DOUBLE if is_float(first) else INT
    name = formulas.listing.declare("sorted", f"std::vector<{ctype.name}>")
    ordered = formulas.over("sorted_of", count, lambda index: Symbol(as_type(array.at(index), ctype), ctype), ctype)
    formulas.listing.add(f"{name} = {ordered.code};")
    if isinstance(array, Listed):
        return Listed(element(name, ctype, ()).at, array.length, is_array=not as_list)
    items = element(name, ctype, (array.size,))
    return [items.at(str(index)) for index in range(items.size)] if as_list else items


def _unique(formulas: Formulas, values: object, axis: object = None) -> Listed:
    items = _sorted(formulas, values, axis)
    name = items.at("0").code.removesuffix("[0]")
    formulas.listing.add(f"{name}.erase(std::unique({name}.begin(), {name}.end()), {name}.end());")
    return Listed(items.at, Symbol(f"Int({name}.size())", INT), is_array=True)


def _extreme(position: int, formulas: Formulas, *values: object, axis: int | None = None) -> Any:
    if axis is not None or is_float(spread(formulas.listing, values[0]).at("0").ctype):
        raise NotExportableError("min and max of values known only at run time take integers, and no axis")
    array = spread(formulas.listing, values[0] if len(values) == 1 else list(values))
    return _sorted(formulas, Elements(array.at, (array.size,))).at(str(position % array.size))


def _view(formulas: Formulas, values: object, dtype: str) -> Elements:
    array = spread(formulas.listing, values)
    source, ctype = array.at("0").ctype, element_type(dtype)
    if source not in ELEMENTS.values():
        raise NotExportableError("view(...) takes a buffer here, or a value with a dtype such as int32(x)")
    shape = (*array.shape[:-1], (array.shape or (1,))[-1] * source.size // ctype.size)
    name = formulas.listing.declare("view", f"std::vector<{ctype.name}>")
    formulas.listing.add(f"{name} = viewed_as<{ctype.name}>({_copied(formulas, array, source)});")
    return element(name, ctype, shape)


def _length(_: Formulas, value: object) -> Any:
    if isinstance(value, Symbol) and value.ctype is TEXT:
        return Symbol(f"Int({value.code}.size())", INT)
    return value.length if isinstance(value, Listed) else len(specimen(value))


def _concatenate(formulas: Formulas, parts: Any, axis: int = 0) -> Any:
    arrays = [spread(formulas.listing, formulas.contents(part)) for part in parts]
    starts = np.cumsum([0, *(array.size for array in arrays)])
    order = np.concatenate([np.atleast_1d(positions(a)) + at for a, at in zip(arrays, starts, strict=False)], axis)
    return picked(formulas.listing, joined(arrays, (order.size,)), order)


def _isclose(formulas: Formulas, actual: object, expected: object, rtol: object = 1e-5, atol: object = 1e-8) -> Any:
    require_sound_tolerances(formulas, rtol, atol, expected, actual)

    def write(*each: Symbol) -> Symbol:
        a, b, relative, least = (as_type(x, DOUBLE) for x in each)
        if not all(is_float(x.ctype) for x in each[:2]):  # a double would round large integers
            a, b = (f"(long double){number(x, wide=False)}" for x in each[:2])
        close = f"std::isfinite({b}) && std::fabs({a} - {b}) <= {least} + {relative} * std::fabs({b})"
        return Symbol(f"({a} == {b} || ({close}))", BOOL)

    return element_wise(formulas.listing, write, actual, expected, rtol, atol)


def _isin(formulas: Formulas, values: object, members: object) -> Any:
    def write(item: Symbol) -> Symbol:
        return spread(formulas.listing, formulas.contains(item, members)).at("0")

    return element_wise(formulas.listing, write, values)


def _array(formulas: Formulas, values: object) -> object:
    return replace(values, is_array=True) if isinstance(values, Listed) else rearranged(formulas, "array", values)


def _array_equal(formulas: Formulas, left: object, right: object) -> Symbol | bool:
    if not all(isinstance(side, list | tuple | Listed) for side in (left, right)):
        first, second = (spread(formulas.listing, side) for side in (left, right))
        if first.shape != second.shape:
            return False
    return formulas.truth(formulas.compare(ast.Eq(), left, right))


def _scalar(name: str, formulas: Formulas, value: object) -> Symbol:
    ctype = type_of(formulas.computed(name, specimen(value)))
    if is_float((item := spread(formulas.listing, value).at("0")).ctype) and ctype is INT:
        return Symbol(f"truncated({bare(number(item))})", INT)
    return Symbol(as_type(item, ctype), ctype)


def _ptr(formulas: Formulas, value: object) -> Any:
    if isinstance(value, Symbol) and not isinstance(value, Token):
        return Token(f"((void*)(size_t){value.code})", VOID_POINTER)
    return restored(formulas.computed("ptr", value))


def _peek(formulas: Formulas, address: object, ctype: str) -> Any:
    arguments = Arguments(formulas.listing, formulas.call.dialect)
    target, pointer = arguments.named(ctype), arguments.code(VOID_POINTER, _ptr(formulas, address), "peek")
    return formulas.listing.keep("peeked", target, f"*non_null(({target.name}*)({pointer}))")


def _scratch_file(formulas: Formulas, name: str) -> Any:
    return formulas.listing.keep("path", TEXT, f"scratch_file({literal(name.rpartition('/')[2])})")


WRITERS: dict[str, Callable[..., object]] = {
    **{name: partial(_reduced, name) for name in _REDUCING},
    **{name: partial(_scalar, name) for name in ("int", "float")},
    "ptr": _ptr,
    "peek": _peek,
    "scratch_file": _scratch_file,
    "written": _written,
    "array": _array,
    "array_equal": _array_equal,
    "len": _length,
    "where": lambda formulas, *values: formulas.where(*values),
    "astype": _cast,
    "view": _view,
    "sort": _sorted,
    "sorted": partial(_sorted, as_list=True),
    "unique": _unique,
    "min": partial(_extreme, 0),
    "max": partial(_extreme, -1),
    "concatenate": _concatenate,
    "isin": _isin,
    "isclose": _isclose,
    "allclose": lambda formulas, *values, **tolerances: formulas.truth(_isclose(formulas, *values, **tolerances)),
}
