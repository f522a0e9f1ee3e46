"""Bad input, as the command line meets it, and checks that other tools let pass."""

import subprocess
import sys

import pytest

GOOD = "title: Good\ntags: [a]\nsteps:\n  - create_graph: g\n"
SETTING = """\
title: No check passes by halves
buffers:
  data: {memory: device, dtype: int32, count: 4, init: [0, 0, 0, 1]}
  near: {memory: host, dtype: float64, count: 1, init: 1.0000005}
steps:
  - create_graph: g
  - add_node: {name: a, empty: {}}
  - add_node: {name: b, empty: {}, after: a}
  - add_node: {name: c, empty: {}, after: b}
sections:
"""
VERDICTS = {
    # A partial match.
    "check_buffer: {buffer: data, equals: [0, 0, 0, 1]}": "pass",
    "check_buffer: {buffer: data, equals: [0, 0, 0]}": "fail",
    "check_buffer: {buffer: data, equals: [0, 0, 0, 1, 0]}": "fail",
    "check: data[:3] == [0]": "fail",
    "check_graph: {nodes: [c, b, a], edges: a -> b -> c}": "pass",
    "check_graph: {nodes: [a, b]}": "fail",
    "check_graph: {edges: a -> b}": "fail",
    # Zero and empty are expectations.
    "check_buffer: {buffer: data, equals: 0}": "fail",
    "check_buffer: {buffer: data, equals: []}": "fail",
    "check_graph: {edge_count: 0}": "fail",
    "check_graph: {node_count: 0}": "fail",
    "check_graph: {edges: []}": "fail",
    "check_graph: {roots: []}": "fail",
    # 1e-6 is a number.
    "check_buffer: {buffer: near, equals: 1, atol: 1e-6}": "pass",
    "check_buffer: {buffer: near, equals: 1, atol: 1e-7}": "fail",
    # Limits that only a run can see.
    "repeat: {times: 10 ** 7, steps: [synchronize: device]}": "error",
    "threads: {times: 10 ** 3, steps: [synchronize: device]}": "error",
    "check: arange(10 ** 12) >= 0": "error",
    "check: random(10 ** 12) >= 0": "error",
    "create_buffer: {name: huge, memory: host, dtype: int8, count: 10 ** 12}": "error",
}


@pytest.fixture(scope="module")
def judged(make_hipspec):
    sections = "".join(f"  - {{name: '{step}', steps: [{{use: b{n}}}]}}\n" for n, step in enumerate(VERDICTS))
    blocks = "".join(f"  b{n}:\n    steps:\n      - {step}\n" for n, step in enumerate(VERDICTS))
    return make_hipspec().run(f"{SETTING}{sections}blocks:\n{blocks}")


@pytest.mark.parametrize("step", VERDICTS)
def test_verdict(judged, step):
    result = judged.named(f"::{step}")
    assert result["status"] == VERDICTS[step], result["message"]
    assert result["status"] != "error" or "limit" in result["message"] or "turns" in result["message"]


def test_one_bad_case_stops_them_all(hipspec):
    hipspec.write("good.yaml", GOOD)
    hipspec.write("bad.yaml", GOOD + "  - run_grap: g\n  - destroy: h\n")
    hipspec.write("worse.yaml", "title: [\n")
    outcome = hipspec.run_paths(".", "missing.yaml")
    assert outcome.code == 2
    assert [line.split(" ")[0] for line in outcome.output.splitlines() if ".yaml:" in line] == [
        "bad.yaml:5:5:",
        "bad.yaml:6:14:",
        "worse.yaml:2:1:",
        "missing.yaml:1:1:",
    ]
    assert "did you mean 'run_graph'?" in outcome.output
    assert ">    5 |   - run_grap: g\n       |     ^\n" in outcome.output
    assert "pass" not in outcome.output
    assert not (hipspec.folder / "results.json").exists()


@pytest.mark.parametrize("selection", [("empty",), ("good.yaml", "-k", "other"), ("good.yaml::other",)])
def test_selecting_nothing_is_an_error(hipspec, selection):
    hipspec.write("good.yaml", GOOD)
    (hipspec.folder / "empty").mkdir()
    outcome = hipspec("list", *selection)
    assert outcome.code == 2
    assert outcome.output.startswith(("hipspec: nothing selected", "hipspec: there is no case"))


def test_check_list_and_explain_execute_nothing(hipspec):
    source = "source: '#error never compiled'\nmatrix: {n: arange(2) + 1}\nlet: {x: \"peek(8, 'int')\"}\n"
    hipspec.write("case.yaml", f"{GOOD}  - launch: {{function: f, grid: n, block: 1}}\n{source}")
    program = """
import sys
from hipspec.cli import main
seen = []
STARTING = ("subprocess.Popen", "os.system", "os.exec", "os.fork", "os.posix_spawn", "socket.connect")
def watch(event, arguments):
    if event in STARTING or (event == "ctypes.dlopen" and arguments[0]):
        seen.append((event, arguments))
sys.addaudithook(watch)
assert [main(words.split()) for words in ("check .", "list .", "explain launch", "explain hipMalloc")] == [0] * 4
assert not seen, seen
assert "amdhip" not in open("/proc/self/maps").read()
"""
    subprocess.run([sys.executable, "-c", program], cwd=hipspec.folder, check=True, stdout=subprocess.DEVNULL)
