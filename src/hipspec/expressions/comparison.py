"""Comparison by value, and what counts as true."""

import ast
import operator
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.expressions import limits
from hipspec.expressions.arithmetic import Operator, as_array, widened
from hipspec.expressions.values import Address, Stored, Values, Version, contents, plain

_EXACT_IN_A_DOUBLE = 2**53


def compare(function: Operator, left: object, right: object) -> Any:
    if isinstance(left, int) and isinstance(right, int):
        return function(left, right)
    if any(isinstance(side, Stored) for side in (left, right)) and any(isinstance(s, Address) for s in (left, right)):
        raise CannotJudgeError("a buffer's name is its contents here; write ptr(...) for its address")
    if isinstance(left, Version) or isinstance(right, Version):
        if not (isinstance(left, tuple | list) and isinstance(right, tuple | list) and left and right):
            raise CannotJudgeError("a version is compared with a tuple, such as (6, 4)")
        parts = min(len(left), len(right))
        return function(tuple(left[:parts]), tuple(right[:parts]))
    left, right = contents(left), contents(right)
    if isinstance(left, str) != isinstance(right, str):
        raise CannotJudgeError("text is compared with something that is not text")
    if isinstance(left, list | tuple) and isinstance(right, list | tuple):
        if function not in (operator.eq, operator.ne):
            return function(tuple(left), tuple(right))
        pairs = zip(left, right, strict=True)
        same = len(left) == len(right) and all(truth(compare(operator.eq, *pair)) for pair in pairs)
        return same is (function is operator.eq)
    if not any(isinstance(side, np.ndarray | np.generic | list | tuple) for side in (left, right)):
        return function(left, right)
    return plain(function(*comparable(left, right)))


def comparable(left: object, right: object) -> tuple[Values, Values]:
    """Gives two arrays that numpy compares exactly, element by element."""
    first, second = as_array(left), as_array(right)
    if first.ndim == second.ndim == 1 and first.shape != second.shape:
        raise CheckFailedError(f"{first.size} elements are compared with {second.size}")
    if not (first.size and second.size):
        raise nothing_to_compare()
    limits.check_shape(np.broadcast_shapes(first.shape, second.shape))
    return exactly_comparable(_as_printed(first, left, second), _as_printed(second, right, first))


def nothing_to_compare(what: str = "an array") -> CannotJudgeError:
    return CannotJudgeError(f"{what} is empty, so there is nothing to compare; to say that it is, write len(...) == 0")


def is_empty_array(value: object) -> bool:
    return isinstance(value, np.ndarray) and not value.size


def is_empty_literal(node: ast.expr) -> bool:
    return isinstance(node, ast.List) and not node.elts


def exactly_comparable(first: Values, second: Values) -> tuple[Values, Values]:
    return _beside(first, second), _beside(second, first)


def _as_printed(array: Values, source: object, other: Values) -> Values:
    """A written `0.1` means the float32 that prints as 0.1. A number that no float32 prints as equals none."""
    if type(source) not in (float, list) or array.dtype != np.float64 or other.dtype not in (np.float16, np.float32):
        return array
    rounded = array.astype(other.dtype)
    return np.where(rounded.astype(str).astype(np.float64) == array, rounded, array)


def _beside(array: Values, other: Values) -> Values:
    """Widens large integers, which numpy would round to compare them with floats."""
    mixed = array.dtype.kind in "iu" and array.itemsize == 8 and other.dtype.kind == "f" and array.size
    return widened(array, 64) if mixed and np.abs(array.astype(np.float64)).max() >= _EXACT_IN_A_DOUBLE else array


def contains(item: Any, collection: Any) -> bool:
    collection = contents(collection)
    if is_empty_array(item) or is_empty_array(collection):
        raise nothing_to_compare()
    if isinstance(collection, str):
        if isinstance(item, str) and not item:
            raise nothing_to_compare("the text to look for")
        return item in collection
    if isinstance(collection, np.ndarray) and np.ndim(item) == 0:
        return bool(np.any(compare(operator.eq, item, collection)))
    return any(truth(compare(operator.eq, item, member)) for member in collection)


def truth(value: object) -> bool:
    """An array of comparisons is true if all of them are."""
    value = plain(value)
    if isinstance(value, int):
        return bool(value)
    if isinstance(value, np.ndarray) and value.dtype == bool:
        if not value.size:
            raise nothing_to_compare()
        return bool(value.all())
    raise CannotJudgeError("expected true or false; compare the value with something")
