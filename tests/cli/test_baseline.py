"""Baselines: what they excuse, and how `hipspec baseline` writes them."""

import json
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from hipspec.diagnostics import InvalidCaseError
from hipspec.reports import result_file
from hipspec.results import Status, Symptom
from hipspec.session.baseline import Baseline
from hipspec.session.baseline.file import Entry, dump

NUMBERS = "title: Numbers\nsteps:\n  - check: n >= 3\nmatrix: {n: arange(12)}\n"
STEPS = """
    title: Steps
    matrix: {n: arange(5)}
    let: {first: %d}
    steps:%s
      - hipSetDevice: {deviceId: 99 if n == 1 else 0}
      - let: {wrong: n == first}
      - check: not wrong
      - let: {wrong: n == 2}
      - check: not wrong
      - check: n != 3
        xfail: {when: n == 3, reason: marked}
"""
ODD_TEXTS = [
    "null",
    "010",
    "~",
    "1e999",
    "a (b",
    "x: y #z",
    "[{'\"",
    "<<a",
    "\xa0é:\xa0😀",
    "a\nb\x85\u2028\x1b",
    "k " * 900 + "k",
]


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
    "line",
    [
        "b:",
        "a: again",
        "b: {status: pass, reason: x}",
        "b: {reason: x, why: y}",
        "b: [x]",
        "b: []",
        "b: {race: true}",
        "b: {reason: x, race: no}",
        "b: c: d",
        "b:\xa0c\n  d: e",
    ],
)
def test_a_bad_baseline_is_refused_at_its_line(tmp_path, line):
    (tmp_path / "known.yaml").write_text(f"a: fine\n{line}\n")
    with pytest.raises(InvalidCaseError, match=r"known\.yaml:2:"):
        Baseline.read(str(tmp_path / "known.yaml"))


def test_a_generated_baseline_holds_each_symptom_wherever_it_is_used(hipspec, in_process, monkeypatch):
    def run(*arguments):
        code, output = in_process("run", *arguments, *hipspec.target_options, "--no-xfail", "--json", "r.json")
        return code, [result["status"] for result in json.loads(Path("r.json").read_text())["results"]], output

    hipspec.write("cases/a.yaml", STEPS % (0, ""))
    assert run("cases")[1] == ["fail"] * 4 + ["pass"]
    assert in_process("baseline", "r.json", "-o", "ci/known.yaml")[0] == 0
    known = yaml.safe_load(Path("ci/known.yaml").read_text())
    assert known["cases/a.yaml[n=1]"] == {
        "status": "fail",
        "cause": "wrong code",
        "step": "hipSetDevice: {deviceId: 99 if n == 1 else 0}",
        "call": "hipSetDevice",
        "code": "hipErrorInvalidDevice",
    }
    assert known["cases/a.yaml[n=3]"]["reason"] == "marked"

    # Lines are added, n=0 is fixed, and n=2 now fails at an earlier step that reads the same.
    hipspec.write("cases/a.yaml", STEPS % (2, "\n      # new\n      - create_graph: g"))
    monkeypatch.chdir("ci")
    code, statuses, output = run("../cases/./a.yaml", "--baseline", "known.yaml")
    assert (code, statuses) == (1, ["xpass", "xfail", "fail", "xfail", "pass"])
    rerun = next(shlex.split(line.partition("rerun:")[2]) for line in output.splitlines() if "rerun:" in line)
    code, output = in_process(*rerun[1:])
    assert (code, "stale baseline entry" in output) == (1, True)

    assert in_process("baseline", "r.json", "-o", "known.yaml")[1].endswith("3 scenarios: 1 changed, 1 removed\n")
    monkeypatch.chdir("../cases")
    assert run(".", "--baseline", str(hipspec.folder / "ci/known.yaml"))[:2] == (0, ["pass", *["xfail"] * 3, "pass"])


def test_a_listed_race_covers_only_the_checks_after_its_step(hipspec):
    case = "title: t\nmatrix: {n: [1, 2]}\nsteps: [check: n != 1, hipInit: {flags: 0}, check: n != 2]"
    entry = "{cause: race, step: 'hipInit: {flags: 0}'}"
    hipspec.write("known.yaml", f"case.yaml[n=1]: {entry}\ncase.yaml[n=2]: {entry}\n")
    assert hipspec.run(case, "--baseline", "known.yaml").statuses == ["fail", "xfail"]


def test_no_xfail_shows_the_failure_behind_a_stale_mark(hipspec):
    case = """
        title: Two marks
        matrix: {n: [0, 1]}
        steps:
          - {check: n >= 0, xfail: {reason: stale}}
          - {check: n == 0, xfail: {when: n == 1, reason: real}}
    """
    outcome = hipspec.run(case, "--no-xfail")
    assert [(result["status"], result["reason"]) for result in outcome.results] == [("pass", ""), ("fail", "real")]


@pytest.fixture
def results(hipspec):
    """Writes a result file for the rows of NUMBERS."""

    def write(name, runtime="1", **rows):
        hipspec.write("case.yaml", NUMBERS)
        records = [
            {"id": f"case.yaml[n={row[1:]}]", "file": "case.yaml", "status": status, "step": "s", "cause": "check"}
            for row, status in rows.items()
        ]
        return hipspec.write(name, json.dumps({"format": 1, "target": {"runtime": runtime}, "results": records}))

    return write


def test_an_update_keeps_what_people_wrote(hipspec, in_process, results):
    before = """
        # Ask the runtime team.
        case.yaml[n=0]: fixed by now
        ./case.yaml[n=1]: "bug #1"  # since 6.1
        case.yaml[n=2]: {reason: sometimes, race: true, step: other}
        case.yaml[n=3]: {reason: not run}
        case.yaml[n=4]: {reason: wide, cause: check}
        case.yaml[n=99]: row removed
        # The end
    """
    hipspec.write("known.yaml", before)
    first = results("1.json", n0="pass", n1="crash", n2="pass", n4="fail", n5="fail", n6="xfail")
    assert in_process("baseline", first, results("2.json", n5="pass"), "-o", "known.yaml")[0] == 0
    text = Path("known.yaml").read_text()
    assert yaml.safe_load(text) == {
        "./case.yaml[n=1]": {"reason": "bug #1", "status": "crash", "cause": "check", "step": "s"},
        "case.yaml[n=2]": {"reason": "sometimes", "status": "fail", "step": "other", "race": True},
        "case.yaml[n=3]": {"reason": "not run", "status": "fail"},
        "case.yaml[n=4]": {"reason": "wide", "status": "fail", "cause": "check"},
        "case.yaml[n=5]": {"status": "fail", "cause": "check", "step": "s", "race": True},
    }
    assert "# Ask the runtime team.\n# since 6.1\n./case.yaml[n=1]:" in text
    assert text.endswith("# The end\n")
    assert in_process("baseline", first, "-o", "known.yaml")[1].endswith("no change\n")
    assert Path("known.yaml").read_text() == text

    Path("case.yaml").unlink()  # as where only the results were downloaded
    in_process("baseline", first, "-o", "known.yaml")
    assert "not run" in Path("known.yaml").read_text()


@pytest.mark.parametrize("text", [NUMBERS, "name: value\n", "prose\n", '{"format": 1, "results": []}'])
def test_another_file_is_not_taken_for_a_baseline(hipspec, in_process, results, text):
    assert in_process("baseline", results("1.json", n0="fail"), "-o", hipspec.write("other", text))[0] == 2
    assert Path("other").read_text() == text


def test_a_failure_with_no_symptom_on_record_gets_an_entry_that_opens(hipspec, in_process):
    failure = {"id": "a.yaml", "file": "a.yaml", "status": "fail", "message": "not true"}
    hipspec.write("old.json", json.dumps({"format": 1, "target": {}, "results": [failure]}))
    assert [in_process("baseline", "old.json", "-o", "known.yaml")[0] for _ in range(2)] == [0, 0]
    assert yaml.safe_load(Path("known.yaml").read_text()) == {"a.yaml": {"reason": "not true", "status": "fail"}}


def test_a_baseline_is_for_one_runtime(in_process, results):
    code, output = in_process("baseline", results("1.json", n0="fail"), results("2.json", "2", n0="pass"), "-o", "k")
    assert (code, "different targets" in output, Path("k").exists()) == (2, True, False)


def test_any_text_is_read_as_it_was_written(tmp_path):
    entries = {text: (Entry(Symptom(Status.FAIL, step=text), text.strip()),) for text in ODD_TEXTS}
    (tmp_path / "known").write_text("".join(dump(entries, {})), encoding="utf-8")
    read = Baseline.read(tmp_path / "known").entries
    assert {key: (entry.symptom.step, entry.reason) for key, (entry,) in read.items()} == {
        text: (text, text.strip()) for text in ODD_TEXTS
    }


def test_a_baseline_of_the_first_release_opens_whole(tmp_path):
    reasons = ["null", "010", "~", "true", "1e999", "a (b", "see:\xa0this"]
    lines = [f"a.yaml::it's#{n}[x=(1,{n})]: {{reason: {reason}}}" for n, reason in enumerate(reasons)]
    lines += [f"a.yaml[n={n}]: {'a long reason ' * 40}" for n in range(9000)]  # past both limits of a case
    (tmp_path / "known").write_text("\n".join(lines), encoding="utf-8")
    entries = list(Baseline.read(tmp_path / "known").entries.values())
    assert ([entry.reason for (entry,) in entries[: len(reasons)]], len(entries)) == (reasons, len(lines))


def test_files_of_the_first_release_still_work(hipspec, in_process):
    shutil.copytree(Path(__file__).with_name("first_release"), hipspec.folder, dirs_exist_ok=True)
    outcome = hipspec.run_paths("case.yaml", "--baseline", "known.txt", "--trace", "--json", "new.json")
    assert [result["message"] for result in outcome.results] == ["", "null", "a mark", "010"]
    assert outcome.code == 0
    code, output = in_process("diff", "old.json", "new.json")
    assert (code, "Still known: 3 scenarios" in output, "Different calls" in output) == (0, True, False)
    assert list(result_file.read("old.json").results)[2].expected_failure == (Status.FAIL, "not true: n == 0")
    assert in_process("baseline", "old.json", "-o", "known.txt")[0] == 0
    assert yaml.safe_load(Path("known.txt").read_text())["case.yaml[n=99]"] == {
        "reason": "010",
        "status": "fail",
        "call": "hipSetDevice",
        "code": "hipErrorInvalidDevice",
    }
