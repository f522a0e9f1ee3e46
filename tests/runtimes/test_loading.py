"""`hipspec.use_virtual_gpu` in a user's own program, each in a process of its own."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest

from hipspec.hip import runtimes
from hipspec.hip.runtimes import pins
from hipspec.hip.runtimes.installation import running_glibc

COUNT_DEVICES = """
from hip import hip
status, count = hip.hipGetDeviceCount()
print(status.name, count, hip.hipRuntimeGetVersion()[1] // 100_000)
"""

GLIBC_IS_OLD = running_glibc() < pins.glibc("7.2.4")
NEWEST = f"hipSuccess 2 {603 if GLIBC_IS_OLD else 702}\n"


def run(program, **environment):
    command = [sys.executable, "-c", f"import hipspec\n{program}"]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, timeout=120)


def test_a_hip_python_program_gets_the_chosen_runtime_whatever_rocm_path_says():
    other = runtimes.locate("6.1.0")
    program = f"assert hipspec.use_virtual_gpu() is hipspec.use_virtual_gpu()\n{COUNT_DEVICES}"
    done = run(program, ROCM_PATH=str(other.root))
    assert (done.returncode, done.stdout) == (0, NEWEST), done.stderr


def test_on_a_new_glibc_it_loads_the_default_with_no_search_path(tmp_path):
    libraries = runtimes.locate("7.2.4").library_dir
    for name in ("ld-linux-x86-64.so.2", "libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1"):
        shutil.copy(libraries / name, tmp_path)
    loader = [tmp_path / "ld-linux-x86-64.so.2", "--library-path", tmp_path] if GLIBC_IS_OLD else []
    command = [
        *loader,
        os.path.realpath(sys.executable),
        "-c",
        f"import hipspec\nhipspec.use_virtual_gpu(){COUNT_DEVICES}",
    ]
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"PYTHONEXECUTABLE": sys.executable}
    )
    assert done.stdout == "hipSuccess 2 702\n", done.stderr


@pytest.mark.skipif(not GLIBC_IS_OLD, reason="this machine's glibc loads every pinned runtime")
def test_on_an_old_glibc_a_named_version_is_refused_with_a_command_that_works():
    program = f"hipspec.use_virtual_gpu(rocm='7.2.4'){COUNT_DEVICES}"
    command = shlex.split(run(program).stderr.split("start Python as: ")[1])
    done = subprocess.run([*command, "-c", f"import hipspec\n{program}"], capture_output=True, text=True)
    assert done.stdout == "hipSuccess 2 702\n", done.stderr


def test_it_is_too_late_after_a_hip_call():
    root = runtimes.locate("6.3.3").root
    done = run(f"{COUNT_DEVICES}\nhipspec.use_virtual_gpu()", ROCM_PATH=str(root))
    assert "NoRuntimeError: it is too late" in done.stderr


def test_a_second_choice_is_refused():
    done = run("hipspec.use_virtual_gpu()\nhipspec.use_virtual_gpu(rocm='6.1.0')")
    assert "NoRuntimeError: it is too late" in done.stderr


def after_loading(library, then=""):
    return run(
        f"import ctypes\nctypes.CDLL({str(library)!r})\n{then}\nhipspec.use_virtual_gpu(rocm='6.3.3'){COUNT_DEVICES}"
    )


def test_after_numpy_it_works_with_a_new_cpp_library():
    done = after_loading(runtimes.locate("6.3.3").library_dir / "libstdc++.so.6", "import numpy")
    assert done.stdout == "hipSuccess 2 603\n", done.stderr


def test_after_an_old_cpp_library_it_says_what_to_do(tmp_path):
    (tmp_path / "versions").write_text("GLIBCXX_3.4 { global: *; };")
    options = "-shared", "-Wl,-soname,libstdc++.so.6,--version-script=versions", "-o", "libstdc++.so.6"
    subprocess.run(["cc", *options, "-xc", os.devnull], cwd=tmp_path, check=True)
    assert "before importing numpy" in after_loading(tmp_path / "libstdc++.so.6").stderr


def test_a_damaged_library_is_named(tmp_path):
    (tmp_path / "libamdhip64.so").write_text("not a library")
    done = run(f"from hipspec.hip.runtimes import *\nload(locate({str(tmp_path)!r}, 'amd'), virtual_arch=None)")
    assert f"NoRuntimeError: cannot load {tmp_path}/libamdhip64.so" in done.stderr


@pytest.mark.parametrize(
    "module", ["hipspec", "hipspec.hip.runtimes", "hipspec.hip.compiler", "hipspec.hip.compiler.hiprtc"]
)
def test_importing_loads_nothing_heavy(module):
    done = run(f"import sys, {module}\nprint({{'numpy', 'rattler', 'rich', 'elftools', 'rocm'}} & set(sys.modules))")
    assert done.stdout == "set()\n"
