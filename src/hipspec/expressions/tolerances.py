"""Comparison within a tolerance."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.expressions import limits
from hipspec.expressions.arithmetic import as_array, as_float, is_integer, magnitude, widened
from hipspec.expressions.values import NUMPY_DTYPES, Values

# An atol of this many times the largest expected value (or 1, if that is less) has surely lost a minus sign.
MAX_ATOL_FACTOR = 100
_DIFFERENCES_FIT_A_DOUBLE = 2**52


def check_tolerances(rtol: object, atol: object, expected: object = None, dtype: np.dtype[Any] | None = None) -> None:
    """Refuses tolerances that would accept anything. `expected` and the actual values' `dtype` may be unknown."""
    relative, absolute = (as_float(as_array(tolerance)) for tolerance in (rtol, atol))
    if not all(each.size and (np.isfinite(each) & (each >= 0)).all() for each in (relative, absolute)):
        raise CannotJudgeError("rtol and atol are finite numbers, 0 or more")
    if relative.max() >= 1:
        raise CannotJudgeError(f"an rtol of {relative.max():g} accepts 0 in place of any value; it must be below 1")
    if expected is None or (widest := float(absolute.max())) < 1:
        return
    wanted = as_array(expected).astype(np.float64)
    wanted = wanted[np.isfinite(wanted)]
    if widest >= MAX_ATOL_FACTOR * float(np.abs(wanted).max(initial=1)):
        raise CannotJudgeError(
            f"an atol of {widest:g} dwarfs every expected value; if that is meant, check abs(a - b) <= {widest:g}"
        )
    if dtype is not None and dtype.name in NUMPY_DTYPES and wanted.size:
        held = np.finfo(dtype) if dtype.kind == "f" else np.iinfo(dtype)
        reach = float(absolute.min()) + float(relative.min()) * np.abs(wanted)
        if ((wanted - reach <= float(held.min)) & (wanted + reach >= float(held.max))).all():
            raise CannotJudgeError(f"an atol of {widest:g} accepts every {dtype}")


def within(actual: Values, expected: Values, rtol: object, atol: object) -> Values:
    """Does what numpy's `isclose` does, without rounding large integers."""
    tolerances = as_array(rtol), as_array(atol)
    limits.check_shape(np.broadcast_shapes(*(each.shape for each in (actual, expected, *tolerances))))
    if not any(is_integer(side) and magnitude(side) >= _DIFFERENCES_FIT_A_DOUBLE for side in (actual, expected)):
        first, second, relative, absolute = (each.astype(np.float64) for each in (actual, expected, *tolerances))
        return np.asarray(np.isclose(first, second, relative, absolute))
    exact = (widened(each, 64) for each in np.broadcast_arrays(actual, expected, *tolerances))
    return np.asarray(np.frompyfunc(_exactly_within, 4, 1)(*exact), dtype=bool)


def _exactly_within(actual: float, expected: float, rtol: float, atol: float) -> bool:
    if actual == expected or any(isinstance(side, float) and not math.isfinite(side) for side in (actual, expected)):
        return actual == expected
    return abs(Fraction(actual) - Fraction(expected)) <= Fraction(atol) + Fraction(rtol) * abs(Fraction(expected))


def ulps(actual: Values, expected: Values) -> Values:
    """Counts the steps from each value to the expected one, once that is rounded to the same type."""
    if actual.dtype not in (np.float16, np.float32, np.float64):
        raise CannotJudgeError(f"ulps takes the results first, as float16, float32 or float64, not as {actual.dtype}")
    wanted = (expected.astype(np.longdouble) if is_integer(expected) else expected).astype(actual.dtype)
    if np.isnan(wanted).all():
        raise CannotJudgeError("every expected value is NaN; if that is meant, check isnan(...)")
    # The bits of a magnitude count the values below it.
    first, second = (np.asarray(np.abs(side)).view(f"i{side.itemsize}") for side in (actual, wanted))
    steps = np.where(np.signbit(actual) == np.signbit(wanted), np.abs(first - second), first + second.astype(float))
    return np.select([np.isnan(actual) != np.isnan(wanted), np.isnan(actual)], [np.inf, 0], steps)
