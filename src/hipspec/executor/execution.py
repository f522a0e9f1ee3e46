"""One thread of one scenario: it takes steps, and judges their errors."""

import ctypes
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from hipspec.cases import Scenario, Step, Xfail, evaluate
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError
from hipspec.executor.builtins import RunScope
from hipspec.executor.observer import Observer
from hipspec.executor.run import ANY_ERROR, Handlers, ScenarioRun
from hipspec.executor.runtime import Runtime
from hipspec.executor.stops import VERDICTS, SkipError, StoppedError, WrongCodeError
from hipspec.expressions.comparison import truth
from hipspec.expressions.values import Address, Unwritten, Version
from hipspec.hip.calls.arguments import Name
from hipspec.hip.calls.caller import SUCCESS, Caller, CallFailedError, Site
from hipspec.results import Cause, Phase
from hipspec.xfail import Expectations, Marks

__all__ = ["Execution", "Handlers"]


@dataclass
class Progress:
    """What all the threads of a scenario have done."""

    expectations: Expectations = field(default_factory=Expectations)
    stops: list[StoppedError] = field(default_factory=list)  # of threads and callbacks
    on_stop: Callable[[StoppedError], None] = lambda stop: None

    def stopped(self, stop: StoppedError) -> None:
        self.stops.append(stop)
        self.on_stop(stop)


class Execution(ScenarioRun):
    callback = ""  # the name of the callback or process whose steps it takes
    seed: int | None = None

    def __init__(self, scenario: Scenario, runtime: Runtime, handlers: Handlers, observer: Observer) -> None:
        super().__init__(scenario, Caller(runtime.library, observer.calling), runtime.backend, runtime.target)
        self.runtime = runtime
        self.name_memory = runtime.name_memory
        self.observer = observer
        self.locations: tuple[Location, ...] = ()
        self.reached: tuple[Location, ...] = ()  # the last step that began
        self.covering: tuple[Marks, ...] = ()
        self.progress = Progress()
        self._handlers = handlers
        self.call.site = self.site

    def fork(self) -> Self:
        other = super().fork()
        other.call.site = other.site
        return other

    def site(self) -> Site:
        thread = ".".join(filter(None, [self.callback, *(str(turn) for _, turn in self.turns)]))
        return Site(self.locations[0] if self.locations else None, thread)

    def take(self, steps: Sequence[Step], marks: Marks = ()) -> None:
        outer = self.locations
        for step in steps:
            self.reached = self.locations = (step.location, *outer)
            self.announce()
            try:
                if step.when is None or truth(evaluate(step.when, self.scope)):
                    self.taken.add(id(step))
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

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.observer.enter(phase)

    def tear_down(self) -> None:
        if self.runtime.device_count:
            super().tear_down()

    def raise_late_failure(self) -> None:
        """Work that ended in the teardown may have gone wrong, which not even a skip hides."""
        if self.teardown.failures:
            raise self.teardown.failures[0]

    def finish(self) -> None:
        super().finish()
        if self.progress.expectations.ahead and id(last := self.scenario.parts[-1].steps[-1]) not in self.taken:
            error = SkipError("`when` ruled out the last step, for which the xfail stands")
            raise StoppedError(error, (last.location,), given_cause=Cause.RULED_OUT)

    def skip_if(self, condition: object, reason: str) -> None:
        if truth(condition):
            raise SkipError(reason)

    def hold_flag(self, index: int) -> tuple[Address, Callable[[], None]]:
        flag = ctypes.c_uint32.from_address(address := Address(self.runtime.hold_flags + 4 * index))
        flag.value = 0
        return address, lambda: setattr(flag, "value", 1)

    def device(self) -> object:
        if not self.runtime.device_count:
            raise CannotJudgeError("this process has no device")
        return self.runtime.properties

    def is_device(self, value: object) -> bool:
        return value is self.runtime.properties

    def device_count(self) -> int:
        return self.runtime.device_count

    def hip_version(self) -> Version:
        return Version(self.runtime.backend.hip_version())

    def callbacks(self) -> object:
        return list(self.teardown.callbacks_run)

    def _new_scope(self) -> RunScope:
        return RunScope(self)

    def _devices(self) -> Iterable[int]:
        return reversed(range(self.runtime.device_count))

    def _ignoring_errors(self) -> suppress:
        return suppress(CallFailedError)

    def _expect_failure(self, marks: Marks) -> None:
        self.expect(self.progress.expectations._replace(ahead=marks))


def _either(codes: Sequence[str]) -> str:
    return "an error" if ANY_ERROR in codes else " or ".join(codes)
