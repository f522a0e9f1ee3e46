"""Runs a program under the recorder."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hipspec.native import supervisor
from hipspec.native.settings import Settings
from hipspec.record.inside import wrappers
from hipspec.record.log import Log
from hipspec.record.writing.history import History
from hipspec.system import scratch


class Recording(NamedTuple):
    code: int  # the exit code, or minus a signal
    fault: str  # what the virtual GPU reported
    processes: list[History]  # those that called HIP

    def main_process(self) -> History:
        """A case is one process: the one that never finished a call, or else the one with the most calls."""
        history = max(self.processes, key=lambda each: (each.unfinished is not None, len(each.calls)))
        if others := len(self.processes) - 1:
            history.gaps[f"the calls of {others} other process" + "es" * (others > 1)] = None
        return history


def record(command: Sequence[str], settings: Settings, timeout: float) -> Recording:
    """A call that has not returned after `timeout` seconds ends its process."""
    with scratch.folder() as folder:
        failures = folder.path / "failures"
        recorder = ("hipspec.record.inside.recorder", json.dumps([str(folder.path), timeout]))
        settings = settings._replace(extensions=(recorder,), failures=str(failures))
        code = supervisor.run(command, settings, [wrappers.shared_object()])
        histories = (History(Log(path)) for path in sorted(Path(folder.path).glob("*.log")))
        fault = (
            failures.read_text(errors="replace").removeprefix("hipspec: ").partition("\n")[0]
            if failures.exists()
            else ""
        )
        return Recording(code, fault, [each for each in histories if each.calls])
