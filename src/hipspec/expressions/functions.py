"""The functions that need no runtime: numpy's under their own names, and a few more."""

import math
import operator
from collections.abc import Callable
from functools import partial, wraps
from inspect import Parameter, Signature
from typing import Any, NamedTuple

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.expressions import limits
from hipspec.expressions.arithmetic import (
    apply,
    as_array,
    as_float,
    as_stored,
    cast,
    is_integer,
    magnitude,
    negative,
    widened,
)
from hipspec.expressions.c_names import C_CONSTANTS, C_SIZES
from hipspec.expressions.comparison import compare, exactly_comparable, is_empty_array, nothing_to_compare
from hipspec.expressions.exporting import Cpp, Export, Formula
from hipspec.expressions.tolerances import check_tolerances, ulps, within
from hipspec.expressions.values import DTYPES, Stored, Values, contents, dtype_named, plain

Function = Callable[..., Any]


class Declared(NamedTuple):
    compute: Function
    export: Export | Cpp | Formula = Export.REFUSED


_REAL = """sqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan arcsin arccos arctan arctan2 sinh cosh tanh arcsinh
arccosh arctanh hypot floor ceil trunc rint copysign signbit nextafter isnan isinf isfinite fabs fmin fmax"""
_ELEMENT_WISE: dict[str, Export | Cpp | Formula] = {
    **dict.fromkeys(("abs", "absolute"), Cpp("absolute")),
    **dict.fromkeys(("sign", "fmod", "gcd"), Export.REFUSED),
    "minimum": Cpp("lesser"),
    "maximum": Cpp("greater"),
    "clip": Formula("minimum(maximum(x, y), z)"),
    "where": Export.WRITER,
    "logical_and": Formula("(x != 0) & (y != 0)"),
    "logical_or": Formula("(x != 0) | (y != 0)"),
    "logical_xor": Formula("(x != 0) ^ (y != 0)"),
    "logical_not": Formula("x == 0"),
}
_ALONG_AN_AXIS = {
    **dict.fromkeys(("argmin", "argmax", "mean", "std", "var", "median", "argsort"), Export.REFUSED),
    **dict.fromkeys(("sort", "unique"), Export.WRITER),
    "flip": Export.REARRANGES,
}
_OPERATORS = {
    "add": (operator.add, "+"),
    "subtract": (operator.sub, "-"),
    "multiply": (operator.mul, "*"),
    "divide": (operator.truediv, "/"),
    "floor_divide": (operator.floordiv, "//"),
    "mod": (operator.mod, "%"),
    "remainder": (operator.mod, "%"),
    "power": (operator.pow, "**"),
    "left_shift": (operator.lshift, "<<"),
    "right_shift": (operator.rshift, ">>"),
    "bitwise_and": (operator.and_, "&"),
    "bitwise_or": (operator.or_, "|"),
    "bitwise_xor": (operator.xor, "^"),
}
_COMPARISONS = {
    "equal": (operator.eq, "=="),
    "not_equal": (operator.ne, "!="),
    "less": (operator.lt, "<"),
    "less_equal": (operator.le, "<="),
    "greater": (operator.gt, ">"),
    "greater_equal": (operator.ge, ">="),
}


def _element_wise(function: Function, prepare: Callable[[Values], Values]) -> Function:
    names = "xyz"[: getattr(function, "nin", 3)]

    def call(*arguments: object) -> Any:
        if len(arguments) != len(names):  # one more would be numpy's `out`, which writes
            raise TypeError(f"it takes {len(names)} arguments")
        arrays = [as_array(argument) for argument in arguments]
        limits.check_shape(np.broadcast_shapes(*(array.shape for array in arrays)))
        has_floats = any(array.dtype.kind == "f" and array.ndim for array in arrays)
        adapts = [has_floats and type(argument) in (int, float) for argument in arguments]
        return function(*(a if weak else prepare(b) for a, b, weak in zip(arguments, arrays, adapts, strict=True)))

    vars(call)["__signature__"] = Signature([Parameter(name, Parameter.POSITIONAL_ONLY) for name in names])
    return call


def _signed(array: Values, spare_bits: int = 1) -> Values:
    exact = is_integer(array) and array.dtype != bool
    return widened(array, magnitude(array).bit_length() + spare_bits) if exact else array


def _along_an_axis(function: Function, prepare: Callable[[Values], Values] = np.asarray) -> Function:
    def call(values: object, axis: int | None = None) -> Any:
        return function(prepare(as_array(values)), axis=axis)

    return call


def _not_empty(array: Values) -> Values:
    if not array.size:
        raise nothing_to_compare()
    return array


def _summable(array: Values) -> Values:
    return _signed(_not_empty(array) if array.dtype == bool else array, array.size.bit_length())


def _multipliable(array: Values) -> Values:
    if not is_integer(array):
        return array
    bits = float(np.log2(np.maximum(np.abs(as_float(array)), 1)).sum()) + 1
    limits.check_bits(bits)
    return widened(array, math.ceil(bits))


def _shape(shape: object) -> tuple[int, ...]:
    sizes = tuple(operator.index(size) for size in as_array(shape).flat)
    limits.check_shape(sizes)
    return sizes


def _arange(start: float, stop: float | None = None, step: float = 1) -> Values:
    start, stop, step = map(plain, (0, start, step) if stop is None else (start, stop, step))
    limits.check_shape([(stop - start) / step])
    if all(isinstance(number, int) for number in (start, stop, step)):
        places = np.arange(len(range(int(start), int(stop), int(step))))
        return (
            places
            if (start, step) == (0, 1)
            else as_array(apply(operator.add, apply(operator.mul, places, step), start))
        )
    return np.arange(start, stop, step)


def _whole(*numbers: Any) -> list[Any]:
    return [number if number is None else operator.index(number) for number in numbers]


def _linspace(start: float, stop: float, num: int) -> Values:
    return np.linspace(float(start), float(stop), _shape(operator.index(num))[0])


def _full(shape: object, fill_value: object) -> Values:
    return np.full(_shape(shape), as_array(fill_value))


def _tile(values: object, reps: object) -> Values:
    array = as_array(values)
    limits.check_shape([array.size, *_shape(reps)])
    return np.tile(array, _shape(reps))


def _repeat(values: object, repeats: object, axis: int | None = None) -> Values:
    array, counts = as_array(values), as_array(repeats)
    limits.check_shape([array.size, magnitude(counts)])
    return np.repeat(array, counts, axis)


def _bincount(values: object, weights: object = None, minlength: int = 0) -> Values:
    array = as_array(values)
    limits.check_shape([max(magnitude(array), minlength)])
    return np.bincount(
        array.astype(np.int64, casting="same_kind"), weights if weights is None else as_array(weights), minlength
    )


def _concatenate(parts: object, axis: int = 0) -> Values:
    arrays = [np.atleast_1d(as_array(part)) for part in contents(parts)]
    limits.check_shape([sum(array.size for array in arrays)])
    return np.concatenate([_signed(array) for array in arrays], axis)


def _dot(left: object, right: object) -> Any:
    first, second = as_array(left), as_array(right)
    if second.ndim == 2:
        return FUNCTIONS["sum"].compute(apply(operator.mul, first[..., None], second), -2)
    return FUNCTIONS["sum"].compute(apply(operator.mul, first, second), -1)


def _isclose(actual: object, expected: object, rtol: float = 1e-5, atol: float = 1e-8) -> Any:
    # Comparing first applies the rule that lengths must match.
    same = compare(operator.eq, actual, expected)
    first, second = _not_empty(as_array(actual)), _not_empty(as_array(expected))
    check_tolerances(rtol, atol, second, first.dtype)
    return same | within(first, second, rtol, atol)


def _ulps(actual: object, expected: object) -> Values:
    compare(operator.eq, actual, expected)  # applies the rule that lengths must match
    return ulps(_not_empty(as_array(actual)), _not_empty(as_array(expected)))


def _array_equal(left: object, right: object) -> bool:
    if is_empty_array(left) or is_empty_array(right):
        raise nothing_to_compare()
    return as_array(left).shape == as_array(right).shape and bool(np.all(compare(operator.eq, left, right)))


def _isin(values: object, members: object) -> Values:
    if is_empty_array(members):
        raise nothing_to_compare()
    return np.isin(*exactly_comparable(_not_empty(as_array(values)), as_array(members)))


def _extreme(along_an_axis: Function) -> Function:
    """`min(a, b)` is Python's; numpy would take `b` for an axis."""

    def call(*values: object, axis: int | None = None) -> Any:
        return along_an_axis(values[0] if len(values) == 1 else list(values), axis)

    return call


def _known_dtype(dtype: object) -> str:
    if not isinstance(dtype, str) or dtype not in DTYPES:
        raise CannotJudgeError(f"expected one of {', '.join(DTYPES)}")
    return dtype


def _view(values: object, dtype: object) -> Values:
    return np.ascontiguousarray(as_stored(values)).view(dtype_named(_known_dtype(dtype)))


def _text(*parts: object) -> str:
    pieces = [plain(part) for part in parts]
    if not all(isinstance(piece, str | int) for piece in pieces):
        raise CannotJudgeError("text(...) joins texts and whole numbers")
    joined = [piece if isinstance(piece, str) else str(int(piece)) for piece in pieces]
    limits.check_shape([sum(map(len, joined))])
    return "".join(joined)


def size_of(name: object) -> int | None:
    """Gives the bytes of a dtype, or of a C type that is the same on every platform."""
    if not isinstance(name, str):
        return None
    return dtype_named(name).itemsize if name in DTYPES else C_SIZES.get(name)


def _sorted(values: object) -> list[Any]:
    return sorted(contents(values))


def _real(name: str, export: Export | Cpp = Export.REFUSED) -> Declared:
    return Declared(_element_wise(getattr(np, name), as_float), export)


FUNCTIONS: dict[str, Declared] = {
    **{name: _real(name, Cpp(f"std::{name.replace('arc', 'a')}")) for name in _REAL.split()},
    **{name: _real(name) for name in ("deg2rad", "rad2deg", "reciprocal", "logaddexp")},
    **{name: Declared(_element_wise(getattr(np, name), _signed), export) for name, export in _ELEMENT_WISE.items()},
    **{name: Declared(_along_an_axis(getattr(np, name)), export) for name, export in _ALONG_AN_AXIS.items()},
    **{
        name: Declared(_along_an_axis(getattr(np, name), _not_empty), Export.WRITER)
        for name in ("all", "any", "count_nonzero")
    },
    **{name: Declared(partial(apply, each), Formula(f"x {sign} y")) for name, (each, sign) in _OPERATORS.items()},
    **{name: Declared(partial(compare, each), Formula(f"x {sign} y")) for name, (each, sign) in _COMPARISONS.items()},
    **{
        name: Declared(partial(lambda dtype, values: cast(values, dtype), name), Formula(f"astype(x, '{name}')"))
        for name in DTYPES
    },
    "sum": Declared(_along_an_axis(np.sum, _summable), Export.WRITER),
    "cumsum": Declared(_along_an_axis(np.cumsum, _summable)),
    "prod": Declared(_along_an_axis(np.prod, _multipliable)),
    "cumprod": Declared(_along_an_axis(np.cumprod, _multipliable)),
    "min": Declared(_extreme(_along_an_axis(np.min)), Export.WRITER),
    "max": Declared(_extreme(_along_an_axis(np.max)), Export.WRITER),
    "round": Declared(_element_wise(np.rint, as_float), Cpp("std::rint")),
    "bitwise_count": Declared(_element_wise(np.bitwise_count, np.asarray)),
    "negative": Declared(negative, Formula("-x")),
    "square": Declared(lambda values: apply(operator.mul, values, values), Formula("x * x")),
    "diff": Declared(lambda values: np.diff(_signed(as_array(values)))),
    "dot": Declared(_dot),
    "isclose": Declared(_isclose, Export.WRITER),
    "allclose": Declared(
        wraps(_isclose)(lambda *arguments, **tolerances: bool(np.all(_isclose(*arguments, **tolerances)))),
        Export.WRITER,
    ),
    "ulps": Declared(_ulps),
    "longdouble": Declared(lambda values: as_array(values).astype(np.longdouble)[()]),
    "array_equal": Declared(_array_equal, Export.WRITER),
    "isin": Declared(_isin, Export.WRITER),
    "array": Declared(as_array, Export.WRITER),
    "arange": Declared(_arange),
    "range": Declared(lambda start, stop=None, step=1: _arange(*_whole(start, stop, step))),
    "linspace": Declared(_linspace),
    "full": Declared(_full),
    "zeros": Declared(lambda shape: _full(shape, 0)),
    "ones": Declared(lambda shape: _full(shape, 1)),
    "tile": Declared(_tile, Export.REARRANGES),
    "repeat": Declared(_repeat, Export.REARRANGES),
    "roll": Declared(
        lambda values, shift, axis=None: np.roll(as_array(values), operator.index(shift), axis), Export.REARRANGES
    ),
    "reshape": Declared(lambda values, shape: as_array(values).reshape(_shape(shape)), Export.REARRANGES),
    "ravel": Declared(lambda values: as_array(values).ravel(), Export.REARRANGES),
    "transpose": Declared(lambda values: as_array(values).T, Export.REARRANGES),
    "flatnonzero": Declared(lambda values: np.flatnonzero(as_array(values))),
    "concatenate": Declared(_concatenate, Export.WRITER),
    "bincount": Declared(_bincount),
    "astype": Declared(lambda values, dtype: cast(values, _known_dtype(dtype)), Export.WRITER),
    "view": Declared(_view, Export.WRITER),
    "len": Declared(lambda values: values.shape[0] if isinstance(values, Stored) else len(values), Export.WRITER),
    "int": Declared(lambda value: int(as_array(value).item()), Export.WRITER),
    "float": Declared(lambda value: float(as_array(value).item()), Export.WRITER),
    "text": Declared(_text),
    "sorted": Declared(_sorted, Export.WRITER),
    "written": Declared(lambda value: True, Export.WRITER),  # a result that was not written never gets here
    "ceil_div": Declared(
        lambda left, right: negative(apply(operator.floordiv, negative(left), right)), Formula("-(-x // y)")
    ),
}

CONSTANTS: dict[str, Any] = {
    "true": True,
    "false": False,
    "pi": math.pi,
    "inf": math.inf,
    "nan": math.nan,
    "newaxis": None,
    **{name: name for name in DTYPES},
    **C_CONSTANTS,
}
