"""`hipspec run --watch`: the scenarios to run, first all of them and then those that each edit touches."""

import argparse
import os
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.cli.selection import select, split_id
from hipspec.errors import UsageError
from hipspec.language import Case, load
from hipspec.reports.problems import print_problems
from hipspec.reports.text import visible

if TYPE_CHECKING:
    from hipspec.language import Scenario

# Polling, because the folders of a cluster or a container often send no events.
_POLL_SECONDS = 0.02
_IDLE_SHARE = 10  # sleep this many times as long as a look takes
_SETTLE_SECONDS = 0.01

Stamps = dict[str, tuple[int, int, int] | None]


def edited_scenarios(options: argparse.Namespace) -> Iterator[list["Scenario"]]:
    """Never ends."""
    roots = [split_id(path)[0] for path in options.paths]
    valid: dict[str, Case] = {}
    seen: Stamps = {}
    used: set[str] = set()
    while True:
        now = _wait_for_change(roots, used, seen)
        changed = {file for file in now if file not in seen or now[file] != seen[file]}
        seen = now
        touched = []
        for file in sorted(_case_files(roots)):
            if file in changed or file not in valid or not changed.isdisjoint(map(str, valid[file].inputs)):
                touched.append(file)
        cases, problems = [], []
        for file in touched:
            loaded = load([file])
            valid.pop(file, None)
            valid.update((file, case) for case in loaded.cases if not loaded.problems)
            cases += loaded.cases
            problems += loaded.problems
        used |= {str(path) for case in cases for path in case.inputs} | {p.location.file for p in problems}
        seen = _stamps(used) | seen
        if problems:
            print_problems(problems)
        if cases := [valid[file] for file in touched if file in valid]:
            try:
                scenarios = select(options, list(valid.values()))
            except UsageError as error:
                print(f"hipspec: {visible(str(error))}", file=sys.stderr)
            else:
                fresh = set(map(id, cases))
                if scenarios := [scenario for scenario in scenarios if id(scenario.case) in fresh]:
                    yield scenarios
        print("Watching for edits; Ctrl-C ends.", flush=True)


def _wait_for_change(roots: list[str], used: set[str], seen: Stamps) -> Stamps:
    while True:
        started = time.monotonic()
        now = _stamps(used | _case_files(roots))
        if now != seen:
            time.sleep(_SETTLE_SECONDS)  # an editor may write in several steps
            if now == _stamps(used | _case_files(roots)):
                return now
        time.sleep(max(_POLL_SECONDS, _IDLE_SHARE * (time.monotonic() - started - _SETTLE_SECONDS)))


def _case_files(roots: list[str]) -> set[str]:
    files = set()
    for root in map(Path, roots):
        files |= {str(file) for file in root.rglob("*.y*ml")} if root.is_dir() else {str(root)}
    return files


def _stamps(files: Iterable[str]) -> Stamps:
    stamps: Stamps = {}
    for file in files:
        try:
            status = os.stat(file)
            stamps[file] = status.st_mtime_ns, status.st_size, status.st_ino
        except OSError:
            stamps[file] = None
    return stamps
