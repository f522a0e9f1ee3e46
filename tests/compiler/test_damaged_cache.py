"""A run does not depend on the state of its cache, and a killed compilation leaves nothing behind."""

import os
import signal
import subprocess
import sys
import time

import pytest

from hipspec.hip import runtimes

FROM_A_FILE = """
title: A module loads from a file
source: __global__ void k() {}
steps:
  - launch: {function: k, grid: 1, block: 1}
  - hipModuleLoad: {module: {out: m}, fname: code_object_file()}
  - hipModuleUnload: {module: m}
"""
ENDLESS = """
from hipspec.hip import compiler
from hipspec.hip import runtimes
source = "constexpr int f(int n) { return n ? f(n - 1) + f(n - 1) : 0; } static_assert(f(60) == 0);"
request = compiler.Request((compiler.Source("k.hip", source),), options=("-fconstexpr-steps=2000000000",))
compiler.build(request, compiler.Hiprtc(runtimes.locate(None), "gfx1030"))
"""


def test_a_cache_that_cannot_be_written_costs_neither_kernels_nor_report(hipspec):
    rocm = runtimes.locate(None).root
    cache = hipspec.folder / hipspec.write("file", "") / "cache"  # permissions would not stop root
    assert hipspec.run(FROM_A_FILE, "--rocm", rocm, env={"HIPSPEC_CACHE": str(cache)}).statuses == ["pass"]


@pytest.mark.parametrize("damage", ["cut short", "zeroed", "pipe"])
def test_a_damaged_jump_table_is_built_again(tmp_path, damage):
    def load():
        script = "from hipspec.virtual.hsa.jump_table import JumpTable; JumpTable([], print)"
        environment = os.environ | {"HIPSPEC_CACHE": str(tmp_path)}
        subprocess.run([sys.executable, "-c", script], env=environment, check=True, timeout=120)
        (table,) = tmp_path.glob("virtual/*")
        return table, table.read_bytes()

    table, sound = load()
    table.unlink()
    if damage == "pipe":
        os.mkfifo(table)
    else:
        table.write_bytes(sound[:5000].ljust(len(sound) if damage == "zeroed" else 0, b"\0"))
    assert load() == (table, sound)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_killed_compilation_leaves_no_folder(tmp_path):
    runtimes.locate(None)
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", ENDLESS], env=environment, start_new_session=True) as process:
        try:
            wait_until(lambda: any(tmp_path.glob("hipspec-*/comgr-*")))
        finally:
            os.killpg(process.pid, signal.SIGKILL)
    wait_until(lambda: not any(tmp_path.iterdir()))
