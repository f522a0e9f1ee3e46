"""`hipspec slurm` against a real Slurm."""

import json
import re
import signal

import pytest
from junitparser import JUnitXml

CASE = """
title: All but one
matrix:
  n: arange(12)
steps:
  - create_graph: g
  - check: n != 7
"""
RUN = ("--", "my cases", "--target", "virtual", "-j1")
HELD = ("--sbatch", "hold")


@pytest.fixture(autouse=True)
def case(hipspec):
    hipspec.write("my cases/case.yaml", CASE)


def submitted(process):
    line = process.stdout.readline()
    assert line.startswith("Submitted"), line + process.stdout.read()
    return re.search(r"as job (\d+)", line)[1]


def test_shards_run_as_one_array_and_are_merged(hipspec, cluster):
    outcome = hipspec("slurm", "--shards", 2, "--json", "all.json", "--junit", "all.xml", *RUN, env=cluster.env)
    assert outcome.code == 1, outcome.output
    statuses = {f"my cases/case.yaml[n={n}]": "fail" if n == 7 else "pass" for n in range(12)}
    assert sorted((result["id"], result["status"]) for result in outcome.results) == sorted(statuses.items())
    assert "other problem" not in outcome.output
    assert JUnitXml.fromfile(str(hipspec.folder / "all.xml")).failures == 1
    array = re.search(r"as job (\d+)", outcome.output)[1]
    assert sorted(re.findall(r"ArrayTaskId=(\d+)", cluster("scontrol", "show", "job", array))) == ["0", "1"]


def test_a_lost_job_fails_a_run_whose_results_all_pass(hipspec, cluster):
    hipspec.write("my cases/case.yaml", CASE.replace("!= 7", ">= 0"))
    with hipspec.start("slurm", "--shards", 2, *HELD, "--json", "all.json", *RUN, env=cluster.env) as process:
        array = submitted(process)
        cluster("scancel", f"{array}_1")
        cluster("scontrol", "release", f"{array}_0")
        output = process.stdout.read()
    assert process.returncode == 1
    assert "Shard 2 left no results" in output
    assert "shards missing: 2/2" in output
    assert {result["status"] for result in json.loads((hipspec.folder / "all.json").read_text())["results"]} == {"pass"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_stopping_it_cancels_the_array(hipspec, cluster, number):
    with hipspec.start("slurm", "--shards", 3, *HELD, *RUN, env=cluster.env) as process:
        array = submitted(process)
        assert cluster("squeue", "--noheader", "--format=%F").split() == [array]
        process.send_signal(number)
    assert process.returncode == 130
    assert cluster("squeue", "--noheader") == ""


def test_what_slurm_refuses_is_an_error(hipspec, cluster):
    outcome = hipspec("slurm", "--shards", 2, "--sbatch", "partition=nowhere", *RUN, env=cluster.env)
    assert outcome.code == 2
    assert "invalid partition" in outcome.output
    assert outcome.output.endswith("hipspec: Slurm refused the job\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--junit", "a.xml"), "--junit goes before the --"),
        (("--shard", "1/2"), "--shard does not apply"),
        (("-k", "nothing has this"), "nothing selected"),
        ((), "Slurm's commands are not on the PATH"),
    ],
)
def test_mistakes_are_found_before_anything_is_submitted(hipspec, arguments, message):
    outcome = hipspec("slurm", "--shards", 2, *RUN, *arguments, env={"PATH": ""})
    assert (outcome.code, message in outcome.output) == (2, True), outcome.output
    assert not (hipspec.folder / "hipspec-slurm").exists()
