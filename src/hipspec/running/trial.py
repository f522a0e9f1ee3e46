"""One run of one scenario, from its first name to its clean-up and its result."""

import time
from contextlib import suppress
from dataclasses import replace
from typing import Any, NoReturn, Protocol

from hipspec.calls.arguments import Name
from hipspec.calls.caller import CallFailedError, Made
from hipspec.cases import Condition, Part, evaluate
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError, CheckFailedError, UnsupportedError
from hipspec.expressions.comparison import truth
from hipspec.expressions.values import Address
from hipspec.results import GraphPicture, Result, Status
from hipspec.running import graphs, run
from hipspec.running.run import VERDICTS, Run, StoppedError


class Observer(run.Observer, Protocol):
    def expecting_failure(self, reason: str | None, /) -> None: ...
    def judged(self, result: Result) -> None: ...
    def abandon(self, result: Result) -> NoReturn: ...


class Trial:
    def __init__(self, run: Run, observer: Observer, seed: int | None) -> None:
        self.run = run
        self.left_clean = False
        self.unready: Result | None = None
        self._observer = observer
        self._seed = seed
        self._excuse: Condition | None = None
        self._pictures: tuple[GraphPicture, ...] = ()
        self._started = time.perf_counter()

    def judge(self, pictures: bool) -> Result:
        stopped = None
        try:
            for part in self.run.scenario.parts:
                self._take(part)
        except StoppedError as error:
            stopped = error
        if pictures:
            self._draw()
        if stopped and not isinstance(stopped.cause, UnsupportedError):
            self._observer.judged(self.result(stopped))  # the clean-up may hang, if the missing steps were to end work
        # After a known bug the process is not trusted with a clean-up, or with another scenario.
        if not (stopped and self._excuse and isinstance(stopped.cause, CheckFailedError)):
            try:
                self._clean_up()
                for check in () if stopped else self.run.leftovers.last_checks:
                    check()
            except StoppedError as error:
                was_skipped = stopped is not None and isinstance(stopped.cause, UnsupportedError)
                stopped = error if stopped is None or was_skipped else stopped
        result = self.result(stopped)
        if self.left_clean:  # frees large arrays now, and not at the next collection of cycles
            self.run.scope.clear()
            self.run.leftovers.buffers.clear()
        return result

    def result(self, stopped: StoppedError | None) -> Result:
        status, message, locations, excuse = Status.PASS, "", tuple[Location, ...](), self._excuse
        fields: dict[str, Any] = {}
        if stopped:
            cause, locations = stopped.cause, stopped.locations
            status, message = Status.SKIP if isinstance(cause, UnsupportedError) else Status.ERROR, str(cause)
            if isinstance(cause, CheckFailedError):
                status, fields["details"] = Status.FAIL, cause.details
            if call := getattr(cause, "call", None):
                fields["call"] = call.described(self.run.call.labels, locations[0].line if locations else None)
        if excuse and status is Status.FAIL:
            fields["details"] = (("failure", message), *fields["details"])
            status, message = Status.XFAIL, excuse.reason
        elif excuse and status is Status.PASS:
            status, message, locations = Status.XPASS, f"passed despite its xfail: {excuse.reason}", (excuse.location,)
        result = self.run.scenario.result(status, message, locations, graphs=self._pictures, **fields)
        called = tuple(self.run.call.codes_met)
        return replace(result, seconds=time.perf_counter() - self._started, seed=self._seed, called=called)

    def trace(self, call: Made) -> None:
        line = self.run.locations[0].line if self.run.locations else None
        self._observer.traced(call.described(self.run.call.labels, line))

    def _take(self, part: Part) -> None:
        run = self.run
        for name in part.matrix:
            run.define(Name(name), self._evaluated(run.scenario.row[name].value, ()))
        run.take(part.let)
        if skip := self._first_true(part.skip):
            raise StoppedError(UnsupportedError(skip.reason), (skip.location,))
        if self.unready:  # only now, since a case may be skipped because its kernels do not compile here
            raise StoppedError(CannotJudgeError(self.unready.message), self.unready.locations)
        if excuse := self._first_true(part.xfail):
            self._excuse = excuse
            self._observer.expecting_failure(excuse.reason)
        run.take(part.buffers)
        if not run.take(part.steps) and part is run.scenario.parts[-1]:
            raise StoppedError(UnsupportedError("`when` ruled out every step"), (part.steps[0].location,))

    def _first_true(self, conditions: tuple[Condition, ...]) -> Condition | None:
        return next((each for each in conditions if self._evaluated(each.when, (each.location,), truth)), None)

    def _evaluated(self, tree: Any, locations: tuple[Location, ...], convert: Any = lambda value: value) -> Any:
        try:
            return convert(evaluate(tree, self.run.scope))
        except VERDICTS as error:
            raise StoppedError(error, locations) from None

    def _draw(self) -> None:
        call = self.run.fork().call
        call.watch, call.codes_met = None, {}
        for handle, destroyer in list(call.resources.live.items()):
            if destroyer == "hipGraphDestroy":
                with suppress(*VERDICTS):
                    self._pictures += (graphs.picture(call, Address(handle)),)

    def _clean_up(self) -> None:
        run, call = self.run, self.run.fork().call
        run.locations, call.codes_met = (), {}
        try:
            run.leftovers.settle(call, run.machine.device_count)
            run.leftovers.release(call)
        except VERDICTS as error:
            error.args = (f"in the clean-up after the last step, {error}",)
            raise StoppedError(error, run.reached) from None
        with suppress(CallFailedError):
            run.machine.call("hipGetLastError")
        self.left_clean = not call.resources.process_changed
        if run.leftovers.failures:
            raise run.leftovers.failures[0]
