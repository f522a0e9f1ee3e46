"""The stated limits hold, and are stated."""

import re
from pathlib import Path

import pytest

from hipspec.document import complaints, reader
from hipspec.executor.run import MAX_TURNS
from hipspec.executor.runtime import HOLD_FLAGS
from hipspec.expressions import limits
from hipspec.language import matrix, steps
from hipspec.ops.control import MAX_THREADS
from hipspec.ops.processes import MAX_PROCESSES
from hipspec.pool.worker import capture

STEPS = "\nsteps: [create_graph: g]"


def lets(values):
    return "let:\n" + "".join(f"  {value}\n" for value in values) + STEPS


def computed(expression):
    return f'matrix: {{n: "{expression}"}}{STEPS}'


def blocks(levels, uses, innermost="synchronize: device"):
    each = "".join(f"  b{level + 1}: {{steps: [{f'use: b{level}, ' * uses}]}}\n" for level in range(levels))
    return f"blocks:\n  b0: {{steps: [{innermost}]}}\n{each}steps: [use: b{levels}]"


PAST = {
    "bytes": ("#" * reader.MAX_BYTES, "4 MiB"),
    "nesting": (lets([f"a: {'[' * 70}{']' * 70}"]), "64 levels"),
    "endless nesting": (lets([f"a: {'[' * 100_000}"]), "64 levels"),
    "nesting by aliases": (lets(["a0: &a0 1", *(f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(70))]), "64 levels"),
    "aliases": (lets(["a0: &a0 1", *(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(9))]), "150000 values"),
    "aliases of a text": (lets([f"a: &a {'x' * 100_000}", f"b: [{'*a, ' * 100}]"]), "150000 values"),
    "blocks": (blocks(20, 9), "50000 values"),
    "a large block": (blocks(2, 9, f"let: {{a: [{'1, ' * 1000}]}}"), "50000 values"),
    "nested blocks": (blocks(40, 1), "32 levels"),
    "a product": ("matrix: {a: arange(1000), b: arange(1000)}" + STEPS, "200000 scenarios"),
    "sections": (
        "matrix: {a: arange(1000)}\nsections:\n"
        + "".join(f"- {{name: s{n}, steps: [create_graph: g]}}\n" for n in range(201)),
        "200000 scenarios",
    ),
    "names": ("matrix:\n" + "".join(f"  a{n}: [1]\n" for n in range(5000)) + STEPS, "32 names"),
    "an array": (computed("arange(10 ** 12)"), "200000"),
    "an array with no elements": (computed("zeros([10 ** 9, 0])"), "200000"),
    "broadcasting": (computed("arange(10 ** 5)[:, newaxis] + arange(10 ** 5)"), "200000"),
    "many arrays": (computed(f"[{'arange(10 ** 5), ' * 500}]"), "the work"),
    "work for each row": ("matrix: {a: arange(9999), b: '[sum(arange(99999) + a)]'}" + STEPS, "the work"),
    "a power": (computed("[9 ** 9 ** 9]"), "1024 bits"),
    "a shift": (computed("[1 << 10 ** 12]"), "1024 bits"),
    "a literal": (computed(f"[0x{'f' * 5000}]"), "1024 bits"),
    "a long expression": (computed("1" + " " * 10_000 + "+ 1"), "10000 characters"),
    "a deep expression": (computed("-" * 9000 + "1"), "100 levels"),
    "turns": ("steps: [repeat: {times: 1000001, steps: [synchronize: device]}]", "1000000"),
    "threads": ("steps: [threads: {times: 257, steps: [synchronize: device]}]", "256"),
}


@pytest.mark.parametrize("name", PAST)
def test_past_a_limit(refusals, name):
    text, limit = PAST[name]
    [problem] = refusals(f"title: t\n{text}")
    assert re.search(f"past the limit (of|on) {limit}", problem), problem


def test_a_large_matrix_is_within_the_limits(loaded):
    [case] = loaded("title: t\nmatrix: {a: arange(200), b: arange(a + 1)}" + STEPS).cases
    assert len(case.scenarios) == 200 * 201 // 2
    assert case.scenarios[-1].name == "[a=199,b=199]"


@pytest.mark.parametrize("step", ["destroy: x{}", "nothing{}: 1", "destroy:"])
def test_checking_stops_after_many_problems(refusals, step):
    problems = refusals("title: t\nsteps:\n" + "".join(f"- {step.format(n)}\n" for n in range(1000)))
    assert len(problems) == complaints.MAX_PROBLEMS + 1
    assert "checking stops after 50 problems" in problems[-1]


def test_output_is_cut_for_reports(hipspec):
    line = "x" * 99 + "\\n"
    source = f'__global__ void say() {{ printf("{line * 20}"); }}'
    step = "launch: {function: say, grid: 1, block: 64}"
    result = hipspec.run(f"title: t\nsource: |\n  {source}\nsteps:\n- {step}\n- check_output: {{contains: y}}").result
    assert f"[{64 * 2000 - capture.REPORTED} characters left out]" in result["output"]
    assert len(result["output"]) < capture.REPORTED + 100


def test_the_docs_state_each_limit():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text()
    numbers = (
        *(reader.MAX_NODES, reader.MAX_DEPTH, steps.MAX_NESTING, steps.MAX_REUSED_NODES),
        *(matrix.MAX_SCENARIOS, matrix.MAX_NAMES, matrix.MAX_ID_CHARACTERS, matrix.MAX_WORK),
        *(limits.MAX_LENGTH, limits.MAX_DEPTH, complaints.MAX_PROBLEMS),
        *(MAX_TURNS, MAX_THREADS, MAX_PROCESSES, HOLD_FLAGS, limits.MAX_ELEMENTS, limits.MAX_ELEMENTS),
        *(limits.MAX_INTEGER_BITS, limits.MAX_WIDE_ELEMENTS),
    )
    assert re.findall(r"\| ([\d,]+(?: [KM]iB)?) \|$", page, re.MULTILINE) == [
        f"{reader.MAX_BYTES >> 20} MiB",
        *(f"{number:,}" for number in numbers),
        f"{capture.CAPACITY >> 20} MiB",
        f"{capture.REPORTED >> 10} KiB",
    ]
