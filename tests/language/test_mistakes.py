"""Each mistake gets one message, at its place, that says what to do."""

import re

import pytest

STEPS = "steps: [create_graph: h]\n"
# The step under test is on line 6.
BEFORE = """\
title: A mistake
buffers:
  a: {memory: host, dtype: int32, count: 4}
steps:
  - create_graph: g
"""


def assert_one(problems, expected):
    """In `expected`, ... stands for any text."""
    assert len(problems) == 1, problems
    assert re.match(".*".join(map(re.escape, expected.split(" ... "))), problems[0]), problems[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "1:1: the file is empty"),
        ("# only a comment\n---\n", "1:1: the file is empty"),
        ("- create_graph: g\n", "1:1: a case takes a map, not a list"),
        (STEPS, "1:1: a case needs title"),
        ("title: t\n", "1:1: a case: give at least one of steps, sections"),
        (f"```yaml\ntitle: t\n{STEPS}```\n", "1:1: this is a code fence"),
        ("title: a: b\n" + STEPS, "1:9: invalid YAML ... put quotes around a value that has ': '"),
        (f"title: t\n{STEPS}---\ntitle: u\n{STEPS}", "3:1: a file holds one case"),
    ],
)
def test_in_a_file(refusals, text, expected):
    assert_one(refusals(text), expected)


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("steps: []", "2:8: steps must not be empty"),
        ("steps:", "2:1: 'steps' has no value"),
        ("steps:\n  -check: 1 == 1", "3:3: steps takes a list ... a dash and a space"),
        ("steps: [create_graph: 'g{', run_graph: {}]", "2:23: 'g{' is no name"),
        ("steps: [create_grap: g, run_graph: {}]", "2:9: there is no op 'create_grap'"),
        ("steps: [run_graph: {}]", "2:20: say which `graph`"),
        ("sections: []", "2:11: sections must not be empty"),
        ("sections: [name: a]", "2:12: a section needs steps"),
        ("sections:\n" + "- {name: a, steps: [create_graph: g]}\n" * 2, "4:10: the section of line 3 has this name"),
        ("matrix: {}", "2:9: matrix must not be empty"),
        ("matrix: {n: []}", "2:13: n must not be empty"),
        ("matrix: {n: arange(0)}", "2:13: a matrix takes a list with at least one value"),
        ("matrix: {n: [1, 1]}", "2:13: 1 is in this matrix twice"),
        ("matrix: {n: arange(device_count)}", "2:13: a matrix is expanded before there is a runtime"),
        ("matrix: {n: [hipMemcpyDefalt]}", "2:14: ... did you mean 'hipMemcpyDefault'?"),
        ("matrix: {T: [int33]}\nbuffers: {a: {memory: host, dtype: T, count: 1}}", "2:14: there is no dtype 'int33'"),
        ("buffers: {a: {memory: gpu, dtype: int8, count: 1}}", "2:23: ... choose from device, host, pinned"),
        ("buffers: {a: {memory: host, dtype: float, count: 1}}", "2:36: ... did you mean 'float32'?"),
        ("buffers: {a: {memory: host, dtype: int8, count: 0}}", "2:49: count must be at least 1"),
        ("timeout: 5s", "2:10: timeout takes a number, not '5s'"),
        ("timeout: 1e999", "2:10: 1e999 is too large"),
        ("tags: graph, memory", "2:7: this is one tag; for several, write [graph, memory]"),
        ("skip: {reason: always}", "2:7: skip needs when"),
        ("kernels: comon.hip", "2:10: ... did you mean 'common.hip'?"),
        ("include: missing.blocks.yaml", "2:10: there is no file"),
        ("include: case.yaml", "2:10: the name of a file of blocks ends in .blocks.yaml"),
        ("blocks: {b: {steps: [use: b]}}\nsteps: [use: b]", "2:27: the block b uses itself"),
        ("blocks: {buffers: {steps: 3}}\nsteps: [use: buffers]", "2:27: steps takes a list"),
        ("let: {x: &x [*x]}", "2:14: no anchor 'x' is complete"),
        ("let: {<<: 3}", "2:7: << takes a map"),
        # At the wrong depth.
        ("check: 1 == 1", "2:1: ... it belongs in a step"),
        ("expect_error: any", "2:1: ... it belongs in a step"),
        ("reason: a bug", "2:1: ... it belongs inside skip or xfail"),
        ("init: 3", "2:1: ... it belongs inside a buffer"),
        ("sections: [{name: a, timeout: 1, steps: [create_graph: g]}]", "2:22: ... it belongs at the top of the case"),
    ],
)
def test_in_a_key(refusals, key, expected):
    assert_one(refusals(f"title: t\n{key}\n{'' if re.search('^(steps|sections)', key, re.M) else STEPS}"), expected)


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        # A repeated key names both lines.
        ("check: a == 1\n    check: a == 2", "7:5: 'check' is given twice, on line 6 and here"),
        ("check_buffer: {buffer: a, equals: 1, equals: 2}", "6:42: 'equals' is given twice"),
        ("check: a == 1\n    destroy: g", "7:5: a step has exactly one op; is a dash missing"),
        ("when: true", "6:5: a step has exactly one op"),
        # A key at the wrong depth says where it belongs.
        ("create_stream: s\n    flags: 1", "7:5: 'flags' belongs inside create_stream"),
        ("create_stream: {name: s, expect_error: any}", "6:30: 'expect_error' belongs beside the op"),
        ("add_node: {name: n, memset: {dst: a, value: 1, after: n}}", "6:52: 'after' belongs inside add_node"),
        ("add_node: {name: n, empty: {}, dst: a}", "6:36: 'dst' belongs inside memset or memcpy"),
        ("destroy: g\n    tags: [a]", "7:5: ... it belongs at the top of the case"),
        ("create_stream: {name: s, check: a == 1}", "6:30: ... it belongs in a step of its own"),
        # A value that YAML splits says what was read.
        ("check_buffer: {buffer: a, equals: full(4, 1)}", "6:39: YAML read only 'full(4' ... put quotes"),
        ("check_buffer: {buffer: a, equals: a[0]}", "6:40: ... YAML read 'a' last ... put quotes"),
        ("check_buffer: {buffer: a, equals: 0,5}", "6:41: YAML read equals: 0, and then '5' alone ... put quotes"),
        ("check_buffer: {buffer: a, equals: {n}}", "6:40: YAML read a map ... write n, not {n}"),
        ("launch: {function: f<int, 3>, grid: 1, block: 1}", "6:31: YAML read function: 'f<int', and then '3>'"),
        ("check_output: {lines: [sum: 3]}", "6:28: lines takes text, not a map; put quotes"),
        ("check: [g] == [g]", "6:16: ... put quotes around a whole value"),
        ("create_stream: {name:s}", "6:21: YAML read 'name:s' as one word: put a space after the colon"),
        ("destroy:g", "6:5: ... put a space after the colon"),
        ("create_stream: {name: s\n  - destroy: s", "7:12: ... is the bracket of line 6 closed?"),
        ("destroy: g\n\t- destroy: a", "7:1: this line is indented with a tab"),
        ("destroy: g\n\xa0\xa0- destroy: a", "7:1: this line has a no-break space"),
        ("destroy:\xa0g", "6:5: this line has a no-break space"),
        ("check: !a", "6:12: YAML tags ... write `not`"),
        ("hipFree: {ptr: NULL}", "6:15: ... write nullptr for NULL"),
        ("hipDeviceSynchronize:", "6:5: ... {} for no arguments"),
        ("hipDeviceSynchronize", "6:5: ... `hipDeviceSynchronize: {}`"),
        ("write_buffer: {buffer: a, value: 010}", "6:38: 010 is ambiguous"),
        # Names.
        ("create_grap: h", "6:5: there is no op 'create_grap'; did you mean 'create_graph'?"),
        ("hipMalloc: {ptr: {out: p}, sise: 1}", "6:32: hipMalloc has no key 'sise'; did you mean 'size'?"),
        ("hipMalloc: {ptr: {out: p}}", "6:16: hipMalloc needs size"),
        ("hipFree: {ptr: {init: 0, type: viod*}}", "6:36: there is no C type 'viod'"),
        ("destroy: g\n    expect_error: hipErrorInvalidValu", "7:19: ... did you mean 'hipErrorInvalidValue'?"),
        ("destroy: g\n    expect_error: cudaErrorInvalidValue", "7:19: ... did you mean 'hipErrorInvalidValue'?"),
        ("destroy: g\n    expect_error: g", "7:19: there is no error 'g'"),
        ("destroy: g\n    expect_error: [[any]]", "7:20: expect_error takes"),
        ("destroy: g\n    expect_error: {cuda: any}", "7:20: ... it takes amd, nvidia"),
        ("check: a == 1\n    expect_error: any", "7:5: check has no error to expect"),
        ("create_graph: g", "6:19: 'g' is the graph of line 5 already"),
        ("create_stream: my stream", "6:20: 'my stream' is no name"),
        ("run_graph: a", "6:16: 'a' is no graph: its kind is buffer"),
        ("add_edge: a, g", "6:15: 'a, g' is no edge"),
        ("launch: {function: f, grid: 1, block: 1}", "6:24: the case has no `kernels` and no `source`"),
        ("check_graph: {graph: g}", "6:18: check_graph: give at least one of"),
        ("repeat: {times: 0, steps: [destroy: g]}", "6:21: times must be at least 1"),
        ("repeat: {in: [1], steps: [destroy: g]}", "6:13: repeat needs for beside in"),
        # Expressions.
        ("check: true", "6:12: check takes an expression"),
        ("check: a = 1", "6:12: ... write == to compare"),
        ("check: a == 1 && a == 2", "6:12: ... write and, or, not"),
        ("check: a == 1.0f", "6:12: ... a number takes no suffix"),
        ("check: |\n      a == 1  # first\n      and a == 2", "6:12: an expression holds no comment"),
        ("check: a == xrange(4)", "6:12: there is no function 'xrange'; did you mean 'range'?"),
        ("check: sqrt(a, a) == 1", "6:12: sqrt(x): too many positional arguments"),
        ("check: ptr() == 1", "6:12: ptr(value): missing a required argument"),
        ("check: platform == 'AMD'", "6:12: platform is one of amd, nvidia, never 'AMD'"),
        ("check: platform == amd", "6:12: ... text takes quotes: 'amd'"),
        ("check: hip_version < 6.4", "6:12: hip_version is compared with a tuple"),
        ("check: device.warpsize == 32", "6:12: ... did you mean 'warpSize'?"),
    ],
)
def test_in_a_step(refusals, step, expected):
    assert_one(refusals(f"{BEFORE}  - {step}\n"), expected)


def test_all_problems_come_at_once_and_none_causes_another(refusals):
    text = """\
titel: Many mistakes
timeout: soon
buffers:
  a: {memory: host, dtype: int32}
steps:
  - create_grap: g
  - run_graph: g
  - check: a == b
"""
    assert [problem.split(":")[0] for problem in refusals(text)] == ["1", "2", "4", "6", "8"]


def test_a_problem_in_a_block_is_shown_in_its_file_and_once(loaded, tmp_path):
    (tmp_path / "shared.blocks.yaml").write_text("blocks:\n  b:\n    steps: [destroy: nope]\n")
    [problem] = loaded("title: t\ninclude: shared.blocks.yaml\nsteps: [use: b, use: b]\n").problems
    assert str(problem) == "shared.blocks.yaml:3:22: nothing before this is named 'nope'"
