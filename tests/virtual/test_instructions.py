"""The interpreter against independent answers: a slice of the random kernels, the math library and AMD's builtins."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.parametrize("arch", ["gfx1030", "gfx90a"])


@pytest.fixture
def script(run_python):
    def run(name, *arguments):
        result = run_python(Path(__file__).with_name(name), *arguments)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout.strip()

    return run


def test_random_kernels(script, arch):
    assert script("random_kernels.py", arch, "5", "20") == "20 of 20 kernels agree"


def test_the_math_library(script, arch):
    assert script("math_library.py", arch) == "66 functions agree"


def test_amds_builtins(script, arch):
    assert script("builtins_of_amd.py", arch) == f"{31 if arch == 'gfx1030' else 33} builtins agree"
