"""Choosing scenarios, and refusing a bad command line."""

import subprocess
import sys

import pytest

from hipspec.cli import COMMANDS

SECTIONS = """
title: Edges
tags: [graph]
steps:
  - create_graph: g
sections:
  - name: one
    origin: Unit_Origin
    matrix: {n: [1, 2]}
    steps: [check: n > 0]
  - name: one more
    steps: [check_graph: {node_count: 0}]
"""
ROWS = ["cases/a b.yaml::one[n=1]", "cases/a b.yaml::one[n=2]"]
MORE, STREAM = "cases/a b.yaml::one more", "cases/stream.yaml"


@pytest.fixture
def command(hipspec, in_process):
    hipspec.write("cases/a b.yaml", SECTIONS)
    hipspec.write(STREAM, "title: Queues\ntags: [stream]\nsteps:\n  - create_stream: s\n")
    return in_process


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        (["cases"], [*ROWS, MORE, STREAM]),
        (["cases", STREAM, ROWS[0]], [*ROWS, MORE, STREAM]),
        ([ROWS[1]], [ROWS[1]]),
        ([f"./{ROWS[1]}", MORE], [ROWS[1], MORE]),
        (["cases/a b.yaml::one"], ROWS),
        (["cases", "-k", "unit_origin"], ROWS),
        (["cases", "-k", "queues", "-k", "more"], [MORE, STREAM]),
        (["cases", "--tag", "stream"], [STREAM]),
    ],
)
def test_selection(command, arguments, ids):
    assert command("list", *arguments) == (0, "\n".join(ids) + "\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["list", "cases", "-k", "absent"], "nothing selected"),
        (["list", "cases", "--tag", "graph", "--tag", "straem"], "did you mean 'stream'"),
        (["list", "cases", "cases/a b.yaml::one mor"], f"did you mean '{MORE}'"),
        (["check", "absent.yaml"], "absent.yaml"),
        (["run", "cases", "--shard", "0/2"], "I from 1 to N"),
        (["run", "cases", "-j", "0"], "from 1 up"),
        (["run", "cases", "--timeout", "nan"], "above zero"),
        (["run", "cases", "--launcher", "'"], "--launcher"),
        (["run", "cases", "--json", STREAM], "named like a case"),
        (["run", "cases", "--json", "cases"], "cannot write"),
        (["run", "cases", "--json", "same", "--junit", "same"], "same file"),
        (["run", "cases", "--target", "nvidia", "--arch", "gfx90a"], "--target virtual"),
        (["diff", STREAM, STREAM], "not a result file"),
        (["merge", "absent.json"], "absent.json"),
    ],
)
def test_refusal(command, arguments, message):
    code, output = command(*arguments)
    assert code == 2
    assert message in output


def test_check_shows_every_problem_with_an_excerpt(command, hipspec):
    hipspec.write("cases/x.yaml", "title: X\nsteps:\n  - create_grap: g\n")
    hipspec.write("cases/y.yaml", "title: Y\nsteps:\n  - destroy_node: lost\n")
    code, output = command("check", "cases")
    assert code == 2
    assert "cases/x.yaml:3:5: " in output
    assert ">    3 |   - create_grap: g\n       |     ^\n" in output
    assert "cases/y.yaml:3:" in output


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(command, name):
    code, output = command(name, "--help")
    assert code == 0
    assert f"usage: hipspec {name}" in output


def test_help_imports_no_other_part():
    script = "import sys, hipspec.cli; hipspec.cli.build_parser([]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in modules if name.startswith(("hipspec.", "rich", "numpy", "yaml"))] == ["hipspec.cli"]
