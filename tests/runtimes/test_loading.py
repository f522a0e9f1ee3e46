"""`hipspec.use_virtual_gpu` in a user's own program, each in a process of its own."""

import os
import subprocess
import sys

import pytest

from hipspec import runtimes

COUNT_DEVICES = """
from hip import hip
status, count = hip.hipGetDeviceCount()
print(status.name, count, hip.hipRuntimeGetVersion()[1] // 100_000)
"""


def run(program, **environment):
    command = [sys.executable, "-c", f"import hipspec\n{program}"]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, timeout=120)


def test_a_hip_python_program_gets_the_chosen_runtime_whatever_rocm_path_says():
    other = runtimes.locate("6.1.0", "virtual")
    program = f"assert hipspec.use_virtual_gpu() is hipspec.use_virtual_gpu()\n{COUNT_DEVICES}"
    done = run(program, ROCM_PATH=str(other.root))
    assert (done.returncode, done.stdout) == (0, "hipSuccess 2 603\n"), done.stderr


def test_it_is_too_late_after_a_hip_call():
    root = runtimes.locate(None, "virtual").root
    done = run(f"{COUNT_DEVICES}\nhipspec.use_virtual_gpu()", ROCM_PATH=str(root))
    assert "NoRuntimeError: it is too late" in done.stderr


def test_a_second_choice_is_refused():
    done = run("hipspec.use_virtual_gpu()\nhipspec.use_virtual_gpu(rocm='6.1.0')")
    assert "NoRuntimeError: it is too late" in done.stderr


def test_after_numpy_it_works_or_says_what_to_do():
    done = run(f"import numpy\nhipspec.use_virtual_gpu()\n{COUNT_DEVICES}")
    assert done.stdout == "hipSuccess 2 603\n" or "before importing numpy" in done.stderr  # by the machine's libstdc++


def test_a_damaged_library_is_named(tmp_path):
    (tmp_path / "libamdhip64.so").write_text("not a library")
    done = run(f"from hipspec.runtimes import *\nload(locate({str(tmp_path)!r}, 'amd'), virtual_arch=None)")
    assert f"NoRuntimeError: cannot load {tmp_path}/libamdhip64.so" in done.stderr


@pytest.mark.parametrize("module", ["hipspec", "hipspec.runtimes", "hipspec.compiler", "hipspec.compiler.hiprtc"])
def test_importing_loads_nothing_heavy(module):
    done = run(f"import sys, {module}\nprint({{'numpy', 'rattler', 'rich', 'elftools', 'rocm'}} & set(sys.modules))")
    assert done.stdout == "set()\n"
