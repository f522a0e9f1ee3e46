"""The life of a process that a scenario has started: it runs a scenario whose one step is to take those it is sent."""

import ctypes
import os
import sys
import threading
import traceback
from dataclasses import replace
from functools import partial
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, NoReturn

from hipspec.errors import NoRuntimeError
from hipspec.hip.backends import open_backend
from hipspec.pool.worker import capture
from hipspec.results import Phase, Result

if TYPE_CHECKING:
    from hipspec.cases import Scenario
    from hipspec.executor.execution import Execution

_SERVE = "serve"


class Relay:
    """An observer that tells the scenario's first process."""

    def __init__(self, line: Connection) -> None:
        self._line = line
        self._sending = threading.Lock()
        self._libc = ctypes.CDLL(None)
        self.listening = False  # only while it waits for an answer does the first process read
        self.step, self.calling, self.expecting, self.traced = (
            partial(self._tell, what) for what in ("step", "calling", "expecting", "traced")
        )

    def _tell(self, what: str, value: object) -> None:
        from hipspec.executor.processes import Told

        with self._sending:
            if self.listening:
                self._line.send(Told(what, value))

    def answer(self, message: object) -> None:
        self._libc.fflush(None)
        with self._sending:
            self.listening = False
            self._line.send(message)

    def enter(self, phase: Phase) -> None:
        """The phase of the scenario is that of its first process."""

    def judged(self, result: Result) -> None:
        if not result.status.ok:
            self.abandon(result)

    def output(self) -> str:
        self._libc.fflush(None)
        return capture.read(sys.stdout.fileno())

    def abandon(self, result: Result) -> NoReturn:
        self.answer(result)
        os._exit(0)


def _serve(line: Connection, relay: Relay, scenario: "Scenario", run: "Execution") -> None:
    from hipspec.executor.processes import SharedNames, StepsTaken

    names, every, idle = SharedNames(line), list(scenario.steps()), run.progress.expectations
    own, run.scenario = run.scenario, scenario
    while request := line.recv():
        names.receive(run)
        relay.listening = True
        run.callback, run.locations, run.covering = request.label, request.locations, request.expectations.covering
        run.expect(request.expectations)
        run.take([every[place] for place in request.steps])
        taken = [place for place, step in enumerate(every) if id(step) in run.taken]
        relay.answer(StepsTaken(taken, run.progress.expectations.passed, run.call.codes_met))
        names.send(run, request.descriptors)
        run.covering = ()
        run.expect(idle)
    run.scenario, relay.listening = own, True


def _run(line: Connection, relay: Relay) -> Result:
    target = line.recv()
    backend, gpu = open_backend(target)
    # Only now: these import numpy, whose C++ library may be too old for the runtime.
    from hipspec.cases import Part, Scenario, Step
    from hipspec.executor.executor import Executor
    from hipspec.ops import HANDLERS

    scenario, seed, trace = line.recv()
    HANDLERS[_SERVE] = partial(_serve, line, relay, scenario)
    executor = Executor(backend, gpu, target.name, HANDLERS, relay)
    serving = Part(steps=(Step(_SERVE, {}, next(scenario.steps()).location, written={}),))
    own = Scenario(replace(scenario.case, body=serving, scenarios=[]), 0, None, scenario.row)
    if executor.has_a_device:
        executor.prepare(own)
    return executor.run(own, seed, trace, False)


def main() -> None:
    """Its last answer is a result, or the reason why it has none. No xfail may take a fault of hipspec for a crash."""
    os.environ.pop("PYTHONEXECUTABLE", None)
    relay = Relay(line := Connection(int(sys.argv[1])))
    try:
        relay.answer(_run(line, relay))
    except NoRuntimeError as error:
        relay.answer(f"the runtime does not start: {error}")
    except Exception as error:
        traceback.print_exc()
        relay.answer(f"hipspec failed: {error!r}")
    os._exit(0)


if __name__ == "__main__":
    main()
