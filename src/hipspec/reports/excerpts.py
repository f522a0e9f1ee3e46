"""The lines of a file around a step or a problem."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hipspec.diagnostics import InvalidCaseError, Location
from hipspec.reports.text import visible
from hipspec.results import Run
from hipspec.system.paths import suite_root

_CONTEXT = 2
_LONGEST_STEP = 12
_WIDEST = 200


class Line(NamedTuple):
    number: int
    text: str
    marked: bool


class Sources:
    """Reads each file once. Keep one only as long as a report takes, since files change under --watch."""

    def __init__(self, run: Run | None = None) -> None:
        self._root = suite_root() if run and run.of_suite else Path()
        self._files: dict[str, Sequence[str]] = {}

    def lines(self, file: str) -> Sequence[str]:
        if file not in self._files:
            from hipspec.language import read_lines

            try:
                self._files[file] = read_lines(str(self._root / file))
            except (OSError, ValueError, InvalidCaseError):  # results may come from another machine
                self._files[file] = ()
        return self._files[file]

    def around_step(self, location: Location) -> list[Line]:
        """The step is marked down to its last line."""
        lines = self.lines(location.file)
        if not 1 <= location.line <= len(lines):
            return []
        first = last = location.line
        depth = _indentation(lines[first - 1])
        while last < min(len(lines), first + _LONGEST_STEP - 1) and _indentation(lines[last]) > depth:
            last += 1
        numbers = range(max(1, first - _CONTEXT), min(len(lines), last + 1) + 1)
        return [Line(number, _clipped(lines[number - 1]), first <= number <= last) for number in numbers]

    def at_problem(self, location: Location) -> tuple[list[Line], int]:
        """Gives the line with those before it, and how far in the problem is."""
        lines = self.lines(location.file)
        if not 1 <= location.line <= len(lines):
            return [], 0
        text = lines[location.line - 1]
        start = max(0, location.column - _WIDEST // 2) if len(text) > _WIDEST else 0
        before = range(max(1, location.line - _CONTEXT), location.line)
        excerpt = [Line(number, _clipped(lines[number - 1]), False) for number in before]
        offset = len(_clipped(text[start : location.column - 1]))
        return [*excerpt, Line(location.line, _clipped(text[start:]), True)], offset


def render(line: Line, width: int = 4) -> str:
    return f"{'>' if line.marked else ' '} {line.number:{width}} | {line.text}"


def _indentation(line: str) -> int:
    return len(line) - len(line.lstrip())


def _clipped(line: str) -> str:
    text = visible(line[:_WIDEST].rstrip("\r\n")).expandtabs(4)
    return f"{text}..." if len(line) > _WIDEST else text
