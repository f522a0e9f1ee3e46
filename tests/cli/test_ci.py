"""Baselines, shards, merging and comparing runs."""

import json

import pytest

from hipspec.cli import main
from hipspec.diagnostics import InvalidCaseError
from hipspec.session.baseline import Baseline

NUMBERS = "title: Numbers\nsteps:\n  - check: n >= 3\nmatrix: {n: arange(12)}\n"


def test_baseline(hipspec):
    hipspec.write("unselected.yaml", NUMBERS)
    baseline = """
        case.yaml[n=0]: too small
        case.yaml[n=1]: {status: crash, reason: it used to crash}
        case.yaml[n=3]: mended since
        case.yaml[n=99]: row removed
        gone.yaml: file removed
        unselected.yaml[n=0]: not part of this run
    """
    outcome = hipspec.run(NUMBERS, "--baseline", hipspec.write("known.yaml", baseline))
    assert outcome.statuses[:5] == ["xfail", "fail", "fail", "xpass", "pass"]
    assert outcome.results[0]["message"] == "too small"
    assert "known.yaml:3:1" in outcome.results[3]["message"]
    assert [note["message"].split(": ")[0] for note in outcome.report["notes"]] == ["known.yaml:4:1", "known.yaml:5:1"]


def test_a_known_crash_does_not_take_the_launchers_verdict_with_it(hipspec):
    case = """
        title: Crashes
        matrix: {n: [0, 1]}
        steps:
          - create_graph: g
          - hipGraphAddMemsetNode:
              {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0, pMemsetParams: 8}
            when: n == 1
    """
    baseline = hipspec.write("known.yaml", "case.yaml[n=1]: {status: crash, reason: a wild pointer}")
    outcome = hipspec.run(case, "--baseline", baseline, "--launcher", "sh -c '\"$@\" && exit 7' sh")
    assert (outcome.code, outcome.statuses) == (1, ["pass", "xfail"]), outcome.output
    assert any("7" in note["message"] and "n=0" in note["message"] for note in outcome.report["notes"])


@pytest.mark.parametrize(
    "line", ["b:", "a: again", "b: {status: pass, reason: x}", "b: {reason: x, why: y}", "b: [x]", "b: c: d"]
)
def test_a_bad_baseline_is_refused_at_its_line(tmp_path, line):
    (tmp_path / "known.yaml").write_text(f"a: fine\n{line}\n")
    with pytest.raises(InvalidCaseError, match=r"known\.yaml:2:"):
        Baseline.read(str(tmp_path / "known.yaml"))


def test_shards_add_up(hipspec, monkeypatch, capsys):
    passing = NUMBERS.replace("3", "0")
    first = hipspec.run(passing, "--shard", "1/2", "--json", "1.json", "--shuffle")
    second = hipspec.run(passing, "--shard", "2/2", "--json", "2.json")
    assert first.results
    assert second.results
    merged = hipspec("merge", "1.json", "2.json", "--json", "all.json")
    assert merged.code == 0, merged.output
    assert sorted(result["id"] for result in merged.results) == sorted(f"case.yaml[n={n}]" for n in range(12))

    monkeypatch.chdir(hipspec.folder)
    report = second.report
    variants = {
        "11 scenarios have one": report | {"results": report["results"][1:]},
        "not those of the plan": report | {"results": [report["results"][0] | {"id": "x"}, *report["results"][1:]]},
        "different targets": report | {"target": report["target"] | {"runtime": "1.0"}},
        "different versions of the cases": report | {"plan": report["plan"] | {"contents": "0"}},
        "more than one result": first.report,
        "shards missing: 2/2": first.report,
    }
    for message, variant in variants.items():
        (hipspec.folder / "other.json").write_text(json.dumps(variant))
        assert main(["merge", "1.json", "other.json"]) == 1
        assert message in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "code", "heading"),
    [
        ("pass", "pass", 0, "regressions: 0"),
        ("pass", "skip", 1, "Regressions"),
        ("pass", "xfail", 1, "Regressions"),
        ("pass", None, 1, "Regressions"),
        ("xfail", "crash", 1, "Regressions"),
        (None, "fail", 1, "Regressions"),
        (None, "pass", 0, "New scenarios"),
        ("crash", "pass", 0, "Fixes"),
        ("xfail", "xpass", 0, "Fixes"),
        ("fail", "crash", 1, "Regressions"),
        ("fail", "timeout", 1, "Regressions"),
        ("crash", "error", 1, "Regressions"),
        ("crash", "fail", 0, "Other changes"),
        ("fail", "skip", 0, "Other changes"),
    ],
)
def test_diff_judges_each_change(tmp_path, capsys, old, new, code, heading):
    for name, status in (("old", old), ("new", new)):
        results = [{"id": "a.yaml", "file": "a.yaml", "status": status}] if status else []
        (tmp_path / name).write_text(json.dumps({"format": 1, "target": {}, "results": results}))
    assert main(["diff", str(tmp_path / "old"), str(tmp_path / "new")]) == code
    assert heading in capsys.readouterr().out


def test_diff_finds_the_first_call_that_differs(hipspec):
    case = "title: Device\nsteps:\n  - create_graph: g\n  - hipSetDevice: {deviceId: %d}\n"
    hipspec.run(case % 0, "--trace", "--json", "old.json")
    hipspec.run(case % 99, "--trace", "--json", "new.json")
    outcome = hipspec("diff", "old.json", "new.json")
    assert outcome.code == 1
    assert "at case.yaml:4\n      old: hipSetDevice(deviceId=0) -> hipSuccess\n" in outcome.output
    assert "new: hipSetDevice(deviceId=99) -> hipErrorInvalidDevice" in outcome.output
