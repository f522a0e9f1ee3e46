"""Memory and events that two processes share, driven by the programs in two_processes.py."""

from pathlib import Path

import pytest

PROGRAMS = Path(__file__).with_name("two_processes.py")
SHARED = ("memory", "forged", "event", "descriptor")


@pytest.fixture(scope="module")
def result(run_python):
    return run_python(PROGRAMS, *SHARED, "overrun", timeout=120)


@pytest.mark.parametrize("name", SHARED)
def test_both_processes_see_what_they_should(result, name):
    assert {f"passed {name} owner", f"passed {name} guest"} <= set(result.stdout.splitlines()), result.stderr


def test_memory_of_another_process_has_exact_bounds(result):
    assert "passed overrun guest" not in result.stdout
    assert "wrote 1 byte at offset 41 of" in result.stderr
