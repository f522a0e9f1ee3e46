"""`hipspec.load`, `hipspec.run` and `hipspec.Session`, as a program uses them."""

import ctypes
import json
import os
import signal
from dataclasses import fields
from pathlib import Path

import pytest

import hipspec as library
from hipspec.events import Finished, Started

CASE = """
title: Three ends
tags: [mixed]
sections:
  - {name: good, steps: [check: 1 == 1]}
  - {name: bad, steps: [check: 1 == 2]}
  - {name: fatal, steps: [check: "peek(8, 'int') == 0"]}
"""
GET_CHILD_SUBREAPER = 37


@pytest.fixture(autouse=True)
def case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("case.yaml").write_text(CASE)


def children():
    return {pid for task in Path("/proc/self/task").iterdir() for pid in (task / "children").read_text().split()}


def process_state():
    subreaper = ctypes.c_int()
    ctypes.CDLL(None).prctl(GET_CHILD_SUBREAPER, ctypes.byref(subreaper), 0, 0, 0)
    handlers = [signal.getsignal(number) for number in signal.valid_signals()]
    return subreaper.value, handlers, dict(os.environ), sorted(os.listdir("/proc/self/fd")), children()


def test_a_run_has_the_result_files_fields_and_leaves_no_trace(capfd):
    before, events = process_state(), []
    run = library.run(Path("case.yaml"), target="virtual", json="r.json", on_event=events.append)
    assert process_state() == before
    assert capfd.readouterr().out == ""
    assert ([result.status for result in run.results], run.ok) == (["pass", "fail", "crash"], False)
    stored = json.loads(Path("r.json").read_text())["results"]
    assert [each["message"] for each in stored] == [result.message for result in run.results]
    assert stored[0].keys() == {field.name for field in fields(library.Result)}
    assert [type(event) for event in events] == [Started, *[library.Result] * 3, Finished]


def test_a_session_keeps_its_workers_until_their_surroundings_change(monkeypatch):
    with library.Session(target="virtual") as session:
        assert session.run("case.yaml::good").ok
        first = children()
        assert session.run("case.yaml", keywords="good").ok
        assert children() == first
        monkeypatch.setenv("HIP_VISIBLE_DEVICES", "0")
        assert session.run("case.yaml::good").target.device_count == 1


def test_load_lists_and_validates():
    assert [each.id for each in library.load(".", tags="mixed", keywords="bad")] == ["case.yaml::bad"]
    Path("case.yaml").write_text("title: t\nsteps: [chek: x]\n")
    with pytest.raises(library.InvalidCaseError, match=r"case.yaml:2:9: .*did you mean 'check'"):
        library.load("case.yaml")


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"repeats": 2}, TypeError),
        ({"repeat": 0}, library.UsageError),
        ({"shard": (3, 2)}, library.UsageError),
        ({"workers": 0}, library.UsageError),
        ({"target": "gpu"}, library.UsageError),
        ({"target": "virtual", "arch": "gfx1"}, library.UsageError),
        ({"keywords": "absent"}, library.UsageError),
        ({"json": "case.yaml"}, library.UsageError),
        ({"rocm": "nowhere"}, library.NoRuntimeError),
    ],
)
def test_a_bad_option_is_refused(options, error):
    with pytest.raises(error):
        library.run("case.yaml", **options)
    assert Path("case.yaml").read_text() == CASE
