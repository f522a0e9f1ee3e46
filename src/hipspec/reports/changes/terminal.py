"""The report in a terminal."""

from hipspec.reports.changes import wording
from hipspec.reports.changes.comparison import Comparison, Group, Kind
from hipspec.reports.console import Screen
from hipspec.reports.text import one_line

_STYLES = {Kind.NEW_FAILURE: "bold red", Kind.CHANGED: "bold yellow", Kind.FIX: "bold green"}
_BRIEF = (Kind.KNOWN, Kind.NEWLY_RUN)
_MOST_IDS = 3


def show(comparison: Comparison, verbose: bool) -> None:
    screen = Screen()
    verdict = wording.verdict(comparison), "bold green" if comparison.ok else "bold red"
    for label, text in wording.runs(comparison):
        screen.line((f"{label}: ", "cyan"), text)
    screen.line()
    _table(wording.table(comparison), screen)
    if worse := comparison.worse:
        screen.line()
        screen.line((wording.WORSE, "bold red"))
        for number, group in enumerate(worse, 1):
            screen.line(f"{number:3}. {wording.cause(group)}", (f" ({wording.size(group)})", "dim"))
    for note in comparison.problems:
        screen.line()
        screen.line((one_line(f"new problem: {note.message}"), "bold red"))
        for text in note.output.splitlines():
            screen.line(("  | ", "dim"), text)
    for kind in Kind:
        if groups := comparison.of_kind(kind):
            is_brief = kind in _BRIEF and not verbose
            screen.line()
            screen.line(
                (wording.heading(kind, groups), _STYLES.get(kind, "bold")), (" (-v lists them)" * is_brief, "dim")
            )
            for group in () if is_brief else groups:
                _group(group, comparison, verbose, screen)
    screen.line()
    screen.line(verdict)


def _table(rows: list[wording.Row], screen: Screen) -> None:
    first, *headings = wording.HEADINGS
    width = max(len(label) for label in (first, *(label for label, _ in rows)))
    screen.line(("  ".join((first.ljust(width), *headings)), "bold"))
    styles = ("", *(_STYLES.get(kind, "") for kind in wording.COLUMNS))
    for label, counts in rows:
        cells = zip(headings, counts, styles, strict=True)
        screen.line(
            label.ljust(width),
            *((f"  {count or '.':>{len(heading)}}", style if count else "dim") for heading, count, style in cells),
        )


def _group(group: Group, comparison: Comparison, verbose: bool, screen: Screen) -> None:
    screen.line((f"  {wording.cause(group)}", "bold"))
    shown = group.changes if verbose else group.changes[:_MOST_IDS]
    for index, change in enumerate(shown):
        screen.line((f"    {wording.statuses(change):15} ", _STYLES.get(group.kind, "")), one_line(change.result.id))
        for label, text in () if index else wording.evidence(group, comparison.new):
            screen.line((f"      {label}: ", "cyan"), text)
    if more := len(group.changes) - len(shown):
        screen.line((f"    and {more} more", "dim"))
