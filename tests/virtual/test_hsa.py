"""AMD's real runtime on the virtual GPU, driven through hip-python by the programs in hsa_programs.py."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).with_name("hsa_programs.py")
WORKING = re.findall(r"^def (works_\w+)", PROGRAMS.read_text(), re.MULTILINE)


@pytest.fixture
def run(run_python):
    return lambda *names, arch="gfx1030": run_python(PROGRAMS, arch, *names)


@pytest.mark.parametrize("arch", ["gfx1030", "gfx942"])
def test_the_api_works(run, arch):
    result = run(*WORKING, arch=arch)
    assert result.stdout.splitlines() == [f"passed {name}" for name in WORKING], result.stderr
    assert result.returncode == 0


def test_printf_arrives_and_the_process_ends_with_a_kernel_still_running(run):
    result = run("prints_from_a_kernel", "leaves_a_kernel_spinning", "leaves_work_on_the_stream_of_its_thread")
    assert sorted(re.findall(".* says .*", result.stdout)) == ["thread 0 says 42", "thread 1 says 42"], result.stderr
    assert result.returncode == 0


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("faults_one_byte_past_the_end", r"put_byte.* at offset 41 of buffer 'victim' \(41 bytes\)"),
        ("faults_after_a_free", "offset 0 of buffer 'victim' .*has been freed"),
        ("faults_after_managed_memory_is_freed", "offset 0 of buffer 'victim' .*has been freed"),
        ("faults_where_managed_memory_once_was", "offset 4194304 of buffer 'victim'"),
        ("faults_in_a_mapping_without_access", "offset 0 of .*this device has no access"),
        ("faults_without_peer_access", "buffer 'victim' .*this device has no access"),
        ("faults_on_an_assertion", "insist"),
        ("faults_on_a_missing_function", "lacks the HSA function hsa_amd_image_create"),
    ],
)
def test_a_fault_is_named_and_aborts_the_process(run, program, message):
    result = run(program)
    assert re.search(f"hipspec: virtual GPU: .*{message}", result.stderr), result.stderr
    assert result.returncode == -signal.SIGABRT


def test_without_a_c_compiler_the_error_says_what_to_install(tmp_path):
    script = "import hipspec.virtual; hipspec.virtual.install()"
    environment = {"PATH": str(tmp_path), "HIPSPEC_CACHE": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment)
    assert re.search("NoRuntimeError: .*needs a C compiler.*apt install gcc", result.stderr)
    assert not list(tmp_path.glob("virtual/*"))
