"""Says whether a case ends as the program did."""

import re
import signal
from typing import NamedTuple

from hipspec.cases import Scenario
from hipspec.record.running import Recording
from hipspec.record.writing.case import RecordedCase
from hipspec.record.writing.history import History
from hipspec.reports.text import place
from hipspec.results import Cause, Result, Status

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGKILL, signal.SIGALRM)


class Judgement(NamedTuple):
    agrees: bool
    sentence: str
    result: Result | None = None  # None if the case is invalid, or was not run


NOT_RUN = Judgement(False, "It has not been run.")


def judge(recording: Recording, history: History, case: RecordedCase, scenario: Scenario, result: Result) -> Judgement:
    if case.is_cut and result.status is Status.PASS:
        return Judgement(False, "It passes, but is only the start of the program.", result)
    if recording.fault:
        what, agrees = "the program's fault", _is_same_fault(recording.fault, result)
    elif history.unfinished:
        function, hangs = history.unfinished.call.function, is_hang(recording, history)
        what = f"the program's {'hang' if hangs else 'crash'} in {function}"
        is_last = scenario.parts[-1].steps[-1].location in result.locations
        is_there = is_last and result.call is not None and result.call.function == function
        agrees = is_there and result.status is (Status.TIMEOUT if hangs else Status.CRASH)
    else:
        what, agrees = "the program", result.status is Status.PASS
    passes = result.status is Status.PASS
    if not agrees:
        how = "it passes" if passes else f"{result.status} at {result.step or place(result)}: {result.message}"
        return Judgement(False, f"It does not reproduce {what}: {how}", result)
    ending = ", but for what it cannot state." if case.gaps else "."
    return Judgement(True, f"It {'passes and ' * passes}reproduces {what}{ending}", result)


def is_hang(recording: Recording, history: History) -> bool:
    """A call that the user interrupted counts too."""
    return history.has_hung or (history.unfinished is not None and -recording.code in _STOPS)


def _is_same_fault(fault: str, result: Result) -> bool:
    """The two messages name memory differently, but the same kernels."""
    cause = Cause.RACE if fault.startswith("virtual GPU: race") else Cause.DEVICE_FAULT
    kernels = [set(re.findall(r"kernel '?(\w+)", text)) for text in (fault, result.message)]
    return result.cause is cause and kernels[0] == kernels[1]
