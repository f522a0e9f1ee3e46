"""A crash or a hang costs one scenario, and no process outlives a run."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from hipspec.pool.worker import capture

TROUBLE = """
title: Trouble
timeout: 600
source: |
  __global__ void spin(volatile int* flag) { while (*flag == 0) {} }
buffers:
  flag: {memory: device, dtype: int32, count: 1, init: 0}
steps:
  - create_graph: g
sections:
  - name: before
    steps:
      - check_graph: {node_count: 0}
  - name: crash
    steps:
      - hipGraphAddMemsetNode:
          {pGraphNode: {out: n}, graph: g, pDependencies: nullptr, numDependencies: 0, pMemsetParams: 8}
  - name: hang
    steps:
      - launch: {function: spin, grid: 1, block: 1, args: [flag]}
      - hipDeviceSynchronize: {}
  - name: known crash
    xfail: {when: device_count > 0, status: crash, reason: it reads a wild pointer}
    steps:
      - hipGraphAddMemsetNode:
          {pGraphNode: {out: n}, graph: g, pDependencies: nullptr, numDependencies: 0, pMemsetParams: 8}
  - name: after
    steps:
      - check_graph: {node_count: 0}
"""
HANG = """
title: Hang
timeout: 2
steps:
  - create_stream: s
  - hold_stream: s
  - hipDeviceSynchronize: {}
"""
QUICK = "title: Quick\nsteps:\n  - create_graph: g\n  - check_graph: {node_count: 0}\n"


@pytest.fixture(scope="module")
def trouble(make_hipspec):
    # Only the hang has a short timeout, and it comes after nothing slow.
    hipspec = make_hipspec()
    cases = hipspec.write("hang.yaml", HANG), hipspec.write("case.yaml", TROUBLE)
    return hipspec.run_paths(*cases, "--trace", "-k", "hang.yaml", "-k", "before", "-k", "crash", "-k", "after")


def test_the_run_goes_on(trouble):
    assert trouble.statuses == ["timeout", "pass", "crash", "xfail", "pass"], trouble.output
    assert trouble.code == 1
    assert trouble.named("known crash")["message"] == "it reads a wild pointer"


def test_a_crash_names_its_signal_step_and_call(trouble):
    crash = trouble.named("::crash")
    assert "SIGSEGV" in crash["message"]
    assert crash["line"] == 15
    assert crash["call"] == crash["trace"][-1]
    assert (crash["call"]["function"], crash["call"]["code"]) == ("hipGraphAddMemsetNode", None)
    assert crash["call"]["arguments"]["graph"] == "g"
    assert all(call["code"] == "hipSuccess" for call in crash["trace"][:-1])


def test_a_hang_names_its_step_and_call(trouble):
    hang = trouble.named("hang.yaml")
    assert (hang["line"], hang["call"]["function"]) == (6, "hipDeviceSynchronize")


def test_a_forked_worker_knows_nothing_of_earlier_scenarios_and_has_a_whole_device(hipspec):
    outcome = hipspec.run("""
        title: Changes the process
        source: __global__ void say(int turn) { printf("turn %d\\n", turn); }
        matrix: {turn: arange(4)}
        steps:
          - hipDeviceGetLimit: {pValue: {out: stack}, limit: hipLimitStackSize}
          - check: stack != 4096
          - hipDeviceSetLimit: {limit: hipLimitStackSize, value: 4096}
          - create_callback: called
          - launch: {function: say, grid: 1, block: 1, args: [turn]}
          - hipLaunchHostFunc: {stream: nullptr, fn: called, userData: nullptr}
          - synchronize: device
          - check: callbacks == [called]
    """)
    assert [(each["status"], each["output"]) for each in outcome.results] == [("pass", f"turn {n}\n") for n in range(4)]


def test_what_senses_the_history_of_a_process_gets_a_fresh_one(hipspec):
    outcome = hipspec.run("""
        title: A pool keeps statistics
        matrix: {turn: [1, 2]}
        sections:
          - name: uses it
            steps:
              - hipMallocAsync: {dev_ptr: {out: address}, size: 256, stream: nullptr}
          - name: asks
            steps:
              - hipDeviceGetDefaultMemPool: {mem_pool: {out: pool}, device: 0}
              - hipMemPoolGetAttribute:
                  {mem_pool: pool, attr: hipMemPoolAttrUsedMemHigh, value: {out: most, type: uint64_t}}
              - check: most == 0
    """)
    assert (outcome.statuses, outcome.report["notes"]) == (["pass"] * 4, []), outcome.output


def test_a_failure_is_not_lost_to_work_that_never_ends(hipspec):
    spin = TROUBLE[: TROUBLE.index("steps:")]
    steps = "steps:\n  - launch: {function: spin, grid: 1, block: 1, args: [flag]}\n  - check: 1 == 2\n"
    result = hipspec.run(spin + steps).result
    assert (result["status"], result["line"], result["message"]) == ("fail", 9, "not true: 1 == 2")


def processes_in(folder):
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        try:
            if (entry / "cwd").readlink() == folder:
                found.append(entry.name)
        except OSError:
            continue
    return found


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_signal_leaves_no_process(hipspec, number):
    hipspec.write("a.yaml", QUICK)
    hipspec.write("b.yaml", TROUBLE)
    launcher = "sh -c 'sleep 600 & \"$@\"' sh"
    arguments = ["a.yaml", "b.yaml::hang", "-j1", "--launcher", launcher, "--json", "results.json"]
    with hipspec.start("run", *hipspec.target_options, *arguments) as process:
        assert any(line.startswith("pass") for line in process.stdout)
        assert len(processes_in(hipspec.folder)) >= 4
        process.send_signal(number)
        output = process.stdout.read()
    deadline = time.monotonic() + 30
    while processes_in(hipspec.folder) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not processes_in(hipspec.folder)
    if number == signal.SIGINT:
        report = json.loads((hipspec.folder / "results.json").read_text())
        assert [result["status"] for result in report["results"]] == ["pass"]
        assert report["not_run"] == ["b.yaml::hang"]
        assert "1 pass, 1 not run" in output.splitlines()[-1]
        assert process.returncode == 130


def test_a_launchers_verdict_is_kept_for_each_isolated_scenario(hipspec):
    launcher = "sh -c '\"$@\"; echo 2 errors found; exit 7' sh"
    outcome = hipspec.run(QUICK + "matrix: {n: [1, 2]}\n", "--isolate", "--launcher", launcher)
    assert (outcome.code, outcome.statuses) == (1, ["pass", "pass"])
    assert sorted(note["message"] for note in outcome.report["notes"]) == [
        f"the launcher exited with code 7 after {result['id']}" for result in outcome.results
    ]
    assert outcome.output.count("2 errors found") == 2


@pytest.mark.parametrize(
    ("launcher", "cause"), [("no-such-launcher", "no-such-launcher"), ("sh -c 'echo no licence; exit 4'", "no licence")]
)
def test_a_worker_that_cannot_start_is_exit_3(hipspec, launcher, cause):
    outcome = hipspec.run(QUICK, "--launcher", launcher)
    assert outcome.code == 3
    assert cause in outcome.output
    assert "Traceback" not in outcome.output


def test_scenarios_without_a_device_are_reported(hipspec):
    only_once = "sh -c 'mkdir started && exec \"$@\"' sh"
    outcome = hipspec.run(TROUBLE, "--launcher", only_once, "-k", "before", "-k", "::crash", "-k", "after")
    assert outcome.statuses == ["pass", "crash", "error"]
    assert "not tried again" in dict(outcome.named("crash")["details"])["worker"]
    assert outcome.named("after")["message"].startswith("not run: the device was given up")


# The second start fails only once the first worker is gone. Until then, the device might just have no room for two.
ONCE_ON_DEVICE_0 = """
[ $HIP_VISIBLE_DEVICES = 1 ] && exec "$@"
[ -e first ] || { echo $$ > first; exec "$@"; }
while kill -0 $(cat first); do sleep 0.01; done
exit 1
"""


def test_a_lost_device_leaves_its_work_to_the_others(hipspec):
    launcher = f"sh {hipspec.write('once.sh', ONCE_ON_DEVICE_0)}"
    case = QUICK + "matrix: {n: arange(6)}\n"
    outcome = hipspec.run(case, "--devices", "0,1", "--isolate", "--launcher", launcher)
    assert outcome.statuses == ["pass"] * 6, outcome.output
    assert "device 0 was given up" in outcome.report["notes"][0]["message"]


def test_endless_output_is_bounded():
    descriptor = capture.create()
    flood = "import os\nwhile True: os.write(1, b'x' * 99999)"
    subprocess.run([sys.executable, "-c", flood], stdout=descriptor, stderr=subprocess.DEVNULL, timeout=60)
    assert capture.CAPACITY - 99999 <= len(capture.read(descriptor)) <= capture.CAPACITY
    assert len(capture.excerpt(descriptor)) < capture.REPORTED + 100
    os.close(descriptor)


def test_a_loader_as_launcher_keeps_the_environment(second_hipspec):
    outcome = second_hipspec.run(QUICK)
    assert (outcome.code, outcome.statuses, outcome.report["notes"]) == (0, ["pass"], []), outcome.output
