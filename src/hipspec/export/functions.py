"""The functions of expressions, where an argument is something that only a run can tell."""

from __future__ import annotations

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from hipspec.executor import builtins
from hipspec.export.arguments import Arguments
from hipspec.export.operands import (
    as_type,
    element,
    element_wise,
    given,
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
    is_symbolic,
    literal,
    restored,
)
from hipspec.expressions.tolerances import check_tolerances
from hipspec.expressions.values import DTYPES, UnwrittenError
from hipspec.hip.calls.arguments import Memory

if TYPE_CHECKING:
    from hipspec.export.formulas import Formulas

_REARRANGING = ("reshape", "ravel", "transpose", "flip", "roll", "tile", "repeat", "array")
_MATH = """sqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan arcsin arccos arctan arctan2 sinh cosh tanh arcsinh
arccosh arctanh hypot floor ceil trunc rint copysign signbit nextafter isnan isinf isfinite fabs fmin fmax"""
_ELEMENT_WISE = {name: f"std::{name.replace('arc', 'a')}" for name in _MATH.split()} | {
    "round": "std::rint",
    "abs": "absolute",
    "absolute": "absolute",
    "minimum": "lesser",
    "maximum": "greater",
}
_REDUCING = {"all": "for_all", "any": "for_any", "sum": "sum_of", "count_nonzero": "sum_of"}


def call(formulas: Formulas, name: str, node: ast.Call) -> Any:
    if name == "written":
        return _written(formulas, node.args[0])
    arguments = [formulas.value(argument) for argument in node.args]
    keywords = {str(keyword.arg): formulas.value(keyword.value) for keyword in node.keywords}
    if name in _OF_THE_RUN:
        return _OF_THE_RUN[name](formulas, *arguments, **keywords)
    if name in builtins.FUNCTIONS or (name == "len" and isinstance(arguments[0], Memory)):
        return _known(formulas, name, *arguments, **keywords)
    arguments = formulas.contents(arguments)
    if not is_symbolic([arguments, keywords]):
        return _known(formulas, name, *arguments, **keywords)
    if name in _OTHERS and not (name in ("sort", "unique") and (arguments[1:] or keywords)):
        return _OTHERS[name](formulas, *arguments, **keywords)
    if name in DTYPES:
        return _cast(formulas, arguments[0], name)
    if name in _ELEMENT_WISE:
        return _element_wise(formulas, name, *arguments)
    if name == "array" and isinstance(arguments[0], Listed):
        return replace(arguments[0], is_array=True)
    if is_symbolic([arguments[1:], keywords]) or name not in (*_REARRANGING, *_REDUCING):
        raise NotExportableError(f"{ast.unparse(node):.80} has no form in C++, and only a run can tell its value")
    if name in _REDUCING:
        return _reduced(formulas, name, *arguments, **keywords)
    array = spread(formulas.listing, arguments[0])
    return picked(formulas.listing, array, _known(formulas, name, positions(array), *arguments[1:], **keywords))


def _known(formulas: Formulas, name: str, *arguments: Any, **keywords: Any) -> Any:
    named = [ast.keyword(key, given(value)) for key, value in keywords.items()]
    return formulas.known(ast.Call(ast.Name(name), list(map(given, arguments)), named))


def _written(formulas: Formulas, node: ast.expr) -> Any:
    try:
        value = formulas.value(node)
    except UnwrittenError:
        return False
    if not isinstance(value, Symbol) or isinstance(value, Fields):
        return True
    if value.code.startswith("text_in("):
        return Symbol(value.code.replace("text_in", "written", 1), BOOL)
    return Symbol(f"written({value.code})", BOOL) if value.blank else True


def _element_wise(formulas: Formulas, name: str, *arguments: Any) -> Any:
    result = type_of(np.asarray(_known(formulas, name, *specimen(arguments))))
    ctype = DOUBLE if result is BOOL else result
    if ctype.size == 2:
        raise NotExportableError("float16 arithmetic has no form in C++ here")

    def write(*each: Symbol) -> Symbol:
        return Symbol(f"{_ELEMENT_WISE[name]}({', '.join(bare(as_type(x, ctype)) for x in each)})", result)

    return element_wise(formulas.listing, write, *arguments)


def _cast(formulas: Formulas, value: Any, dtype: str) -> Any:
    ctype = ELEMENTS[dtype]
    if dtype == "float16":
        raise NotExportableError("float16 arithmetic has no form in C++ here")
    return element_wise(formulas.listing, lambda x: Symbol(f"(({ctype.name}){number(x, wide=False)})", ctype), value)


def _rows(formulas: Formulas, values: Any, axis: int | None) -> tuple[Elements, tuple[int, ...], int]:
    """The array with that axis last, the shape of the rest, and the axis's length."""
    array = spread(formulas.listing, values)
    if axis is None:
        return array, (), array.size
    moved = np.moveaxis(positions(array), axis, -1)
    return picked(formulas.listing, array, moved), moved.shape[:-1], moved.shape[-1]


def _reduced(formulas: Formulas, name: str, values: Any, axis: int | None = None) -> Any:
    array, shape, length = _rows(formulas, values, axis)
    if name == "sum" and is_float(array.at("0").ctype):
        raise NotExportableError("a sum of floats that only a run can tell would be rounded otherwise in C++")

    def item(row: str, index: str) -> Any:
        value = array.at(f"({row} * {length} + {index})" if shape else index)
        return formulas.compare(ast.NotEq(), value, 0) if name != "sum" and value.ctype is not BOOL else value

    ctype = BOOL if name in ("all", "any") else INT
    result = Elements(lambda row: formulas.over(_REDUCING[name], str(length), partial(item, row), ctype), shape)
    return result if shape else result.at("0")


def _copied(formulas: Formulas, values: Any, ctype: Any) -> str:
    array, listing = spread(formulas.listing, values), formulas.listing
    name = listing.declare("items", f"std::vector<{ctype.name}>")
    listing.add(
        f"{name}.resize({array.size});", f"for (Int i = 0; i < {array.size}; ++i) {name}[i] = {array.at('i').code};"
    )
    return name


def _sorted(formulas: Formulas, values: Any, as_list: bool = False) -> Any:
    array = values if isinstance(values, Listed) else spread(formulas.listing, values)
    count = array.length.code if isinstance(array, Listed) else str(array.size)
    first = array.at("0").ctype
    if first is TEXT or len(getattr(array, "shape", ())) > 1:
        raise NotExportableError("only a flat list of numbers can be sorted, if only a run can tell them")
    ctype = first if is_float(first) and first.size > 2 else DOUBLE if is_float(first) else INT
    name = formulas.listing.declare("sorted", f"std::vector<{ctype.name}>")
    ordered = formulas.over("sorted_of", count, lambda index: Symbol(as_type(array.at(index), ctype), ctype), ctype)
    formulas.listing.add(f"{name} = {ordered.code};")
    if isinstance(array, Listed):
        return Listed(element(name, ctype, ()).at, array.length, is_array=not as_list)
    items = element(name, ctype, (array.size,))
    return [items.at(str(index)) for index in range(items.size)] if as_list else items


def _unique(formulas: Formulas, values: Any) -> Listed:
    items = _sorted(formulas, values)
    name = items.at("0").code.removesuffix("[0]")
    formulas.listing.add(f"{name}.erase(std::unique({name}.begin(), {name}.end()), {name}.end());")
    return Listed(items.at, Symbol(f"Int({name}.size())", INT), is_array=True)


def _extreme(position: int, formulas: Formulas, *values: Any, axis: int | None = None) -> Any:
    if axis is not None or is_float(spread(formulas.listing, values[0]).at("0").ctype):
        raise NotExportableError("min and max of values that only a run can tell take integers, and no axis")
    array = spread(formulas.listing, values[0] if len(values) == 1 else list(values))
    return _sorted(formulas, Elements(array.at, (array.size,))).at(str(position % array.size))


def _view(formulas: Formulas, values: Any, dtype: str) -> Elements:
    array = spread(formulas.listing, values)
    source, ctype = array.at("0").ctype, ELEMENTS[dtype]
    if source not in ELEMENTS.values():
        raise NotExportableError("view(...) takes a buffer here, or a value with a dtype such as int32(x)")
    shape = (*array.shape[:-1], (array.shape or (1,))[-1] * source.size // ctype.size)
    name = formulas.listing.declare("view", f"std::vector<{ctype.name}>")
    formulas.listing.add(f"{name} = viewed_as<{ctype.name}>({_copied(formulas, array, source)});")
    return element(name, ctype, shape)


def _length(_: Formulas, value: Any) -> Any:
    if isinstance(value, Symbol) and value.ctype is TEXT:
        return Symbol(f"Int({value.code}.size())", INT)
    return value.length if isinstance(value, Listed) else len(specimen(value))


def _concatenate(formulas: Formulas, parts: Any, axis: int = 0) -> Any:
    arrays = [spread(formulas.listing, formulas.contents(part)) for part in parts]
    starts = np.cumsum([0, *(array.size for array in arrays)])
    order = np.concatenate([np.atleast_1d(positions(a)) + at for a, at in zip(arrays, starts, strict=False)], axis)
    return picked(formulas.listing, joined(arrays, (order.size,)), order)


def _isclose(formulas: Formulas, actual: Any, expected: Any, rtol: Any = 1e-5, atol: Any = 1e-8) -> Any:
    if not is_symbolic([rtol, atol]):
        check_tolerances(rtol, atol, None if is_symbolic(expected) else expected)

    def write(*each: Symbol) -> Symbol:
        a, b, relative, least = (as_type(x, DOUBLE) for x in each)
        if not all(is_float(x.ctype) for x in each[:2]):  # a double would round large integers
            a, b = (f"(long double){number(x, wide=False)}" for x in each[:2])
        close = f"std::isfinite({b}) && std::fabs({a} - {b}) <= {least} + {relative} * std::fabs({b})"
        return Symbol(f"({a} == {b} || ({close}))", BOOL)

    return element_wise(formulas.listing, write, actual, expected, rtol, atol)


def _isin(formulas: Formulas, values: Any, members: Any) -> Any:
    def write(item: Symbol) -> Symbol:
        return spread(formulas.listing, formulas.contains(item, members)).at("0")

    return element_wise(formulas.listing, write, values)


def _ceil_div(formulas: Formulas, left: Any, right: Any) -> Any:
    quotient = formulas.binary(ast.FloorDiv(), formulas.binary(ast.Sub(), 0, left), right)
    return formulas.binary(ast.Sub(), 0, quotient)


def _ptr(formulas: Formulas, value: Any) -> Any:
    if isinstance(value, Symbol) and not isinstance(value, Token):
        return Token(f"((void*)(size_t){value.code})", VOID_POINTER)
    return restored(builtins.ptr(formulas.run, value))


def _peek(formulas: Formulas, address: Any, ctype: str) -> Any:
    arguments = Arguments(formulas.listing, formulas.run.call.dialect)
    target, pointer = arguments.named(ctype), arguments.code(VOID_POINTER, _ptr(formulas, address), "peek")
    return formulas.listing.keep("peeked", target, f"*non_null(({target.name}*)({pointer}))")


def _scratch_file(formulas: Formulas, name: str) -> Any:
    return formulas.listing.keep("path", TEXT, f"scratch_file({literal(name.rpartition('/')[2])})")


def _code_object(formulas: Formulas) -> Token:
    image = formulas.listing.keep("code_object", TEXT, 'file_text(program_path + ".co")')
    return Token(f"{image.code}.data()", VOID_POINTER)


_OF_THE_RUN: dict[str, Callable[..., Any]] = {
    "ptr": _ptr,
    "peek": _peek,
    "scratch_file": _scratch_file,
    "code_object": _code_object,
    "code_object_file": lambda formulas: Symbol('(program_path + ".co")', TEXT),
}
_OTHERS: dict[str, Callable[..., Any]] = {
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
    "ceil_div": _ceil_div,
    "square": lambda formulas, values: formulas.binary(ast.Mult(), values, values),
}
