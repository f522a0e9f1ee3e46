"""Random HIP C++ expressions, each with its meaning in Python. None has undefined or unspecified behaviour.

Integers are evaluated as Python's own and reals as numpy scalars, one thread at a time, with no code from hipspec.
"""

import ctypes
import math
import operator
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

PRELUDE = """
using i8 = signed char; using i16 = short; using i32 = int; using i64 = long long;
using u8 = unsigned char; using u16 = unsigned short; using u32 = unsigned; using u64 = unsigned long long;
using f16 = _Float16; using f32 = float; using f64 = double;
template <class T> using pair __attribute__((ext_vector_type(2))) = T;
// LLVM divides in floats where it can see that the operands are small, and gets that wrong (llvm-project pull requests
// 116733, 196418 and 201186). So it must not see how small a dividend is.
__constant__ u64 unknown_zero;
template <class T> __device__ T quotient(T a, T b) { return b == 0 || b == T(-1) ? a : T(a ^ unknown_zero) / b; }
template <class T> __device__ T modulo(T a, T b) { return b == 0 || b == T(-1) ? a : T(a ^ unknown_zero) % b; }
template <class T> __device__ T least(T a, T b) { return a < b ? a : b; }
template <class T> __device__ T most(T a, T b) { return a > b ? a : b; }
template <class T, class F> __device__ T whole(F a, f64 low, f64 high) { return a > low && a < high ? T(a) : T(7); }
template <class T> __device__ __noinline__ T called(T a, T b) { return a < b ? b : a; }
"""
INTEGERS = ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"]
REALS = ["f16", "f32", "f64"]
TYPES = [*INTEGERS, "i32", "u32", *REALS, "f32"]

_LIBM = ctypes.CDLL("libm.so.6")
_FMA = {
    "f32": ctypes.CFUNCTYPE(*[ctypes.c_float] * 4)(("fmaf", _LIBM)),
    "f64": ctypes.CFUNCTYPE(*[ctypes.c_double] * 4)(("fma", _LIBM)),
}
_FMA["f16"] = _FMA["f64"]  # A double has room for every bit that decides how a half rounds.
_SUFFIXES = {"f16": "f16", "f32": "f", "f64": ""}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, "==": operator.eq, "!=": operator.ne}


@dataclass(frozen=True)
class Code:
    text: str
    run: Callable  # of one thread's variables


def width(kind):
    return int(kind[1:])


def dtype(kind):
    return np.dtype(f"{kind[0]}{width(kind) // 8}")


def limits(kind):
    low = -(1 << width(kind) - 1) if kind[0] == "i" else 0
    return low, low + (1 << width(kind)) - 1


def converted(value, kind):
    """As a C cast does it. Real to integer is left to `whole`."""
    if kind in INTEGERS:
        low, _ = limits(kind)
        return (int(value) - low) % (1 << width(kind)) + low
    return np.array(value).astype(dtype(kind))[()]


def random_value(random, kind):
    """Edges of the type's range, small values, and any bits at all."""
    if kind in INTEGERS:
        near_power = (1 << random.randrange(width(kind))) + random.randint(-1, 1)
        choices = [random.choice(limits(kind)), near_power, random.randint(-20, 70), *[random.getrandbits(64)] * 2]
        return converted(random.choice(choices), kind)
    layout = np.finfo(dtype(kind))
    edge = random.choice([0.0, 0.5, 1.0, math.inf, math.nan, layout.max, layout.tiny, layout.smallest_subnormal * 5])
    anything = np.frombuffer(random.randbytes(8), dtype(kind))[0]
    choices = [edge, math.nan if anything != anything else anything, *[random.uniform(0, 9)] * 2, random.randint(0, 99)]
    return converted(random.choice(choices) * random.choice([1, -1]), kind)


def _truncating_division(a, b):
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


def _integer_operations(kind):
    """Arithmetic goes through an unsigned type, where overflow is defined."""
    bits, (low, high) = width(kind), limits(kind)
    wide, unsigned, all_ones = "u64" if bits == 64 else "u32", f"u{bits}", (1 << bits) - 1
    unsafe = (0, converted(-1, kind))

    def rotated(a, by):
        return (a & all_ones) << by % bits | (a & all_ones) >> -by % bits

    return {
        f"{wide}({{}}) + {wide}({{}})": operator.add,
        f"{wide}({{}}) - {wide}({{}})": operator.sub,
        f"{wide}({{}}) * {wide}({{}})": operator.mul,
        f"{wide}({{}}) * {wide}({{}}) + {wide}({{}})": lambda a, b, c: a * b + c,
        "{} & {}": operator.and_,
        "{} | {}": operator.or_,
        "{} ^ {}": operator.xor,
        "~{}": operator.invert,
        f"{wide}({{}}) << ({{}} & {bits - 1})": lambda a, by: a << by % bits,
        f"{{}} >> ({{}} & {bits - 1})": lambda a, by: a >> by % bits,
        "quotient({}, {})": lambda a, b: a if b in unsafe else _truncating_division(a, b),
        "modulo({}, {})": lambda a, b: a if b in unsafe else a - b * _truncating_division(a, b),
        "least({}, {})": min,
        "most({}, {})": max,
        "called({}, {})": max,
        f"__builtin_popcountll({unsigned}({{}}))": lambda a: (a & all_ones).bit_count(),
        f"__clzll({unsigned}({{}}))": lambda a: 64 - (a & all_ones).bit_length(),
        f"__builtin_ffsll({unsigned}({{}}))": lambda a: (a & -a).bit_length(),
        f"__builtin_bitreverse{bits}({{}})": lambda a: int(f"{a & all_ones:0{bits}b}"[::-1], 2),
        f"__builtin_rotateleft{bits}({{}}, {{}})": rotated,
        f"({'unsigned ' * (low == 0)}__int128){{}} * {{}} >> {bits}": lambda a, b: a * b >> bits,
        **({"__builtin_elementwise_add_sat({}, {})": lambda a, b: min(max(a + b, low), high)} if bits >= 32 else {}),
        **({"__builtin_elementwise_sub_sat({}, {})": lambda a, b: min(max(a - b, low), high)} if bits >= 32 else {}),
    }


def _real_operations(kind):
    suffix = _SUFFIXES[kind]
    operations = {
        "{} + {}": operator.add,
        "{} - {}": operator.sub,
        "{} * {}": operator.mul,
        "-{}": operator.neg,
        f"__builtin_fma{suffix}({{}}, {{}}, {{}})": lambda a, b, c: _FMA[kind](float(a), float(b), float(c)),
        f"__builtin_fabs{suffix}({{}})": abs,
        f"__builtin_floor{suffix}({{}})": np.floor,
        f"__builtin_ceil{suffix}({{}})": np.ceil,
        f"__builtin_trunc{suffix}({{}})": np.trunc,
        f"__builtin_rint{suffix}({{}})": np.rint,
        # Adding zero hides which of two zeros was chosen.
        f"__builtin_fmin{suffix}({{}}, {{}}) + {kind}(0)": lambda a, b: np.fmin(a, b) + 0,
        f"__builtin_fmax{suffix}({{}}, {{}}) + {kind}(0)": lambda a, b: np.fmax(a, b) + 0,
        "called({}, {})": lambda a, b: b if a < b else a,
    }
    if kind != "f16":  # The compiler does not promise to round these correctly for halves.
        operations |= {"{} / {}": operator.truediv, f"__builtin_sqrt{suffix}({{}})": np.sqrt}
    return operations


def vector_operations(kind):
    """Of three vectors, item by item. These become packed instructions."""
    arithmetic = {
        "a + b": lambda a, b, c: a + b,
        "a - c": lambda a, b, c: a - c,
        "a * b + c": lambda a, b, c: a * b + c,
    }
    if kind in REALS:
        fused = "__builtin_elementwise_fma(-a, b, c)"
        return arithmetic | {fused: lambda a, b, c: _FMA[kind](float(-a), float(b), float(c))}
    bits, (low, high) = width(kind), limits(kind)
    return (arithmetic if low == 0 else {}) | {
        f"a >> (b & {kind}({bits - 1}))": lambda a, b, c: a >> b % bits,
        "__builtin_elementwise_min(a, __builtin_elementwise_max(b, c))": lambda a, b, c: min(a, max(b, c)),
        "__builtin_elementwise_add_sat(a, b)": lambda a, b, c: min(max(a + b, low), high),
        "__builtin_elementwise_sub_sat(a, b)": lambda a, b, c: min(max(a - b, low), high),
    }


_OPERATIONS = {kind: list((_real_operations if kind in REALS else _integer_operations)(kind).items()) for kind in TYPES}


class Expressions:
    def __init__(self, random, variables):
        self.random = random
        self.variables = variables  # name to type

    def of(self, kind, depth=2):
        if depth == 0:
            return self._constant(kind) if self.random.random() < 0.25 else self._variable(kind)
        choice = self.random.random()
        if choice < 0.12:
            other = self.random.choice(TYPES)
            return cast(self.of(other, depth - 1), other, kind)
        if choice < 0.22:
            test, a, b = self.condition(depth - 1), self.of(kind, depth - 1), self.of(kind, depth - 1)
            text = f"{kind}({test.text} ? {a.text} : {b.text})"
            return Code(text, lambda thread: (a if test.run(thread) else b).run(thread))
        template, function = self.random.choice(_OPERATIONS[kind])
        operands = [self.of(kind, self.random.randrange(depth)) for _ in range(template.count("{}"))]
        text = f"(({kind})({template.format(*[each.text for each in operands])}))"
        return Code(text, lambda thread: converted(function(*[each.run(thread) for each in operands]), kind))

    def condition(self, depth=1):
        if depth and self.random.random() < 0.25:
            a, b = self.condition(depth - 1), self.condition(depth - 1)
            symbol, combine = self.random.choice([("&&", operator.and_), ("||", operator.or_), ("!=", operator.ne)])
            return Code(f"({a.text} {symbol} {b.text})", lambda thread: combine(a.run(thread), b.run(thread)))
        kind = self.random.choice(list(self.variables.values()))
        symbol, test = self.random.choice(list(_COMPARISONS.items()))
        a, b = self.of(kind, depth), self.of(kind, 0)
        return Code(f"({a.text} {symbol} {b.text})", lambda thread: bool(test(a.run(thread), b.run(thread))))

    def _variable(self, kind):
        names = list(self.variables)
        name = self.random.choice(names + 4 * [each for each in names if self.variables[each] == kind])
        return cast(Code(name, operator.itemgetter(name)), self.variables[name], kind)

    def _constant(self, kind):
        value = random_value(self.random, kind)
        if kind in INTEGERS:
            return Code(f"{kind}({value % (1 << 64)}ull)", lambda thread: value)
        return Code(
            f"__builtin_bit_cast({kind}, u{width(kind)}({value.view(f'u{value.itemsize}')}ull))", lambda _: value
        )


def cast(code, source, kind):
    if source == kind:
        return code
    if source in REALS and kind in INTEGERS:
        low, high = map(float, limits(kind))

        def whole(thread):
            value = float(code.run(thread))
            return int(value) if low < value < high else 7

        return Code(f"whole<{kind}>({code.text}, {low}, {high})", whole)
    return Code(f"(({kind}){code.text})", lambda thread: converted(code.run(thread), kind))
