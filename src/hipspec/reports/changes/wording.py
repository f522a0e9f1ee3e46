"""What every form of the report says, as plain text on single lines."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from hipspec.reports.changes.comparison import Change, Comparison, Group, Kind
from hipspec.reports.text import counted, describe_call, describe_target, one_line, place, rerun_command
from hipspec.results import Call, Result, Run, Status

COLUMNS = (Kind.NEW_FAILURE, Kind.CHANGED, Kind.FIX, Kind.KNOWN, Kind.NOT_RUN)
HEADINGS = ("Area", "Scenarios", *COLUMNS)
WORSE = "What got worse"
PROBLEMS = "New problems of the run"
_LONGEST_VALUE = 300
_MOST_NAMES = 3
_MOST_FACTS = 4

Row = tuple[str, list[int]]


def title(comparison: Comparison) -> str:
    old, new = (run.target.runtime or "an unknown runtime" for run in (comparison.old, comparison.new))
    return one_line(f"From {old} to {new}")


def runs(comparison: Comparison) -> Iterator[tuple[str, str]]:
    for label, run in (("old", comparison.old), ("new", comparison.new)):
        started = run.started and f", started {run.started}"
        yield label, one_line(f"{describe_target(run.target)} at {run.target.path}{started}")


def verdict(comparison: Comparison) -> str:
    parts = []
    if worse := comparison.worse:
        scenarios = counted(sum(len(group.changes) for group in worse), "scenario")
        parts.append(f"{scenarios} got worse, from {counted(len(worse), 'cause')}")
    if lost := sum(change.is_lost for change in comparison.changes):
        parts.append(f"{counted(lost, 'scenario')} that could show a regression no longer ran")
    if not comparison.ran:
        parts.append("the new run tested nothing")
    if comparison.new.not_run:
        parts.append("the new run was stopped early")
    if comparison.problems:
        parts.append(f"the run has {counted(len(comparison.problems), 'new problem')}")
    if parts:
        return f"FAILED: {'; '.join(parts)}"
    return f"OK: no regression in the {counted(comparison.ran, 'scenario')} that ran"


def table(comparison: Comparison) -> list[Row]:
    """Gives a row for each area with new or changed failures, or else with any change, then the rest and the total."""
    areas: dict[str, Counter[Kind | None]] = defaultdict(Counter)
    for change in comparison.changes:
        areas[one_line(change.result.area)][change.kind] += 1
    changed = [area for area, counts in areas.items() if any(counts[kind] for kind in COLUMNS if kind != Kind.KNOWN)]
    changed = [area for area in changed if areas[area][Kind.NEW_FAILURE] or areas[area][Kind.CHANGED]] or changed
    changed.sort(key=lambda area: (-areas[area][Kind.NEW_FAILURE], -areas[area][Kind.CHANGED], area))
    rows = [(area, [area]) for area in changed]
    if changed and (others := [area for area in areas if area not in changed]):
        rows.append((counted(len(others), "other area"), others))
    rows.append(("Total", list(areas)))
    totals = ((label, sum((areas[area] for area in members), Counter[Kind | None]())) for label, members in rows)
    return [(label, [counts.total(), *(counts[kind] for kind in COLUMNS)]) for label, counts in totals]


def heading(kind: Kind, groups: list[Group]) -> str:
    scenarios = counted(sum(len(group.changes) for group in groups), "scenario")
    return f"{kind}: {scenarios}" + f", {counted(len(groups), 'cause')}" * (kind is not Kind.NEWLY_RUN)


def cause(group: Group) -> str:
    change = group.changes[0]
    if group.kind is Kind.NEWLY_RUN:
        return "they pass"
    if group.kind is Kind.NOT_RUN:
        return _short(change.new.message or "skipped") if change.new else "not in the new run"
    if group.kind is Kind.CALLS and change.difference:
        old, new = change.difference
        if not (old and new and old.function == new.function):
            return f"{_name(new)} in the place of {_name(old)}"
        return _short(f"{new.function} " + ("gives other results" if old.code == new.code else f"returns {new.code}"))
    result = change.result
    text = result.reason or result.message.partition("\n")[0] or result.status
    functions = _some(each.result.call.function for each in group.changes if each.result.call)
    subject = functions or os.path.splitext(result.file)[0].removeprefix("cases/")
    return _short(text if subject in text else f"{subject}: {text}")


def size(group: Group) -> str:
    return counted(len(group.changes), "scenario")


def extent(group: Group) -> str:
    """Says how the statuses changed, how often and where."""
    areas = _some(change.result.area for change in group.changes)
    return one_line(f"{_some(map(statuses, group.changes))}; {size(group)} in {areas}")


def statuses(change: Change) -> str:
    return " -> ".join(result.status if result else "absent" for result in (change.old, change.new))


def evidence(group: Group, new: Run) -> Iterator[tuple[str, str]]:
    """Explains the group's first scenario."""
    change = group.changes[0]
    if group.kind in (Kind.NEWLY_RUN, Kind.NOT_RUN):
        return
    for label, result in (("old", change.old), ("new", change.new)):
        if result and result.status is not Status.PASS:
            yield label, _outcome(result)
    failure = change.new if change.new and change.new.symptom else None
    traced = change.difference.new if change.difference else None
    if failure and failure.call and _call(failure.call) != _call(traced):
        yield "call", _call(failure.call)
    for label, value in failure.details[:_MOST_FACTS] if failure else ():
        yield _short(label), _short(value.replace("\n", " < " if label == "backtrace" else "\n"))
    if difference := change.difference:
        call = difference.call
        thread = call.thread and f", on thread {call.thread}"
        # In older result files the line may be one of the case, or of a file of blocks.
        yield "differs at", one_line(f"{call.file}:{call.line}{thread}" if call.file else f"line {call.line}")
        for label, each in zip(("old call", "new call"), difference, strict=True):
            yield label, _call(each)
        if fields := difference.changed_results():
            yield "results", _short("; ".join(fields))
    if failure:
        yield "rerun", one_line(rerun_command(failure, new))


def _outcome(result: Result) -> str:
    return _short(f"{place(result)}: {result.message}")


def _call(call: Call | None) -> str:
    if call is None:
        return "no further call"
    text = one_line(describe_call(call))
    return text if len(text) <= _LONGEST_VALUE else f"{_short(text)} {call.code or 'never returned'}"


def _name(call: Call | None) -> str:
    return one_line(call.function) if call else "no call"


def _some(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:_MOST_NAMES]) + f" and {len(distinct) - _MOST_NAMES} more" * (
        len(distinct) > _MOST_NAMES
    )


def _short(text: str) -> str:
    return one_line(text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}...")
