"""Floating-point operations that numpy lacks, rounded once and to nearest as the GPU rounds them."""

import ctypes
import math
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np

from hipspec.virtual.isa.waves import Lanes

_libm_fma = ctypes.CFUNCTYPE(*[ctypes.c_double] * 4)(("fma", ctypes.CDLL("libm.so.6")))
_TWO_OVER_PI_BITS = 1201
_UNSIGNED = {size: np.dtype(f"u{size}") for size in (1, 2, 4, 8)}


def bits_of(values: Lanes) -> Lanes:
    return values.view(_UNSIGNED[values.itemsize])


def is_denormal(values: Lanes) -> Lanes:
    result: Lanes = (np.abs(values) < np.finfo(values.dtype).tiny) & (values != 0)
    return result


def flush(values: Lanes) -> Lanes:
    """Denormals become zeros of the same sign."""
    return np.where(np.abs(values) < np.finfo(values.dtype).tiny, values * 0, values)


def exponent(values: Lanes) -> Lanes:
    """Gives the biased exponent field."""
    layout = np.finfo(values.dtype)
    return (bits_of(values) >> layout.nmant).astype(np.int32) & ((1 << layout.nexp) - 1)


def minimum(a: Lanes, b: Lanes) -> Lanes:
    """A NaN loses to a number, and -0 is less than +0."""
    return np.where((a < b) | (b != b) | (a == b) & np.signbit(a), a, b)


def maximum(a: Lanes, b: Lanes) -> Lanes:
    return np.where((a > b) | (b != b) | (a == b) & np.signbit(b), a, b)


def classify(values: Lanes) -> Lanes:
    """Gives the bit for each value in the mask of `v_cmp_class`: two for NaNs, then from -infinity up to +infinity."""
    layout = np.finfo(values.dtype)
    magnitude = np.abs(values)
    rank = (magnitude > 0).astype(np.uint32) + (magnitude >= layout.tiny) + (magnitude == np.inf)
    is_quiet = (bits_of(values) >> (layout.nmant - 1) & 1).astype(np.uint32)
    return np.where(values != values, is_quiet, np.where(np.signbit(values), 5 - rank, 6 + rank))


def to_integer(values: Lanes, dtype: Any) -> Lanes:
    """Truncates and saturates. A NaN gives 0."""
    limits = np.iinfo(dtype)
    clipped = np.minimum(np.maximum(values.astype(np.float64), limits.min), limits.max)
    return np.where(values == values, clipped, 0).astype(dtype)


def to_half_toward_zero(values: Lanes) -> Lanes:
    nearest = values.astype(np.float16)
    result: Lanes = (bits_of(nearest) - (np.abs(nearest) > np.abs(values))).view(np.float16)
    return result


def from_bfloat(words: Lanes) -> Lanes:
    """Gives the bfloat16 in the low half of each word, as a float."""
    result: Lanes = (words << 16).view(np.float32)
    return result


def to_bfloat(values: Lanes) -> Lanes:
    """Rounds floats to nearest, into the low halves of words."""
    bits = bits_of(values)
    return np.where(values != values, bits >> 16 | 0x40, (bits + 0x7FFF + (bits >> 16 & 1)) >> 16)


def fma(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    if a.dtype == np.float64:
        return _fma_of_doubles(*np.broadcast_arrays(a, b, c))
    total = np.multiply(a, b, dtype=np.float64) + c
    result: Lanes = total.astype(a.dtype)
    # Rounding twice goes wrong only if the first lands on a tie of the second, and a tie ends in zeros.
    ends_in_zeros = bits_of(total).astype(np.uint32) << 4 == 0
    if ends_in_zeros.any():
        (ties,) = (ends_in_zeros & (result != total)).nonzero()
        if len(ties):
            result[ties] = wide_fma(*(values if len(values) == 1 else values[ties] for values in (a, b, c)))
    return result


def wide_fma(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    """For floats or halves, gives a double that rounds to a narrower type as the exact result would."""
    return _sum_rounded_to_odd(np.multiply(a, b, dtype=np.float64), c.astype(np.float64))


def _two_sum(a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    total = a + b
    part = total - a
    return total, (a - (total - part)) + (b - part)


def _sum_rounded_to_odd(a: Lanes, b: Lanes) -> Lanes:
    total, error = _two_sum(a, b)
    is_inexact = np.abs(error) > 0
    toward_zero = bits_of(total) - (is_inexact & (np.signbit(error) != np.signbit(total)))
    result: Lanes = (toward_zero | is_inexact).view(np.float64)
    return result


def _halves(values: Lanes) -> tuple[Lanes, Lanes]:
    scaled = values * (2.0**27 + 1)
    high = scaled - (scaled - values)
    return high, values - high


def _fma_of_doubles(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    """Boldo and Melquiond's emulation. It fails near underflow and overflow, where libm takes the lanes one by one."""
    product = a * b
    (a_high, a_low), (b_high, b_low) = _halves(a), _halves(b)
    product_error = ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low
    total, total_error = _two_sum(c, product)
    is_trivial = (a == 0) | (b == 0) | (a != a) | (b != b) | (c != c)
    result = np.where(is_trivial, total, total + _sum_rounded_to_odd(total_error, product_error))
    (hard,) = (~(is_trivial | (np.abs(product) > 2.0**-900) & np.isfinite(result))).nonzero()
    result[hard] = list(map(_libm_fma, a[hard].tolist(), b[hard].tolist(), c[hard].tolist()))
    return result


def _division_scale(values: Lanes) -> int:
    return 64 if values.dtype == np.float32 else 128


def div_scale(value: Lanes, denominator: Lanes, numerator: Lanes) -> tuple[Lanes, Lanes]:
    """Scales one side of a division so that Newton's iteration meets no denormal; flags a quotient that changes."""
    layout, scale = np.finfo(value.dtype), _division_scale(value)
    is_huge = exponent(numerator) - exponent(denominator) >= layout.maxexp * 3 // 4
    tiny_reciprocal = np.abs(denominator) > 1 / layout.tiny
    tiny_quotient = np.abs(numerator / denominator) < layout.tiny
    is_denominator = value == denominator
    cases = [
        (is_huge, is_denominator * scale, True),
        (is_denormal(denominator), scale, False),
        (tiny_reciprocal & tiny_quotient, is_denominator * -scale, True),
        (tiny_reciprocal, -scale, False),
        (tiny_quotient, (value == numerator) * scale, True),
        (exponent(numerator) <= layout.nmant + 1, scale, False),
    ]
    power: Any = 0
    flag: Any = False
    for applies, its_power, its_flag in reversed(cases):
        power, flag = np.where(applies, its_power, power), np.where(applies, its_flag, flag)
    has_zero = (numerator == 0) | (denominator == 0)
    return np.where(has_zero, np.nan, np.ldexp(value, power)), flag & ~has_zero


def div_fmas(a: Lanes, b: Lanes, c: Lanes, is_scaled: Lanes) -> Lanes:
    """Takes the last step of the iteration. It undoes `div_scale` before it rounds."""
    if not is_scaled.any():
        return fma(a, b, c)
    a, b, c, is_scaled = np.broadcast_arrays(a, b, c, is_scaled)
    power = np.where(np.abs(c) >= 2, 1, -1) * _division_scale(a) * is_scaled
    if a.dtype == np.float32:
        return np.asarray(np.ldexp(wide_fma(a, b, c), power), np.float32)
    result: Lanes = np.ldexp(fma(a, b, c), power)
    for lane in np.flatnonzero((power < 0) & np.isfinite(result)):
        result[lane] = float((Fraction(a[lane]) * Fraction(b[lane]) + Fraction(c[lane])) / 2 ** -int(power[lane]))
    return result


def div_fixup(quotient: Lanes, denominator: Lanes, numerator: Lanes) -> Lanes:
    """Gives the quotient its sign, and replaces it where a side is special or the result is out of range."""
    layout = np.finfo(quotient.dtype)
    plain = numerator / denominator
    is_special = ~np.isfinite(numerator) | ~np.isfinite(denominator) | (numerator == 0) | (denominator == 0)
    underflows = exponent(numerator) - exponent(denominator) < layout.minexp - layout.nmant - 1
    magnitude = np.where(underflows, 0, np.where(np.isfinite(quotient), quotient, np.inf))
    return np.where(is_special, plain, np.copysign(magnitude, plain))


def trig_preop(values: Lanes, segments: Lanes) -> Lanes:
    """53 bits of 2/pi, from the place that matters for reducing each value."""
    keys, inverse = np.unique(np.maximum(exponent(values), 1077) * 32 + (segments & 31), return_inverse=True)
    pieces = []
    for key in keys.tolist():
        biased_exponent, segment = divmod(key, 32)
        shift = 53 * segment + biased_exponent - 1077
        piece = (_two_over_pi() << shift >> (_TWO_OVER_PI_BITS - 53)) % (1 << 53)
        pieces.append(math.ldexp(piece, -53 - shift + 128 * (biased_exponent >= 1968)))
    return np.array(pieces)[inverse]


@cache
def _two_over_pi() -> int:
    one = 1 << (_TWO_OVER_PI_BITS + 64)

    def arctangent_of_inverse(x: int) -> int:
        return sum((1, -1)[k % 2] * (one // x ** (2 * k + 1) // (2 * k + 1)) for k in range(300))

    pi = 16 * arctangent_of_inverse(5) - 4 * arctangent_of_inverse(239)  # Machin's formula
    return (2 * one << _TWO_OVER_PI_BITS) // pi
