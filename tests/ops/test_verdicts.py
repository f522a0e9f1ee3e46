"""The ops give the verdict that each section of verdicts.yaml has in its name."""

from pathlib import Path

import pytest

from hipspec.language import load

CASE = Path(__file__).with_name("verdicts.yaml")
NAMES = [scenario.name for scenario in load([str(CASE)]).cases[0].scenarios]


@pytest.fixture(scope="module")
def outcome(make_hipspec):
    return make_hipspec().run_paths(CASE)


@pytest.mark.parametrize("name", NAMES)
def test_verdict(outcome, name):
    status, _, message = name.partition(",")[0].partition(" ")
    result = outcome.named(f"::{name}")
    assert (result["status"], message in result["message"]) == (status, True), result["message"]
