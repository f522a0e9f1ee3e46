"""A scenario's other processes. Each opens the runtime anew, and takes the steps that it is sent."""

import io
import os
import pickle
import socket
import subprocess
import sys
import threading
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from multiprocessing import reduction
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from hipspec.cases import Scenario, Step
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError, CheckFailedError, UnsupportedError
from hipspec.executor.execution import Execution
from hipspec.executor.stops import StoppedError
from hipspec.expressions.values import Address, Stored, Unwritten
from hipspec.hip.calls.arguments import Name, integer
from hipspec.hip.catalogue.model import Record
from hipspec.hip.runtimes.loading import python_command
from hipspec.results import Call, Cause, Phase, Result, Status
from hipspec.system.signals import describe_exit
from hipspec.xfail import Expectations, Marks

_MAIN = "hipspec.pool.worker.other_process"


class Start(NamedTuple):
    scenario: Scenario
    seed: int | None
    trace: bool


class Take(NamedTuple):
    steps: list[int]  # their places among all the steps of the scenario
    locations: tuple[Location, ...]
    expectations: Expectations
    descriptors: Collection[str]
    label: str


class StepsTaken(NamedTuple):
    steps: list[int]
    passed: tuple[Marks, ...]
    codes_met: dict[tuple[str, str], None]


class Told(NamedTuple):
    """What the other process would have told its observer."""

    what: str
    value: Any


class SharedNames:
    """Keeps one side's plain values in step with the other's. Handles, pointers and buffers stay where they are."""

    def __init__(self, line: Connection) -> None:
        self._line = line
        self._shared: dict[str, bytes] = {}  # each value as both sides last had it

    def send(self, run: Execution, descriptors: Collection[str]) -> None:
        values = {name: data for name in run.scope if (data := self._pickled(run, name))}
        changed = {name: data for name, data in values.items() if self._shared.get(name) != data}
        files = {name: integer(run.scope[name], name) for name in changed if name in descriptors}
        for name, number in files.items():
            if not os.path.lexists(f"/proc/self/fd/{number}"):
                raise CheckFailedError(f"{name} is {number}, which is no open file descriptor")
        self._shared |= changed
        self._line.send((changed, list(files)))
        for number in files.values():
            reduction.send_handle(self._line, number, 0)

    def _pickled(self, run: Execution, name: str) -> bytes:
        """A shared name that has come to hold a handle must not keep its earlier value on the other side."""
        data = _Pickler(run).portable(run.scope[name])
        if not data and name in self._shared:
            return _Pickler(run).portable(Unwritten(f"the {name} of this process"))
        return data

    def receive(self, run: Execution) -> None:
        changed, files = self._line.recv()
        values = {name: _Unpickler(data, run).load() for name, data in changed.items()}
        values |= {name: reduction.recv_handle(self._line) for name in files}
        for name, value in values.items():
            run.define(Name(name), value)
        self._shared |= {name: _Pickler(run).portable(value) for name, value in values.items()}


class _LocalError(Exception):
    pass


class _Pickler(pickle.Pickler):
    def __init__(self, run: Execution) -> None:
        super().__init__(file := io.BytesIO())
        self._file, self._types = file, run.runtime.backend

    def portable(self, value: object) -> bytes:
        try:
            self.dump(value)
        except _LocalError:
            return b""
        return self._file.getvalue()

    def persistent_id(self, value: object) -> str | None:
        """A struct's type goes by its name, so that the other side passes the very bytes on."""
        if isinstance(value, Stored) or (isinstance(value, Address) and value):
            raise _LocalError
        return value.name if isinstance(value, Record) and self._types.type(value.name) is value else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, run: Execution) -> None:
        super().__init__(io.BytesIO(data))
        self.persistent_load = run.runtime.backend.type  # type: ignore[method-assign]


class OtherProcess:
    """It stays in the worker's process group, and so ends with the worker however that ends."""

    def __init__(self, run: Execution, label: str, environment: Mapping[str, str]) -> None:
        target = run.runtime.backend.target
        if reason := target.capabilities.conflict(environment, os.environ):
            raise UnsupportedError(reason)
        self._label = label
        self._lock = threading.Lock()
        ours, theirs = socket.socketpair()
        self._line = Connection(ours.detach())
        self._names = SharedNames(self._line)
        with theirs:
            self._child = subprocess.Popen(
                [*python_command(target.installation), "-P", "-u", "-m", _MAIN, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                env={**os.environ, **environment, "PYTHONEXECUTABLE": sys.executable},
            )
        self._first: list[object] = [
            replace(target, needs_a_device=False),
            Start(run.scenario, run.seed, bool(run.call.watch)),
        ]

    def take(self, run: Execution, steps: Sequence[Step], descriptors: Collection[str]) -> None:
        every = [id(step) for step in run.scenario.steps()]
        expectations = run.progress.expectations._replace(covering=run.covering)
        thread = f"{self._label} of {own}" if (own := run.call.site().thread) else self._label
        request = Take([every.index(id(step)) for step in steps], run.locations, expectations, descriptors, thread)
        with self._lock:
            taken = self._ask(run, request)
        assert taken is not None
        run.taken.update(every[place] for place in taken.steps)
        run.call.codes_met |= taken.codes_met
        now = run.progress.expectations
        run.expect(now._replace(covering=run.covering, passed=tuple(dict.fromkeys((*now.passed, *taken.passed)))))

    def end(self, run: Execution) -> None:
        """Has it tear down and exit, unless it has."""
        if not self._line.closed:
            self._ask(run, None)

    def _ask(self, run: Execution, request: Take | None) -> StepsTaken | None:
        last: dict[str, Any] = {"step": run.locations or run.reached, "expecting": run.progress.expectations}
        if self._line.closed:
            raise UnsupportedError(f"{self._label} has ended at another thread's step")
        try:
            with suppress(ConnectionError):  # it may have left a verdict as it went
                while self._first:
                    self._line.send(self._first.pop(0))
                self._line.send(request)
                if request:
                    self._names.send(run, request.descriptors)
            while isinstance(answer := self._line.recv(), Told):
                getattr(run.observer, answer.what)(answer.value)
                last[answer.what] = answer.value
            if isinstance(answer, StepsTaken):
                self._names.receive(run)
                return answer
        except (EOFError, ConnectionError):
            answer = self._crash(run, last)
        self._close()
        if isinstance(answer, str):
            raise CannotJudgeError(f"in {self._label}, {answer}")
        if request or answer.status is not Status.PASS:
            run.call.codes_met |= dict.fromkeys(answer.called)
            raise _stop(run, answer, self._label)
        return None

    def _crash(self, run: Execution, last: Mapping[str, Any]) -> Result:
        message, call = f"it {describe_exit(self._child.wait())}", None
        if function := last.get("calling"):
            message, call = f"{message} in {function}", Call(function, {}, {}, None)
        result = run.scenario.result(
            Status.CRASH, message, last["step"], call=call, cause=Cause.CRASH, phase=Phase.STEPS
        )
        expectations: Expectations = last["expecting"]
        return expectations.judge(result)

    def _close(self) -> None:
        self._line.close()
        self._child.kill()
        self._child.wait()


def _stop(run: Execution, result: Result, label: str) -> StoppedError:
    """The other process has judged its step already."""
    locations = result.locations or run.locations or run.reached
    own = run.scenario.result(result.status, "", locations)
    message = result.message if result.status.ok else f"in {label}, {result.message}"
    result = replace(
        result, id=own.id, origin=own.origin, line=own.line, step=own.step, locations=locations, message=message
    )
    error = UnsupportedError if result.status is Status.SKIP else CheckFailedError
    return StoppedError(error(message), locations, judged=result)
