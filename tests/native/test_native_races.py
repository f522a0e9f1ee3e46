"""A native program tells the virtual GPU nothing: it polls, sleeps and spins as it likes."""

from pathlib import Path

import pytest

PROGRAM = Path(__file__).with_name("races.hip")
slow = pytest.mark.slow


@pytest.mark.parametrize("way", ["nothing", pytest.param("sleep", marks=slow), "exit"])
def test_a_race_ends_the_program(execute, way):
    code, output = execute(PROGRAM, way)
    assert code != 0
    assert "kernel put writes it, kernel put writes it, and nothing orders the two" in output


def test_a_program_may_race_on_purpose(execute):
    assert execute("--allow-races", PROGRAM, "nothing") == (0, "")


def test_a_result_is_not_there_without_a_wait(execute):
    assert execute(PROGRAM, "unwaited") == (11, "")


@pytest.mark.parametrize(
    "way", ["query", "doze", *(pytest.param(way, marks=slow) for way in ("spin", "work", "thread", "callback"))]
)
def test_each_way_of_waiting_ends_and_orders(execute, way):
    assert execute(PROGRAM, way) == (0, "")
