"""Makes a baseline from results, or brings one up to date."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipspec.errors import UsageError
from hipspec.language.loading import load
from hipspec.results import Cause, Result, Run, Status
from hipspec.session.baseline import file as baseline_file
from hipspec.session.baseline.file import Entries, Entry
from hipspec.session.baseline.ids import CanonicalId, Finder, folders_around
from hipspec.system.files import Format, Output
from hipspec.system.paths import suite_root

_FORMAT = Format("a baseline", b"")  # reading it has shown that it is one
_NAMES_A_CASE = re.compile(r"\.ya?ml", re.IGNORECASE)


class EntryChange(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    REMOVED = "removed"
    LEFT_OUT = "left out"


class Edited(NamedTuple):
    edit: EntryChange
    id: str
    why: str


def update(file: str, runs: Sequence[tuple[str, Run]]) -> tuple[Entries, list[Edited]]:
    """Takes runs with the names of their files. Entries of scenarios that they did not run are kept."""
    _require_one_target(runs)
    exists = os.path.isfile(file)
    old = baseline_file.read(file) if exists else {}
    comments = baseline_file.comments(file, old) if exists else {}
    names = _Names(file, old, suite=any(run.of_suite for _, run in runs))
    results: dict[str, list[Result]] = defaultdict(list)
    for source, run in runs:
        finder = Finder([suite_root()] if run.of_suite else [Path(), *folders_around(source)])
        for result in run.results:
            for key in names.keys(result.id, finder.find(result.id)):
                results[key].append(result)
    if old and not any(key in results or _NAMES_A_CASE.search(key) for key in old):
        raise UsageError(f"{file} is not a baseline, so it is left as it is; remove it or name another file")

    new, edits = Entries(), list[Edited]()
    for key in old | dict.fromkeys(sorted(results)):
        before = old.get(key, ())
        gone = key not in results and names.is_gone(key)
        if after := () if gone else _revised(before, results[key]):
            new[key] = after
        edits += _edits(key, before, after, "the scenario is gone" if gone else "it passes")
        edits += _left_out(key, results[key], listed=bool(before))
    following = None
    for key in reversed(old):
        if key in new:
            following = key
        else:  # its comments may be about the entries that follow
            comments[following][:0] = comments[key]
    output = Output(Path(file), _FORMAT)
    output.check(source for source, _ in runs)
    output.write("".join(baseline_file.dump(new, comments)))
    return new, edits


def _require_one_target(runs: Sequence[tuple[str, Run]]) -> None:
    first_file, first = runs[0]
    for file, run in runs:
        if not run.results:
            raise UsageError(f"{file} has no results")
        if run.target.kind != first.target.kind:
            raise UsageError(f"{file} and {first_file} ran on different targets, and a baseline is for one")


class _Names:
    """Matches the ids of results with the keys of a baseline."""

    def __init__(self, file: str, old: Entries, suite: bool) -> None:
        self._folders = [suite_root()] if suite else folders_around(file)
        self._finder = Finder.for_baseline(file, suite)
        self._anywhere = Finder(self._folders)
        self._old: dict[CanonicalId | None, list[str]] = defaultdict(list)
        for key in old:
            self._old[self._finder.find(key)].append(key)
        self._cases_are_here = True
        self._scenarios = cache(self._load)

    def keys(self, identifier: str, address: CanonicalId | None) -> list[str]:
        if address is None:
            self._cases_are_here = False
            return [identifier]
        if address in self._old:
            return self._old[address]
        if not os.path.isabs(identifier) and self._anywhere.find(identifier) == address:
            return [identifier]
        return [os.path.relpath(address.file, self._folders[0]) + address.rest]

    def is_gone(self, key: str) -> bool:
        """Where results have come without their cases, that cannot be told."""
        if (address := self._finder.find(key)) is None:
            return self._cases_are_here
        known = self._scenarios(address.file)
        return self._cases_are_here and known is not None and address.rest not in known

    def _load(self, file: str) -> set[str] | None:
        cases = load([file]).cases
        return {scenario.id.removeprefix(cases[0].file) for scenario in cases[0].scenarios} if cases else None


def _revised(before: tuple[Entry, ...], results: Sequence[Result]) -> tuple[Entry, ...]:
    passed = any(result.without_xfail().status is Status.PASS for result in results)
    failures = {
        symptom: result
        for result in results
        if (symptom := result.symptom) and result.cause not in (Cause.HISTORY, Cause.NO_DEVICE)
        if result.status is not Status.XFAIL or result.in_baseline or before  # or else the case's own mark covers it
    }
    was_race = any(entry.race for entry in before)
    if not failures:
        return () if passed and not was_race else before
    race = was_race or passed or any(result.race for result in failures.values())
    # No few runs show all that a race can do.
    kept = [entry for entry in before if race and not any(map(entry.symptom.covers, failures))]
    entries = []
    for symptom, result in failures.items():
        earlier = sorted(before, key=lambda entry: not entry.symptom.covers(symptom))
        reason = next((entry.reason for entry in earlier if entry.reason), result.reason)
        is_bare = not (reason or any(symptom[1:]))  # as from a result file of the first release
        entries.append(Entry(symptom, (result.without_xfail().message or symptom.status) if is_bare else reason))
    # An entry that someone has made wider, by taking a field out, stays so.
    wide = [each for each in before if any(each.symptom[1:]) and any(map(each.symptom.covers, failures))]
    entries = [entry for entry in entries if not any(each.symptom.covers(entry.symptom) for each in wide)]
    order = {entry.symptom: place for place, entry in enumerate(before)}
    entries = sorted([*kept, *wide, *entries], key=lambda entry: order.get(entry.symptom, len(order)))
    return tuple(replace(entry, race=race) for entry in entries)


def _edits(key: str, before: tuple[Entry, ...], after: tuple[Entry, ...], why_removed: str) -> Iterator[Edited]:
    if before and not after:
        reasons = "; ".join(dict.fromkeys(entry.reason for entry in before if entry.reason))
        yield Edited(EntryChange.REMOVED, key, why_removed + (reasons and f" (its reason was: {reasons})"))
    elif {(entry.symptom, entry.race) for entry in before} != {(entry.symptom, entry.race) for entry in after}:
        symptoms = ", or ".join(str(entry.symptom) for entry in after) + ", or it passes" * after[0].race
        yield Edited(EntryChange.CHANGED if before else EntryChange.ADDED, key, symptoms)


def _left_out(key: str, results: Sequence[Result], listed: bool) -> Iterator[Edited]:
    if any(result.cause is Cause.HISTORY for result in results):
        yield Edited(EntryChange.LEFT_OUT, key, "it went wrong only after other scenarios, which no baseline excuses")
    if any(result.cause is Cause.NO_DEVICE for result in results):
        yield Edited(EntryChange.LEFT_OUT, key, "no device was left to run it")
    if not listed and any(result.status is Status.XPASS and not result.in_baseline for result in results):
        yield Edited(EntryChange.LEFT_OUT, key, "the `xfail` in its case is stale")
