"""One thread of one scenario: it takes steps, and judges their errors."""

from __future__ import annotations

import copy
import itertools
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, Self

from hipspec import catalogue
from hipspec.calls.arguments import Name, integer, kind_of
from hipspec.calls.caller import SUCCESS, Caller, CallFailedError, Made
from hipspec.cases import Scenario, Step, evaluate
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError, CheckFailedError, UnsupportedError
from hipspec.expressions.comparison import truth
from hipspec.expressions.values import Unwritten
from hipspec.results import Call
from hipspec.running.buffers import Buffer
from hipspec.running.builtins import RunScope
from hipspec.running.leftovers import Leftovers
from hipspec.running.machine import Machine
from hipspec.running.programs import Program

ANY_ERROR = "any"
MAX_TURNS = 1_000_000  # of one loop, and so also the items of a list of names
_GROWING = threading.Lock()
VERDICTS = (CheckFailedError, CannotJudgeError, UnsupportedError)


class Observer(Protocol):
    """The part of the worker's observer that a run needs."""

    def step(self, locations: tuple[Location, ...]) -> None: ...
    def calling(self, function: str | None) -> None: ...
    def traced(self, call: Call) -> None: ...
    def output(self) -> str: ...


class StoppedError(Exception):
    """One of `VERDICTS`, with the step that met it and then the steps around that one."""

    def __init__(self, cause: Exception, locations: tuple[Location, ...]) -> None:
        self.cause = cause
        self.locations = locations


class WrongCodeError(CheckFailedError):
    def __init__(self, call: Made, expected: Sequence[str]) -> None:
        wanted = "an error" if ANY_ERROR in expected else " or ".join(expected)
        message = f"{call.function} returned {call.code}, not {wanted}"
        super().__init__(message, ("expected", wanted), ("actual", str(call.code)))
        self.call = call


class Run:
    buffer_class: type[Buffer] = Buffer

    def __init__(
        self, scenario: Scenario, machine: Machine, handlers: Mapping[str, Callable[..., None]], observer: Observer
    ) -> None:
        self.scenario = scenario
        self.machine: Machine = machine
        self.observer = observer
        self.loaded: Program | None = None
        self.leftovers: Leftovers = Leftovers()
        self.draws = itertools.count()
        self.locations: tuple[Location, ...] = ()
        self.reached: tuple[Location, ...] = ()  # the last step that began
        self.scope = RunScope(self)
        self.call = Caller(machine.library, observer.calling)
        self.call.define = self.define
        self._handlers = handlers
        self._lists: dict[str, list[Any]] = {}  # so that threads which each begin a list share it

    @property
    def program(self) -> Program:
        if self.loaded is None:
            raise CannotJudgeError("this case has no `kernels` and no `source`")
        return self.loaded

    def fork(self) -> Self:
        """For another thread, which starts with this one's names."""
        other = copy.copy(self)
        other.scope = type(self.scope)(other)
        other.scope.update(self.scope)
        other.call = copy.copy(self.call)
        other.call.define = other.define
        return other

    def define(self, name: Name, value: Any) -> None:
        self.call.labels.name(value, name)
        if name.position is None:
            self.scope[name.word] = value
            return
        position = integer(name.position, f"the index of {name.word}")
        if name.word not in self.scope:
            self.scope[name.word] = self._lists.setdefault(name.word, [])
        items = self.scope[name.word]
        if not isinstance(items, list) or not 0 <= position < MAX_TURNS:
            raise CannotJudgeError(f"{name} is no place in a list")
        with _GROWING:
            items += [Unwritten(f"{name.word}[{gap}]") for gap in range(len(items), position + 1)]
        items[position] = value

    def take(self, steps: Sequence[Step]) -> bool:
        """Whether any step applied."""
        outer, applied = self.locations, False
        for step in steps:
            self.reached = self.locations = (step.location, *outer)
            self.observer.step(self.locations)
            try:
                if step.when is None or truth(evaluate(step.when, self.scope)):
                    applied = True
                    self._take(step)
            except VERDICTS as error:
                raise StoppedError(error, self.locations) from None
            if self.leftovers.failures:
                raise self.leftovers.failures[0]
        self.locations = outer
        return applied

    def _take(self, step: Step) -> None:
        # Outside the `try`, so that a failed read of a buffer is never taken for the expected error.
        arguments = evaluate(step.arguments, self.scope)
        expected = self._expected(evaluate(step.expect_error, self.scope))
        self.call.last = None
        try:
            self._handlers[step.op](self, **arguments)
        except CallFailedError as error:
            if ANY_ERROR not in expected and set(expected).isdisjoint(error.synonyms):
                raise WrongCodeError(error.call, expected) from None
            if isinstance(name := arguments.get("name"), Name) and name.word not in self.scope:
                self.define(name, Unwritten(str(name)))
        else:
            if SUCCESS not in expected:
                if self.call.last is None:
                    raise CannotJudgeError("this step made no call that could have failed") from None
                raise WrongCodeError(self.call.last, expected)

    def _expected(self, codes: Any) -> list[str]:
        if codes is None:
            return [SUCCESS]
        if isinstance(codes, dict):
            return self._expected(codes.get(self.machine.backend.platform))
        if isinstance(codes, list):
            return [name for code in codes for name in self._expected(code)]
        name = getattr(codes, "name", codes)
        if name != ANY_ERROR and name not in ERROR_NAMES:
            raise CannotJudgeError(f"expect_error takes the name of an error, not {kind_of(name)}")
        return [name]


ERROR_NAMES: Mapping[str, int] = catalogue.api.stored["types"]["hipError_t"]["members"]
