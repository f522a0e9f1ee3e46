"""What `hipspec run` and `hipspec doctor` say about runtimes that work, work in part, or cannot run."""

import pytest

from hipspec.hip import runtimes
from hipspec.hip.runtimes import machine

BROKEN_HIPRTC = {"HIPRTC_COMPILE_OPTIONS_APPEND": "-mllvm -no-such-option"}  # LLVM then ends its process
NO_KERNEL = """
title: No kernel
steps:
  - create_graph: g
  - check_graph: {node_count: 0}
"""
KERNEL = """
title: A kernel
source: __global__ void nothing() {}
steps:
  - launch: {function: nothing, grid: 1, block: 1}
"""

without_gpu = pytest.mark.skipif(machine.has_amd_gpu(), reason="this machine has an AMD GPU")


@without_gpu
@pytest.mark.parametrize("rocm", [(), ("--rocm", "6.3.3")])
def test_amd_without_a_gpu_exits_3_and_names_the_cause(hipspec, rocm):
    outcome = hipspec.run(NO_KERNEL, "--target", "amd", *rocm)
    assert outcome.code == 3
    assert "this machine has no AMD GPU" in outcome.output
    assert "--target virtual" in outcome.output


@pytest.mark.parametrize(("version", "reported"), [("7.2.4", "HIP 7.2."), ("6.4.3", "HIP 6.4."), ("6.3.3", "HIP 6.3.")])
def test_a_version_alone_runs_a_kernel(hipspec, version, reported):
    outcome = hipspec.run(KERNEL, "--rocm", version)
    assert outcome.statuses == ["pass"], outcome.output
    assert reported in outcome.output


def test_a_launcher_may_wrap_the_runtimes_loader_or_be_it(hipspec):
    libraries = runtimes.locate("7.2.4").library_dir
    for launcher in ("env", f"'{libraries}/ld-linux-x86-64.so.2' --library-path '{libraries}'"):
        outcome = hipspec.run(NO_KERNEL, "--rocm", "7.2.4", "--launcher", launcher)
        assert outcome.statuses == ["pass"], outcome.output


def test_with_a_broken_hiprtc_only_cases_with_kernels_are_lost(hipspec):
    cases = [hipspec.write("a.yaml", KERNEL), hipspec.write("b.yaml", NO_KERNEL)]
    outcome = hipspec.run_paths(*cases, env=BROKEN_HIPRTC)
    assert outcome.named("b.yaml")["status"] == "pass"
    assert outcome.named("a.yaml")["status"] in ("error", "skip")
    assert "cannot compile even an empty kernel" in outcome.named("a.yaml")["message"]


@without_gpu
def test_doctor_tries_every_target_and_explains_auto(hipspec):
    runtimes.locate(None)
    outcome = hipspec("doctor")
    assert outcome.code == 0, outcome.output
    for expected in (
        "virtual, because the machine has no AMD GPU",
        "Target virtual works\n",
        "HIP 7.2.53211",
        "Target amd cannot run",
        "Target nvidia",
    ):
        assert expected in outcome.output


def test_doctor_finds_a_broken_hiprtc(hipspec):
    runtimes.locate(None)
    outcome = hipspec("doctor", "--target", "virtual", env=BROKEN_HIPRTC)
    assert outcome.code == 1
    assert "works only in part" in outcome.output
    assert "cannot compile even an empty kernel" in outcome.output


def test_doctor_downloads_nothing(hipspec, tmp_path):
    outcome = hipspec("doctor", "--target", "virtual", env={"HIPSPEC_CACHE": str(tmp_path)})
    assert outcome.code == 3
    assert "hipspec runtime fetch 7.2.4" in outcome.output
    assert not any((tmp_path / "runtimes").iterdir())
