"""Judges results by a baseline."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from hipspec.cases import Scenario
from hipspec.language.loading import identity
from hipspec.results import FAILURES, Cause, Note, Result, Status
from hipspec.session.baseline.file import Entries, read
from hipspec.session.baseline.ids import Address, Finder
from hipspec.session.options import StrPath

_NO_REASON = "listed in the baseline"


@dataclass(frozen=True)
class Baseline:
    entries: Entries = field(default_factory=dict)
    file: str = ""
    stale: tuple[Note, ...] = ()  # for the entries that name no scenario

    @classmethod
    def read(cls, path: StrPath | None) -> Self:
        return cls() if path is None else cls(read(os.fspath(path)), os.fspath(path))

    def for_run(self, selected: Iterable[Scenario], suite: bool) -> Self:
        """Gives the entries under the ids that this run uses. One for a case that it did not load is not stale."""
        if not self.entries:
            return self
        cases = {identity(case.inputs[0]): case for case in {scenario.case for scenario in selected}}
        ids = {
            Address(file, scenario.id.removeprefix(case.file)): scenario.id
            for file, case in cases.items()
            for scenario in case.scenarios
        }
        finder, entries, stale = Finder.for_baseline(self.file, suite), Entries(), []
        for written, alternatives in self.entries.items():
            address = finder.find(written)
            if address and (identifier := ids.get(address)):
                entries[identifier] = entries.get(identifier, ()) + alternatives
            elif address is None or address.file in cases:
                location = alternatives[0].location
                stale.append(Note(f"{location}: stale baseline entry: there is no scenario '{written}'"))
        return replace(self, entries=entries, stale=tuple(stale))

    def apply(self, result: Result) -> Result:
        entries = self.entries.get(result.id)
        if not entries or result.cause is Cause.HISTORY:  # the fault is that of a scenario before it
            return result
        race = any(entry.race for entry in entries)
        if result.status is Status.PASS:
            if race:
                return replace(result, race=True)
            reason = entries[0].reason or entries[0].symptom
            message = f"stale baseline entry at {entries[0].location}: it passes, despite '{reason}'"
            return replace(result, status=Status.XPASS, message=message, in_baseline=True)
        if result.status not in FAILURES or not (symptom := result.symptom):
            return result
        if entry := next((entry for entry in entries if entry.symptom.covers(symptom)), None):
            known = replace(result, race=race or result.race, in_baseline=True, reason=entry.reason)
            return known.as_xfail(entry.reason or _NO_REASON)
        mismatches = (("baseline", f"{entry.location} expects {entry.symptom}") for entry in entries)
        return replace(result, details=(*result.details, *mismatches, ("symptom", str(symptom))))
