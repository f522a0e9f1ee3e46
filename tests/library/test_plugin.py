"""`pytest --hipspec`, through pytest's own command line."""

import re
import subprocess
import sys

import pytest

CASE = """
title: Every end
sections:
  - {name: good, matrix: {n: [1, 2]}, steps: [check: n > 0]}
  - {name: bad, steps: [check: 1 == 2]}
  - {name: skipped, steps: [skip: {reason: not here}]}
  - {name: known, steps: [{check: 1 == 2, xfail: {reason: a known bug}}]}
  - {name: stale, steps: [{check: 1 == 1, xfail: {reason: gone}}]}
"""
COUNTS = "2 failed, 2 passed, 1 skipped, 1 xfailed"


@pytest.fixture
def run_pytest(hipspec):
    hipspec.write("cases/case.yaml", CASE)
    hipspec.write("test_own.py", "import sys\ndef test_own():\n    assert 'hipspec.session' not in sys.modules\n")

    def run(*arguments):
        plugins = ("-p", "no:hypothesispytest", "-p", "no:anyio")
        command = [sys.executable, "-m", "pytest", *plugins, "-rsx", "--hipspec-target", "virtual", *arguments]
        done = subprocess.run(command, cwd=hipspec.folder, capture_output=True, text=True)
        counts = re.search(r"= (\d.*) in [\d.]+s", done.stdout)
        return done.returncode, counts and counts[1], done.stdout + done.stderr

    return run


def test_each_scenario_is_an_item_and_failures_can_be_run_again(run_pytest):
    code, counts, output = run_pytest("--hipspec", "cases")
    assert (code, counts) == (1, COUNTS), output
    for text in ("not true: 1 == 2", "rerun: hipspec run cases/case.yaml::bad", "not here", "a known bug (fail: not"):
        assert text in output
    assert run_pytest("--hipspec", "cases", "--lf", "--collect-only")[1].startswith("2")


@pytest.mark.slow
def test_xdist_gives_the_same_counts(run_pytest):
    assert run_pytest("--hipspec", "cases", "-n2")[:2] == (1, COUNTS)


def test_pytest_is_unchanged_without_the_option(run_pytest):
    assert run_pytest()[:2] == (0, "1 passed")


def test_a_run_that_tested_nothing_fails(run_pytest):
    code, counts, output = run_pytest("--hipspec", "cases", "-k", "skipped")
    assert (code, counts, "nothing was tested" in output) == (1, "1 skipped, 5 deselected", True)


def test_a_launchers_verdict_fails_the_run(run_pytest):
    launcher = "sh -c '\"$@\"; echo 2 errors found; exit 7' sh"
    code, counts, output = run_pytest(
        "--hipspec", "cases", "cases/case.yaml::good[n=1]", "--hipspec-launcher", launcher
    )
    assert (code, counts, "2 errors found" in output) == (1, "1 passed", True), output


def test_an_invalid_case_runs_nothing(run_pytest, hipspec):
    hipspec.write("cases/typo.yaml", "title: t\nsteps: [chek: x]\n")
    code, counts, output = run_pytest("--hipspec", "cases")
    assert (code, counts, "cases/typo.yaml:2:9" in output) == (pytest.ExitCode.USAGE_ERROR, None, True)
