"""`--suite` from a folder that has nothing to do with the suite."""

import shlex
from pathlib import Path

import pytest

from hipspec.system import paths

CASE = "title: Rows\nmatrix: {n: [1, 2]}\nsteps:\n  - create_graph: g\n  - check: n == 1\n"
ROWS = ["cases/graph/rows.yaml[n=1]", "cases/graph/rows.yaml[n=2]"]


@pytest.fixture
def command(hipspec, monkeypatch, in_process):
    hipspec.write("package/bundled/cases/graph/rows.yaml", CASE)
    hipspec.write("package/bundled/cases/other.yaml", "title: Other\nsteps:\n  - create_graph: g\n")
    hipspec.write("here/cases/graph/rows.yaml", "not the suite's")
    monkeypatch.setattr(paths, "_PACKAGE", hipspec.folder / "package")
    monkeypatch.chdir(hipspec.folder / "here")
    return in_process


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [([], [*ROWS, "cases/other.yaml"]), (["cases/graph"], ROWS), (ROWS[1:], ROWS[1:]), (["-k", "graph/"], ROWS)],
)
def test_ids_are_those_of_a_checkout(command, arguments, ids):
    assert command("list", "--suite", *arguments) == (0, "\n".join(ids) + "\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--suite", "graph"], "did you mean 'cases/graph'"),
        (["--suite", "../../here"], "suite has no"),
        ([], "--suite"),
    ],
)
def test_refusal(command, arguments, message):
    code, output = command("check", *arguments)
    assert (code, message in output) == (2, True)


def test_a_failure_has_its_excerpt_and_can_be_run_again_and_shrunk(command):
    code, output = command("run", "--suite", "--target", "virtual", "--json", "r.json", "--github")
    assert code == 1
    assert "\ncases/graph/rows.yaml:5:5: not true" in output
    assert "::error title=" in output  # the file lies outside the workspace
    assert '"line": 5' in Path("r.json").read_text()
    for text in (output, command("merge", "r.json")[1]):
        assert ">    5 |   - check: n == 1" in text
    [rerun] = [shlex.split(line)[2:] for line in output.splitlines() if line.startswith("  rerun: ")]
    assert "FAILED: 1 fail in" in command(*rerun)[1]
    assert command("shrink", *rerun[1:], "-o", "small.yaml")[0] == 0


def test_a_baseline_names_the_suite(command):
    Path("known").write_text(f"{ROWS[1]}: known\ncases/other.yaml: not selected\n")
    assert command("run", "--suite", "cases/graph", "--target", "virtual", "--baseline", "known")[0] == 0
