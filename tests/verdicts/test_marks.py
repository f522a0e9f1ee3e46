"""An xfail covers one step going wrong in one way, and a scenario that tested nothing is no pass."""

from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def marks(make_hipspec):
    return make_hipspec().run(Path(__file__).with_name("marks.yaml").read_text())


def test_each_section_gets_the_status_that_it_names(marks):
    assert len(marks.results) > 25, marks.output
    wrong = {each["id"]: each["status"] for each in marks.results if f"::{each['status']} " not in each["id"]}
    assert not wrong, marks.output


def test_a_known_bug_keeps_what_happened(marks):
    failure, crash = marks.named("xfail at its step"), marks.named("xfail of a crash")
    assert (failure["message"], failure["details"][0]) == ("known", ["fail", "not true: 1 == 2"])
    assert (crash["message"], crash["cause"], crash["phase"]) == ("known", "crash", "steps")
    assert "SIGSEGV" in crash["details"][0][1]


def test_a_mark_above_the_steps_says_where_it_belongs(marks):
    result = marks.named("fail with a mark above the steps")
    assert f"move it beside the step at case.yaml:{result['line']}:" in result["message"]


def test_a_fix_is_reported(marks):
    assert marks.named("pass as a fix")["message"] == "fixed since 5.7: an old bug"


@pytest.mark.parametrize(
    ("mark", "complaint"),
    [
        ("{status: crash}", "needs reason"),
        ("{reason: r, status: crashes}", "did you mean 'crash'"),
        ("{reason: r, code: hipErrorInvalidValu}", "did you mean 'hipErrorInvalidValue'"),
        ("{reason: r, status: crash, code: hipSuccess}", "returns no code"),
        ("{reason: r, last_seen: 7.2.4}", "major and a minor"),
    ],
)
def test_a_bad_mark_is_refused(hipspec, mark, complaint):
    outcome = hipspec("check", hipspec.write("a.yaml", f"title: t\nsteps:\n  - check: 1 == 1\n    xfail: {mark}\n"))
    assert outcome.code == 2
    assert complaint in outcome.output
