"""Builds exported programs with the real compilers, and runs them on the virtual GPU."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

# hipcc reads /proc. The mounts are private to the one command.
_IN_ROOT = 'mount --rbind /proc "$0/proc" && mount --bind . "$0/tmp" && exec chroot "$0" env -C /tmp hipcc "$@"'


@pytest.fixture(scope="session")
def hipcc():
    if "HIPSPEC_TEST_ROOT" not in os.environ:
        pytest.skip("needs hipcc: set HIPSPEC_TEST_ROOT")

    def build(folder, *arguments):
        command = ["unshare", "--map-root-user", "--mount", "sh", "-c", _IN_ROOT, os.environ["HIPSPEC_TEST_ROOT"]]
        options = ["-std=c++17", "--offload-arch=gfx1030", "-O3"]
        built = subprocess.run([*command, *options, *arguments], cwd=folder, capture_output=True, text=True)
        assert built.returncode == 0, built.stderr

    return build


@pytest.fixture(scope="session")
def run_library(second_runtime):
    def run(library, entry="main"):
        launcher = shlex.split(os.environ.get("HIPSPEC_TEST_LAUNCHER", ""))
        script = Path(__file__).with_name("run_library.py")
        return subprocess.run(
            [*launcher, os.path.realpath(sys.executable), "-P", script, library, entry, library.with_suffix("")],
            env=os.environ | {"PYTHONEXECUTABLE": sys.executable},
            capture_output=True,
            text=True,
            timeout=300,
        )

    return run
