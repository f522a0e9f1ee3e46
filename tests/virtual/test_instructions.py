"""The interpreter against independent answers: a slice of the random kernels, the math library and AMD's builtins."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.parametrize("arch", ["gfx1030", "gfx90a"])


def script(name, *arguments):
    launcher = shlex.split(os.environ.get("HIPSPEC_TEST_LAUNCHER", ""))
    command = [*launcher, sys.executable, Path(__file__).with_name(name), *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()


def test_random_kernels(arch):
    assert script("random_kernels.py", arch, "5", "20") == "20 of 20 kernels agree"


def test_the_math_library(arch):
    assert script("math_library.py", arch) == "66 functions agree"


def test_amds_builtins(arch):
    assert script("builtins_of_amd.py", arch) == f"{31 if arch == 'gfx1030' else 33} builtins agree"
