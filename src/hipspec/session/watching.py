"""Follows the files of a selection, and says which scenarios each edit touches."""

import os
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hipspec.cases import Case, Scenario
from hipspec.diagnostics import InvalidCaseError, Problem
from hipspec.errors import UsageError
from hipspec.session.selection import Selection

# Polling, because the folders of a cluster or a container often send no events.
_POLL_SECONDS = 0.02
_IDLE_SHARE = 10  # sleep this many times as long as a look takes
_SETTLE_SECONDS = 0.01

Stamps = dict[str, tuple[int, int, int] | None]


class Edit(NamedTuple):
    scenarios: list[Scenario]
    error: InvalidCaseError | UsageError | None


def edits(selection: Selection) -> Iterator[Edit]:
    """Gives all scenarios first, and then waits for each edit, without end."""
    valid: dict[str, Case] = {}
    seen: Stamps | None = None
    used: set[str] = set()
    while True:
        files, now = _wait_for_change(selection, used, seen)
        changed = {file for file in now if not seen or file not in seen or now[file] != seen[file]}
        valid = {
            file: valid[file]
            for file in files
            if file in valid and changed.isdisjoint([file, *map(str, valid[file].inputs)])
        }
        touched: set[Case] = set()
        problems: list[Problem] = []
        for file in (file for file in files if file not in valid):
            loaded = selection.load([file])
            valid.update((file, case) for case in loaded.cases)
            touched.update(loaded.cases)
            problems += loaded.problems
        used |= {str(path) for case in touched for path in case.inputs} | {each.location.file for each in problems}
        seen = _stamps(used) | now
        error: InvalidCaseError | UsageError | None = None
        try:
            scenarios = selection.scenarios([valid[file] for file in files if file in valid])
        except UsageError as refusal:
            scenarios, error = [], refusal
        if problems:
            error = InvalidCaseError(*dict.fromkeys(problems))
        yield Edit([scenario for scenario in scenarios if scenario.case in touched], error)


def _wait_for_change(selection: Selection, used: set[str], seen: Stamps | None) -> tuple[list[str], Stamps]:
    while True:
        started = time.monotonic()
        files = selection.files()
        if (now := _stamps([*used, *files])) != seen:
            time.sleep(_SETTLE_SECONDS)  # an editor may write in several steps
            if now == _stamps([*used, *selection.files()]):
                return files, now
        time.sleep(max(_POLL_SECONDS, _IDLE_SHARE * (time.monotonic() - started - _SETTLE_SECONDS)))


def _stamps(files: Iterable[str]) -> Stamps:
    stamps: Stamps = {}
    for file in files:
        try:
            status = os.stat(file)
            stamps[file] = status.st_mtime_ns, status.st_size, status.st_ino
        except OSError:
            stamps[file] = None
    return stamps
