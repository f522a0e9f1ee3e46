"""Finds the ways in which an expression comes out true by accident, from the values of its parts."""

import ast
import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.expressions.arithmetic import as_array, as_float
from hipspec.expressions.comparison import is_empty_array, is_empty_literal, nothing_to_compare
from hipspec.expressions.syntax import Comprehension, called
from hipspec.expressions.values import DTYPES, Stored, is_narrow

Parts = Mapping[ast.expr, Any]

_NAN = {"nan", "NAN"}
_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_LOGICAL = ("logical_and", "logical_or", "logical_xor", "logical_not")
_ORDERING = ("less", "less_equal", "greater", "greater_equal")
_DISTANCES = ("subtract", "ulps")
_TRUE_OF_EQUALS = ("equal", "less_equal", "greater_equal", "array_equal", "isclose", "allclose", "isin", *_DISTANCES)
_KEEP_ELEMENTS = ("array", "ravel", "reshape")
_FIND_NAN = ("isnan", "isfinite")
_SET_NAN_ASIDE = (*_FIND_NAN, "where", "fmin", "fmax", "ulps")
_dump = lru_cache(maxsize=4096)(ast.dump)


def check_condition(parts: Parts, names: Mapping[str, object]) -> None:
    """A `check` is held to more than a `when`, where a number may stand for a truth value."""
    check_logic(parts, names)
    for node in parts:
        for operand in operands_with_elements(node):
            if is_empty_array(parts.get(operand)):
                raise nothing_to_compare(f"{ast.unparse(operand):.60}")
        if isinstance(node, ast.Compare) and _is_empty_list(parts[node.left]):
            sides = compared_slices(node)
            if sides and all(_is_empty_list(parts[side]) for side in sides):
                raise nothing_to_compare(f"{ast.unparse(node.left):.60}")


def check_logic(parts: Parts, names: Mapping[str, object]) -> None:
    """This much holds for a `let` too, whose value a check may rely on."""
    for node in parts:
        for operand in _logical_operands(node):
            if operand in parts and not _is_truth_value(parts[operand]):
                raise CannotJudgeError(f"{ast.unparse(operand):.60} is not true or false; compare it with something")
        for left, right in _pairs_true_if_equal(node):
            if _are_the_same_contents(whole(left, parts), whole(right, parts), names):
                raise compared_with_itself()


def check_turn(tree: ast.expr, parts: Parts, names: Mapping[str, object]) -> None:
    """Applies every rule to one item of a comprehension."""
    check_condition(parts, names)
    if any(map(_holds_nan, parts.values())):
        check_no_nan(tree, parts, judges_all=True)
        check_order(ordered_operands(tree, choices=False), parts)


def check_order(sides: Iterable[ast.expr], parts: Parts) -> None:
    """Fails on a NaN beside `<` or `>`, since `not any(error > bound)` would hold for a buffer full of them."""
    for side in sides:
        if _holds_nan(parts.get(side)):
            raise CheckFailedError(f"{ast.unparse(side):.60} holds a NaN; if it may, say so with isnan(...)")


@lru_cache(maxsize=4096)
def ordered_operands(tree: ast.expr, choices: bool = True) -> tuple[ast.expr, ...]:
    """Gives the parts that must hold no NaN. `choices` says whether that goes for the condition of a `where`."""
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    may_be_nan = {name for call in calls if called(call) in _FIND_NAN for name in _names(call)} | _NAN
    spared = {
        node
        for call in calls
        if called(call) == "where" and call.args and (not choices or says_nan(_names(call)))
        for node in ast.walk(call.args[0])
    }
    sides = [side for call in calls if called(call) in _ORDERING for side in call.args]
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare) and any(isinstance(relation, _ORDERS) for relation in node.ops):
            sides += [node.left, *node.comparators]
    return tuple(side for side in sides if side not in spared and may_be_nan.isdisjoint(_names(side)))


def says_nan(names: Iterable[str]) -> bool:
    return not _NAN.isdisjoint(names)


def _names(tree: ast.expr) -> set[str]:
    functions = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in functions}


@lru_cache(maxsize=4096)
def operands_with_elements(node: ast.expr) -> list[ast.expr]:
    """Gives the operands that must not be empty arrays."""
    match node:
        case ast.Call(args=operands) if called(node) != "len":
            return [] if any(map(is_empty_literal, operands)) else operands
        case ast.Compare(left=left, comparators=others):
            return [] if any(map(is_empty_literal, (left, *others))) else [left, *others]
    return []


def compared_slices(node: ast.expr) -> list[ast.expr]:
    """Gives the sides of a comparison if each is sliced, in which case they must not all be empty."""
    sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
    return sides if all(map(_is_sliced, sides)) else []


def whole(node: ast.expr, parts: Parts) -> ast.expr:
    """Strips what leaves each element in its place, such as `[:]`. Without `parts`, any plain slice counts."""
    match node:
        case ast.Call(args=[inner, *_]) if called(node) in _KEEP_ELEMENTS:
            return whole(inner, parts)
        case ast.Subscript(value=inner, slice=index) if _size(parts.get(node)) == _size(parts.get(inner)):
            if all(map(_is_plain_slice, index.elts if isinstance(index, ast.Tuple) else [index])):
                return whole(inner, parts)
    return node


def compared_with_itself() -> CannotJudgeError:
    return CannotJudgeError("a buffer always equals itself; keep its earlier contents with `let`, or write isnan(...)")


def _size(value: object) -> int:
    return len(value) if isinstance(value, list | tuple | str) else math.prod(getattr(value, "shape", ()))


def _is_sliced(node: ast.expr) -> bool:
    return any(isinstance(part, ast.Slice) for part in ast.walk(node))


def _is_plain_slice(node: ast.expr) -> bool:
    return isinstance(node, ast.Slice) and (node.step is None or ast.unparse(node.step) == "1")


@lru_cache(maxsize=4096)
def _pairs_true_if_equal(node: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    match node:
        case ast.Compare(left=left, ops=relations, comparators=others):
            links = zip((left, *others), relations, others, strict=False)
            return [(a, b) for a, relation, b in links if isinstance(relation, ast.Eq | ast.LtE | ast.GtE)]
        case ast.BinOp(left=left, op=ast.Sub() | ast.BitXor(), right=right):
            return [(left, right)]
        case ast.Call(args=[left, right, *_]) if called(node) in _TRUE_OF_EQUALS:
            return [(left, right)]
    return []


def _are_the_same_contents(left: ast.expr, right: ast.expr, names: Mapping[str, object]) -> bool:
    if isinstance(left, ast.Name) and isinstance(right, ast.Name):
        return isinstance(buffer := names.get(left.id), Stored) and buffer is names.get(right.id)
    if type(left) is not type(right) or _dump(left) != _dump(right):
        return False
    words = {part.id for part in ast.walk(left) if isinstance(part, ast.Name)}
    values = [item for word in words for item in _listed(names.get(word))]
    return "random" not in words and any(isinstance(value, Stored) for value in values)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


@lru_cache(maxsize=4096)
def _logical_operands(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.BoolOp(values=operands):
            return operands
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return [operand]
        case ast.Call(args=operands) if called(node) in _LOGICAL:
            return operands
        case ast.Call(args=[ast.List(elts=operands)]) if called(node) in ("all", "any"):
            return operands if any(isinstance(operand, ast.Compare) for operand in operands) else []
    return []


def check_no_nan(tree: ast.expr, parts: Parts, judges_all: bool) -> None:
    """Refuses the NaN of an invalid operation, such as sqrt(-1), if it is given back, or judged on the way."""
    judged = [tree]
    for node, value in parts.items() if judges_all else ():
        if isinstance(node, ast.Compare):
            judged += [node.left, *node.comparators]
        elif isinstance(node, ast.Call) and called(node) not in _SET_NAN_ASIDE and not _holds_nan(value):
            judged += node.args
    if any(np.any(_made_nans(node, parts)) for node in judged):
        advice = "where one is meant, write it: where(x < 0, nan, sqrt(x))"
        raise CannotJudgeError(f"{ast.unparse(tree)!r:.80} makes a NaN; {advice}")


def _made_nans(node: ast.expr, parts: Parts) -> Any:
    """Marks the NaNs of a part that no name or buffer brought in. With only the result to go by, all count."""
    value = parts.get(node)
    if not _holds_nan(value) or isinstance(node, ast.Name | Comprehension):
        return False
    operands = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr) and child in parts]
    made = [_made_nans(operand, parts) for operand in operands]
    name = called(node) if isinstance(node, ast.Call) else ""
    if name == "where" and operands:
        return np.where(as_array(parts[operands[0]]), *made[1:])
    if isinstance(node, ast.BinOp | ast.UnaryOp) or name in DTYPES or isinstance(getattr(np, name, None), np.ufunc):
        own = _nans(value)
        for operand, marked in zip(operands, made, strict=True):
            own = own & (marked | ~_nans(parts[operand]))
        return own
    brought = any(_holds_nan(parts[operand]) or isinstance(parts[operand], Stored | dict) for operand in operands)
    return _nans(value) if any(map(np.any, made)) or not brought else False


def _nans(value: object) -> Any:
    return np.isnan(as_float(as_array(value)))


def _holds_nan(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(_holds_nan, value))
    is_float = isinstance(value, float | np.floating) or (isinstance(value, np.ndarray) and value.dtype.kind == "f")
    return (is_float or is_narrow(value)) and bool(np.isnan(value).any())


def _is_truth_value(value: object) -> bool:
    return isinstance(value, bool | np.bool_) or (isinstance(value, np.ndarray) and value.dtype == bool)


def _is_empty_list(value: object) -> bool:
    return isinstance(value, list | tuple | str) and not value
