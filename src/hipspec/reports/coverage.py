"""Which HIP functions the passing scenarios of a run called, and with what outcomes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from textwrap import wrap

from hipspec.hip import catalogue
from hipspec.hip.catalogue import docs
from hipspec.reports.console import Screen
from hipspec.reports.text import counted, one_line
from hipspec.results import Result, Status, TargetInfo

_SUCCESS = "hipSuccess"
_WIDTH = 116


@dataclass(frozen=True)
class Area:
    name: str
    codes: Mapping[str, frozenset[str]]  # of each function; none if it is untouched

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """Counts its functions: all, those called, those called with success, and those called with an error."""
        called = [codes for codes in self.codes.values() if codes]
        succeeded = sum(_SUCCESS in codes for codes in called)
        return len(self.codes), len(called), succeeded, sum(codes != {_SUCCESS} for codes in called)


def measure(results: Iterable[Result], targets: Iterable[TargetInfo]) -> list[Area]:
    """A scenario that did not pass shows nothing of what it called. An older file does not say what is exported."""
    exported = {name for target in targets for name in target.exports.split() or catalogue.functions}
    areas = {area: [name for name in names if name in exported] for area, names in docs.areas().items()}
    areas["newer than hipspec"] = sorted(exported - catalogue.functions.keys())
    met: dict[str, set[str]] = defaultdict(set)
    for result in results:
        for function, code in result.called if result.status is Status.PASS else ():
            met[function].add(code)
    return [Area(area, {name: frozenset(met[name]) for name in names}) for area, names in areas.items() if names]


def print_functions(areas: Iterable[Area]) -> None:
    screen = Screen()
    for area in areas:
        screen.line((area.name, "bold"))
        width = max((len(name) for name, codes in area.codes.items() if codes), default=0)
        for name, codes in area.codes.items():
            if codes:
                outcome = ("success", "green") if _SUCCESS in codes else ("no success", "yellow")
                errors = one_line(", ".join(sorted(codes - {_SUCCESS})))
                screen.line(f"  {name:{width}}  ", outcome, errors and " " * (12 - len(outcome[0])) + errors)
        if untouched := [name for name, codes in area.codes.items() if not codes]:
            for line in wrap(f"untouched: {', '.join(untouched)}", _WIDTH, subsequent_indent="  "):
                screen.line((f"  {line}", "dim"))
        screen.line()


def print_totals(areas: list[Area], passed: int) -> None:
    screen = Screen()
    total = tuple(map(sum, zip(*(area.counts for area in areas), strict=True)))
    heads = ("functions", "called", "with success", "with an error")
    rows = [("area", heads), *((area.name, area.counts) for area in areas), ("total", total)]
    width = max(len(name) for name, _ in rows)
    for name, cells in rows:
        text = f"{name:{width}}" + "".join(f"  {cell:>{len(head)}}" for cell, head in zip(cells, heads, strict=True))
        screen.line((text, "bold" if name in ("area", "total") else ""))
    screen.line(f"\n{counted(passed, 'passing scenario')} called {total[1]} of {total[0]} functions.")
