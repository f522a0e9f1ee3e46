"""One thread of one scenario: it takes steps, and judges their errors."""

from __future__ import annotations

import copy
import itertools
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from hipspec.cases import Scenario, Step, Xfail, evaluate
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError
from hipspec.executor.buffers import Buffer
from hipspec.executor.builtins import RunScope
from hipspec.executor.observer import Observer
from hipspec.executor.programs import Program
from hipspec.executor.runtime import Runtime
from hipspec.executor.stops import VERDICTS, StoppedError, WrongCodeError
from hipspec.executor.teardown import Teardown
from hipspec.expressions.comparison import truth
from hipspec.expressions.values import Unwritten
from hipspec.hip import catalogue
from hipspec.hip.calls.arguments import Name, integer, kind_of
from hipspec.hip.calls.caller import SUCCESS, Caller, CallFailedError
from hipspec.xfail import Expectations, Marks

Handlers = Mapping[str, Callable[..., None]]  # by the name of the op
ANY_ERROR = "any"
MAX_TURNS = 1_000_000  # of one loop, and so also the items of a list of names
_GROWING = threading.Lock()


@dataclass
class Progress:
    """What all the threads of a scenario have done."""

    expectations: Expectations = field(default_factory=Expectations)
    taken: set[int] = field(default_factory=set)  # the ids of steps
    stops: list[StoppedError] = field(default_factory=list)  # of threads and callbacks
    on_stop: Callable[[StoppedError], None] = lambda stop: None

    def stopped(self, stop: StoppedError) -> None:
        self.stops.append(stop)
        self.on_stop(stop)


class Execution:
    buffer_class: type[Buffer] = Buffer
    turns: tuple[tuple[dict[Name, int], int], ...] = ()  # for each `threads` around: who named what, and this turn

    def __init__(self, scenario: Scenario, runtime: Runtime, handlers: Handlers, observer: Observer) -> None:
        self.scenario = scenario
        self.runtime: Runtime = runtime
        self.observer = observer
        self.loaded: Program | None = None
        self.teardown: Teardown = Teardown()
        self.draws = itertools.count()
        self.locations: tuple[Location, ...] = ()
        self.reached: tuple[Location, ...] = ()  # the last step that began
        self.covering: tuple[Marks, ...] = ()
        self.progress = Progress()
        self.scope = RunScope(self)
        self.call = Caller(runtime.library, observer.calling)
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
        if not isinstance(items, list):
            raise CannotJudgeError(f"`{name.word}` is not a list, so it takes no index")
        if not 0 <= position < MAX_TURNS:
            raise CannotJudgeError(f"index {position} is out of range for `{name.word}`")
        if any(owners.setdefault(name, turn) != turn for owners, turn in self.turns):
            raise CannotJudgeError(f"two threads both name {name}; lists are shared, so give each its own index")
        with _GROWING:
            items += [Unwritten(f"{name.word}[{gap}]") for gap in range(len(items), position + 1)]
        items[position] = value

    def take(self, steps: Sequence[Step], marks: Marks = ()) -> None:
        """`marks` cover these steps, beside their own."""
        outer, progress = self.locations, self.progress
        for step in steps:
            self.reached = self.locations = (step.location, *outer)
            self.announce()
            try:
                if step.when is None or truth(evaluate(step.when, self.scope)):
                    progress.taken.add(id(step))
                    if own := (marks or step.xfail) and marks + self.marks(step.xfail):
                        self._take_marked(step, own)
                    else:
                        self._take(step)
            except VERDICTS as error:
                raise StoppedError(error, self.locations, self.covering) from None
            if self.teardown.failures:
                raise self.teardown.failures[0]
        self.locations = outer

    def marks(self, xfails: Sequence[Xfail]) -> Marks:
        return tuple(xfail.mark for xfail in xfails if truth(evaluate(xfail.when, self.scope)))

    def announce(self) -> None:
        """Says where this thread is, in case the process dies there."""
        self.observer.step(self.locations)
        if (expectations := self.progress.expectations).covering != self.covering:
            self.expect(expectations._replace(covering=self.covering))

    def expect(self, expectations: Expectations) -> None:
        self.progress.expectations = expectations
        self.observer.expecting(expectations)

    def _take_marked(self, step: Step, marks: Marks) -> None:
        outer = self.covering
        self.covering = (*outer, marks)
        self.announce()
        self._take(step)
        self.covering, expectations = outer, self.progress.expectations
        self.expect(expectations._replace(covering=outer, passed=tuple(dict.fromkeys((*expectations.passed, marks)))))

    def _take(self, step: Step) -> None:
        # Outside the `try`, so that a failed read of a buffer is never taken for the expected error.
        arguments = evaluate(step.arguments, self.scope)
        expected = self._expected(evaluate(step.expect_error, self.scope))
        self.call.last = None
        try:
            self._handlers[step.op](self, **arguments)
        except CallFailedError as error:
            if ANY_ERROR not in expected and set(expected).isdisjoint(error.synonyms):
                raise WrongCodeError(error.call, _either(expected)) from None
            if isinstance(name := arguments.get("name"), Name) and name.word not in self.scope:
                self.define(name, Unwritten(str(name)))
        else:
            if SUCCESS not in expected:
                if self.call.last is None:
                    raise CannotJudgeError("this step made no call that could have failed") from None
                raise WrongCodeError(self.call.last, _either(expected))

    def _expected(self, codes: Any) -> list[str]:
        if codes is None:
            return [SUCCESS]
        if isinstance(codes, dict):
            return self._expected(codes.get(self.runtime.backend.platform))
        if isinstance(codes, list):
            return [name for code in codes for name in self._expected(code)]
        name = getattr(codes, "name", codes)
        if name != ANY_ERROR and name not in catalogue.error_codes:
            raise CannotJudgeError(f"expect_error takes the name of an error, not {kind_of(name)}")
        return [name]


def _either(codes: Sequence[str]) -> str:
    return "an error" if ANY_ERROR in codes else " or ".join(codes)
