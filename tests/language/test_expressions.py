"""Values compare by value, integers never wrap, and nothing of Python is in reach."""

import contextlib
import operator

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.expressions import limits
from hipspec.expressions.comparison import truth
from hipspec.expressions.evaluation import Expression, Scope
from hipspec.expressions.functions import CONSTANTS, FUNCTIONS
from hipspec.expressions.syntax import BadExpressionError
from hipspec.expressions.values import DTYPES, Unwritten, Version

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)
NAMES = {
    "u8": np.array([0, 200, 255], np.uint8),
    "i8": np.array([-128, -1, 127], np.int8),
    "i64": np.array([-(2**63), 2**53 + 1, 2**63 - 1], np.int64),
    "u64": np.array([0, 2**63, 2**64 - 1], np.uint64),
    "f32": np.array([0.1, 16777216, -0.0], np.float32),
    "grid": np.arange(6).reshape(2, 3),
    "row": {"size": 4},
    "version": Version((6, 4, 43484)),
    "blank": Unwritten("blank"),
}


def value(text, **names):
    return Expression(text).evaluate(Scope(NAMES | names))


@pytest.mark.parametrize(
    "text",
    [
        "u8 + 100 == [100, 300, 355]",
        "u8 - 1 == [-1, 199, 254]",
        "u8 * u8 == [0, 40000, 65025]",
        "u8[2] + u8[2] == 510",
        "u8 << 8 == [0, 51200, 65280]",
        "-i8 == [128, 1, -127] and abs(i8) == [128, 1, 127] and i8 // -1 == -i8",
        "~u8 == [-1, -201, -256]",
        "sum(u8) == 455 and cumsum(u8) == [0, 200, 455] and prod(u8[1:]) == 51000 and dot(u8, u8) == 105025",
        "diff(u8[::-1]) == [-55, -200]",
        "u64 + 1 == [1, 2**63 + 1, 2**64]",
        "sum(u64) == 2**64 + 2**63 - 1 and (-i64)[0] == 2**63",
        "arange(2**63 - 1, 2**63 + 1) == [2**63 - 1, 2**63]",
        "arange(uint8(250), 258, 4) == [250, 254] and arange(3, 0, -1) == [3, 2, 1]",
        "uint8(200) + uint8(100) == 300",
        "uint8(300) == 44 and int8(u8) == [0, -56, -1] and uint64(-1) == 2**64 - 1",
        "u8[2] != -1 and u64[2] != -1 and i8 != u8 and i64 < u64",
        "i64[1] != 2.0**53 and i64[1:2] != [2.0**53] and not array_equal(i64[1:2], [2.0**53])",
        "isin(i64, [2.0**53]) == [false, false, false] and isin(u8, [200, -1]) == [false, true, false]",
        "f32[0] == 0.1 and f32[0] != 0.100000001 and f32[1] != 16777217 and f32[2] == 0",
        "sqrt(u8)[1] == sqrt(200.0)",
        "ulps(f32, [0.1, 16777220, 0]) == [0, 2, 0] and ulps(float16([-2.0**-24, 65504]), [2.0**-24, inf]) == [2, 1]",
        "ulps([nan, nan, 1.0, -inf], [nan, 1, nan, inf]) == [0, inf, inf, 2.0**64 - 2.0**53]",
        "ulps([1.0], longdouble([1]) + 3 * 2.0**-54) == [1] and longdouble(u64)[2] - 2.0**64 == -1",
        "7 / 2 == 3.5 and 7 // 2 == 3 and ceil_div(7, 2) == 4",
        "nan != nan and isnan(nan)",
        "min(3, 1) == 1 and max(grid, axis=0) == [3, 4, 5]",
        "[1, 2] != [1, 2, 3] and [1, 2] == (1, 2)",
        "200 in u8 and 456 not in u8 and 'a' in ['a', 'b'] and '#' in 'a#b'",
        "version <= (6, 4) and version > (6, 3, 99999) and version == (6,)",
        "INT_MAX + 1 == -INT_MIN == 2**31 and u64[2] == UINT64_MAX == SIZE_MAX and i8[0] == SCHAR_MIN",
        "view(float32([FLT_MAX, FLT_MIN, FLT_TRUE_MIN]), 'uint32') == [0x7f7fffff, 1 << 23, 1] and 1 + DBL_EPSILON > 1",
        "[x + y for x in u8 if x > 0 for y in range(2)] == [200, 201, 255, 256] and all(x >= 0 for x in u8)",
        "[[u8 for u8 in line] for line in grid] == [[0, 1, 2], [3, 4, 5]] and [x for x in u8 if x < 0] == []",
        "view(bfloat16([1, -2.5]), 'uint16')[1] == 0xc020 and view(uint8([0x7e]), 'float8_e4m3fn') == 448",
        "bfloat16(257) == 256 and bfloat16(257 + 2.0**-30) == 258 and bfloat16([256]) + 1 == 257",
        "float8_e5m2(1e9) == inf and isnan(float8_e4m3fnuz(1e9)) and view(float8_e5m2fnuz([1]), 'uint8') == 0x40",
        "row.size == 4 and written(row) and not written(blank)",
        "allclose(f32[0], 0.1001, rtol=1e-2) and not allclose(f32[0], 0.1001)",
    ],
)
def test_true(text):
    assert truth(value(text))


@pytest.mark.parametrize("text", ["u8 == 0", "u8 != 0", "0 < u8 < 256", "u8[2] == 511"])
def test_false(text):
    assert not truth(value(text))


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("u8 == [0]", CheckFailedError, "3 elements are compared with 1"),
        ("blank != 1", CheckFailedError, "never written"),
        ("not u8 == 0", CannotJudgeError, "ambiguous"),
        ("u8 and true", CannotJudgeError, "expected true or false"),
        ("ulps(f32, [0.1])", CheckFailedError, "3 elements are compared with 1"),
        ("ulps(u8, f32)", CannotJudgeError, "takes the results first"),
        ("ulps(f32, sqrt(-1 - f32))", CannotJudgeError, "every expected value is NaN"),
        ("u8 // 0", CannotJudgeError, "division by zero"),
        ("u8 << -1", CannotJudgeError, "negative shift"),
        ("u8[3]", CannotJudgeError, "out of bounds"),
        ("'1' == 1", CannotJudgeError, "text is compared"),
        ("'a' * 10**9", CannotJudgeError, "expected numbers"),
        ("row.sise", CannotJudgeError, "did you mean 'size'"),
        ("u8.ctypes", CannotJudgeError, "no field 'ctypes'"),
        ("row.keys", CannotJudgeError, "no field 'keys'"),
        ("open('file')", CannotJudgeError, "has no value"),
        ("__import__('os')", CannotJudgeError, "has no value"),
        ("sqrt(f32, f32)", CannotJudgeError, "takes 1 argument"),
        ("view(u64 + 1, 'uint64')", CannotJudgeError, "cannot evaluate"),
        ("astype(u8, 'object')", CannotJudgeError, "expected one of"),
        ("u8.__class__", BadExpressionError, "no struct has"),
        ("u8.tofile('file')", BadExpressionError, "only functions can be called"),
        ("lambda: 1", BadExpressionError, "have no lambda"),
        ("[a for a, b in grid]", BadExpressionError, "one name after each"),
        ("[x for x in 3]", CannotJudgeError, "takes a list"),
        ("[x for x in u8] == [x]", CannotJudgeError, "'x' has no value"),
        (
            "[[len(a) for a in [a, a, a, a]] for a in [zeros(10**7)] for x in range(9)]",
            CannotJudgeError,
            "limit on its work",
        ),
        ("range(0.5)", CannotJudgeError, "integer"),
        ("f'{u8}'", BadExpressionError, "have no f-strings"),
        ("(x := 1)", BadExpressionError, "`let`"),
    ],
)
def test_refused(text, error, message):
    with pytest.raises(error, match=message):
        value(text)


@st.composite
def integer_arrays(draw):
    limit = np.iinfo(draw(st.sampled_from([dtype for dtype in DTYPES if "int" in dtype])))
    numbers = st.sampled_from([limit.min, limit.max]) | st.integers(limit.min, limit.max)
    return np.array(draw(st.lists(numbers, min_size=2, max_size=2)), limit.dtype)


SIGNS = {
    "+": "add",
    "-": "sub",
    "*": "mul",
    "//": "floordiv",
    "%": "mod",
    "&": "and_",
    "^": "xor",
    "<": "lt",
    "==": "eq",
}


@SEEDED
@given(integer_arrays(), st.sampled_from(list(SIGNS)), integer_arrays())
def test_arrays_of_any_integer_type_compute_as_python_does(a, sign, b):
    b[b == 0] = 1
    expected = list(map(getattr(operator, SIGNS[sign]), a.tolist(), b.tolist()))
    assert value(f"a {sign} b", a=a, b=b).tolist() == expected


ODD = [*NAMES, "0", "1", "-1", "3", "2**63", "2**1000", "0.5", "nan", "inf", "true", "newaxis", "int8", "'text'", "[]"]
ODD += ["[1, 2]", "[[1], [2, 3]]", "(0, 0)", "u64 * u64", "u8 > 1", "zeros([0, 3])", "float16(3)", "[row]"]
EXPRESSIONS = st.recursive(
    st.sampled_from([*ODD, *CONSTANTS]),
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from([*SIGNS, "/", "**", "<<", "in", "and", ">>"]), inner),
        st.builds("({} {})".format, st.sampled_from(["-", "+", "~", "not"]), inner),
        st.builds("({})[{}]".format, inner, inner | st.builds("{}:{}".format, inner, inner)),
        st.builds("[{}, {}]".format, inner, inner),
        st.builds("({} if {} else {})".format, inner, inner, inner),
        st.builds("{}({})".format, st.sampled_from(sorted(FUNCTIONS)), st.lists(inner, max_size=3).map(", ".join)),
    ),
    max_leaves=6,
)


def gives_a_value_or_a_diagnostic(text):
    before = {name: each.copy() for name, each in NAMES.items() if isinstance(each, np.ndarray)}
    token = limits.max_elements.set(10_000)
    with contextlib.suppress(BadExpressionError, CannotJudgeError, CheckFailedError):
        value(text)
    limits.max_elements.reset(token)
    assert all(NAMES[name].tobytes() == each.tobytes() for name, each in before.items())


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@settings(SEEDED, max_examples=600)
@given(EXPRESSIONS | st.text(max_size=20))
def test_any_expression_gives_a_value_or_a_diagnostic(text):
    gives_a_value_or_a_diagnostic(text)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_any_function_with_odd_arguments_gives_a_value_or_a_diagnostic():
    choose = np.random.default_rng(1).choice
    for name in FUNCTIONS:
        for arguments in (*ODD, *(", ".join(choose(ODD, count)) for count in (2, 2, 3) * 8)):
            gives_a_value_or_a_diagnostic(f"{name}({arguments})")
