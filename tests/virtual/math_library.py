"""Runs HIP's math library on the virtual GPU and compares it with the host's, which works in long doubles.

python tests/virtual/math_library.py ARCH [COMPILER OPTION...]

These functions lean on every bit of fused multiply-add, on division's scaling and on the handling of special values.
"""

import launching

# isort: split
import math
import sys

import numpy as np

COUNT = 2048


def each(function):
    return lambda values: np.array([function(value) for value in values.tolist()])


EXACT = {
    "a / b": np.divide,
    "sqrt(a)": lambda a, b: np.sqrt(a),
    "fmod(a, b)": np.fmod,
    "nextafter(a, b)": np.nextafter,
    "ldexp(a, int(threadIdx.x) * 9 - 1100)": lambda a, b: np.ldexp(a, np.arange(COUNT) % 256 * 9 - 1100),
    "rint(a)": lambda a, b: np.rint(a),
    "fdim(a, b)": lambda a, b: np.where(a <= b, 0, a - b),
    "T(isnan(a) + 2 * isinf(a) + 4 * isfinite(a))": lambda a, b: np.isnan(a) + 2 * np.isinf(a) + 4 * np.isfinite(a),
}
# The bounds, in units in the last place, are those of the OpenCL specification, which AMD's library is built to meet.
CLOSE = {
    **{f"{name}(a)": (getattr(np, name), 3) for name in ["exp", "exp2", "expm1", "log", "log2", "log10"]},
    **{
        f"{name}(a)": (getattr(np, name), 4)
        for name in ["sin", "cos", "asin", "acos", "sinh", "cosh", "asinh", "acosh"]
    },
    **{f"{name}(a)": (getattr(np, name), 5) for name in ["tan", "atan", "tanh", "atanh"]},
    **{f"{name}(a)": (getattr(np, name), 2) for name in ["cbrt", "log1p"]},
    "erf(a)": (each(math.erf), 16),
    "erfc(a)": (each(math.erfc), 16),
    "atan2(a, b)": (np.atan2, 6),
    "hypot(a, b)": (np.hypot, 4),
    "pow(a, b)": (np.pow, 16),
}
EXPRESSIONS = [*EXACT, *CLOSE]

SOURCE = f"""
template <class T> __device__ void evaluate(const T* first, const T* second, T* out) {{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    T a = first[i], b = second[i];
    {" ".join(f"out[{row * COUNT} + i] = {text};" for row, text in enumerate(EXPRESSIONS))}
}}
extern "C" __global__ void float32(const float* a, const float* b, float* out) {{ evaluate(a, b, out); }}
extern "C" __global__ void float64(const double* a, const double* b, double* out) {{ evaluate(a, b, out); }}
"""


def samples(random, dtype):
    """Any bits, everyday values, values near both ends of the range, and the special ones."""
    layout, quarter = np.finfo(dtype), COUNT // 4
    specials = np.array([0, 1, 0.5, 2, np.inf, np.nan, layout.max, layout.tiny, layout.smallest_subnormal], dtype)
    ends = np.ldexp(
        random.choice([layout.tiny, layout.max], quarter // 2), random.integers(-layout.nmant, 1, quarter // 2)
    )
    values = [
        np.frombuffer(random.bytes(quarter * layout.bits // 8), dtype) * 1,
        random.uniform(0, 1.1, quarter),
        np.exp(random.uniform(-5, 7, quarter)),
        ends * random.uniform(0.5, 1, quarter // 2),
        random.choice(specials, quarter // 2),
    ]
    return random.permutation(np.concatenate(values).astype(dtype) * random.choice(np.array([1, -1], dtype), COUNT))


def mistakes(module, dtype):
    random = np.random.default_rng(1)
    a, b = samples(random, dtype), samples(random, dtype)
    results = np.zeros((len(EXPRESSIONS), COUNT), dtype)
    launching.launch(module, dtype, COUNT // 256, 256, a, b, results)
    for text, actual in zip(EXPRESSIONS, results, strict=True):
        if text in EXACT:
            expected, tolerance = EXACT[text](a, b).astype(dtype), 0
        else:
            function, tolerance = CLOSE[text]
            expected = function(*[values.astype(np.longdouble) for values in (a, b)[: 1 + ("," in text)]]).astype(dtype)
        is_right = (actual == expected) | (abs(actual - expected) <= tolerance * np.spacing(abs(expected)))
        for index in np.flatnonzero(~(is_right | np.isnan(actual) & np.isnan(expected)))[:3]:
            yield f"{dtype} {text} of {a[index]!r}, {b[index]!r} is {actual[index]!r}, not {expected[index]!r}"


if __name__ == "__main__":
    np.seterr(all="ignore")
    module = launching.load(SOURCE, *sys.argv[2:])
    found = [*mistakes(module, "float32"), *mistakes(module, "float64")]
    print("\n".join(found) or f"{2 * len(EXPRESSIONS)} functions agree")
    sys.exit(bool(found))
