"""A killed run loses no result, and a resumed one keeps no stale result."""

import time

import pytest

MANY = """
title: Many
matrix:
  n: arange(9996)
steps:
  - create_graph: g
  - check: n % 1000 != 7
  - hipGraphAddMemsetNode:
      {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0, pMemsetParams: 8}
    when: n % 6000 == 1500
"""
HANGS = """
title: Hangs
timeout: 1
source: |
  __global__ void spin(volatile int* flag) { while (*flag == 0) {} }
matrix:
  value: [0, 1]
buffers:
  flag: {memory: device, dtype: int32, count: 1, init: value}
steps:
  - launch: {function: spin, grid: 1, block: 1, args: [flag]}
  - check_buffer: {buffer: flag, equals: 1}
"""


@pytest.mark.slow
def test_ten_thousand_scenarios_killed_midway(hipspec):
    files = [hipspec.write("a.yaml", HANGS), hipspec.write("b.yaml", MANY), hipspec.write("c.yaml", HANGS)]
    arguments = (*files, "-j1", "--journal", "journal")
    journal = hipspec.folder / "journal"
    with hipspec.start("run", *hipspec.target_options, *arguments) as process:
        while not (journal.exists() and journal.read_bytes().count(b"\n") > 4000):
            assert process.poll() is None, process.stdout.read()
            time.sleep(0.1)
        process.kill()
    kept = journal.read_bytes().count(b"\n") - 1
    assert kept < 10_000
    with journal.open("ab") as stream:
        stream.write(b'0123 {"id": "half a li')

    outcome = hipspec.run_paths(*arguments, "--resume")

    assert f"{kept} results kept" in outcome.output
    many = ["fail" if n % 1000 == 7 else "crash" if n % 6000 == 1500 else "pass" for n in range(9996)]
    assert outcome.statuses == ["timeout", "pass", *many, "timeout", "pass"]
    ids = [result["id"] for result in outcome.results]
    assert ids == hipspec("list", *files).output.splitlines()
    assert len(set(ids)) == 10_000
    assert not journal.exists()


def test_an_edited_case_runs_again(hipspec):
    case = "title: Nodes\nsteps:\n  - create_graph: g\n  - check_graph: {node_count: %d}\n"
    files = [hipspec.write(f"{name}.yaml", case % count) for name, count in zip("abcd", (0, 0, 1, 0), strict=True)]
    stopped = hipspec.run_paths(*files, "-x")
    assert (stopped.code, stopped.statuses, stopped.report["not_run"]) == (1, ["pass", "pass", "fail"], ["d.yaml"])

    hipspec.write("a.yaml", case % 2)
    resumed = hipspec.run_paths(*files, "--resume")
    assert "2 results kept" in resumed.output
    assert resumed.statuses == ["fail", "pass", "fail", "pass"]

    hipspec.write("a.yaml", case % 0)
    again = hipspec.run_paths(*files, "--last-failed")
    assert [(result["id"], result["status"]) for result in again.results] == [("a.yaml", "pass"), ("c.yaml", "fail")]
    assert hipspec.run_paths("a.yaml", "--last-failed").code == 2


def test_another_file_is_not_taken_for_a_journal(hipspec):
    hipspec.write("notes.txt", "precious")
    outcome = hipspec.run("title: Graph\nsteps:\n  - create_graph: g\n", "--journal", "notes.txt")
    assert (outcome.code, (hipspec.folder / "notes.txt").read_text()) == (2, "precious")
