"""`hipspec exec` compiles when it must, and chooses a runtime and a GPU that suit the program or says what to do."""

import sys
from pathlib import Path

import pytest

SOURCE = """
#include <hip/hip_runtime.h>
#ifdef __HIP_DEVICE_COMPILE__
#include "the device's.h"
#else
#define VALUE 0
#endif
__global__ void say() { printf("%d\\n", VALUE + OFFSET); }
int main() { say<<<1, 1>>>(); return hipDeviceSynchronize(); }
"""


def test_a_built_program_is_kept(build, program):
    before = Path(program).stat().st_ino
    assert Path(build()).stat().st_ino == before


@pytest.mark.slow
def test_a_changed_header_source_or_flag_compiles_again(hipspec, execute):
    hipspec.write("say.cpp", SOURCE)
    hipspec.write("the device's.h", "#define VALUE 1")
    assert execute("--flags=-DOFFSET=10", "say.cpp") == (0, "11\n")
    hipspec.write("the device's.h", "#define VALUE 2")
    assert execute("--flags=-DOFFSET=10", "say.cpp") == (0, "12\n")
    assert execute("--flags=-DOFFSET=20", "say.cpp") == (0, "22\n")
    hipspec.write("say.cpp", SOURCE.replace("+", "?"))
    code, output = execute("--flags=-DOFFSET=20", "say.cpp")
    assert code == 2 and "error: expected" in output and "say.cpp does not compile" in output


def test_a_program_gets_the_architecture_that_it_was_built_for(execute, build):
    program = build("--arch", "gfx90a", "--flags=--offload-compress")
    assert execute(program, "describe", "compute") == (0, "gfx90a:sramecc+:xnack- HIP 7.2\ncomputed 7\n")
    code, output = execute("--arch", "gfx1100", program, "compute")
    assert code == 3 and "has code for gfx90a, and none for gfx1100. Give --arch gfx90a" in output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "code", "said"),
    [("gfx11-generic", 0, "gfx1100 HIP 7.2\ncomputed 7\n"), ("gfx908", 3, "Build it with --offload-arch=gfx1030")],
)
def test_code_for_no_particular_virtual_gpu(execute, build, target, code, said):
    outcome = execute(build(f"--flags=--no-offload-arch=all --offload-arch={target}"), "describe", "compute")
    assert outcome[0] == code and said in outcome[1], outcome


def test_a_runtime_of_another_major_version_is_refused(execute, program):
    code, output = execute("--rocm", "6.4.3", program, "compute")
    assert code == 3 and "was built for HIP 7" in output and "Give --rocm 7.2.4" in output


@pytest.mark.slow
def test_each_process_gets_the_hip_version_that_it_was_built_for(execute, build, program):
    older = build("--rocm", "6.4.3")
    code, output = execute("sh", "-c", '"$0" describe && "$1" describe', older, program)
    assert (code, output.splitlines()[:2]) == (0, ["gfx1030 HIP 6.4", "gfx1030 HIP 7.2"])
    for version in ("6.4.3", "6.3.3", "6.1.0"):
        assert execute("--rocm", version, older, "describe", "compute") == (
            0,
            f"gfx1030 HIP {version[:3]}\ncomputed 7\n",
        )
        assert "race at offset 0" in execute("--rocm", version, older, "race")[1]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["missing"], "there is no program missing"),
        (["missing.hip"], "missing.hip"),
        (["notes.txt"], "notes.txt is not executable"),
        ([sys.executable, "-m", "hipspec", "exec", "true"], "already runs under `hipspec exec`"),
        (["--flags=-O1", "true"], "--flags is for a source file"),
    ],
)
def test_a_wrong_command_is_explained(hipspec, execute, arguments, said):
    hipspec.write("notes.txt", "")
    code, output = execute(*arguments)
    assert code == 2 and said in output and "Traceback" not in output
