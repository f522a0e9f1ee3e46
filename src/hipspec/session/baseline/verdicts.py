"""Judges results by a baseline."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from typing import Self

from hipspec.cases import Scenario
from hipspec.language.loading import identity
from hipspec.results import FAILURES, Cause, Note, Result, Status, Symptom
from hipspec.session.baseline.file import Entries, Entry, read
from hipspec.session.baseline.ids import CanonicalId, Finder
from hipspec.session.options import StrPath

_NO_REASON = "listed in the baseline"


@dataclass(frozen=True)
class Baseline:
    entries: Entries = field(default_factory=dict)
    file: str = ""
    stale: tuple[Note, ...] = ()  # for the entries that name no scenario
    wrong_values: dict[str, list[Entry]] = field(default_factory=dict)  # that the listed races may lead to

    @classmethod
    def read(cls, path: StrPath | None) -> Self:
        return cls() if path is None else cls(read(os.fspath(path)), os.fspath(path))

    def for_run(self, selected: Iterable[Scenario], suite: bool) -> Self:
        """Gives the entries under the ids that this run uses. One for a case that it did not load is not stale."""
        if not self.entries:
            return self
        cases = {identity(case.inputs[0]): case for case in {scenario.case for scenario in selected}}
        scenarios = {
            CanonicalId(file, scenario.id.removeprefix(case.file)): scenario
            for file, case in cases.items()
            for scenario in case.scenarios
        }
        finder, entries, stale = Finder.for_baseline(self.file, suite), Entries(), []
        wrong_values: dict[str, list[Entry]] = defaultdict(list)
        for written, alternatives in self.entries.items():
            address = finder.find(written)
            if address and (scenario := scenarios.get(address)):
                entries[scenario.id] = entries.get(scenario.id, ()) + alternatives
                wrong_values[scenario.id] += (each for entry in alternatives for each in _wrong_values(entry, scenario))
            elif address is None or address.file in cases:
                location = alternatives[0].location
                stale.append(Note(f"{location}: stale baseline entry: there is no scenario '{written}'"))
        return replace(self, entries=entries, stale=tuple(stale), wrong_values=dict(wrong_values))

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
        excuses = (*entries, *self.wrong_values.get(result.id, ()))
        if entry := next((entry for entry in excuses if entry.symptom.covers(symptom)), None):
            known = replace(result, race=race or result.race, in_baseline=True, reason=entry.reason)
            return known.as_xfail(entry.reason or _NO_REASON)
        mismatches = (("baseline", f"{entry.location} expects {entry.symptom}") for entry in entries)
        return replace(result, details=(*result.details, *mismatches, ("symptom", str(symptom))))


def _wrong_values(entry: Entry, scenario: Scenario) -> list[Entry]:
    """Under some seeds a race is not seen as such, and fails a later check."""
    if entry.symptom.cause != Cause.RACE:
        return []
    later = dropwhile(entry.symptom.step.__ne__, (text for _, text in scenario.described_steps()))
    return [replace(entry, symptom=Symptom(Status.FAIL, Cause.CHECK, step)) for step in later]
