"""No condition comes out true by accident, and those that mean what they say still hold."""

from types import SimpleNamespace

import numpy as np
import pytest

from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.expressions.evaluation import Expression, Scope
from hipspec.ops.checks import check
from hipspec.ops.control import LetBinding, let

NAMES = {"data": np.arange(4, dtype=np.uint8), "large": np.array([2**60]), "nodes": [], "sizes": [1, 2], "n": 8}
NAMES["odd"] = np.array([np.nan, -1, 4])


def require(text):
    check(SimpleNamespace(scope=Scope(NAMES)), (Expression(text),))


REFUSED = {
    "nothing to compare": [
        *("data[4:] == 9", "all(data[4:] == 9)", "not any(data[4:] != 9)", "sum(data[4:] != 9) == 0", "all(data[4:])"),
        *("not any(data[4:])", "sum(data[4:]) == 0", "count_nonzero(data[4:]) == 0", "not any(isnan(data[4:]))"),
        *("array_equal(data[4:], data[5:])", "not array_equal(data[4:], data)", "allclose(data[4:], 9)"),
        *("9 not in data[4:]", "not any(isin(data, data[4:]))", "all(data[data > 9] == 1)", "all(nodes != 0)"),
        *("sizes[4:] == sizes[5:]", "sorted(data[4:]) == sorted(data[5:])", "dot(data[4:], data[4:]) == 0"),
        *("all(equal(data[4:], 9))", "'' in 'text'", "true if data[4:] == 9 else true"),
        *("all(x == 1 for x in data if x > 9)", "sum([x for x in data if x > 9]) == 0"),
        *("[x for x in data if x > 9] == [x for x in data if x > 8]", "all(sum(data[x:]) >= 0 for x in [4, 0])"),
    ],
    "would say nothing": ["all(x == 1 for x in nodes)", "[x for x in nodes if x > 1] == []"],
    "not true or false": [
        "all(x == 0 or x for x in [1, 0])",
        *("n == 1 or n", "n and n == 8", "not n - 8", "n == 8 and (n == 1 or n & 8)", "logical_or(n == 1, n)"),
        "any([n == 1, 2])",
    ],
    "makes a NaN": [
        *(
            "data != sqrt(-1.0) and isnan(nan)",
            "nan != 1 and data != log(-1.0)",
        ),
        *("where(data < 1, nan, sqrt(data - 2.0)) != 7", "all(sqrt(x) != 7 for x in [-1.0, 1.0])"),
        *("data != sqrt(-1.0)", "not any(data > log(data - 9))", "n != inf - inf", "n != 0 * inf"),
        *("not allclose(data, arcsin(data + 2))", "int32(sqrt(-1.0)) != 1", "all(data != data / 0.0 + 9)"),
    ],
    "must be below 1": ["allclose(data, 5, rtol=1e5)", "isclose(0, 5, 1)", "isclose(data, data, [0, 0, 0, 1])"],
    "finite numbers": ["allclose(data, 5, atol=inf)", "not allclose(data, 5, atol=nan)", "isclose(n, 8, rtol=-1)"],
    "dwarfs": ["allclose(data, 5, atol=1e5)"],
    "accepts every uint8": ["allclose(data, 128, atol=128)"],
    "is ambiguous": ["sum([4096] * n) > 0", "n * sizes == [8, 16]", "sizes + [1, 1] == [2, 3]"],
}


@pytest.mark.parametrize(("text", "message"), [(text, key) for key, texts in REFUSED.items() for text in texts])
def test_refused(text, message):
    with pytest.raises(CannotJudgeError, match=message):
        require(text)


@pytest.mark.parametrize(
    "text",
    [
        "nodes == [] and sizes != [] and len(nodes) == 0 and 1 not in nodes and sizes[:0] == nodes",
        "flatnonzero(data > 9) == [] and array_equal(data[4:], []) and len(data[data > 9]) == 0",
        "sum(sizes[:0]) == 0 and concatenate([data[:0], data]) == data",
        "where(data > 1, sqrt(data - 2.0), 0) == [0, 0, 0, 1] and isnan(sqrt(-1.0))",
        "isnan(where(data < 2, nan, sqrt(data - 2.0))) == (data < 2)",
        "all(where(odd < 0, nan, float32(sqrt(odd))) != 7) and all(isnan(odd) | (odd < 5))",
        "isclose(large, 2**60 + 1, 0, 1) and not allclose(large, 2**60 + 2, 0, 1)",
        "not allclose(large + 2, 2.0**60, 0, 1) and not allclose(2**64 - 1, 2**64 - 3, 0, 1.5)",
        "allclose(data, 0, atol=3) and allclose(sin(pi), 0, atol=1e-6)",
        "array(sizes) * n == [8, 16] and sizes * 0.5 == [0.5, 1] and sizes + data[:2] == [1, 3]",
    ],
)
def test_true(text):
    require(text)


def test_an_expectation_may_not_make_a_nan():
    with pytest.raises(CannotJudgeError, match="makes a NaN"):
        Expression("sqrt(arange(4) - 2.0)").evaluate(Scope())


@pytest.mark.parametrize("text", ["not any(odd > 9) and not isnan(n)", "not any(x > 9 for x in odd)"])
def test_a_nan_is_not_in_order(text):
    with pytest.raises(CheckFailedError, match="holds a NaN"):
        require(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sum(odd > 9)", "holds a NaN"),
        ("n == 1 or n", "not true or false"),
        ("n != log(-1.0)", "makes a NaN"),
    ],
)
def test_a_let_hides_no_accident(text, message):
    with pytest.raises((CannotJudgeError, CheckFailedError), match=message):
        let(SimpleNamespace(scope=Scope(NAMES)), [LetBinding("hidden", None, [Expression(text)])])


def case(condition):
    matrix = "{gone: [node, graph], T: [int8, int16], row: [{side: left}, {side: top}], made: \"['a', 'b']\"}"
    return f'title: t\nmatrix: {matrix}\nsteps: [{{create_graph: g, when: "{condition}"}}]'


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("gone == 'nodes'", "gone is never 'nodes' in this matrix; did you mean 'node'"),
        ("'edge' != gone", "never 'edge'"),
        ("gone not in ['node', 'grap']", "never 'grap'"),
        ("T == uint8", "never 'uint8'"),
        ("row.side == 'lefts'", "row.side is never"),
        ("made == 'c'", "never 'c'"),
        ("gone == 'node' or 'graph'", "'graph' is not true or false"),
        ("true or hipErrorInvalidValue", "hipErrorInvalidValue is not true or false"),
    ],
)
def test_refused_without_a_run(refusals, condition, message):
    [problem] = refusals(case(condition))
    assert message in problem


def test_words_that_the_matrix_holds(loaded):
    assert loaded(case("gone in ['node', 'graph'] and T == int8 and row.side == 'left' and made != 'b'")).cases


def test_one_row_of_a_matrix_is_still_a_case(loaded):
    assert loaded("title: t\nmatrix: {gone: [node]}\nsteps: [{create_graph: g, when: gone == 'nodes'}]").cases


def test_a_parameter_hides_a_matrix_name(loaded):
    block = "blocks: {b: {parameters: [gone], steps: [check: \"gone == 'nodes'\"]}}"
    use = "use: {block: b, with: {gone: \"'nodes'\"}}"
    assert loaded(f"title: t\nmatrix: {{gone: [node, graph]}}\n{block}\nsteps: [{use}]").cases
