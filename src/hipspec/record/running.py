"""Runs a program under the recorder."""

import json
import signal
from collections.abc import Sequence
from typing import NamedTuple

from hipspec.native import supervisor
from hipspec.native.settings import Settings
from hipspec.record.inside import wrappers
from hipspec.record.log import Log
from hipspec.record.writing.history import History
from hipspec.system import scratch

_ENDING = {signal.SIGTERM, signal.SIGHUP}  # Ctrl-C ends only the program, so that a hang can be recorded


class Recording(NamedTuple):
    code: int  # the exit code, or minus a signal
    has_failed: bool  # hipspec reported a failure in one of its processes
    fault: tuple[str, ...]  # as in a result
    processes: list[History]  # those that called HIP

    def main_process(self) -> History:
        """A case is one process: the one that never finished a call, or else the one with the most calls."""
        history = max(self.processes, key=lambda each: (each.unfinished is not None, len(each.calls)))
        if others := len(self.processes) - 1:
            history.gaps[f"the calls of {others} other process" + "es" * (others > 1)] = None
        return history


def record(command: Sequence[str], settings: Settings, timeout: float) -> Recording:
    """A call that has not returned after `timeout` seconds ends its process."""
    received: set[int] = set()
    ending = {number for number in _ENDING if signal.getsignal(number) == signal.SIG_DFL}
    with scratch.folder() as folder:
        failures = folder.path / "failures"
        recorder = ("hipspec.record.inside.recorder", json.dumps([str(folder.path), timeout]))
        settings = settings._replace(extensions=(recorder,), failures=str(failures))
        code = supervisor.run(command, settings, [wrappers.shared_object()], received.add)
        histories = (History(Log(path)) for path in sorted(folder.path.glob("*.log")))
        processes = [each for each in histories if each.calls] if not received & ending else []
        recording = Recording(code, failures.exists(), settings.first_fault(), processes)
    for number in received & ending:  # only now, so that the folder is gone
        signal.raise_signal(number)
    return recording
