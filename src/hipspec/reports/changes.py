"""What changed between two runs, down to the first call that differs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import zip_longest

from hipspec.reports.console import Screen
from hipspec.reports.text import describe_call, describe_outcome, describe_target, one_line, place
from hipspec.results import Call, Note, Result, Run, Status

_ADDRESS = re.compile(r"0x[0-9a-f]{9,}")  # differs from one process to the next
# So do process ids, times, and how the scenarios fell to the workers.
_INCIDENTAL = re.compile(rf"{_ADDRESS.pattern}|==\d+==|\b(pid|PID)[ =:]+\d+|\d+:\d\d:\d\d|after \d+ scenarios, .*")


class Kind(Enum):
    REGRESSION = "Regressions", "bold red"
    FIX = "Fixes", "bold green"
    OTHER = "Other changes", "bold yellow"
    CALLS = "Same status, different calls", "bold yellow"
    NEW = "New scenarios", "bold"


@dataclass(frozen=True)
class Change:
    id: str
    kind: Kind
    old: Result | None
    new: Result | None


def compare(old: Run, new: Run) -> Iterator[Change]:
    before = {result.id: result for result in old.results}
    after: dict[str, Result] = {}
    for result in new.results:
        if result.id not in after or after[result.id].status.ok:  # of two results, the worse one counts
            after[result.id] = result
    for identifier in before | after:
        pair = before.get(identifier), after.get(identifier)
        if kind := _classify(*pair):
            yield Change(identifier, kind, *pair)


def print_changes(changes: list[Change], old: Run, new: Run) -> None:
    screen = Screen()
    for label, run in (("old", old), ("new", new)):
        where = one_line(f" at {run.target.path}{run.started and f', started {run.started}'}")
        screen.line((f"{label}: ", "cyan"), one_line(describe_target(run.target)), (where, "dim"))
    by_kind = defaultdict(list)
    for change in changes:
        by_kind[change.kind].append(change)
    for kind in Kind:
        if kind in by_kind:
            screen.line()
            screen.line(kind.value)
            for change in by_kind[kind]:
                _print_change(change, screen)
    screen.line()
    problems = new_problems(old, new)
    for note in problems:
        screen.line((one_line(f"new problem: {note.message}"), "bold red"))
        for text in note.output.splitlines():
            screen.line(("  | ", "dim"), text)
    totals = [
        f"{kind.value[0].lower()}: {len(by_kind[kind])}" for kind in Kind if by_kind[kind] or kind is Kind.REGRESSION
    ]
    totals += [f"new problems: {len(problems)}"] * bool(problems)
    screen.line(("; ".join(totals), "bold red" if by_kind[Kind.REGRESSION] or problems else "bold green"))


def new_problems(old: Run, new: Run) -> list[Note]:
    """Lists the problems of the run itself, such as a sanitizer's verdict, that the old run did not have."""
    known = Counter(_gist(note) for note in old.notes if not note.ok)
    problems = []
    for note in (note for note in new.notes if not note.ok):
        known[_gist(note)] -= 1
        if known[_gist(note)] < 0:
            problems.append(note)
    return problems


def _gist(note: Note) -> str:
    return _INCIDENTAL.sub("", f"{note.message}\n{note.output}")


def _classify(old: Result | None, new: Result | None) -> Kind | None:
    if new is None:
        return Kind.REGRESSION
    if old is None:
        return Kind.NEW if new.status.ok else Kind.REGRESSION
    if _fails_worse(_actual(old), _actual(new)):
        return Kind.REGRESSION
    if old.status is new.status:
        if _actual(old) is not _actual(new) or (new.status is Status.PASS and new.message and not old.message):
            return Kind.OTHER
        return Kind.CALLS if _first_difference(old, new) else None
    worked, works = (result.status in (Status.PASS, Status.XPASS) for result in (old, new))
    if works and not worked:
        return Kind.FIX
    if (worked and not works) or (old.status.ok and not new.status.ok and not works):
        return Kind.REGRESSION
    return Kind.OTHER


def _actual(result: Result) -> Status:
    return result.expected_failure[0] if result.expected_failure else result.status


def _fails_worse(old: Status, new: Status) -> bool:
    """Of the changes from one way of going wrong to another, only that from a crash or hang to `fail` is no loss."""
    fatal = (Status.CRASH, Status.TIMEOUT)
    both_wrong = {old, new} <= {Status.FAIL, Status.ERROR, *fatal}
    return both_wrong and old is not new and not (old in fatal and new is Status.FAIL)


def _first_difference(old: Result, new: Result) -> tuple[int, Call | None, Call | None] | None:
    if old.trace and new.trace:
        for number, (before, after) in enumerate(zip_longest(old.trace, new.trace), 1):
            if _outcome(before) != _outcome(after):
                return number, before, after
    return None


def _outcome(call: Call | None) -> object:
    return call and (call.function, call.code, {name: _ADDRESS.sub("", text) for name, text in call.results.items()})


def _print_change(change: Change, screen: Screen) -> None:
    old, new = change.old, change.new
    statuses = f"{old.status if old else 'absent'} -> {new.status if new else 'absent'}"
    screen.line((f"  {statuses:17} ", change.kind.value[1]), one_line(change.id))
    for label, result in (("old", old), ("new", new)):
        if result and result.message and change.kind is not Kind.CALLS:
            screen.line((f"    {label}: ", "cyan"), one_line(f"{place(result)}: {describe_outcome(result)}"))
    if old and new and (difference := _first_difference(old, new)):
        number, *calls = difference
        line = next((f", at {new.file}:{call.line}" for call in calls if call and call.line), "")
        screen.line((one_line(f"    first difference in call {number}{line}"), "dim"))
        for label, call in zip(("old", "new"), calls, strict=True):
            screen.line((f"      {label}: ", "cyan"), one_line(describe_call(call)) if call else "no further call")
