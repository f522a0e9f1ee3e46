import itertools
import random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hipspec.fuzz.graphs import NodeWork
from hipspec.fuzz.history import BugHistory, Verdict
from hipspec.fuzz.moves import random_program
from hipspec.fuzz.programs import programs
from hipspec.fuzz.script import Move, Script
from hipspec.fuzz.shrink.drafts import render
from hipspec.language import load_text

DRIVER_MEMSET = """
    title: A valid call
    buffers: {data: {memory: device, dtype: uint8, count: 64}}
    steps:
      - create_graph: g
      - hipCtxGetCurrent: {ctx: {out: context}}
      - hipDrvGraphAddMemsetNode:
          phGraphNode: {out: node}
          hGraph: g
          dependencies: nullptr
          numDependencies: 0
          memsetParams: {dst: data, value: 7, elementSize: 1, width: 64, height: 1}
          ctx: context
      - check_graph: {node_count: 1}
"""


def fuzz(hipspec, generator, *arguments, alone=("-j1", "--no-other-runtimes")):
    patience = ("--timeout", "60", "--shrink-time", "300")
    outcome = hipspec("fuzz", generator, *arguments, *hipspec.target_options, *alone, *patience)
    files = sorted((hipspec.folder / "findings").glob("*"))
    return outcome, {file.name: yaml.safe_load(file.read_text()) for file in files}


def ops(case):
    return [next(iter(step)) for step in case["steps"]]


def test_misuse_finds_the_null_crash_of_an_old_release(hipspec):
    valid = hipspec.write("case.yaml", DRIVER_MEMSET)
    outcome, found = fuzz(hipspec, "misuse", valid, "--rocm", "6.1.0", "--change", "null", alone=["-j2"])
    assert "Perhaps new: passes on 7.2.4, 6.4.3, 6.3.3" in outcome.output
    assert outcome.code == 1, outcome.output
    case = found["finding_hipDrvGraphAddMemsetNode_memsetParams_null.yaml"]
    assert ops(case) == ["create_graph", "hipCtxGetCurrent", "hipDrvGraphAddMemsetNode"]
    assert case["steps"][-1]["hipDrvGraphAddMemsetNode"]["memsetParams"] == "nullptr"
    assert hipspec.run_paths("findings/finding_hipDrvGraphAddMemsetNode_memsetParams_null.yaml").statuses == ["pass"]


def test_a_crash_is_grouped_and_listed_apart_where_no_error_is_documented(hipspec, faulty):
    step = "hipDeviceGetStreamPriorityRange: {leastPriority: nullptr, greatestPriority: {out: a}}"
    case = hipspec.write("case.yaml", f"title: t\nsteps: [{step}, {step}]")
    outcome, found = fuzz(hipspec, "misuse", case, *faulty("hipDeviceGetStreamPriorityRange=crashes_on_null"))
    assert outcome.code == 0, outcome.output
    assert list(found) == ["undocumented_hipDeviceGetStreamPriorityRange_greatestPriority_null.yaml"]
    assert "met 2 times" in outcome.output


def test_a_crash_that_a_fresh_process_does_not_repeat_is_no_finding(hipspec, faulty):
    case = hipspec.write("case.yaml", "title: t\nsteps: [hipInit: {flags: 0}]")
    outcome, found = fuzz(hipspec, "misuse", case, *faulty("hipInit=crashes_at_third_call"))
    assert (outcome.code, found) == (0, {}), outcome.output
    assert "1 not confirmed" in outcome.output


def test_misuse_of_only_failing_cases_is_refused(hipspec):
    outcome, _ = fuzz(hipspec, "misuse", hipspec.write("case.yaml", "title: t\nsteps: [hipInit: {flags: 5}]"))
    assert (outcome.code, "nothing was tried" in outcome.output) == (2, True), outcome.output


@pytest.mark.parametrize(
    ("function", "move", "most_steps"),
    [("hipGraphRemoveDependencies", "remove_edge", 6), ("hipGraphExecKernelNodeSetParams", "set_params", 8)],
)
def test_programs_find_and_shrink_a_call_that_does_nothing(hipspec, faulty, function, move, most_steps):
    outcome, found = fuzz(hipspec, "programs", "--seed", 745, "--count", 50, "-x", *faulty(f"{function}=ignored"))
    assert outcome.code == 1, outcome.output
    [case] = found.values()
    assert move in ops(case)
    assert len(case["steps"]) <= most_steps
    assert hipspec.run_paths("findings").statuses == ["pass"]  # its checks are right, so only the fault fails it


def test_programs_pass_on_a_sound_runtime_and_stop_at_the_count(hipspec):
    outcome, found = fuzz(hipspec, "programs", "--seed", 2, "--count", 8, alone=["-j3"])
    assert (outcome.code, found) == (0, {}), outcome.output
    assert "(8 pass)" in outcome.output


@pytest.mark.parametrize(
    ("runtime", "verdicts", "is_new"),
    [
        ("HIP 7.2.53211", {"6.4.3": "PASSES", "6.3.3": "SAME"}, True),
        ("HIP 7.2.53211", {"6.4.3": "OTHER", "6.3.3": "SAME", "6.1.0": "PASSES"}, False),
        ("HIP 7.2.53211", {"7.2.4": "SAME", "6.4.3": "PASSES"}, False),
        ("HIP 6.4.43484", {"7.2.4": "PASSES", "6.3.3": "UNKNOWN"}, None),
    ],
)
def test_a_finding_is_new_if_the_release_before_passes_it(runtime, verdicts, is_new):
    assert BugHistory(runtime, {version: Verdict[name] for version, name in verdicts.items()}).is_new is is_new


def test_work_that_would_race_is_not_allowed():
    write, read = NodeWork("memset", "a"), NodeWork("memcpy", "p", "a")
    script = Script([Move("second_device", ()), Move("enqueue", ("s0", write))])
    assert not script.make(Move("enqueue", ("s1", read)))
    assert script.make(Move("enqueue", ("nullptr", read)))
    assert not script.make(Move("enqueue", ("far", read)))
    assert script.make(Move("wait", ("far", "nullptr")))
    assert script.make(Move("enqueue", ("far", read)))
    assert not script.make(Move("enqueue", ("far", write)))  # it has no access to that memory


def test_a_variable_whose_text_holds_a_name_stays_text():
    draft = {"title": "t", "matrix": {"n": [1]}, "env": {"A": "-n 3", "B": "n"}, "steps": [{"create_stream": "s"}]}
    [scenario] = load_text(render(draft), "case.yaml").scenarios
    assert scenario.environment == {"A": "-n 3", "B": "1"}


def test_a_seed_fixes_the_programs():
    def first(seed):
        return [render(program.draft) for program in itertools.islice(programs(seed), 3)]

    assert first(1) == first(1) != first(2)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6), st.sets(st.integers(0, 60)))
def test_any_part_of_a_program_is_a_valid_case(seed, dropped):
    moves = random_program(random.Random(seed)).moves
    part = Script(move for index, move in enumerate(moves) if index not in dropped)
    assert len(load_text(render(part.draft()), "case.yaml").scenarios) == 1
    assert Script(part.moves).draft() == part.draft()
