"""Any input gives a case or a diagnostic, and a stock validator agrees about the schema."""

import contextlib
import copy
import json
import pickle
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from hipspec import ops
from hipspec.diagnostics import InvalidCaseError
from hipspec.document import Complaints, parse
from hipspec.language import load_text, schema
from hipspec.language.validation import validate
from hipspec.reference.examples import op_example
from hipspec.reference.skeletons import function_skeleton

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=400, suppress_health_check=HealthCheck)
STOCK = Draft7Validator(json.loads(schema.PATH.read_text()))
EVERY_KEY = """\
title: Every key
origin: [one, two]
tags: [a]
timeout: 5
matrix: {T: [int32, float32], n: arange(2) + 1, shape: [{x: 1}, [1, 2]]}
let: {m: n * 2}
skip: {when: m > 9, reason: large}
kernels: [common.hip]
buffers: &buffers
  data: {memory: host, dtype: T, count: [n, 2], init: 0}
blocks:
  b: {parameters: [k], steps: [check: k > 0]}
sections:
  - name: one
    matrix: {k: arange(m)}
    xfail: [{when: "platform == 'amd'", reason: a bug}]
    steps:
      - use: {block: b, with: {k: k}}
      - hipMemset: {dst: {init: [1], type: int}, value: 1, sizeBytes: 4}
        when: k > 0
        expect_error: {amd: [hipErrorInvalidValue, hipSuccess]}
"""
FUNCTIONS = ("hipGraphAddKernelNode", "hipGraphGetEdges", "hipMemcpy3D", "hipModuleGetFunction", "hipGetErrorName")
SAMPLES = [EVERY_KEY] * 20 + [*map(op_example, sorted(ops.DECLARED)), *map(function_skeleton, FUNCTIONS)]
WORDS = ["steps", "sections", "buffers", "blocks", "matrix", "let", "name", "when", "expect_error", "use", "repeat"]
WORDS += ["out", "init", "type", "text", "count", "title", "include", "source", "skip", "0", "g", "data", "n", ""]
WORDS += ["hipFree", "hipErrorNope", "any", "a -> b", "x[i]", "x[1:2]", "function('f')", "sum(", "a\0b", "int*", "é"]
VALUES = st.recursive(
    st.sampled_from([*WORDS, 0, 1, -1, 1.0, 2.5, 10**17, True]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2),
    max_leaves=4,
)
PIECES = [*"{}[]:,-#&*!|>'\"%@?\t\n \\\0\xa0\u2028", ": ", "- ", "<<: ", "*buffers", "---\n", "null", "010", "\n  "]


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


@st.composite
def changed_values(draw):
    data = copy.deepcopy(parse(draw(st.sampled_from(SAMPLES)), "case.yaml").data)
    for _ in range(draw(st.integers(1, 2))):
        holder, key = draw(st.sampled_from(list(places(data))))
        match draw(st.sampled_from(["replace", "replace", "remove", "rename", "add"])):
            case "remove" if len(data) > 1:
                del holder[key]
            case "rename" if isinstance(holder, dict):
                holder[draw(st.sampled_from(WORDS))] = holder.pop(key)
            case "add" if isinstance(holder, dict):
                holder[draw(st.sampled_from(WORDS))] = draw(VALUES)
            case _:
                holder[key] = draw(VALUES)
    return data


@st.composite
def changed_texts(draw):
    text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(st.sampled_from(["", *PIECES])) + text[start + draw(st.integers(0, 6)) :]
    return text


def assert_a_case_or_a_diagnostic(text):
    try:
        case = load_text(text, "case.yaml")
    except InvalidCaseError as error:
        assert error.problems
        for problem in error.problems:
            assert 1 <= problem.location.line <= text.count("\n") + 2
            assert problem.message
    else:
        assert pickle.loads(pickle.dumps(case)).scenarios  # as a worker gets it


def test_the_samples_are_valid():
    assert all(load_text(text, "case.yaml").scenarios for text in set(SAMPLES))


@SEEDED
@given(changed_texts())
def test_any_slip_of_the_keyboard(text):
    assert_a_case_or_a_diagnostic(text)


@SEEDED
@given(changed_values())
def test_any_value_in_any_place(data):
    text = json.dumps(data, indent=1)
    assert_a_case_or_a_diagnostic(text)
    with contextlib.suppress(InvalidCaseError):
        validate(parse(text, "case.yaml"), "case", problems := Complaints())
    assert STOCK.is_valid(data) == (not problems)


@settings(SEEDED, max_examples=100)
@given(st.binary(max_size=40) | st.text(max_size=40).map(str.encode) | st.binary(max_size=9).map(b"\xff\xfe".__add__))
def test_any_bytes(loaded, content):
    assert loaded(content).problems


def test_the_schema_is_plain_draft_7():
    Draft7Validator.check_schema(STOCK.schema)


def test_the_schema_is_not_stale():
    is_current = schema.PATH.read_text() == schema.text()
    assert is_current, "run: python -m hipspec.language"


@pytest.mark.parametrize("area", ["regressions", "graph"])
def test_a_stock_validator_accepts_bundled_cases(area):
    files = sorted((Path(__file__).parents[2] / "cases" / area).glob("*.yaml"))
    assert files
    for file in (file for file in files if ".blocks." not in file.name):
        STOCK.validate(parse(file.read_text(), str(file)).data)
