"""Finds the ways in which an expression comes out true by accident, from the values of its parts."""

import ast
from collections.abc import Mapping
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.expressions.comparison import is_empty_array, is_empty_literal, nothing_to_compare
from hipspec.expressions.syntax import Syntax, called

Parts = Mapping[ast.expr, Any]

_LOGICAL = ("logical_and", "logical_or", "logical_xor", "logical_not")
_FIND_NAN = ("isnan", "isfinite")
_SET_NAN_ASIDE = (*_FIND_NAN, "where", "fmin", "fmax")


def check_condition(parts: Parts) -> None:
    """A `check` is held to more than a `when`, where a number may stand for a truth value."""
    for node in parts:
        for operand in _logical_operands(node):
            if operand in parts and not _is_truth_value(parts[operand]):
                raise CannotJudgeError(f"{ast.unparse(operand):.60} is not true or false; compare it with something")
        match node:
            case ast.Call(args=arguments) if called(node) != "len" and not any(map(is_empty_literal, arguments)):
                for argument in arguments:
                    if is_empty_array(parts.get(argument)):
                        raise nothing_to_compare(f"{ast.unparse(argument):.60}")
            case ast.Compare(left=left, comparators=others):
                if all(_is_empty_slice(side, parts[side]) for side in (left, *others)):
                    raise nothing_to_compare(f"{ast.unparse(left):.60}")


def check_order(syntax: Syntax, parts: Parts) -> None:
    """A NaN is greater than nothing, so `not any(error > bound)` would hold for a buffer full of them."""
    if "nan" in syntax.names or any(called(call) in _FIND_NAN for call in syntax.calls):
        return
    for comparison in syntax.comparisons:
        if any(isinstance(relation, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for relation in comparison.ops):
            for side in (comparison.left, *comparison.comparators):
                if _holds_nan(parts.get(side)):
                    raise CheckFailedError(f"{ast.unparse(side):.60} holds a NaN; if it may, say so with isnan(...)")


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


def check_no_nan(text: str, result: Any, parts: Parts) -> None:
    """After an invalid operation, such as sqrt(-1). Its NaN may be set aside, but neither given back nor judged."""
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


def _is_truth_value(value: Any) -> bool:
    return isinstance(value, bool | np.bool_) or (isinstance(value, np.ndarray) and value.dtype == bool)


def _is_empty_slice(node: ast.expr, value: Any) -> bool:
    is_empty = isinstance(value, list | tuple | str) and not value
    return is_empty and any(isinstance(part, ast.Slice) for part in ast.walk(node))
