"""Races are reported on the first run, and correct programs never are."""

import subprocess
import sys
from pathlib import Path

import pytest

RACES = Path(__file__).with_name("races.yaml")
TWO_WRITERS = """
title: Two writers
buffers:
  word: {memory: device, dtype: int32, count: 1}
steps:
  - repeat:
      times: 2
      steps:
        - create_stream: s
        - memset: {dst: word, value: 1, stream: s}
  - synchronize: device
"""
MARK = "  - {check: 'word[0] == 1', xfail: {reason: a known race}}\n"
ROUND_TRIP = """
title: Order that passes through another process
source: |
  __global__ void put(volatile int* to, int index) { to[index] = 1; }
  __global__ void await(volatile int* flags, int index) { while (!flags[index]) {} }
buffers:
  flags: {memory: device, dtype: int32, count: 2, init: 0}
  word: {memory: device, dtype: int32, count: 1}
steps:
  - hipIpcGetMemHandle: {handle: {out: handle}, devPtr: flags}
  - process:
      named: relay
      steps:
        - hipIpcOpenMemHandle: {devPtr: {out: at}, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
        - launch: {function: await, grid: 1, block: 1, args: [at, 0]}
        - launch: {function: put, grid: 1, block: 1, args: [at, 1]}
  - create_stream: a
  - create_stream: b
  - memset: {dst: word, value: 1, stream: a}
  - launch: {function: put, grid: 1, block: 1, args: [flags, 0], stream: a}
  - launch: {function: await, grid: 1, block: 1, args: [flags, 1], stream: b}
  - memset: {dst: word, value: 2, stream: b}
  - synchronize: b
  - check: word[0] == 2
"""


def line_of(text):
    return next(number for number, line in enumerate(RACES.read_text().splitlines(), 1) if text in line)


def assert_each_ends_as_named(outcome):
    assert len(outcome.results) > 20, outcome.output
    for result in outcome.results:
        if result["status"] != "skip":
            ending = "passes" if result["status"] == "pass" else result["cause"]
            assert result["id"].partition("::")[2].startswith(ending), (result["id"], result["message"])


@pytest.fixture(scope="module")
def outcome(make_hipspec):
    return make_hipspec().run_paths(RACES)


def test_each_section_ends_as_its_name_says(outcome):
    assert_each_ends_as_named(outcome)
    assert outcome.statuses.count("skip") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [*(("--arch", each) for each in ("gfx90a", "gfx942", "gfx1100", "gfx1201")), ("--rocm", "6.4.3")]
)
def test_each_section_ends_the_same_elsewhere(hipspec, options):
    assert_each_ends_as_named(hipspec.run_paths(RACES, *options))


def test_a_race_names_both_steps_the_buffer_and_the_offset(outcome):
    first, second, result = line_of("the first writer"), line_of("the second writer"), outcome.named("two writers")
    assert result["line"] == second
    assert result["message"] == (
        f"race at offset 20001 of buffer 'data' (40000 bytes): kernel put (line {first}) writes it, "
        f"a memset (line {second}) writes it, and nothing orders the two"
    )


def test_a_wrong_value_names_the_work_that_was_not_waited_for(outcome):
    assert f"not waited for: the work of line {line_of('  put: {')}, in line" in outcome.output


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("past pool memory", "at offset 10 of 'p' (10 bytes)"),
        ("after hipFreeAsync", "freed in stream order"),
        ("a graph's allocation", "at offset 16 of"),
        ("fault in a read-only mapping", "may only read"),
    ],
)
def test_a_fault_says_what_is_wrong(outcome, name, words):
    assert words in outcome.named(name)["message"]


@pytest.mark.parametrize("word", ["false", "no", "0"])
def test_a_word_of_denial_is_no_reason_to_allow_races(hipspec, word):
    outcome = hipspec("check", hipspec.write("case.yaml", f"{TWO_WRITERS}allow_races: {word}\n"))
    assert (outcome.code, "takes a reason" in outcome.output) == (2, True)


def test_a_race_can_be_meant_or_known(hipspec):
    texts = {
        "a_plain": TWO_WRITERS,
        "b_meant": TWO_WRITERS + "allow_races: both write the same value\n",
        "c_known": TWO_WRITERS + MARK,
        "d_known_too_late": TWO_WRITERS + "  - check: word[0] == 1\n" + MARK,
    }
    outcome = hipspec.run_paths(*(hipspec.write(f"{name}.yaml", text) for name, text in texts.items()))
    assert [outcome.named(f"{name}.yaml")["status"] for name in texts] == ["fail", "pass", "xfail", "fail"]


def test_order_may_pass_through_another_process(hipspec):
    outcome = hipspec.run(ROUND_TRIP)
    assert outcome.statuses == ["pass"], outcome.output


@pytest.mark.parametrize(("count", "wrong_count"), [(40, 6), pytest.param(500, 60, marks=pytest.mark.slow)])
def test_generated_programs_are_reported_only_without_a_needed_wait(hipspec, count, wrong_count):
    """A failure ends its worker, which makes wrong programs dear."""
    subprocess.run([sys.executable, RACES.with_name("stream_programs.py"), str(count)], cwd=hipspec.folder, check=True)
    right = hipspec.run_paths("right.yaml")
    assert right.statuses == ["pass"] * count, right.output
    wrong = hipspec.run_paths(*(f"wrong.yaml::{seed}" for seed in range(wrong_count)))
    missed = [result["id"] for result in wrong.results if result["cause"] != "race"]
    assert len(wrong.results) == wrong_count
    assert len(missed) <= 0.02 * wrong_count, missed
