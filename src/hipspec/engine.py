"""Runs scenarios on an open runtime, and turns what happens into a result."""

import time
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn, Protocol

from hipspec import compiler
from hipspec.backends.base import Backend
from hipspec.calls.arguments import Name
from hipspec.calls.caller import CallFailedError, Made
from hipspec.calls.resources import SENSE_HISTORY
from hipspec.cases import Case, Condition, Part, Scenario, evaluate, every_step
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError, CheckFailedError, NoRuntimeError, UnsupportedError
from hipspec.expressions.comparison import truth
from hipspec.expressions.values import Address
from hipspec.ops import HANDLERS
from hipspec.results import GraphPicture, Result, Status, TargetInfo
from hipspec.running import graphs, run
from hipspec.running.buffers import Buffer
from hipspec.running.machine import Machine
from hipspec.running.programs import Program
from hipspec.running.run import VERDICTS, Run, StoppedError

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu
    from hipspec.virtual.faults import Fault


class Observer(run.Observer, Protocol):
    def expecting_failure(self, reason: str | None, /) -> None: ...
    def abandon(self, result: Result) -> NoReturn: ...


class Engine:
    def __init__(self, backend: Backend, gpu: "VirtualGpu | None", target: str, observer: Observer) -> None:
        self.reusable = True
        self._has_run = False
        self._gpu = gpu
        self._observer = observer
        try:
            self._machine = Machine(backend, target, gpu.name_memory if gpu else None)
        except CallFailedError as error:
            raise NoRuntimeError(f"{backend.library} does not start: {error}") from None
        self._built: tuple[Case, compiler.Binary] | None = None
        self._program: Program | None = None
        self._unready: Result | None = None
        self._trial: _Trial | None = None
        if gpu:
            gpu.on_fault = self._on_fault

    @property
    def info(self) -> TargetInfo:
        machine, field = self._machine, self._machine.properties.field
        backend = machine.backend
        arch = field("gcnArchName") if backend.platform == "amd" else f"sm_{field('major')}{field('minor')}"
        runtime = backend.runtime_version()
        return TargetInfo(machine.target, field("name"), arch, runtime, backend.library, machine.device_count)

    def resume_after_fork(self) -> None:
        assert self._gpu is not None
        self._gpu.resume_after_fork()

    def healthy(self) -> bool:
        buffer = Buffer.described(self._machine.call, "probe", "device", "int32", 4)
        try:
            buffer.allocate()
            buffer.write([1, 2, 3, 4])
            held = buffer.read().tolist()
            self._machine.call("hipFree", ptr=buffer)
        except CheckFailedError:
            return False
        return bool(held == [1, 2, 3, 4])

    def is_fresh_enough(self, scenario: Scenario) -> bool:
        if not self._has_run or SENSE_HISTORY.isdisjoint(scenario.case.uses):
            return True
        return SENSE_HISTORY.isdisjoint(step.op for part in scenario.parts for step in every_step(part.steps))

    def prepare(self, scenario: Scenario) -> None:
        """What does not count towards the timeout. If it goes wrong, `run` says so."""
        case = scenario.case
        self._program = self._unready = None
        try:
            if "hold_stream" in case.uses:
                _ = self._machine.hold_flags
            if case.program:
                if self._gpu:
                    import_module("hipspec.virtual.isa")
                if not self._built or self._built[0] is not case:
                    self._built = case, self._machine.backend.build(case.program)
                self._program = self._machine.program(self._built[1])
        except compiler.CompileError as error:
            place = (Location(error.file, error.line or 1, error.column or 1),) if error.file else ()
            self._unready = scenario.result(Status.ERROR, f"cannot compile: {error.message}", place)
        except (compiler.CompilerUnusableError, *VERDICTS) as error:
            self._unready = scenario.result(Status.ERROR, f"cannot load the kernels: {error}")

    def run(self, scenario: Scenario, seed: int | None, trace: bool, pictures: bool) -> Result:
        if self._gpu:
            self._gpu.reseed(seed)
        self._trial = trial = _Trial(Run(scenario, self._machine, HANDLERS, self._observer), self._observer, seed)
        trial.run.loaded, trial.unready = self._program, self._unready
        if trace:
            trial.run.call.watch = trial.trace
        result = trial.judge(pictures)
        self._trial, self._has_run = None, True
        self.reusable = trial.left_clean
        if self.reusable and self._program and self._program.binary.has_state:
            self._program.registration.unregister()
        return result

    def _on_fault(self, fault: "Fault") -> None:
        """The runtime cannot be entered again, so the worker ends here."""
        from hipspec.virtual.faults import Unimplemented

        if self._trial is None:
            self._observer.abandon(Result("", "", (), Status.ERROR, message=str(fault)))
        cause = (CannotJudgeError if isinstance(fault, Unimplemented) else CheckFailedError)(str(fault))
        self._observer.abandon(self._trial.result(StoppedError(cause, self._trial.run.reached)))


class _Trial:
    """One run of one scenario, from its first name to its clean-up."""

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
