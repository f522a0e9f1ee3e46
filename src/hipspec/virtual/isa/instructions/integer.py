"""Vector integer and bit operations. Results wrap to the destination's type, unless `clamp` saturates them."""

import operator

import numpy as np

from hipspec.virtual.isa.instructions.vector import Function, define, define_comparisons
from hipspec.virtual.isa.operands import pair
from hipspec.virtual.isa.waves import FEW_LANES, MASK32, Lanes, blend, word_masks

_COMPARISONS: dict[str, Function] = {
    "f": lambda a, b: np.zeros(1, np.bool_),
    "t": lambda a, b: np.ones(1, np.bool_),
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "ge": operator.ge,
    "lt": operator.lt,
    "le": operator.le,
}
_REVERSED_BYTES = np.array([int(f"{byte:08b}"[::-1], 2) for byte in range(256)], np.uint8)


def _ones(count: Lanes) -> Lanes:
    return (1 << (count & 31)) - 1


def _low24(values: Lanes) -> Lanes:
    return values & 0xFF_FFFF


def _signed24(values: Lanes) -> Lanes:
    return (_low24(values) ^ 0x80_0000) - 0x80_0000


def _wide_product(a: Lanes, b: Lanes) -> Lanes:
    product: Lanes = np.multiply(a, b, dtype=f"{a.dtype.kind}8")
    return product


def _select(a: Lanes, b: Lanes, takes_second: Lanes) -> Lanes:
    return blend(word_masks(takes_second), b, a) if len(takes_second) > FEW_LANES else np.where(takes_second, b, a)


def _add(a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    total = a + b
    return total, total < a


def _add_with_carry(a: Lanes, b: Lanes, carry: Lanes) -> tuple[Lanes, Lanes]:
    total = a + b + carry
    return total, (total < b) | (total == b) & carry


def _subtract_with_borrow(a: Lanes, b: Lanes, borrow: Lanes) -> tuple[Lanes, Lanes]:
    return a - b - borrow, (a < b) | (a == b) & borrow


def _signed_wide_mad(a: Lanes, b: Lanes, c: Lanes) -> tuple[Lanes, Lanes]:
    """The flag is bit 64 of the exact result, which is its sign."""
    product = _wide_product(a, b)
    total = product + c
    return total, np.where((product < 0) == (c < 0), c < 0, total < 0)


def _signed_field(value: Lanes, offset: Lanes, width: Lanes) -> Lanes:
    field = (value >> (offset & 31)) & _ones(width)
    sign = (1 << (width & 31)).view(np.uint32) >> 1
    result: Lanes = (field.view(np.uint32) ^ sign) - sign
    return result


def _leading_zeros(values: Lanes) -> Lanes:
    return np.where(values == 0, -1, 32 - np.frexp(values.astype(np.float64))[1])


def _reverse_bits(values: Lanes) -> Lanes:
    return _REVERSED_BYTES[values.byteswap().view(np.uint8)].view(np.uint32)


def _permute_bytes(high: Lanes, low: Lanes, selectors: Lanes) -> Lanes:
    """Selectors 0 to 7 pick a byte, 8 to 11 the sign of a half, 12 zeros and the rest ones."""
    both = pair(high, low)
    result: Lanes = np.zeros(1, np.uint64)
    for shift in 0, 8, 16, 24:
        selector = selectors >> shift & 0xFF
        sign = (both >> (16 * (selector & 3) + 15) & 1) * 0xFF
        special = np.where(selector < 12, sign, (selector > 12) * np.uint64(0xFF))
        result = result | np.where(selector < 8, both >> 8 * (selector & 7) & 0xFF, special) << shift
    return result


def parts(values: Lanes, width: int) -> list[Lanes]:
    """Gives a word's fields from the lowest up, with the sign if the word's type has one."""
    return [(values << (32 - width - shift) >> (32 - width)).astype(np.int64) for shift in range(0, 32, width)]


def _absolute_differences(width: int) -> Function:
    return lambda a, b, c: sum(abs(x - y) for x, y in zip(parts(a, width), parts(b, width), strict=True)) + c


def median(a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    result: Lanes = np.maximum(np.minimum(a, b), np.minimum(np.maximum(a, b), c))
    return result


def define_extremes(kind: str, least: Function, greatest: Function, low: str = "min", high: str = "max") -> None:
    define(f"{kind} {kind} -> {kind}", {f"v_{low}_{kind}": least, f"v_{high}_{kind}": greatest})
    define(
        f"{kind} {kind} {kind} -> {kind}",
        {
            f"v_{low}3_{kind}": lambda a, b, c: least(least(a, b), c),
            f"v_{high}3_{kind}": lambda a, b, c: greatest(greatest(a, b), c),
            f"v_{low}{high}_{kind}": lambda a, b, c: greatest(least(a, b), c),
            f"v_{high}{low}_{kind}": lambda a, b, c: least(greatest(a, b), c),
        },
    )


def _saturated_halves(low: int, high: int) -> Function:
    return lambda a, b: np.clip(a, low, high) & 0xFFFF | np.clip(b, low, high) << 16


def _saturated_bytes(halves: Lanes) -> Lanes:
    low, high = np.clip(parts(halves.view(np.int32), 16), 0, 0xFF)
    result: Lanes = low | high << 8
    return result


for _kind in "u16", "i16", "u32", "i32", "u64", "i64":
    define_comparisons(_kind, _COMPARISONS)

for _kind in "u16", "i16", "u32", "i32":
    define(
        f"{_kind} {_kind} -> {_kind}",
        {
            f"v_add_{_kind} v_add_nc_{_kind}": operator.add,
            f"v_sub_{_kind} v_sub_nc_{_kind}": operator.sub,
            f"v_subrev_{_kind} v_subrev_nc_{_kind}": lambda a, b: b - a,
            f"v_mul_lo_{_kind}": operator.mul,
        },
    )
    define(f"{_kind} {_kind} {_kind} -> {_kind}", {f"v_med3_{_kind}": median})
    define_extremes(_kind, np.minimum, np.maximum)

for _sign in "ui":
    define(
        f"{_sign}16 {_sign}16 {_sign}16 -> {_sign}16",
        {f"v_mad_{_sign}16 v_mad_legacy_{_sign}16": lambda a, b, c: a * b + c},
    )
    define(
        f"{_sign}16 {_sign}16 {_sign}32 -> {_sign}32",
        {f"v_mad_{_sign}32_{_sign}16": lambda a, b, c: _wide_product(a, b) + c},
    )
    define(f"{_sign}32 {_sign}32 -> {_sign}32", {f"v_mul_hi_{_sign}32": lambda a, b: _wide_product(a, b) >> 32})

define("u64 -> u64", {"v_mov_b64": lambda a: a})
for _width in 16, 32:
    _kind = f"u{_width}"
    define(f"{_kind} -> {_kind}", {f"v_mov_b{_width}": lambda a: a, f"v_not_b{_width}": np.invert})
    define(
        f"{_kind} {_kind} -> {_kind}",
        {f"v_and_b{_width}": operator.and_, f"v_or_b{_width}": operator.or_, f"v_xor_b{_width}": operator.xor},
    )
    define(f"{_kind} {_kind} mask -> {_kind}", {f"v_cndmask_b{_width}": _select})

define("u16 -> u32", {"v_cvt_u32_u16": lambda a: a})
define("i16 -> i32", {"v_cvt_i32_i16": lambda a: a})
define("u64 u32 u64 -> u64", {"v_lshl_add_u64": lambda a, by, c: (a << (by & 7)) + c})
define("u16 u16 -> u16", {"v_lshlrev_b16": lambda by, a: a << (by & 15), "v_lshrrev_b16": lambda by, a: a >> (by & 15)})
define("i16 i16 -> i16", {"v_ashrrev_i16": lambda by, a: a >> (by & 15)})
define("u32 u64 -> u64", {"v_lshlrev_b64": lambda by, a: a << (by & 63), "v_lshrrev_b64": lambda by, a: a >> (by & 63)})
define("i32 i64 -> i64", {"v_ashrrev_i64": lambda by, a: a >> (by & 63)})

define(
    "u32 -> u32",
    {
        "v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32": lambda a: a,
        "v_sat_pk_u8_i16": _saturated_bytes,
        "v_bfrev_b32": _reverse_bits,
        "v_ffbh_u32": _leading_zeros,
        "v_ffbl_b32": lambda a: np.frexp((a & -a).astype(np.float64))[1] - 1,
    },
)
define("i32 -> i32", {"v_ffbh_i32": lambda a: _leading_zeros(a ^ a >> 31)})
define(
    "u32 u32 -> u32",
    {
        "v_xnor_b32": lambda a, b: ~(a ^ b),
        "v_lshlrev_b32": lambda by, a: a << (by & 31),
        "v_lshrrev_b32": lambda by, a: a >> (by & 31),
        "v_mul_u32_u24": lambda a, b: _low24(a) * _low24(b),
        "v_mul_hi_u32_u24": lambda a, b: _wide_product(_low24(a), _low24(b)) >> 32,
        "v_bcnt_u32_b32": lambda a, b: np.bitwise_count(a) + b,
        "v_bfm_b32": lambda width, offset: _ones(width) << (offset & 31),
        "v_cvt_pk_u16_u32": _saturated_halves(0, 0xFFFF),
    },
)
define(
    "i32 i32 -> i32",
    {
        "v_ashrrev_i32": lambda by, a: a >> (by & 31),
        "v_mul_i32_i24": lambda a, b: _signed24(a) * _signed24(b),
        "v_mul_hi_i32_i24": lambda a, b: _wide_product(_signed24(a), _signed24(b)) >> 32,
        "v_cvt_pk_i16_i32": _saturated_halves(-0x8000, 0x7FFF),
    },
)
define(
    "u32 u32 u32 -> u32",
    {
        "v_add3_u32": lambda a, b, c: a + b + c,
        "v_or3_b32": lambda a, b, c: a | b | c,
        "v_xor3_b32": lambda a, b, c: a ^ b ^ c,
        "v_and_or_b32": lambda a, b, c: a & b | c,
        "v_xad_u32": lambda a, b, c: (a ^ b) + c,
        "v_lshl_add_u32": lambda a, by, c: (a << (by & 31)) + c,
        "v_lshl_or_b32": lambda a, by, c: a << (by & 31) | c,
        "v_add_lshl_u32": lambda a, b, by: (a + b) << (by & 31),
        "v_mad_u32_u24": lambda a, b, c: _low24(a) * _low24(b) + c,
        "v_bfe_u32": lambda a, offset, width: a >> (offset & 31) & _ones(width),
        "v_bfi_b32": lambda mask, a, b: mask & a | ~mask & b,
        "v_alignbit_b32": lambda high, low, by: pair(high, low) >> (by & 31),
        "v_alignbyte_b32": lambda high, low, by: pair(high, low) >> 8 * (by & 3),
        "v_perm_b32": _permute_bytes,
        "v_sad_u8": _absolute_differences(8),
        "v_sad_u16": _absolute_differences(16),
        "v_sad_u32": _absolute_differences(32),
    },
)
define(
    "i32 i32 i32 -> i32",
    {"v_mad_i32_i24": lambda a, b, c: _signed24(a) * _signed24(b) + c, "v_bfe_i32": _signed_field},
)
define(
    "u32 u32 lane -> u32",
    {
        "v_mbcnt_lo_u32_b32": lambda a, b, lane: np.bitwise_count(a & np.where(lane < 32, _ones(lane), MASK32)) + b,
        "v_mbcnt_hi_u32_b32": lambda a, b, lane: np.bitwise_count(a & np.where(lane < 32, 0, _ones(lane))) + b,
    },
)
define(
    "u32 u32 -> u32 mask",
    {"v_add_co_u32": _add, "v_sub_co_u32": lambda a, b: (a - b, a < b), "v_subrev_co_u32": lambda a, b: (b - a, b < a)},
)
define(
    "u32 u32 mask -> u32 mask",
    {
        "v_addc_co_u32 v_add_co_ci_u32": _add_with_carry,
        "v_subb_co_u32 v_sub_co_ci_u32": _subtract_with_borrow,
        "v_subbrev_co_u32 v_subrev_co_ci_u32": lambda a, b, borrow: _subtract_with_borrow(b, a, borrow),
    },
)
define("u32 u32 u64 -> u64 mask", {"v_mad_u64_u32": lambda a, b, c: _add(_wide_product(a, b), c)})
define("i32 i32 i64 -> i64 mask", {"v_mad_i64_i32": _signed_wide_mad})
