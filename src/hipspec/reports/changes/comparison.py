"""Sorts what changed between two runs, and groups the scenarios that share a cause."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from hipspec.reports.changes.calls import ADDRESS, Difference, first_difference
from hipspec.results import Note, Phase, Result, Run, Status, Symptom

# Addresses, process ids, times, and how the scenarios fell to the workers.
_INCIDENTAL = re.compile(rf"{ADDRESS.pattern}|==\d+==|\b(pid|PID)[ =:]+\d+|\d+:\d\d:\d\d|after \d+ scenarios, .*")
_FATAL = (Status.CRASH, Status.TIMEOUT)


class Kind(StrEnum):
    NEW_FAILURE = "New failures"
    CHANGED = "Changed symptoms"
    FIX = "Fixes"
    KNOWN = "Still known"
    NOT_RUN = "No longer run"
    NEWLY_RUN = "Newly run"
    CALLS = "Different calls"


@dataclass(frozen=True)
class Change:
    """One scenario in both runs, with what really happened in the place of each `xfail` and `xpass`."""

    old: Result | None
    new: Result | None

    @property
    def result(self) -> Result:
        """Gives the side that tells the cause."""
        result = self.old if self.new is None or (self.old and self.old.symptom and _passes(self.new)) else self.new
        assert result
        return result

    @cached_property
    def difference(self) -> Difference | None:
        return first_difference(self.old, self.new) if self.old and self.new else None

    @cached_property
    def kind(self) -> Kind | None:
        old, new = self.old, self.new
        if new is None:
            return Kind.NOT_RUN
        if new.status is Status.SKIP:
            return Kind.NOT_RUN if old and old.status is not Status.SKIP else None
        if old is None or old.status is Status.SKIP:
            return Kind.NEW_FAILURE if new.symptom else Kind.NEWLY_RUN
        if old.symptom and new.symptom:
            return Kind.KNOWN if _alike(old.symptom, new.symptom) else Kind.CHANGED
        if new.symptom:
            return Kind.KNOWN if old.race and new.race else Kind.NEW_FAILURE
        if old.symptom:
            return Kind.KNOWN if new.race else Kind.FIX
        return Kind.CALLS if self.difference else None

    @property
    def is_worse(self) -> bool:
        """Says whether the runtime got worse. It did not if a scenario that died now fails, and no sooner."""
        if self.kind is Kind.CHANGED and self.old and self.new:
            is_sooner = self.old.phase is Phase.TEARDOWN or (self.new.line or 0) < (self.old.line or 0)
            return is_sooner or not (self.old.status in _FATAL and self.new.status is Status.FAIL)
        return self.kind is Kind.NEW_FAILURE

    @property
    def is_lost(self) -> bool:
        """Says whether it is gone, or passed and is now skipped. Either could hide a new failure."""
        return self.kind is Kind.NOT_RUN and (self.new is None or _passes(self.old))

    @property
    def cause(self) -> Hashable:
        """Gives what it shares with the other scenarios of its group."""
        result, symptom = self.result, self.result.symptom
        if self.kind is Kind.NOT_RUN:
            return self.new and self.new.message
        if self.kind is Kind.CALLS and self.difference:
            return tuple(call and (call.function, call.code) for call in self.difference)
        if symptom is None:
            return None
        if result.reason:
            return result.reason
        if symptom.call:
            return symptom._replace(step="")
        return symptom, result.locations[0] if result.locations else result.file


@dataclass(frozen=True)
class Group:
    kind: Kind
    changes: list[Change]

    @property
    def is_worse(self) -> bool:
        return self.changes[0].is_worse


class Comparison:
    def __init__(self, old: Run, new: Run) -> None:
        self.old, self.new = old, new
        before, after = _by_id(old), _by_id(new)
        self.changes = [Change(before.get(identifier), after.get(identifier)) for identifier in before | after]
        self.problems = list(_new_problems(old, new))
        self.groups = _grouped(self.changes, lambda change: (change.kind, change.is_worse, change.cause))
        # One bug may be new to some scenarios, and change the symptom of others.
        self.worse = _grouped((change for change in self.changes if change.is_worse), lambda change: change.cause)

    @property
    def ok(self) -> bool:
        lost = any(change.is_lost for change in self.changes)
        return bool(self.ran) and not (self.problems or self.new.not_run or self.worse or lost)

    @cached_property
    def ran(self) -> int:
        return sum(bool(change.new and change.new.status is not Status.SKIP) for change in self.changes)

    def of_kind(self, kind: Kind) -> list[Group]:
        return [group for group in self.groups if group.kind is kind]


def _grouped(changes: Iterable[Change], key: Callable[[Change], Hashable]) -> list[Group]:
    groups: dict[Hashable, Group] = {}
    for change in changes:
        if change.kind:
            groups.setdefault(key(change), Group(change.kind, [])).changes.append(change)
    return sorted(groups.values(), key=_urgency)


def _by_id(run: Run) -> dict[str, Result]:
    results: dict[str, Result] = {}
    for result in run.results:
        if result.id not in results or not results[result.id].symptom:  # of two results, the worse one counts
            results[result.id] = result.without_xfail()
    return results


def _passes(result: Result | None) -> bool:
    return result is not None and result.status is Status.PASS


def _alike(old: Symptom, new: Symptom) -> bool:
    """Older result files have no step and no cause."""
    return (old.call, old.code) == (new.call, new.code) and (old.covers(new) or new.covers(old))


def _urgency(group: Group) -> tuple[int, ...]:
    """Puts first what worked in the old run, of that what kills a program, and then what is most widespread."""
    passed = any(_passes(change.old) for change in group.changes)
    is_fatal = any(change.result.status in _FATAL for change in group.changes)
    return not group.is_worse, not passed, not is_fatal, -len(group.changes)


def _new_problems(old: Run, new: Run) -> Iterator[Note]:
    """Gives the problems of the run itself, such as a sanitizer's verdict, that the old run did not have."""
    known = Counter(_gist(note) for note in old.notes if not note.ok)
    for note in (note for note in new.notes if not note.ok):
        known[_gist(note)] -= 1
        if known[_gist(note)] < 0:
            yield note


def _gist(note: Note) -> str:
    return _INCIDENTAL.sub("", f"{note.message}\n{note.output}")
