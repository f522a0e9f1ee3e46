"""Known failures, kept in a file outside the cases. An entry that no longer holds is itself a failure."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

import yaml

from hipspec.diagnostics import InvalidCaseError, Location, Problem
from hipspec.results import Cause, Note, Result, Status
from hipspec.session.options import StrPath
from hipspec.system.files import open_input

if TYPE_CHECKING:
    from hipspec.language import Scenario

_XFAILABLE = (Status.FAIL, Status.CRASH, Status.TIMEOUT, Status.ERROR)
_SHAPE = "write `ID: REASON`, or `ID: {status: fail, crash, timeout or error, reason: REASON}`"


@dataclass(frozen=True)
class Entry:
    reason: str
    status: Status
    location: Location


@dataclass(frozen=True)
class Baseline:
    entries: dict[str, Entry] = field(default_factory=dict)

    @classmethod
    def read(cls, path: StrPath | None) -> Self:
        if path is None:
            return cls()
        file = os.fspath(path)
        try:
            with open_input(file) as stream:
                root = yaml.compose(stream.read(), yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError) as error:
            mark = getattr(error, "problem_mark", None)
            location = Location(file, mark.line + 1, mark.column + 1) if mark else Location(file, 1, 1)
            raise InvalidCaseError(Problem(location, getattr(error, "problem", None) or str(error))) from None
        if root is not None and not isinstance(root, yaml.MappingNode):
            raise InvalidCaseError(Problem(Location(file, 1, 1), f"a baseline is a map: {_SHAPE}"))
        entries: dict[str, Entry] = {}
        problems = []
        for key, value in root.value if root else ():
            location = Location(file, key.start_mark.line + 1, key.start_mark.column + 1)
            if not isinstance(key, yaml.ScalarNode) or (entry := _entry(value, location)) is None:
                problems.append(Problem(location, _SHAPE))
            elif entries.setdefault(key.value, entry) is not entry:
                problems.append(Problem(location, f"this id is on line {entries[key.value].location.line} already"))
        if problems:
            raise InvalidCaseError(*problems)
        return cls(entries)

    def expects_death(self, identifier: str) -> bool:
        """Says whether the scenario is known to crash or hang, and so must not take a used worker with it."""
        return identifier in self.entries and self.entries[identifier].status in (Status.CRASH, Status.TIMEOUT)

    def apply(self, result: Result) -> Result:
        entry = self.entries.get(result.id)
        if entry is None or result.cause is Cause.HISTORY:  # the fault is that of a scenario before it
            return result
        if result.status is entry.status:
            details = ((result.status.value, result.message), *result.details)
            return replace(result, status=Status.XFAIL, message=entry.reason, details=details)
        if result.status is Status.PASS:
            message = f"stale baseline entry at {entry.location}: it passes, despite '{entry.reason}'"
            return replace(result, status=Status.XPASS, message=message)
        if result.status in _XFAILABLE:
            mismatch = ("baseline", f"{entry.location} expects {entry.status}, not {result.status}")
            return replace(result, details=(*result.details, mismatch))
        return result

    def stale_entries(self, selected: Sequence["Scenario"], root: Path) -> list[Note]:
        """Those that name no scenario. An entry for a case that this run did not load is given the benefit."""
        if not self.entries:
            return []
        cases = {scenario.case.file: scenario.case for scenario in selected}
        ids = {scenario.id for case in cases.values() for scenario in case.scenarios}
        notes = []
        for identifier, entry in self.entries.items():
            if identifier not in ids:
                ends = [end for end, mark in enumerate(f"{identifier}:") if mark in ":["]
                if not any(identifier[:end] not in cases and os.path.isfile(root / identifier[:end]) for end in ends):
                    notes.append(Note(f"{entry.location}: stale baseline entry: there is no scenario '{identifier}'"))
        return notes


def _entry(node: yaml.Node, location: Location) -> Entry | None:
    if isinstance(node, yaml.ScalarNode):
        fields = {"reason": node.value}
    elif isinstance(node, yaml.MappingNode):
        scalars = (pair for pair in node.value if all(isinstance(part, yaml.ScalarNode) for part in pair))
        fields = {key.value: value.value for key, value in scalars}
        if len(fields) < len(node.value):
            return None
    else:
        return None
    reason, status = fields.pop("reason", "").strip(), fields.pop("status", "fail")
    return Entry(reason, Status(status), location) if reason and status in _XFAILABLE and not fields else None
