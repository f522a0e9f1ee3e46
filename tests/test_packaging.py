"""hipspec installed outside the checkout, from a wheel and from a git URL, has its kernels and its suite."""

import json
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
CASE = """
title: A bundled file compiles beside a kernel of the case's own
kernels: [{bundled}]
source: |
  #include <cstdint>
  __global__ void installed(uint8_t* out) {{ out[threadIdx.x] = 7; }}
buffers:
  out: {{memory: device, dtype: uint8, count: 4}}
steps:
  - launch: {{function: installed, grid: 1, block: 4, args: [out]}}
  - check_buffer: {{buffer: out, equals: 7}}
"""


def pip(*arguments):
    subprocess.run(
        [sys.executable, "-m", "pip", "--quiet", *arguments, "--no-deps", "--no-build-isolation"], check=True
    )


def wheel(folder):
    pip("wheel", CHECKOUT, "--wheel-dir", folder)
    return next(folder.glob("hipspec-*.whl"))


def git_url(_):
    if not (CHECKOUT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("origin", [wheel, git_url])
def test_an_installed_hipspec_runs_its_kernels_and_its_suite(origin, tmp_path):
    # A new environment borrows this one's dependencies. The editable hipspec is a .pth file, which is not followed.
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=True)
    site = next(environment.glob("lib/python*/site-packages"))
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    pip("--python", environment / "bin/python", "install", "--ignore-installed", origin(tmp_path))

    cases = tmp_path / "cases"
    cases.mkdir()
    (cases / "case.yaml").write_text(CASE.format(bundled=min((CHECKOUT / "kernels").glob("*.hip")).name))
    hipspec = environment / "bin/hipspec"
    subprocess.run([hipspec, "run", "cases", "--target", "virtual", "--json", "results.json"], cwd=tmp_path, check=True)
    assert [result["status"] for result in json.loads((tmp_path / "results.json").read_text())["results"]] == ["pass"]
    subprocess.run([hipspec, "doctor", "--target", "virtual"], cwd=tmp_path, check=True)

    def output(*arguments):
        return subprocess.check_output([hipspec, *arguments], cwd=tmp_path, text=True)

    ids = output("list", "--suite", "cases/core").splitlines()
    assert all((CHECKOUT / re.split(r"::|\[", identifier)[0]).is_file() for identifier in ids)
    assert "OK: 1 pass" in output("run", "--suite", ids[0], "--target", "virtual")
    assert f"Exported by hipspec from {ids[0]}" in output("export", "--suite", ids[0])

    where = [
        environment / "bin/python",
        "-c",
        "import hipspec.system.paths; print(hipspec.system.paths.bundled('schema'))",
    ]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(site))
