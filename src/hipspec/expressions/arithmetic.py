"""Arithmetic in which integers never wrap, whatever the type of the buffer that they came from."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.expressions import limits
from hipspec.expressions.values import NARROW_FLOATS, Values, contents, dtype_named, is_narrow, plain

Operator = Callable[..., Any]

# The most bits that a result can need, given the largest magnitudes of the operands.
_RESULT_BITS: dict[Operator, Callable[[int, int], int]] = {
    operator.mul: lambda left, right: left.bit_length() + right.bit_length(),
    operator.lshift: lambda left, right: left.bit_length() + right,
    operator.pow: lambda left, right: (left - 1).bit_length() * right + 1 if left > 1 else 1,
}


def as_array(value: object) -> Values:
    array = as_stored(value)
    return array.astype(np.float32) if is_narrow(array) else array


def as_stored(value: object) -> Values:
    """Gives an array that has the bits of a buffer or a cast, even if numpy cannot compute with them."""
    value = contents(value)
    if isinstance(value, np.ndarray):
        return value
    limits.check_shape([_count(value)])
    array = np.asarray(value)
    if is_narrow(array):
        return array
    if array.dtype.kind in "fO":
        # numpy turns a list of integers into floats if it needs both int64 and uint64.
        exact = np.asarray(value, dtype=object)
        if all(isinstance(item, int) for item in exact.flat):
            return exact if exact.size else array.astype(np.int64)
    if array.dtype.kind not in "biuf":
        raise CannotJudgeError(f"expected numbers, got {value!r:.60}")
    return array


def _count(value: object) -> int:
    return sum(map(_count, value)) if isinstance(value, list | tuple) else getattr(value, "size", 1)


def is_integer(value: object) -> bool:
    return value.dtype.kind in "biuO" if isinstance(value, np.ndarray) else isinstance(value, int)


def magnitude(value: Values | int) -> int:
    if isinstance(value, int):
        return abs(value)
    return max(abs(int(value.min())), abs(int(value.max()))) if value.size else 0


def widened(array: Values, bits: int) -> Values:
    """Gives `array` in a type that holds signed integers of `bits` bits."""
    if bits < 64:
        return array.astype(np.int64, copy=False)
    if array.size > limits.MAX_WIDE_ELEMENTS:
        raise CannotJudgeError(f"integers beyond 64 bits are limited to {limits.MAX_WIDE_ELEMENTS} in an array")
    return array.astype(object)


def operand(value: object) -> Any:
    """Python's numbers stay as they are, so that `0.5 * data` keeps the precision of `data`."""
    return value if isinstance(value, int | float) else plain(as_array(value))


def apply(function: Operator, left: object, right: object) -> Any:
    left, right = operand(left), operand(right)
    if not (is_integer(left) and is_integer(right)):
        limits.check_shape(np.broadcast_shapes(np.shape(left), np.shape(right)))
        result = function(as_float(left), as_float(right))
        if isinstance(result, complex):
            raise CannotJudgeError("a negative number has no real power")
        if type(result) is float and result != result:  # only numpy reports an invalid operation, such as inf - inf
            function(np.float64(left), np.float64(right))
        return plain(result)
    sizes = magnitude(left), magnitude(right)
    bits = max(*sizes).bit_length() + 1
    if function in _RESULT_BITS:
        bits = max(bits, _RESULT_BITS[function](*sizes))
    limits.check_bits(bits)
    if isinstance(left, int) and isinstance(right, int):
        return function(left, right)
    left, right = np.asarray(left), np.asarray(right)
    shape = np.broadcast_shapes(left.shape, right.shape)
    limits.check_shape(shape)
    if function in (operator.floordiv, operator.mod) and not right.all():
        raise ZeroDivisionError("division by zero")
    if function in (operator.lshift, operator.rshift) and (right < 0).any():
        raise ValueError("negative shift count")
    if function is operator.truediv:
        return left.astype(np.float64) / right.astype(np.float64)
    if left.dtype == right.dtype == bool and function in (operator.and_, operator.or_, operator.xor):
        return function(left, right)
    return function(widened(np.broadcast_to(left, shape) if bits >= 64 else left, bits), widened(right, bits))


def check_unambiguous(function: Operator, left: object, right: object) -> None:
    """Refuses the operators on lists that mean one thing in Python and another in numpy."""
    lists = [isinstance(side, list | tuple) for side in (left, right)]
    if function is operator.mul and any(lists) and any(isinstance(plain(side), int) for side in (left, right)):
        raise CannotJudgeError("a list times a number is ambiguous; write tile(list, n) or array(list) * n")
    if function is operator.add and all(lists):
        raise CannotJudgeError("a list plus a list is ambiguous; write concatenate([a, b]) or array(a) + b")


def as_float(value: object) -> Any:
    """Gives integer arrays in double precision: numpy would take the square root of an int8 in half precision."""
    if isinstance(value, np.ndarray):
        return value.astype(np.float64) if is_integer(value) else value
    # numpy treats only exact Python types as adapting to the other operand's precision.
    return float(value) if isinstance(value, int) else value


def negative(value: object) -> Any:
    return apply(operator.mul, value, -1)


def invert(value: object) -> Any:
    value = operand(value)
    if np.asarray(value).dtype == bool:
        return plain(np.logical_not(value))
    return apply(operator.xor, value, -1)


def cast(value: object, dtype: str) -> Any:
    """Wraps or rounds on purpose, as a C cast does."""
    array, target = as_array(value), dtype_named(dtype)
    if dtype in NARROW_FLOATS:
        array = _rounded_to_odd(array.astype(np.float64))
    if array.dtype == object and target.kind in "iu":
        array = np.asarray(array % 2**64, dtype=np.uint64)
    return array.astype(target)[()]


def _rounded_to_odd(doubles: Values) -> Values:
    """Gives float32s that round as the doubles would. ml_dtypes goes by way of float32, and would round twice."""
    nearest = doubles.astype(np.float32)
    is_even = nearest.view(np.uint32) % 2 == 0
    other = np.nextafter(nearest, np.where(doubles > nearest, np.float32(np.inf), np.float32(-np.inf)))
    return np.where(is_even & ((doubles > nearest) | (doubles < nearest)), other, nearest)


def fitted(value: object, dtype: np.dtype[Any]) -> Values:
    """Gives `value` as `dtype`, refusing any change but the rounding of a float."""
    if is_narrow(value := contents(value)) and value.dtype == dtype:
        return np.asarray(value)
    array = as_array(value)
    with np.errstate(all="ignore"):
        result = np.asarray(cast(array, dtype.name))
        if dtype.kind in "iu":
            changed = np.asarray(result != array)
        else:  # a format without infinity overflows to NaN
            changed = (np.isinf(result) != np.isinf(as_float(array))) | (np.isnan(result) != np.isnan(as_float(array)))
    if changed.any():
        misfit = array.flat[int(changed.argmax())]
        raise CannotJudgeError(f"{misfit} does not fit {dtype}; write {dtype}(...) to convert it on purpose")
    return result
