"""C's limits and the sizes of its types, as on 64-bit Linux and on both vendors' GPUs."""

import math
import re

import numpy as np

_SIGNED = {"SCHAR": 8, "SHRT": 16, "INT": 32, "LONG": 64, "LLONG": 64, "INTPTR": 64, "INTMAX": 64, "PTRDIFF": 64}
_UNSIGNED = {"UCHAR": 8, "USHRT": 16, "UINT": 32, "ULONG": 64, "ULLONG": 64, "UINTPTR": 64, "UINTMAX": 64, "SIZE": 64}
_SIGNED |= {"CHAR": 8, **{f"INT{bits}": bits for bits in (8, 16, 32, 64)}}
_UNSIGNED |= {f"UINT{bits}": bits for bits in (8, 16, 32, 64)}
_FLOATS = {"FLT": np.finfo(np.float32), "DBL": np.finfo(np.float64)}
_OF_A_FLOAT = {"MAX": "max", "MIN": "smallest_normal", "TRUE_MIN": "smallest_subnormal", "EPSILON": "eps"}

C_CONSTANTS: dict[str, int | float] = {
    **{f"{name}_MIN": -(2 ** (bits - 1)) for name, bits in _SIGNED.items()},
    **{f"{name}_MAX": 2 ** (bits - 1) - 1 for name, bits in _SIGNED.items()},
    **{f"{name}_MAX": 2**bits - 1 for name, bits in _UNSIGNED.items()},
    **{f"{name}_{c}": float(getattr(info, own)) for name, info in _FLOATS.items() for c, own in _OF_A_FLOAT.items()},
    "CHAR_BIT": 8,
    "INFINITY": math.inf,
    "NAN": math.nan,
    "M_PI": math.pi,
    "M_E": math.e,
}
# What is surely meant as one of these, though it may be none: UINT_MIN, SHORT_MAX.
LIKE_A_C_CONSTANT = re.compile(r"[US]?(CHAR|SHO?RT|INT|L?LONG|SIZE|FLT|FLOAT|L?DBL|DOUBLE)\w*_(MIN|MAX|EPSILON)")

_INTEGERS = {"char": 1, "short": 2, "int": 4, "long": 8, "longlong": 8}
_ELEMENTS = {**_INTEGERS, **{f"u{name}": size for name, size in _INTEGERS.items()}, "float": 4, "double": 8}
C_SIZES = {
    **{f"{name}{length}": size * length for name, size in _ELEMENTS.items() for length in (1, 2, 3, 4)},
    **{f"{sign}int{8 * size}_t": size for sign in ("", "u") for size in (1, 2, 4, 8)},
    **{name: _ELEMENTS[name] for name in ("char", "short", "int", "long", "float", "double")},
    "bool": 1,
    "size_t": 8,
    "__half": 2,
    "__half2": 4,
}
