"""The interpreter against independent answers: a slice of the random kernels, the math library and AMD's builtins."""

from pathlib import Path

import pytest

BUILTINS = {"gfx1030": 39, "gfx90a": 41, "gfx942": 45, "gfx1100": 39, "gfx1201": 43}


@pytest.fixture
def script(run_python):
    def run(name, *arguments):
        result = run_python(Path(__file__).with_name(name), *arguments)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout.strip()

    return run


@pytest.mark.parametrize("arch", BUILTINS)
def test_random_kernels(script, arch):
    assert script("random_kernels.py", arch, "5", "10") == "10 of 10 kernels agree"


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1201"])
def test_the_math_library(script, arch):
    assert script("math_library.py", arch) == "66 functions agree"


@pytest.mark.parametrize("arch", BUILTINS)
def test_amds_builtins(script, arch):
    assert script("builtins_of_amd.py", arch) == f"{BUILTINS[arch]} builtins agree"


def test_a_runtime_that_is_older_than_the_gpu_says_so(make_hipspec):
    outcome = make_hipspec("--rocm", "6.1.0", "--arch", "gfx1201").run("{title: Any, steps: [synchronize: device]}")
    assert "older than gfx1201. Choose a newer one, or one of gfx1030, gfx1100, gfx90a, gfx942" in outcome.output
