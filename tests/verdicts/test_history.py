"""No verdict depends on what ran before, and a launcher's verdict is never lost."""

import pytest

KNOWN = """
title: A known end
timeout: 2
sections:
  - name: first
    steps:
      - create_stream: s
  - name: crash
    steps:
      - {check: "peek(8, 'int') == 0", xfail: {reason: known, status: crash}}
  - name: hang
    steps:
      - create_stream: s
      - hold_stream: s
      - {synchronize: s, xfail: {reason: known, status: timeout}}
"""


def test_a_failure_that_needs_an_earlier_scenario_is_red_and_says_so(hipspec):
    outcome = hipspec.run("""
        title: The runtime numbers captures for the whole process
        matrix: {turn: [1, 2]}
        steps:
          - create_stream: s
          - begin_capture: s
          - hipStreamGetCaptureInfo: {stream: s, pCaptureStatus: {out: status}, pId: {out: number}}
          - check: number == 1
    """)
    assert (outcome.code, outcome.statuses) == (1, ["pass", "error"]), outcome.output
    second = outcome.results[1]
    assert (second["cause"], dict(second["details"])["ran after"]) == ("history", "case.yaml[turn=1]")
    assert "depends on what ran before" in outcome.output


def test_a_worker_is_replaced_after_every_failure(hipspec):
    case = "title: t\nmatrix: {n: [1, 2, 3]}\nsteps:\n  - check: n == 3\n"
    outcome = hipspec.run(case, "--launcher", "sh -c 'echo >> started; exec \"$@\"' sh")
    assert outcome.statuses == ["fail", "fail", "pass"]
    assert (hipspec.folder / "started").read_text() == "\n" * 3


@pytest.mark.parametrize("end", ["crash", "hang"])
def test_a_launchers_verdict_outlives_a_known_end(hipspec, end):
    hipspec.write("case.yaml", KNOWN)
    launcher = "sh -c '\"$@\"; echo 2 errors found; exit 7' sh"
    outcome = hipspec.run_paths(f"case.yaml::{end}", "--launcher", launcher)
    assert (outcome.code, outcome.statuses) == (1, ["xfail"]), outcome.output
    assert "2 errors found" in outcome.report["notes"][0]["output"]


def test_a_known_end_takes_no_other_scenarios_verdict_with_it(hipspec):
    outcome = hipspec.run(KNOWN, "--launcher", "sh -c '\"$@\" && echo clean' sh")
    assert (outcome.code, outcome.statuses) == (0, ["pass", "xfail", "xfail"]), outcome.output
    [verdict] = [note for note in outcome.report["notes"] if "clean" in note["output"]]
    assert verdict["message"].endswith("after case.yaml::first")
