"""Watching, repeating with seeds, and drawing."""

import shlex
import signal
from pathlib import Path

KERNEL = 'extern "C" __global__ void store(int* out) { *out = %d; }'
STORE = """
title: Store
kernels: [store.hip]
buffers:
  out: {memory: device, dtype: int32, count: 1}
steps:
  - launch: {function: store, grid: 1, block: 1, args: [out]}
  - check_buffer: {buffer: out, equals: 1}
"""
RACE = """
title: A writer and a reader
matrix:
  ordered: [0, 1]
buffers:
  data: {memory: device, dtype: uint8, count: 4, init: 0}
  copy: {memory: device, dtype: uint8, count: 4}
steps:
  - create_graph: g
  - add_node: {name: writer, memset: {dst: data, value: 9}}
  - add_node: {name: reader, memcpy: {dst: copy, src: data}}
  - add_edge: writer -> reader
    when: ordered == 1
  - run_graph: g
  - check_buffer: {buffer: copy, equals: 9}
"""


def test_watch_reruns_what_an_edit_touches_on_the_same_worker(hipspec):
    hipspec.write("store.hip", KERNEL % 1)
    hipspec.write("store.yaml", STORE)
    hipspec.write("other.yaml", "title: Other\nsteps:\n  - create_graph: g\n")
    with hipspec.start("run", ".", "--watch", "-j1", *hipspec.target_options) as process:

        def next_round():
            lines = []
            while not (line := process.stdout.readline()).startswith("Watching"):
                assert line, lines
                lines.append(line)
            return "".join(lines)

        try:
            assert "OK: 2 pass" in next_round()
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
            first = set(children.read_text().split())
            hipspec.write("other.yaml", "title: Other\nsteps:\n  - create_graph: h\n")
            assert "OK: 1 pass in" in next_round()
            assert first & set(children.read_text().split())
            hipspec.write("store.hip", KERNEL % 2)
            assert "FAILED: 1 fail in" in next_round()
            hipspec.write("new.yaml", "title: New\nsteps:\n  - create_grap: g\n")
            assert "new.yaml:3:5: " in next_round()
            hipspec.write("new.yaml", "title: New\nsteps:\n  - create_graph: g\n")
            assert "OK: 1 pass in" in next_round()
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 130


def test_watch_hears_the_launcher_in_each_round(hipspec):
    case = "title: Graph\nsteps:\n  - create_graph: %s\n"
    arguments = (hipspec.write("case.yaml", case % "g"), "--watch", "--launcher", "sh -c '\"$@\"; exit 7' sh")
    with hipspec.start("run", *arguments, *hipspec.target_options) as process:
        verdicts = (line for line in process.stdout if line.startswith(("OK", "FAILED")))
        try:
            assert next(verdicts).startswith("FAILED: 1 pass, 1 other problem")
            hipspec.write("case.yaml", case % "other")
            assert next(verdicts).startswith("FAILED: 1 pass, 1 other problem")
        finally:
            process.send_signal(signal.SIGINT)


def test_a_race_fails_with_a_seed_that_reproduces_it(hipspec):
    outcome = hipspec.run(RACE, "--repeat", "20")
    assert outcome.statuses == ["fail", "pass"], outcome.output
    assert outcome.results[1]["seed"] == 20
    [rerun] = [shlex.split(line)[2:] for line in outcome.output.splitlines() if line.startswith("  rerun: ")]
    assert rerun[-2:] == ["--seed", str(outcome.results[0]["seed"])]
    again = hipspec(*rerun, "--json", "again.json")
    assert (again.result["id"], again.result["status"]) == (outcome.results[0]["id"], "fail")


def test_draw(hipspec):
    outcome = hipspec("draw", hipspec.write("case.yaml", RACE) + "[ordered=1]", *hipspec.target_options)
    assert outcome.code == 0, outcome.output
    assert "g  2 nodes, 1 edge\n  ●  writer  memset\n  ■  reader  memcpy  after writer\n" in outcome.output
