"""A case as the loader leaves it: valid, with its names resolved, and ready to be sent to a worker."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError
from hipspec.expressions.evaluation import Expression, Scope
from hipspec.expressions.values import DTYPES, plain, written
from hipspec.hip.compiler.request import Request
from hipspec.results import Result, Status
from hipspec.xfail import Mark

# An argument before it is evaluated: lists and maps of expressions, `Built`s and plain values.
Tree = Any
_CONTROL_OPS = ("let", "skip", "repeat", "threads", "use", "process")
_UNDESCRIBED = ("xfail", "when", "steps")
_LONGEST_DESCRIPTION = 160


class Built(NamedTuple):
    """What `factory` makes of its evaluated arguments."""

    factory: Callable[..., Any]
    arguments: dict[str, Tree]


def evaluate(tree: Tree, scope: Scope) -> Any:
    """A plain tuple is handed on as it is, for the op to evaluate in its own time."""
    kind = type(tree)
    if kind is Expression:
        return tree.evaluate(scope)
    if kind is dict:
        return {key: evaluate(item, scope) for key, item in tree.items()}
    if kind is list:
        return [evaluate(item, scope) for item in tree]
    if kind is Built:
        return tree.factory(**evaluate(tree.arguments, scope))
    return tree


class Xfail(NamedTuple):
    when: Tree
    mark: Mark


class Step(NamedTuple):
    op: str
    arguments: dict[str, Tree]
    location: Location
    when: Tree = None
    expect_error: Tree = None
    xfail: tuple[Xfail, ...] = ()
    written: Any = None  # its plain data, as in the file

    def describe(self) -> str:
        """Gives it on one line, without its marks, its condition and the steps inside it."""
        return _flow(self.written)[1:-1][:_LONGEST_DESCRIPTION]

    @property
    def is_check(self) -> bool:
        """Whether it states a result, where another step may be only set-up."""
        return self.op.startswith("check") or self.expect_error is not None or bool(self.xfail)


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    """Yields the steps with those inside loops, threads, blocks and callbacks."""
    for step in steps:
        yield step
        yield from every_step(step.arguments.get("steps", ()))


def _flow(data: Any) -> str:
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in data.items() if key not in _UNDESCRIBED) + "}"
    return f"[{', '.join(map(_flow, data))}]" if isinstance(data, list) else " ".join(str(data).split())


def _described(steps: Iterable[Step], uses: str = "") -> Iterator[tuple[tuple[Location, ...], str]]:
    """Gives the locations that lead to each step, innermost first, and its text with the `use` steps around it."""
    for step in steps:
        text = f"{step.describe()}{uses}"
        yield (step.location,), text
        inner = _described(step.arguments.get("steps", ()), f"; in {text}" if step.op == "use" else uses)
        yield from (((*locations, step.location), text) for locations, text in inner)


class Condition(NamedTuple):
    """An entry of `skip`."""

    when: Tree
    reason: str
    location: Location


@dataclass(frozen=True)
class Part:
    """The body of a case, or one of its sections."""

    name: str = ""
    origin: tuple[str, ...] = ()
    matrix: tuple[str, ...] = ()
    env: tuple[tuple[str, Tree], ...] = ()  # each variable with its text, or with the name of the matrix that holds it
    let: tuple[Step, ...] = ()
    skip: tuple[Condition, ...] = ()
    xfail: tuple[Xfail, ...] = ()
    buffers: tuple[Step, ...] = ()
    steps: tuple[Step, ...] = ()


class MatrixValue(NamedTuple):
    """A value in a matrix, and how ids spell it."""

    label: str
    value: Tree


Row = Mapping[str, MatrixValue]


@dataclass(eq=False)
class Case:
    file: str
    title: str
    tags: tuple[str, ...]
    timeout: float | None
    body: Part
    inputs: tuple[Path, ...]  # the files that it is made from
    uses: frozenset[str]  # its ops, and the names that it takes from hipspec
    allows_races: bool = False
    program: Request | None = None
    scenarios: list[Scenario] = field(default_factory=list)


@dataclass(frozen=True, eq=False, slots=True)
class Scenario:
    case: Case
    index: int
    section: Part | None
    row: Row

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self.case.body, self.section) if self.section else (self.case.body,)

    @property
    def name(self) -> str:
        row = ",".join(f"{name}={entry.label}" for name, entry in self.row.items())
        return (self.section.name if self.section else "") + (row and f"[{row}]")

    @property
    def id(self) -> str:
        return f"{self.case.file}{'::' if self.section else ''}{self.name}"

    @property
    def origin(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(origin for part in self.parts for origin in part.origin))

    @property
    def environment(self) -> dict[str, str]:
        """Gives the variables that its process must start with."""
        given = (pair for part in self.parts for pair in part.env)
        return {name: value if isinstance(value, str) else _as_text(self.row[value.name]) for name, value in given}

    def steps(self) -> Iterator[Step]:
        return every_step(step for part in self.parts for step in part.steps)

    def untested(self, taken: Container[int]) -> tuple[str, Location] | None:
        """Gives what `when` ruled out altogether, `step` or `check`, given the ids of the steps that were taken.

        The steps that all sections share do not make up for those of this one.
        """
        own = list(every_step(self.parts[-1].steps))
        checks = [step for step in own if step.is_check] or [step for step in self.steps() if step.is_check]
        actions = [step for step in own if step.op not in _CONTROL_OPS]
        for what, steps in (("step", actions), ("check", checks)):
            if steps and not any(id(step) in taken for step in steps):
                return what, steps[0].location
        return None

    def describe_step(self, locations: tuple[Location, ...]) -> str:
        return next((text for own, text in self.described_steps() if own == locations), "")

    def described_steps(self) -> Iterator[tuple[tuple[Location, ...], str]]:
        """Tells each step from the scenario's others without its line. Steps that read alike are numbered."""
        steps = (step for part in self.parts for step in (*part.let, *part.buffers, *part.steps))
        seen: Counter[str] = Counter()
        for own, text in _described(steps):
            seen[text] += 1
            yield own, text if seen[text] == 1 else f"{text} ({seen[text]})"

    def result(self, status: Status, message: str = "", locations: tuple[Location, ...] = (), **fields: Any) -> Result:
        case = self.case
        line = next((location.line for location in locations if location.file == case.file), None)
        if locations and not status.ok:
            fields["step"] = self.describe_step(locations)
        return Result(
            self.id, case.file, self.origin, status, line, message, title=case.title, locations=locations, **fields
        )


def variable_text(value: object) -> str:
    """Spells the value of an environment variable, in which a list has commas."""
    if isinstance(value, list | tuple | np.ndarray):
        return ",".join(map(variable_text, value))
    if not isinstance(value := plain(written(value)), int | float | str) or "\0" in str(value):
        raise CannotJudgeError("an environment variable takes text, a number or a list of them")
    return str(int(value) if isinstance(value, int) else value)


def _as_text(entry: MatrixValue) -> str:
    """Takes what has no value before there is a runtime as it is written."""
    try:
        return variable_text(evaluate(entry.value, Scope()))
    except CannotJudgeError:
        return entry.label


def specialised(name: str, row: Row) -> str:
    """Gives the name of a kernel or variable, with each matrix name in it replaced by its value."""

    def replace(word: re.Match[str]) -> str:
        entry = row.get(word[0])
        return DTYPES.get(entry.label, entry.label) if entry else word[0]

    return re.sub(r"\w+", replace, name) if row else name
