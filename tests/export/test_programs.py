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
def test_a_passing_scenario_passes(hipspec, scenario):
    ran = hipspec("exec", *hipspec.target_options, exported(hipspec, "program.cpp", scenario))
    assert (ran.code, ran.output.splitlines()[-1:]) == (0, ["PASSED"]), ran.output


@pytest.fixture(scope="module")
def run_wrong(make_hipspec):
    """All the sections are in one program, which spares a compilation for each."""
    hipspec = make_hipspec()
    assert hipspec("export", HERE / "wrong.yaml", "--into", ".").code == 0
    names = [path.stem for path in hipspec.folder.glob("*.cpp")]
    each = '#define main run_{0}\n#define scenario {0}\n#include "{0}.cpp"\n#undef main\n#undef scenario\n'
    choice = 'if (argv[1] == std::string("{0}")) return run_{0}(1, argv);\n'
    main = f"int main(int, char** argv) {{\n{''.join(map(choice.format, names))}}}"
    hipspec.write("all.cpp", "".join(map(each.format, names)) + main)
    return lambda section: hipspec("exec", *hipspec.target_options, "all.cpp", f"wrong_{section}")


@pytest.mark.parametrize(("section", "complaint"), (COMPLAINTS | UNSOUND).items())
def test_a_failing_scenario_fails_and_says_why(run_wrong, section, complaint):
    ran = run_wrong(section)
    assert ran.code == 1 and complaint in ran.output, ran.output


def test_a_crashing_scenario_crashes(run_wrong):
    assert run_wrong("crash").code == -signal.SIGSEGV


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
