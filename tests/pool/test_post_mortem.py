"""Without `--trace`, a crash or a hang has its arguments, what was expected and a native backtrace."""

import signal
import subprocess
import sys

import pytest

from hipspec.pool.worker.board import Board
from hipspec.system import libc

CASE = """
title: Trouble
timeout: 2
steps:
  - create_graph: g
  - create_stream: s
sections:
  - name: crash
    steps:
      - hipGraphAddMemsetNode:
          {pGraphNode: {out: n}, graph: g, pDependencies: nullptr, numDependencies: 0, pMemsetParams: 8}
        expect_error: hipErrorInvalidValue
  - name: hang on a thread
    steps:
      - hold_stream: s
      - threads: {times: 1, steps: [{hipStreamSynchronize: {stream: s}}]}
"""
DAMAGED = """
import ctypes, sys, threading
from hipspec.pool.worker.board import Board
from hipspec.pool.worker.post_mortem import PostMortem
post_mortem = PostMortem(Board(int(sys.argv[1])), {silence})
{then}
"""


@pytest.fixture(scope="module")
def run(make_hipspec):
    return make_hipspec().run(CASE)


def test_a_crash(run):
    crash = run.named("crash")
    assert "SIGSEGV" in crash["message"]
    assert (crash["call"]["arguments"]["graph"], crash["call"]["arguments"]["pMemsetParams"]) == ("g", "8")
    assert dict(crash["details"])["expected"] == "hipErrorInvalidValue"
    assert dict(crash["details"])["backtrace"].startswith("libamdhip64")
    assert "pMemsetParams=8) never returned" in run.output


def test_a_hang_is_described_by_the_thread_that_is_in_the_call(run):
    hang = run.named("hang on a thread")
    assert (hang["status"], hang["call"]["arguments"]) == ("timeout", {"stream": "s"})
    assert "libamdhip64" in dict(hang["details"])["backtrace"]


def die(then, silence="int"):
    shared = libc.memory_file("board")
    script = DAMAGED.format(then=then, silence=silence)
    code = subprocess.run([sys.executable, "-c", script, str(shared)], pass_fds=[shared], timeout=120).returncode
    return code, Board(shared).dump().signal


@pytest.mark.slow
def test_a_dump_that_gets_stuck_ends_and_keeps_the_signal():
    assert die("ctypes.string_at(8)", silence="threading.Event().wait") == (-signal.SIGALRM, signal.SIGSEGV)


def test_the_signal_is_noted_before_anything_needs_the_heap():
    assert die("import pickle; pickle.dumps = None; ctypes.string_at(8)") == (-signal.SIGSEGV, signal.SIGSEGV)


@pytest.mark.slow
def test_a_crash_whose_handler_never_ran_still_ends_the_worker():
    # This is all that is left of a thread that deadlocks on its way into Python.
    entered = "import signal; signal.signal(signal.SIGABRT, signal.SIG_DFL)"
    assert die(f"{entered}; post_mortem.die_if_crashed()") == (-signal.SIGABRT, signal.SIGABRT)
