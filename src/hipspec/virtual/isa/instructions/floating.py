"""Vector floating-point operations and conversions.

Where the manuals promise only an accuracy (reciprocals, roots, exp, log, sin, cos), the result is the true value,
rounded. Hardware may differ from it within that accuracy.
"""

import operator
from functools import partial

import numpy as np

from hipspec.virtual.isa import ieee
from hipspec.virtual.isa.instructions.integer import define_extremes, median
from hipspec.virtual.isa.instructions.vector import Function, define, define_comparisons
from hipspec.virtual.isa.waves import Lanes

COMPARISONS: dict[str, Function] = {
    "f": lambda a, b: np.zeros(1, np.bool_),
    "tru": lambda a, b: np.ones(1, np.bool_),
    "eq": operator.eq,
    "neq": operator.ne,
    "gt": operator.gt,
    "ge": operator.ge,
    "lt": operator.lt,
    "le": operator.le,
    "lg": lambda a, b: (a < b) | (a > b),
    "nlg": lambda a, b: ~((a < b) | (a > b)),
    "ngt": lambda a, b: ~(a > b),
    "nge": lambda a, b: ~(a >= b),
    "nlt": lambda a, b: ~(a < b),
    "nle": lambda a, b: ~(a <= b),
    "o": lambda a, b: (a == a) & (b == b),
    "u": lambda a, b: (a != a) | (b != b),
}


def _approximation(function: Function) -> Function:
    """The unit that computes these knows no float denormals, whatever the mode."""

    def apply(values: Lanes) -> Lanes:
        if values.dtype != np.float32:
            return np.asarray(function(values.astype(np.float64)))
        return ieee.flush(function(ieee.flush(values).astype(np.float64)).astype(np.float32))

    return apply


def _sine_of_turns(turns: Lanes) -> Lanes:
    # Folding into a quarter turn first keeps the zeros exact.
    reduced = np.where(turns == 0, turns, turns - np.rint(turns))
    return np.sin(2 * np.pi * np.where(np.abs(reduced) > 0.25, np.copysign(0.5, reduced) - reduced, reduced))


def _fraction(values: Lanes) -> Lanes:
    result: Lanes = np.minimum(values - np.floor(values), 1 - np.finfo(values.dtype).epsneg)
    return result


def _exponent(values: Lanes) -> Lanes:
    return np.where(np.isfinite(values), np.frexp(values)[1], 0)


def _keeping_nans(choose: Function) -> Function:
    return lambda a, b: np.where((a != a) | (b != b), a + b, choose(a, b))


def _legacy_fma(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return np.where((a == 0) | (b == 0), c, ieee.fma(a, b, c))


def _median(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    return np.where((a != a) | (b != b) | (c != c), ieee.minimum(ieee.minimum(a, b), c), median(a, b, c))


def unfused_mad(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    """Rounds twice, and knows no denormals."""
    return ieee.flush(ieee.flush(ieee.flush(a) * ieee.flush(b)) + ieee.flush(c))


def _pack_halves(low: Lanes, high: Lanes) -> Lanes:
    return np.column_stack(np.broadcast_arrays(low, high)).view(np.uint32).ravel()


def _packing(convert: Function) -> Function:
    return lambda low, high: _pack_halves(convert(low), convert(high))


def _unchanged(values: Lanes) -> Lanes:
    """Writing the result converts it, to nearest."""
    return values


for _kind in "f16", "f32", "f64":
    define_comparisons(_kind, COMPARISONS)
    define_comparisons(_kind, {"class": lambda a, classes: classes >> ieee.classify(a) & 1 != 0}, second_kind="u32")
    define(
        f"{_kind} -> {_kind}",
        {
            f"v_trunc_{_kind}": np.trunc,
            f"v_floor_{_kind}": np.floor,
            f"v_ceil_{_kind}": np.ceil,
            f"v_rndne_{_kind}": np.rint,
            f"v_fract_{_kind}": _fraction,
            f"v_frexp_mant_{_kind}": lambda a: np.frexp(a)[0],
            f"v_rcp_{_kind} v_rcp_iflag_{_kind}": _approximation(np.reciprocal),
            f"v_sqrt_{_kind}": _approximation(np.sqrt),
            f"v_rsq_{_kind}": _approximation(lambda a: 1 / np.sqrt(a)),
            f"v_exp_{_kind}": _approximation(np.exp2),
            f"v_log_{_kind}": _approximation(np.log2),
            f"v_sin_{_kind}": lambda a: _sine_of_turns(a.astype(np.float64)),
            f"v_cos_{_kind}": lambda a: _sine_of_turns(a.astype(np.float64) % 1 + 0.25),
        },
    )
    define(
        f"{_kind} {_kind} -> {_kind}",
        {
            f"v_add_{_kind}": operator.add,
            f"v_sub_{_kind}": operator.sub,
            f"v_subrev_{_kind}": lambda a, b: b - a,
            f"v_mul_{_kind}": operator.mul,
            f"v_mul_legacy_{_kind}": lambda a, b: np.where((a == 0) | (b == 0), 0, a * b),
        },
    )
    define(
        f"{_kind} {_kind} {_kind} -> {_kind}",
        {
            f"v_fma_{_kind} v_fmaak_{_kind} v_fmamk_{_kind}": ieee.fma,
            f"v_mad_{_kind} v_madak_{_kind} v_madmk_{_kind}": unfused_mad,
            f"v_med3_{_kind}": _median,
            f"v_div_fixup_{_kind}": ieee.div_fixup,
        },
    )
    define(f"{_kind} {_kind} ={_kind} -> {_kind}", {f"v_fmac_{_kind}": ieee.fma, f"v_mac_{_kind}": unfused_mad})
    define_extremes(_kind, ieee.minimum, ieee.maximum)
    define_extremes(_kind, _keeping_nans(ieee.minimum), _keeping_nans(ieee.maximum), "minimum", "maximum")

for _kind in "f32", "f64":
    define(f"{_kind} {_kind} {_kind} -> {_kind} mask", {f"v_div_scale_{_kind}": ieee.div_scale})
    define(f"{_kind} {_kind} {_kind} vcc -> {_kind}", {f"v_div_fmas_{_kind}": ieee.div_fmas})
    define(f"{_kind} i32 -> {_kind}", {f"v_ldexp_{_kind}": np.ldexp})
    define(f"{_kind} -> i32", {f"v_frexp_exp_i32_{_kind}": _exponent})

define("f32 f32 f32 -> f32", {"v_fma_legacy_f32": _legacy_fma})
define("f32 f32 =f32 -> f32", {"v_fmac_legacy_f32": _legacy_fma})
define("f16 i16 -> f16", {"v_ldexp_f16": np.ldexp})
define("f16 -> i16", {"v_frexp_exp_i16_f16": _exponent})
define("f64 u32 -> f64", {"v_trig_preop_f64": ieee.trig_preop})

for _real, _size in ("f16", 16), ("f32", 32), ("f64", 32):
    for _sign in "ui":
        _whole = f"{_sign}{_size}"
        define(f"{_whole} -> {_real}", {f"v_cvt_{_real}_{_whole}": _unchanged})
        define(
            f"{_real} -> {_whole}",
            {f"v_cvt_{_whole}_{_real}": partial(ieee.to_integer, dtype=f"{_sign}{_size // 8}")},
        )

for _source, _result in ("f16", "f32"), ("f32", "f16"), ("f32", "f64"), ("f64", "f32"):
    define(f"{_source} -> {_result}", {f"v_cvt_{_result}_{_source}": _unchanged})

define(
    "u32 -> f32",
    {
        "v_cvt_f32_ubyte0": lambda a: a & 0xFF,
        "v_cvt_f32_ubyte1": lambda a: a >> 8 & 0xFF,
        "v_cvt_f32_ubyte2": lambda a: a >> 16 & 0xFF,
        "v_cvt_f32_ubyte3": lambda a: a >> 24,
    },
)
define(
    "f32 -> i32",
    {
        "v_cvt_flr_i32_f32": lambda a: ieee.to_integer(np.floor(a), np.int32),
        "v_cvt_rpi_i32_f32": lambda a: ieee.to_integer(np.floor(a.astype(np.float64) + 0.5), np.int32),
    },
)
define("f16 f16 -> u32", {"v_pack_b32_f16": _pack_halves})
define(
    "f32 f32 -> u32",
    {
        "v_cvt_pkrtz_f16_f32": _packing(ieee.to_half_toward_zero),
        "v_cvt_pk_i16_f32": _packing(partial(ieee.to_integer, dtype=np.int16)),
        "v_cvt_pk_u16_f32": _packing(partial(ieee.to_integer, dtype=np.uint16)),
    },
)
