"""What a worker starts with: its devices, its queues and its temporary folder."""

import signal
import time

import pytest

from hipspec.errors import NoRuntimeError
from hipspec.hip.target import Target
from hipspec.pool import environment
from hipspec.pool.jobs import Setup

HIP, CUDA, ROCR = (f"{layer}_VISIBLE_DEVICES" for layer in ("HIP", "CUDA", "ROCR"))


@pytest.fixture
def variables(monkeypatch):
    def of_a_worker(target, device=None, **given):
        for name in (HIP, CUDA, ROCR, "GPU_MAX_HW_QUEUES"):
            monkeypatch.delenv(name, raising=False)
        for name, value in given.items():
            monkeypatch.setenv(name, value)
        return environment.variables(Setup(Target(target)), device)

    return of_a_worker


@pytest.mark.parametrize(
    ("target", "given", "device", "expected"),
    [
        ("amd", {}, 1, {HIP: "1"}),
        ("amd", {CUDA: "1"}, 0, {CUDA: "1"}),
        ("amd", {HIP: "2,3", CUDA: "1"}, 1, {HIP: "3", CUDA: "1"}),
        ("amd", {HIP: "2,2,GPU-ab"}, 1, {HIP: "GPU-ab"}),
        ("amd", {ROCR: "4,5"}, 1, {ROCR: "4,5", HIP: "1"}),
        ("nvidia", {HIP: "2", CUDA: "3,1"}, 1, {HIP: "2", CUDA: "1"}),
    ],
)
def test_a_device_is_counted_among_those_granted(variables, target, given, device, expected):
    found = variables(target, device, **given)
    assert {name: found[name] for name in (HIP, CUDA, ROCR) if name in found} == expected


@pytest.mark.parametrize(
    ("given", "device"), [({CUDA: "1"}, 1), ({CUDA: ""}, 0), ({HIP: "", CUDA: "0"}, 0), ({HIP: "0,-1,1"}, 2)]
)
def test_a_device_that_was_not_granted_is_refused(variables, given, device):
    with pytest.raises(NoRuntimeError, match=f"there is no device {device}"):
        variables("amd", device, **given)


def test_amd_gets_more_queues_unless_the_user_has_chosen(variables):
    assert variables("amd")["GPU_MAX_HW_QUEUES"] == "32"
    assert variables("amd", GPU_MAX_HW_QUEUES="4")["GPU_MAX_HW_QUEUES"] == "4"


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_temporary_file_outlives_its_worker(hipspec, ending):
    temporary = hipspec.folder / "temporary"
    temporary.mkdir()
    hipspec.write(
        "case.yaml",
        """
        title: The first worker crashes, and one that is forked hangs
        source: "__global__ void spin(volatile int* flag) { while (*flag == 0) {} }"
        buffers:
          flag: {memory: device, dtype: int32, count: 1, init: 0}
        steps:
          - create_graph: g
        sections:
          - name: crash
            steps:
              - hipGraphDebugDotPrint: {graph: g, path: "scratch_file('first')", flags: 0}
              - hipGetDeviceCount: {count: 8}
          - name: hang
            steps:
              - hipGraphDebugDotPrint: {graph: g, path: "scratch_file('second')", flags: 0}
              - launch: {function: spin, grid: 1, block: 1, args: [flag]}
              - hipDeviceSynchronize: {}
        """,
    )
    with hipspec.start("run", "case.yaml", "-j1", *hipspec.target_options, env={"TMPDIR": str(temporary)}) as run:
        try:
            wait_for(lambda: run.poll() is not None or list(temporary.glob("*/*/second")))
            assert run.poll() is None, run.stdout.read()
            assert not list(temporary.rglob("first"))
        finally:
            run.send_signal(ending)
    wait_for(lambda: not any(temporary.iterdir()))
