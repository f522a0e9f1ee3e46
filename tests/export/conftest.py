"""Builds exported programs with the real compilers, and runs them on the virtual GPU."""

import subprocess
from pathlib import Path

import pytest

from hipspec.hip.runtimes import store

VERSION = "7.2.4"


@pytest.fixture(scope="session")
def hipcc():
    command = [store.fetch_compiler(VERSION).root / "usr/bin/hipcc", "-std=c++17", "--offload-arch=gfx1030", "-O3"]

    def build(folder, *arguments):
        built = subprocess.run([*command, *arguments], cwd=folder, capture_output=True, text=True)
        assert built.returncode == 0, built.stderr

    return build


@pytest.fixture(scope="session")
def run_library(run_python):
    def run(library, entry="main"):
        script = Path(__file__).with_name("run_library.py")
        return run_python("-P", script, library, entry, library.with_suffix(""), rocm=VERSION)

    return run
