"""Finds the ways in which an expression comes out true by accident, from the values of its parts."""

import ast
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.expressions.comparison import is_empty_array, is_empty_literal, nothing_to_compare
from hipspec.expressions.syntax import Syntax, called
from hipspec.expressions.values import Stored

Parts = Mapping[ast.expr, Any]

_LOGICAL = ("logical_and", "logical_or", "logical_xor", "logical_not")
_ORDERING = ("less", "less_equal", "greater", "greater_equal")
_TRUE_OF_EQUALS = ("equal", "less_equal", "greater_equal", "array_equal", "isclose", "allclose", "isin")
_KEEP_ELEMENTS = ("array", "ravel", "reshape")
_FIND_NAN = ("isnan", "isfinite")
_SET_NAN_ASIDE = (*_FIND_NAN, "where", "fmin", "fmax")


def check_condition(parts: Parts, names: Mapping[str, object]) -> None:
    """A `check` is held to more than a `when`, where a number may stand for a truth value."""
    for node in parts:
        for operand in _logical_operands(node):
            if operand in parts and not _is_truth_value(parts[operand]):
                raise CannotJudgeError(f"{ast.unparse(operand):.60} is not true or false; compare it with something")
        for operand in operands_with_elements(node):
            if is_empty_array(parts.get(operand)):
                raise nothing_to_compare(f"{ast.unparse(operand):.60}")
        if isinstance(node, ast.Compare) and _is_empty_list(parts[node.left]):
            sides = compared_slices(node)
            if sides and all(_is_empty_list(parts[side]) for side in sides):
                raise nothing_to_compare(f"{ast.unparse(node.left):.60}")
        for left, right in _pairs_true_if_equal(node):
            if _are_the_same_contents(whole(left, parts), whole(right, parts), names):
                raise compared_with_itself()


def check_order(syntax: Syntax, parts: Parts) -> None:
    """Fails on a NaN beside `<` or `>`, since `not any(error > bound)` would hold for a buffer full of them."""
    for side in ordered_operands(syntax):
        if _holds_nan(parts.get(side)):
            raise CheckFailedError(f"{ast.unparse(side):.60} holds a NaN; if it may, say so with isnan(...)")


def ordered_operands(syntax: Syntax) -> list[ast.expr]:
    """Gives the parts of a check that must hold no NaN."""
    if "nan" in syntax.names or any(called(call) in _FIND_NAN for call in syntax.calls):
        return []
    sides = [side for call in syntax.calls if called(call) in _ORDERING for side in call.args]
    for comparison in syntax.comparisons:
        if any(isinstance(relation, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for relation in comparison.ops):
            sides += [comparison.left, *comparison.comparators]
    return sides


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


def _pairs_true_if_equal(node: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    match node:
        case ast.Compare(left=left, ops=relations, comparators=others):
            links = zip((left, *others), relations, others, strict=False)
            return [(a, b) for a, relation, b in links if isinstance(relation, ast.Eq | ast.LtE | ast.GtE)]
        case ast.Call(args=[left, right, *_]) if called(node) in _TRUE_OF_EQUALS:
            return [(left, right)]
    return []


def _are_the_same_contents(left: ast.expr, right: ast.expr, names: Mapping[str, object]) -> bool:
    if isinstance(left, ast.Name) and isinstance(right, ast.Name):
        return isinstance(buffer := names.get(left.id), Stored) and buffer is names.get(right.id)
    if type(left) is not type(right) or ast.dump(left) != ast.dump(right):
        return False
    words = {part.id for part in ast.walk(left) if isinstance(part, ast.Name)}
    values = [item for word in words for item in _listed(names.get(word))]
    return "random" not in words and any(isinstance(value, Stored) for value in values)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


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


def check_no_nan(text: str, result: object, parts: Parts) -> None:
    """Refuses the NaN of an invalid operation, such as sqrt(-1), if it is given back or judged."""
    judged = [result]
    for node, value in parts.items():
        if isinstance(node, ast.Compare):
            judged += [parts[side] for side in (node.left, *node.comparators)]
        elif isinstance(node, ast.Call) and called(node) not in _SET_NAN_ASIDE and not _holds_nan(value):
            judged += [parts.get(argument) for argument in node.args]
    if _holds_nan(judged):
        raise CannotJudgeError(f"{text!r:.80} makes a NaN; where one is meant, write it: where(x < 0, nan, sqrt(x))")


def _holds_nan(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(_holds_nan, value))
    is_float = isinstance(value, float | np.floating) or (isinstance(value, np.ndarray) and value.dtype.kind == "f")
    return is_float and bool(np.isnan(value).any())


def _is_truth_value(value: object) -> bool:
    return isinstance(value, bool | np.bool_) or (isinstance(value, np.ndarray) and value.dtype == bool)


def _is_empty_list(value: object) -> bool:
    return isinstance(value, list | tuple | str) and not value
