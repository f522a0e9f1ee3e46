"""Says whether a case ends as the program did."""

import signal
from typing import NamedTuple

from hipspec.cases import Scenario
from hipspec.record.running import Recording
from hipspec.record.writing.case import RecordedCase
from hipspec.record.writing.history import History
from hipspec.reports.text import place
from hipspec.results import Result, Status

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGKILL, signal.SIGALRM)


class Judgement(NamedTuple):
    agrees: bool
    sentence: str
    result: Result | None = None  # None if the case is invalid, or was not run


NOT_RUN = Judgement(False, "It has not been run.")


def judge(recording: Recording, history: History, case: RecordedCase, scenario: Scenario, result: Result) -> Judgement:
    passes = result.status is Status.PASS
    if case.is_cut and passes:
        return Judgement(False, "It passes, but is only the start of the program.", result)
    if recording.has_failed:
        what, agrees = "the program's fault", bool(recording.fault) and result.fault == recording.fault
    elif history.unfinished:
        function, hangs = history.unfinished.call.function, is_hang(recording, history)
        what = f"the program's {'hang' if hangs else 'crash'} in {function}"
        is_last = scenario.parts[-1].steps[-1].location in result.locations
        is_there = is_last and result.call is not None and result.call.function == function
        agrees = is_there and result.status is (Status.TIMEOUT if hangs else Status.CRASH)
    elif recording.code < 0 and recording.code != -signal.SIGABRT:  # a failed `assert` is the program's own ending
        what, agrees = f"the program's end by signal {-recording.code}", False
    else:
        what, agrees = "the program", passes
    if not agrees or case.is_cut:
        how = "it passes" if passes else f"{result.status} at {result.step or place(result)}: {result.message}"
        return Judgement(False, f"It does not reproduce {what}: {how}", result)
    ending = ", but for what it cannot state." if case.gaps else "."
    return Judgement(True, f"It {'passes and ' * passes}reproduces {what}{ending}", result)


def is_hang(recording: Recording, history: History) -> bool:
    """A call that the user interrupted counts too."""
    return history.has_hung or (history.unfinished is not None and -recording.code in _STOPS)
