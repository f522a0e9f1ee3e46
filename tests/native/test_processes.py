"""A program behaves under `hipspec exec` as it would alone, and cannot pass after a fault or without the GPU."""

import shutil
import signal
import subprocess
import sys

import pytest

from hipspec.hip.runtimes import store

COMPUTED = "computed 7\n"
OVERRUN = "kernel divide at program.hip:12: block (0, 0, 0), thread (4, 0, 0) wrote 4 bytes"
PYTHON = "from hip import hip; print(hip.hipGetDeviceCount()[1], 'devices'); raise SystemExit(4)"


def test_arguments_streams_and_the_exit_code_pass_through(hipspec, program):
    arguments = ["--", "--seed", "a b", "compute", "read", "exit", "42"]
    with hipspec.start(
        "exec", *hipspec.target_options, program, *arguments, stdin=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        streams = process.communicate("a line\n")
    assert streams == (f"argument --\nargument --seed\nargument a b\n{COMPUTED}", "read a line\n")
    assert process.returncode == 42


@pytest.mark.parametrize(
    ("before", "sent", "code"),
    [("compute", signal.SIGINT, -signal.SIGINT), ("survive", signal.SIGTERM, 0), ("compute", signal.SIGKILL, -9)],
)
def test_a_signal_reaches_the_program(hipspec, program, before, sent, code):
    with hipspec.start("exec", *hipspec.target_options, program, before, "pause") as process:
        assert "paused\n" in process.stdout
        process.send_signal(sent)
        assert process.communicate(timeout=60)[0] == ""  # the pipe closes only once the program has ended too
    assert process.returncode == code


@pytest.mark.parametrize(
    ("actions", "output"),
    [
        ("compute fork compute", COMPUTED * 2),
        ("fork compute", COMPUTED),
        ("destructor", COMPUTED),
        ("compute destructor", COMPUTED * 2),
        ("clearenv compute", COMPUTED),
        ("round-up", "computed 1\n"),
    ],
)
def test_the_gpu_serves_a_process_in_any_state(execute, program, actions, output):
    assert execute(program, *actions.split()) == (0, output)


def test_a_fault_aborts_the_program_and_names_its_line(execute, program):
    code, output = execute(program, "overrun")
    assert code == -signal.SIGABRT and OVERRUN in output


def test_a_race_fails_the_run_unless_it_is_allowed(execute, program):
    code, output = execute(program, "race")
    assert code == -signal.SIGABRT and "race at offset 0" in output
    code, output = execute(program, "survive", "race")
    assert code == 1 and "one of its processes failed: virtual GPU: race at offset 0" in output
    assert execute("--allow-races", program, "race") == (0, "")


@pytest.mark.parametrize("script", ['exec "$0" survive overrun', '"$0" overrun; true'])
def test_a_fault_fails_a_command_that_exits_with_0(execute, program, script):
    code, output = execute("sh", "-c", script, program)
    assert code == 1 and f"exited with 0, but one of its processes failed: virtual GPU: {OVERRUN}" in output


@pytest.mark.skipif(not shutil.which("ctest"), reason="needs ctest")
def test_ctest_runs_its_tests_on_the_gpu(hipspec, execute, program):
    hipspec.write("CTestTestfile.cmake", f"add_test(good {program} compute)\nadd_test(bad {program} overrun)\n")
    code, output = execute("ctest", "--output-on-failure")
    assert code == 8 and OVERRUN in output and "1 tests failed out of 2" in output
    code, output = execute("ctest", "-R", "good")
    assert code == 0 and output.endswith("hipspec: 1 process loaded HIP on the virtual GPU.\n")


@pytest.mark.parametrize("parent", [(), ("env",)], ids=["itself", "child"])
def test_a_python_program_uses_the_gpu(execute, parent):
    assert execute(*parent, sys.executable, "-c", PYTHON) == (4, "2 devices\n")


def test_a_python_that_cannot_be_embedded_gets_advice(execute, program):
    code, output = execute("sh", "-c", 'HIPSPEC_LIBPYTHON= "$0" compute; true', program)
    assert code == 1 and "has no shared library" in output and "apt install libpython3-dev" in output


def test_a_static_program_does_not_pass(hipspec, execute):
    source = hipspec.write("static.c", "int main(void) { return 0; }")
    subprocess.run(["cc", "-static", source, "-o", "static"], cwd=hipspec.folder, check=True)
    code, output = execute("./static")
    assert code == 3 and "none of its processes loaded HIP" in output


def test_a_program_in_a_cleared_environment_does_not_pass(execute, program):
    runtime = store.fetch("7.2.4")
    loader = runtime.loader or (f"LD_LIBRARY_PATH={runtime.library_dir}",)
    code, output = execute("env", "-i", *loader, program, "unharmed")
    assert code == 3 and "argument unharmed" in output and "none of its processes loaded HIP" in output


@pytest.mark.parametrize(
    ("library", "code", "said"),
    [("libamdhip64.so.7", 0, "2 devices"), ("libamdhip64-1f2e.so.7", 3, "which is no library of the runtime")],
)
@pytest.mark.parametrize("parent", [(), ("env",)], ids=["itself", "child"])
def test_a_programs_own_copy_of_hip_is_never_used(hipspec, execute, parent, library, code, said):
    hipspec.write("own.c", "int hipGetDeviceCount(int *count) { return *count = 0; }")
    hipspec.write(
        "main.c",
        'int hipGetDeviceCount(int *), n; int main() { hipGetDeviceCount(&n); __builtin_printf("%d devices", n); }',
    )
    for arguments in (
        ["-shared", "own.c", f"-Wl,-soname,{library}", "-o", library],
        ["main.c", library, "-Wl,--disable-new-dtags,-rpath,$ORIGIN", "-o", "main"],
    ):
        subprocess.run(["cc", *arguments], cwd=hipspec.folder, check=True)
    outcome = execute(*parent, "./main")
    assert outcome[0] == code and said in outcome[1], outcome
