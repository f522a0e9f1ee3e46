"""Exported programs give the verdicts that the cases ask for."""

import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CORE = HERE.parents[1] / "cases/core"
COMPLAINTS = {
    "value": "element 7 is 7, not 6",
    "edge": "not true: same_items(edges_of",
    "code": "returned hipSuccess, not hipErrorInvalidValue",
    "unwritten": "other was never written",
    "overrun": "wrote past the end of a result",
    "callback": "not true: has_run((void*)idle)",
    "nan": "not true for i = 1: !std::isnan(",
    "unequal": "floor_mod(",
}
UNSOUND = {"tolerance": "< 100", "empty": "> 0 || "}  # which a run ends as `error`


def exported(hipspec, name, *arguments):
    outcome = hipspec("export", *arguments)
    assert outcome.code == 0, outcome.output
    return hipspec.write(name, outcome.output)


@pytest.mark.parametrize(
    "scenario",
    [HERE / "language.yaml", f"{CORE}/occupancy.yaml::every query, with and without an open capture[capturing=true]"],
    ids=["language", "core"],
)
def test_a_passing_scenario_passes(hipspec, hipcc, run_library, scenario):
    source = exported(hipspec, "program.cpp", scenario)
    hipcc(hipspec.folder, "-shared", "-fPIC", source, "-o", "program.so")
    if "--genco" in (hipspec.folder / source).read_text():
        hipcc(hipspec.folder, "--genco", source, "-o", "program.co")
    ran = run_library(hipspec.folder / "program.so")
    assert (ran.returncode, ran.stderr.splitlines()[-1:]) == (0, ["PASSED"]), ran.stderr


@pytest.fixture(scope="module")
def wrong(make_hipspec, hipcc):
    """All the sections in one library, which spares a compilation for each."""
    hipspec = make_hipspec()
    assert hipspec("export", HERE / "wrong.yaml", "--into", ".").code == 0
    names = [path.stem for path in hipspec.folder.glob("*.cpp")]
    each = 'extern "C" int run_{0}(int, char**);\n#define main run_{0}\n#define scenario {0}\n#include "{0}.cpp"\n'
    hipspec.write("all.cpp", "#undef main\n#undef scenario\n".join(map(each.format, names)))
    hipcc(hipspec.folder, "-shared", "-fPIC", "all.cpp", "-o", "all.so")
    return hipspec.folder / "all.so"


@pytest.mark.parametrize(("section", "complaint"), (COMPLAINTS | UNSOUND).items())
def test_a_failing_scenario_fails_and_says_why(wrong, run_library, section, complaint):
    ran = run_library(wrong, f"run_wrong_{section}")
    assert ran.returncode == 1 and complaint in ran.stderr, ran.stderr


def test_a_crashing_scenario_crashes(wrong, run_library):
    assert run_library(wrong, "run_wrong_crash").returncode == -signal.SIGSEGV


def test_a_run_gives_the_same_verdicts(second_hipspec):
    outcome = second_hipspec.run_paths(HERE / "language.yaml", HERE / "wrong.yaml")
    assert outcome.statuses == ["pass", *["fail"] * len(COMPLAINTS), *["error"] * len(UNSOUND), "crash"], outcome.output


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
def test_the_cuda_form_compiles(hipspec):
    source = exported(hipspec, "program.cu", HERE / "language.yaml", "--cuda")
    assert re.search(
        r"OK\(cudaStreamBeginCapture\(s_0, cudaStreamCaptureModeGlobal\)\)", (hipspec.folder / source).read_text()
    )
    command = ["nvcc", "-std=c++17", "-arch=sm_90", "-c", source]
    built = subprocess.run(command, cwd=hipspec.folder, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
