"""Environment variables, and steps in another process."""

import os
from pathlib import Path

import pytest

CASE = """
title: Processes
timeout: 30
sections:
  - name: row
    matrix: {visible: [[1], [1, 0]]}
    env: {HIP_VISIBLE_DEVICES: visible}
    steps:
      - check: device_count == len(visible)
  - name: afterwards
    steps:
      - check: device_count == 2
  - name: no start
    env: {HIP_VISIBLE_DEVICES: -1}
    steps:
      - check: device_count == 0
  - name: shared
    buffers:
      data: {memory: device, dtype: int32, count: 4, init: 3}
    steps:
      - hipIpcGetMemHandle: {handle: {out: handle}, devPtr: data}
      - hipMemGetHandleForAddressRange:
          {handle: {out: file, type: int}, dptr: data, size: 16, handleType: hipMemRangeHandleTypeDmaBufFd, flags: 0}
      - let: {ours: file}
      - process:
          named: other
          env: {HIP_VISIBLE_DEVICES: 0}
          descriptors: file
          steps:
            - hipIpcOpenMemHandle: {devPtr: {out: at}, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
            - view_buffer: {name: opened, at: at, memory: device, dtype: int32, count: 4}
            - let: {seen: sum(opened), devices: device_count, theirs: file}
      - write_buffer: {buffer: data, value: 5}
      - process: {named: other, steps: [check_buffer: {buffer: opened, equals: 5}]}
      - check: seen == 12 and devices == 1 and file == ours != theirs
  - name: wrong
    steps:
      - process: {env: {HIP_VISIBLE_DEVICES: -1}, steps: [check: device_count == 0, hipSetDevice: {deviceId: 0}]}
  - name: crash
    steps:
      - process:
          steps:
            - hipDeviceGetName: {name: 8, len: 64, device: 0}
"""
SLOW = """
title: Processes
timeout: 8
kernels: [common.hip]
sections:
  - name: hang
    steps:
      - process: {steps: [create_stream: s, hold_stream: s, synchronize: s]}
  - name: known
    steps:
      - process: {steps: [{check: 1 == 2, xfail: {reason: known}}]}
  - name: known crash
    steps:
      - process: {steps: [{hipDeviceGetName: {name: 8, len: 64, device: 0}, xfail: {reason: known, status: crash}}]}
  - name: stale
    steps:
      - process: {steps: [{check: 1 == 1, xfail: {reason: known}}]}
  - name: ruled out
    steps:
      - process: {steps: [create_stream: s, {check: 1 == 1, when: false}]}
  - name: never called
    steps:
      - process: {named: other, steps: [create_callback: {name: f, steps: [check: 1 == 1]}]}
  - name: local
    steps:
      - create_stream: s
      - process: {steps: [synchronize: s]}
  - name: skipped there
    steps:
      - process: {named: other, steps: [skip: {reason: it says so}]}
      - check: 1 == 2
  - name: faults after its step
    steps:
      - process: {named: other, steps: [launch: {function: "fill<int>", grid: 1, block: 1, args: [8, 0, 1]}]}
      - check: 1 == 1
  - name: first fails
    steps:
      - process: {named: other, steps: [create_stream: s]}
      - check: 1 == 2
  - name: outdated here
    steps:
      - let: {p: 0}
      - process: {steps: [hipMalloc: {ptr: {out: p}, size: 4}]}
      - check: p == 0
  - name: outdated there
    steps:
      - let: {p: 0}
      - process: {named: other, steps: [check: p == 0]}
      - hipMalloc: {ptr: {out: p}, size: 4}
      - process: {named: other, steps: [check: p == 0]}
  - name: each has its own
    steps:
      - let: {p: 0}
      - process: {named: other, steps: [hipMalloc: {ptr: {out: p}, size: 4}]}
      - hipMalloc: {ptr: {out: p}, size: 4}
      - process: {named: other, steps: [hipFree: {ptr: p}]}
      - hipFree: {ptr: p}
"""


def left_behind(folder):
    def is_ours(process):
        try:
            return b"other_process" in (process / "cmdline").read_bytes() and os.path.samefile(process / "cwd", folder)
        except OSError:
            return False

    return list(filter(is_ours, Path("/proc").glob("[0-9]*")))


def line_of(text, words):
    return next(number for number, line in enumerate(text.splitlines()) if words in line)


def test_environments_and_processes(hipspec):
    outcome = hipspec.run(CASE, "--trace")
    statuses = {result["id"].partition("::")[2]: result["status"] for result in outcome.results}
    assert statuses == {
        **dict.fromkeys(("row[visible=(1)]", "row[visible=(1,0)]", "afterwards", "shared"), "pass"),
        "no start": "error",
        "wrong": "fail",
        "crash": "crash",
    }, outcome.output
    assert outcome.named("wrong")["message"].startswith("in another process, hipSetDevice returned hipErrorNoDevice")
    [opening] = [call for call in outcome.named("shared")["trace"] if call["function"] == "hipIpcOpenMemHandle"]
    assert (opening["arguments"]["handle"], opening["thread"]) == ("handle", "process other")
    crash = outcome.named("crash")
    assert "SIGSEGV" in crash["message"] and crash["line"] == line_of(CASE, "hipDeviceGetName")
    assert not left_behind(hipspec.folder)
    assert "process has no form in C++" in hipspec("export", "case.yaml::crash").output
    assert "HIP_VISIBLE_DEVICES=1,0 ./scenario" in hipspec("export", "case.yaml::row[visible=(1,0)]").output


@pytest.mark.slow
def test_verdicts_from_another_process(hipspec):
    outcome = hipspec.run(SLOW)
    expected = ["timeout", "xfail", "xfail", "xpass", "skip", "fail", "error", "skip", "fail", "fail"]
    expected += ["fail", "fail", "pass"]
    assert outcome.statuses == expected, outcome.output
    assert "in hipStreamSynchronize" in outcome.named("hang")["message"]
    assert not left_behind(hipspec.folder)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("matrix: {mode: [0]}\nenv: {A: mod}", "did you mean 'mode'"),
        ("matrix: {mode: [0]}\nenv: {A: mode + 1}", "takes 'mode' alone"),
        ("matrix: {mode: [0]}\nenv: {A: \uff4dode}", "takes 'mode' alone"),
        ("env: {A=B: 1}", "no name of a variable"),
        ("compiler: {options: [-O0]}", "no `source` to compile"),
        ("source: x\ncompiler: {options: {amd: [-I.]}}", "no option that reads files"),
    ],
)
def test_refused(refusals, keys, message):
    assert message in refusals(f"title: t\n{keys}\nsteps: [create_stream: s]")[0]
