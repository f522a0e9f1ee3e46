"""No command loses a file, and no report outlives the run that should have replaced it."""

import json
import os
import resource
import stat
from pathlib import Path

import pytest

PASSES = "title: Passes\nsteps:\n  - create_graph: g\n  - add_node: {name: a, empty: {}}\n"
FAILS = "title: Fails\nsteps:\n  - create_graph: g\n  - check_graph: {node_count: 1}\n"
REPORTS = ("--json", "r.json", "--junit", "r.xml", "--html", "r.html")
VIRTUAL = ("--target", "virtual")


@pytest.fixture(scope="module")
def green(make_hipspec):
    hipspec = make_hipspec()
    assert hipspec.run(PASSES, *REPORTS).code == 0
    return {name: (hipspec.folder / name).read_text() for name in REPORTS[1::2]}


@pytest.fixture
def command(hipspec, green, in_process):
    for name, text in {**green, "case.yaml": PASSES, "fails.yaml": FAILS}.items():
        hipspec.write(name, text)
    return in_process


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("k.hip", ["run", "case.yaml", "--json", "k.hip"]),
        ("pom.xml", ["run", "case.yaml", "--junit", "pom.xml"]),
        ("index.html", ["merge", "r.json", "--html", "index.html"]),
        ("a.json", ["slurm", "--shards", "2", "--json", "a.json", "--", "case.yaml"]),
        ("other.yaml", ["draw", "case.yaml", "--format", "dot", "-o", "other.yaml", *VIRTUAL]),
        ("logo.svg", ["draw", "case.yaml", "-o", "logo.svg", *VIRTUAL]),
        ("other.yaml", ["shrink", "fails.yaml", "-o", "other.yaml", *VIRTUAL]),
        ("case.cpp", ["export", "case.yaml", "--into", "."]),
        ("other.yaml", ["new", "other.yaml"]),
    ],
)
def test_a_users_file_is_not_replaced(command, name, arguments):
    Path(name).write_text("precious")
    code, output = command(*arguments)
    assert (code, Path(name).read_text()) == (2, "precious")
    assert name in output


@pytest.mark.parametrize(
    "arguments",
    [
        ["merge", "r.json", "--json", "all.json", "--junit", "r.xml", "--html", "r.html"],
        ["draw", "case.yaml", "-o", "g.svg", *VIRTUAL],
        ["draw", "case.yaml", "-o", "g.dot", *VIRTUAL],
        ["shrink", "fails.yaml", "-o", "small.yaml", *VIRTUAL],
        ["export", "case.yaml", "--into", "."],
    ],
)
def test_a_command_replaces_its_own_output(command, arguments):
    assert [command(*arguments)[0] for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("rest", [["2.json"], ["1.json", "2.json"], ["2.json", "--bogus"], []])
def test_merge_does_not_replace_a_shard(command, green, rest):
    report = json.loads(green["r.json"])
    shards = {f"{n}.json": json.dumps(report | {"plan": report["plan"] | {"shard": n, "shards": 2}}) for n in (1, 2)}
    for name, text in shards.items():
        Path(name).write_text(text)
    assert command("merge", "--json", "1.json", *rest)[0] == 2
    assert {name: Path(name).read_text() for name in shards} == shards


def test_an_empty_input_is_not_replaced(command):
    Path("known").touch()
    code, output = command("run", "case.yaml", *VIRTUAL, "--baseline", "known", "--json", "known")
    assert (code, Path("known").read_text()) == (2, "")
    assert "is an input" in output


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["run", "absent.yaml", *VIRTUAL], 2),
        (["run", "case.yaml", "--bogus"], 2),
        (["run", "case.yaml", "--journal", "r.json"], 2),
        (["run", "case.yaml", *VIRTUAL, "--rocm", "./nowhere"], 3),
        (["merge", "absent.json"], 2),
        (["slurm", "--shards", "2", "absent.yaml"], 2),
    ],
)
def test_a_run_without_results_leaves_no_green_report(command, arguments, code):
    assert command(*arguments, *REPORTS)[0] == code
    report = json.loads(Path("r.json").read_text())
    assert (report["results"], [note["fine"] for note in report["notes"]]) == ([], [False])
    assert report["command"] == ["hipspec", *arguments, *REPORTS]
    assert 'tests="1" failures="0" errors="1"' in Path("r.xml").read_text()
    assert '"ok":false' in Path("r.html").read_text()
    assert command("merge", "r.json")[0] == 2


def test_a_full_disk_keeps_the_old_file(command, hipspec, green):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    with hipspec.start("merge", "r.json", "--html", "r.html", "--junit", "new.xml", preexec_fn=limit) as process:
        assert "cannot write r.html: File too large" in process.stdout.read()
    assert (process.returncode, Path("r.html").read_text()) == (2, green["r.html"])
    assert Path("new.xml").read_text().endswith("</testsuites>\n")
    assert not list(Path().glob(".*"))


def test_a_link_and_a_mode_are_kept(command):
    Path("link.xml").symlink_to("r.xml")
    Path("r.xml").chmod(0o600)
    assert command("merge", "r.json", "--junit", "link.xml", "--html", os.devnull)[0] == 0
    assert "hipspec merge" in Path("r.xml").read_text()
    assert (Path("link.xml").is_symlink(), stat.S_IMODE(Path("r.xml").stat().st_mode)) == (True, 0o600)


def test_export_names_a_file_in_any_script(command):
    for name in ("图.yaml", "+.yaml"):
        Path(name).write_text(PASSES)
    assert command("export", "图.yaml", "+.yaml", "--into", "out")[0] == 0
    assert sorted(os.listdir("out")) == ["scenario.cpp", "图.cpp"]


@pytest.mark.parametrize("make", [os.mkfifo, lambda path: os.symlink("x.yaml", path)], ids=["fifo", "loop"])
@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "."],
        ["list", "x.yaml", "case.yaml[n=1]"],
        ["diff", "x.yaml", "r.json"],
        ["new", "x.yaml/case.yaml"],
        ["merge", "r.json", "--junit", "x.yaml/r.xml"],
        ["run", "case.yaml", *VIRTUAL, "--baseline", "x.yaml"],
        ["run", "case.yaml", *VIRTUAL, "--journal", "x.yaml"],
    ],
    ids=" ".join,
)
def test_what_is_no_file_is_refused_by_name(command, make, arguments):
    make("x.yaml")
    code, output = command(*arguments)
    assert code == 2
    assert "x.yaml" in output


def test_closed_streams_cost_neither_the_verdict_nor_the_report(command, hipspec):
    arguments = ("run", "fails.yaml", *VIRTUAL, "--json", "r.json")
    with hipspec.start(*arguments, preexec_fn=lambda: os.closerange(0, 3)) as process:
        assert process.wait() == 1
    assert [result["status"] for result in json.loads(Path("r.json").read_text())["results"]] == ["fail"]
