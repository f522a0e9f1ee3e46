"""What holds for the bundled cases as a whole."""

import subprocess
import sys
from pathlib import Path

CASES = Path(__file__).parents[2] / "cases"
FIXED = ("device_synchronize_during_capture.yaml", "driver_memset_node_without_parameters.yaml")


def script(name, *options):
    command = [sys.executable, Path(__file__).with_name(name), CASES, "--target", "virtual", *options]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def test_a_changed_expectation_is_caught():
    done = script("mutation.py", "--sample", "100")
    assert done.returncode == 0, done.stdout


def test_no_xfail_covers_a_failure_of_an_earlier_step():
    done = script("broken_setup.py")
    assert done.returncode == 0, done.stdout


def test_diff_shows_what_6_3_3_fixed_down_to_the_call(hipspec):
    cases = [CASES / "regressions" / name for name in FIXED]
    for version in ("6.1.0", "6.3.3"):
        assert hipspec.run_paths(*cases, "--rocm", version, "--trace", "--json", f"{version}.json").code == 0

    fixes = hipspec("diff", "6.1.0.json", "6.3.3.json")
    assert fixes.code == 0
    assert "hipDeviceSynchronize() -> hipSuccess" in fixes.output
    assert "hipDeviceSynchronize() -> hipErrorStreamCaptureUnsupported" in fixes.output
    calls = [line for line in fixes.output.splitlines() if "hipDrvGraphAddMemsetNode(" in line]
    assert ["never returned" in calls[0], "-> hipErrorInvalidValue" in calls[1]] == [True, True]
    assert hipspec("diff", "6.3.3.json", "6.1.0.json").code == 1
