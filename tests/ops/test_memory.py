"""Each section of memory.yaml ends with the verdict in its name, at its marked step."""

from pathlib import Path

import pytest

from hipspec.language import load

CASE = Path(__file__).with_name("memory.yaml")
SCENARIOS = load([str(CASE)]).cases[0].scenarios


@pytest.fixture(scope="module")
def outcome(make_hipspec):
    return make_hipspec().run_paths(CASE)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_verdict(outcome, scenario):
    status, _, message = scenario.section.name.partition(",")[0].partition(" ")
    result = outcome.named(f"::{scenario.name}")
    assert (result["status"], message in result["message"]) == (status, True), result["message"]
    assert status == "pass" or CASE.read_text().splitlines()[result["line"] - 1].endswith("# here")
