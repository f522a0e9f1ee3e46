"""One run of one scenario, from its first name to its teardown and its result."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hipspec.errors import CheckFailedError
from hipspec.executor.execution import Execution
from hipspec.executor.observer import Observer
from hipspec.executor.pictures import pictures
from hipspec.executor.stops import VERDICTS, StoppedError
from hipspec.executor.undo import undo
from hipspec.expressions.values import Address
from hipspec.hip.calls.caller import CallFailedError, Site
from hipspec.results import GraphPicture, Phase, Result, Status
from hipspec.xfail import Expectations


class Runner:
    def __init__(self, run: Execution, observer: Observer, seed: int | None) -> None:
        self.run = run
        self.left_clean = False
        self.setup_error: StoppedError | None = None
        self._observer = observer
        run.seed = seed
        self._pictures: tuple[GraphPicture, ...] = ()
        self._started = time.perf_counter()
        run.progress.expectations = Expectations(run.runtime.backend.release())
        run.progress.on_stop = self._report

    def judge(self, draw: bool) -> Result:
        stops = self.run.progress.stops
        self._attempt(lambda: self.run.take_parts(self.setup_error))
        if draw:
            self._draw()
        # A process in which something went wrong is not trusted with a teardown, or with another scenario.
        if all(stop.status is Status.SKIP for stop in stops):
            self._attempt(self._tear_down)
        result = self.result(*stops)
        self.left_clean &= result.status in (Status.PASS, Status.SKIP)
        if self.left_clean and (changes := self.run.call.resources.changes):
            self._observer.judged(result)  # the calls that follow are not the scenario's, nor is a crash in them
            self.left_clean = undo(changes, self.run)
        if self.left_clean:  # frees large arrays now, and not at the next collection of cycles
            self.run.scope.clear()
            self.run.teardown.buffers.clear()
        return result

    def result(self, *stops: StoppedError) -> Result:
        """Of several threads' ends, a skip never hides a known bug, and neither hides a failure."""
        verdicts = map(self._verdict, stops or (None,))
        result = max(verdicts, key=lambda each: (not each.status.ok, each.status is Status.XFAIL))
        called = tuple(self.run.call.codes_met)
        seconds = time.perf_counter() - self._started
        return replace(result, seconds=seconds, seed=self.run.seed, called=called, graphs=self._pictures)

    def _verdict(self, stop: StoppedError | None) -> Result:
        run, expectations = self.run, self.run.progress.expectations
        if stop is None:
            return expectations._replace(covering=()).judge(run.scenario.result(Status.PASS))
        if stop.judged:
            return stop.judged
        error, locations = stop.error, stop.locations
        phase = Phase.PREPARE if stop is self.setup_error else run.phase
        fields: dict[str, Any] = {"phase": phase, "cause": stop.cause, "fault": stop.fault}
        if isinstance(error, CheckFailedError):
            fields["details"] = error.details
        if call := getattr(error, "call", None):
            fields["call"] = call.described(run.call.labels, Site(locations[0] if locations else None))
        result = run.scenario.result(stop.status, str(error), locations, **fields)
        return expectations._replace(covering=stop.covering).judge(result)

    def _report(self, stop: StoppedError) -> None:
        """Hands a failure on at once, to outlive whatever the other threads or the drawing of graphs go on to do."""
        if not (result := self.result(stop)).status.ok:
            self._observer.judged(result)

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except StoppedError as stop:
            self.run.progress.stopped(stop)

    def _draw(self) -> None:
        call = self.run.fork().call
        call.watch, call.codes_met = None, {}
        for handle, destroyer in list(call.resources.live.items()):
            if destroyer == "hipGraphDestroy":
                with suppress(*VERDICTS):
                    for picture in pictures(call, Address(handle)):
                        self._pictures += (picture,)

    def _tear_down(self) -> None:
        run, last = self.run, self.run.fork()
        run.locations, run.covering, last.call.codes_met = (), (), {}
        last.call.site = lambda: Site(teardown=True)
        run.expect(run.progress.expectations._replace(covering=()))
        run.enter(Phase.TEARDOWN)
        try:
            last.tear_down()
        except VERDICTS as error:
            error.args = (f"in the teardown after the last step, {error}",)
            raise StoppedError(error, run.reached) from None
        with suppress(CallFailedError):
            run.runtime.call("hipGetLastError")
        self.left_clean = not run.call.resources.process_changed
        run.phase = Phase.STEPS
        run.raise_late_failure()
        if not run.progress.stops:
            run.finish()
