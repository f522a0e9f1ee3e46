"""What each report says of a known bug and of a fixed one, and how it names files for CI servers."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hipspec.cli import main

CASE = "title: Known\nmatrix: {n: [1, 2]}\nsteps:\n  - check: n == 1\n"
FIXED = "fixed in this runtime: an old bug"


@pytest.fixture(scope="module")
def run(make_hipspec):
    hipspec = make_hipspec()
    hipspec.write("known", "graph/v1.2.yaml[n=2]: the reason")
    outcome = hipspec.run_paths(hipspec.write("graph/v1.2.yaml", CASE), "--baseline", "known")
    assert outcome.statuses == ["pass", "xfail"]
    return outcome


@pytest.fixture
def merged(run, tmp_path, monkeypatch, capsys):
    (tmp_path / "tests").mkdir()
    monkeypatch.chdir(tmp_path / "tests")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    results = [run.results[0] | {"message": FIXED}, run.results[1]]
    Path("r.json").write_text(json.dumps(run.report | {"results": results}))
    assert main(["merge", "r.json", "--junit", "r.xml", "--html", "r.html", "--github"]) == 0
    return capsys.readouterr().out


def test_the_terminal(run, merged):
    for output in (run.output, merged):
        assert "1 xfail: the reason\n          fail: not true: n == 1\n" in output
    assert f"1 pass: {FIXED}\n" in merged


def test_github(merged):
    fixed, known = (line for line in merged.splitlines() if line.startswith("::notice "))
    assert fixed.endswith(FIXED)
    assert known.startswith("::notice file=tests/graph/v1.2.yaml,line=4,")
    assert known.endswith("::the reason (fail: not true: n == 1)")


def test_junit_and_the_page(run, merged):
    suite = ElementTree.parse("r.xml").find("testsuite")
    fixed, known = suite.findall("testcase")
    assert fixed.findtext("system-out").strip() == FIXED
    assert known.find("skipped").get("message") == "xfail: the reason (fail: not true: n == 1)"
    assert known.get("classname") == "graph.v1_2"
    assert f"{suite.get('timestamp')}+00:00" == run.report["started"]
    assert suite.find(".//property[@name='command']").get("value").startswith("hipspec merge r.json")
    page = Path("r.html").read_text()
    assert all(text in page for text in (FIXED, '["fail","not true: n == 1"]', run.report["started"], "hipspec merge"))


def test_diff_sees_through_an_xfail(run, merged, capsys):
    crashes = run.results[1] | {"details": [["crash", "the worker died"]]}
    Path("new.json").write_text(json.dumps(run.report | {"results": [run.results[0], crashes]}))
    assert main(["diff", "r.json", "new.json"]) == 1
    assert "fail -> crash" in capsys.readouterr().out
