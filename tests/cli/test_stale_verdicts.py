"""A verdict is kept only while it holds, and a run that tested nothing is not ok."""

import json
import os
import signal
from dataclasses import replace
from pathlib import Path

import pytest

from hipspec.cli import main
from hipspec.events import Finished
from hipspec.hip.runtimes import Installation
from hipspec.hip.target import Target
from hipspec.results import Cause, Result, Run, Status, TargetInfo
from hipspec.session import failures
from hipspec.session.baseline import Baseline
from hipspec.session.conditions import runtime_version
from hipspec.session.selection import Selection
from hipspec.session.watching import edits
from hipspec.system.paths import cache

SKIPS = "title: Skips\nmatrix: {n: arange(8)}\nskip: {when: n >= %d, reason: no}\nsteps:\n  - check: n >= 0\n"
SECOND_FAILS = "title: Rows\nmatrix: {n: arange(3)}\nsteps:\n  - check: n != 1\n"
USES_A_KERNEL = "title: Kernel\nkernels: [k.hip]\nsteps:\n  - launch: {function: k, grid: 1, block: 1, args: []}\n"
INFO = TargetInfo("virtual", "device", "gfx1030", "6.3.3", "/lib", 1)


def test_a_run_that_skips_everything_fails_in_every_report(hipspec):
    outcome = hipspec.run(SKIPS % 0, "--junit", "r.xml", "--html", "r.html", "--github")
    assert outcome.code == 1
    assert "::error title=hipspec::nothing was tested" in outcome.output
    assert "\nnothing was tested" in outcome.output
    for name in ("results.json", "r.xml", "r.html"):
        assert "nothing was tested" in (hipspec.folder / name).read_text()
    assert hipspec("merge", "results.json", "--allow-all-skipped").code == 0
    assert hipspec.run(SKIPS % 0, "--allow-all-skipped").code == 0


def test_merge_judges_shards(hipspec, monkeypatch, capsys):
    def shard(number, first_skipped, name):
        assert hipspec.run(SKIPS % first_skipped, "--shard", f"{number}/2", "--json", name).code == 0

    def merge(*files):
        return main(["merge", *files]), capsys.readouterr().out

    monkeypatch.chdir(hipspec.folder)
    shard(1, 0, "1.json")
    shard(2, 0, "2.json")
    code, output = merge("1.json", "2.json")
    assert (code, "nothing was tested" in output) == (1, True)

    shard(2, 8, "edited.json")
    code, output = merge("1.json", "edited.json")
    assert (code, "different versions of the cases" in output) == (1, True)

    for name in ("1.json", "edited.json"):  # as the first release wrote them
        report = json.loads(Path(name).read_text())
        del report["plan"]["contents"], report["started"], report["command"]
        Path(name).write_text(json.dumps(report))
    assert merge("1.json", "edited.json")[0] == 0


def test_resume_runs_again_under_other_compiler_options(hipspec):
    hipspec.run(SECOND_FAILS, "-x")
    changed = hipspec.run(SECOND_FAILS, "-x", "--resume", env={"HIPRTC_COMPILE_OPTIONS_APPEND": "-O0"})
    assert "0 results kept" in changed.output
    unrelated = hipspec.run(SECOND_FAILS, "--resume", env={"HIPRTC_COMPILE_OPTIONS_APPEND": "-O0", "BUILD_ID": "2"})
    assert "2 results kept" in unrelated.output


def test_resume_keeps_nothing_that_a_launcher_did_not_judge(hipspec):
    assert hipspec.run(SECOND_FAILS, "-x", "--launcher", "env").report["not_run"]
    assert "0 results kept" in hipspec.run(SECOND_FAILS, "--resume", "--launcher", "env").output


@pytest.mark.parametrize("name", ["lib/libamdhip64.so", "lib/libhsa-runtime64.so.1", "include/hip/hip_runtime.h"])
def test_a_runtime_that_was_rebuilt_in_place_is_another(hipspec, name):
    for each in ("lib/libamdhip64.so", name):
        hipspec.write(each, "old")
    os.utime(hipspec.folder / name, (0, 0))
    target = Target("amd", Installation.find(hipspec.folder))
    before = runtime_version(target, INFO)
    assert runtime_version(target, INFO) == before
    hipspec.write(name, "new")
    assert runtime_version(target, INFO) != before


@pytest.mark.parametrize("damage", [b"", b"7", b"null", b"[[]]", b"\xff", b"[" * 100_000], ids=len)
def test_failures_belong_to_one_target_and_survive_damage(tmp_path, monkeypatch, damage):
    def fail():
        known = failures.Failures(INFO, suite=False)
        known.listen(Result("a.yaml", "a.yaml", (), Status.FAIL))
        known.listen(Finished(Run(INFO, ())))

    monkeypatch.setenv("HIPSPEC_CACHE", str(tmp_path))
    fail()
    next(tmp_path.glob("runs/*.failures")).write_bytes(damage)
    fail()
    targets = INFO, replace(INFO, arch="gfx90a"), replace(INFO, runtime="7.2.4"), replace(INFO, path="/other")
    assert ["a.yaml" in failures.Failures(target, suite=False) for target in targets] == [True, False, False, False]


def test_a_cache_that_cannot_be_written_does_not_cost_the_report(hipspec):
    hipspec.write("cache/runs", "in the way")
    for folder in ("runtimes", "virtual"):
        (hipspec.folder / "cache" / folder).symlink_to(cache(folder))
    outcome = hipspec.run(SECOND_FAILS, env={"HIPSPEC_CACHE": "cache"})
    assert outcome.statuses == ["pass", "fail", "pass"], outcome.output


def test_a_baseline_does_not_excuse_what_depends_on_history(tmp_path):
    (tmp_path / "known").write_text("a.yaml: known")
    baseline, result = Baseline.read(str(tmp_path / "known")), Result("a.yaml", "a.yaml", (), Status.FAIL)
    assert baseline.apply(result).status is Status.XFAIL
    assert baseline.apply(replace(result, cause=Cause.HISTORY)).status is Status.FAIL


@pytest.mark.parametrize(
    ("message", "output", "code"),
    [
        ("the launcher exited", "==22== 1 leak at 0x7f0000000020", 0),
        ("the launcher exited", "==22== 2 leaks at 0x7f0000000020", 1),
        ("another problem", "==11== 1 leak at 0x7f0000000010", 1),
    ],
)
def test_diff_tells_a_new_verdict_from_an_old_one(tmp_path, message, output, code):
    notes = {"old": ("the launcher exited", "==11== 1 leak at 0x7f0000000010"), "new": (message, output)}
    for name, (text, printed) in notes.items():
        note = {"message": text, "output": printed, "fine": False}
        results = [{"id": "a.yaml", "file": "a.yaml", "status": "pass"}]
        (tmp_path / name).write_text(json.dumps({"format": 1, "target": {}, "results": results, "notes": [note]}))
    assert main(["diff", str(tmp_path / "old"), str(tmp_path / "new")]) == code


def test_each_link_to_a_case_is_a_case_with_its_own_kernel(hipspec, monkeypatch):
    monkeypatch.chdir(hipspec.folder)
    hipspec.write("shared", USES_A_KERNEL + "matrix: {n: [1, 2]}\n")
    for folder in "ab":
        hipspec.write(f"{folder}/k.hip", f"__global__ void k() {{}} // {folder}")
        Path(folder, "case.yaml").symlink_to("../shared")
    assert [case.program.sources[0].text[-1] for case in Selection((".",)).cases()] == ["a", "b"]
    ids = ("a/case.yaml[n=1]", "b/case.yaml[n=2]")
    assert tuple(scenario.id for scenario in Selection(ids).scenarios()) == ids


def test_watch_finds_what_list_finds_and_follows_a_header_that_comes_back(hipspec, monkeypatch):
    monkeypatch.chdir(hipspec.folder)
    hipspec.write("cases/k.hip", '#include "k.h"\n__global__ void k() {}')
    header = Path(hipspec.write("cases/k.h", ""))
    hipspec.write("cases/kernel.yaml", USES_A_KERNEL)
    for name in ("cases/LOUD.YAML", "cases/.hidden/a.yaml", "cases/a.yxml", "elsewhere/a.yaml"):
        hipspec.write(name, SECOND_FAILS)
    Path("cases/link").symlink_to("../elsewhere")
    rounds = edits(Selection(("cases",)))

    def files():
        signal.alarm(60)  # an edit that is missed would be waited for without end
        try:
            return {scenario.case.file for scenario in next(rounds).scenarios}
        finally:
            signal.alarm(0)

    assert files() == {"cases/LOUD.YAML", "cases/kernel.yaml", "cases/link/a.yaml"}
    for edit in (lambda: header.rename("away"), lambda: Path("away").rename(header), lambda: header.write_text(";")):
        edit()
        assert files() == {"cases/kernel.yaml"}
