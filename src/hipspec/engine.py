"""Prepares and runs scenarios on an open runtime."""

from importlib import import_module
from typing import TYPE_CHECKING

from hipspec import compiler
from hipspec.backends.base import Backend
from hipspec.calls.caller import CallFailedError
from hipspec.cases import Case, Scenario
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError, CheckFailedError, NoRuntimeError
from hipspec.ops import HANDLERS
from hipspec.results import Cause, Result, Status, TargetInfo
from hipspec.running.buffers import Buffer
from hipspec.running.machine import Machine
from hipspec.running.programs import Program
from hipspec.running.run import Run
from hipspec.running.stops import VERDICTS, StoppedError
from hipspec.running.trial import Observer, Trial

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu
    from hipspec.virtual.faults import Fault


class Engine:
    def __init__(self, backend: Backend, gpu: "VirtualGpu | None", target: str, observer: Observer) -> None:
        self.reusable = True
        self._gpu = gpu
        self._observer = observer
        try:
            self._machine = Machine(backend, target, gpu.name_memory if gpu else None)
        except CallFailedError as error:
            raise NoRuntimeError(f"{backend.library} does not start: {error}") from None
        self._built: tuple[Case, compiler.Binary] | None = None
        self._program: Program | None = None
        self._setup_error: StoppedError | None = None
        self._trial: Trial | None = None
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

    def prepare(self, scenario: Scenario) -> None:
        """What does not count towards the timeout. If it goes wrong, `run` says so."""
        case = scenario.case
        self._program = self._setup_error = None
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
            self._setup_error = _compile_error(f"cannot compile: {error.message}", place)
        except (compiler.CompilerUnusableError, *VERDICTS) as error:
            self._setup_error = _compile_error(f"cannot load the kernels: {error}", ())

    def run(self, scenario: Scenario, seed: int | None, trace: bool, pictures: bool) -> Result:
        if self._gpu:
            self._gpu.reseed(seed)
        self._trial = trial = Trial(Run(scenario, self._machine, HANDLERS, self._observer), self._observer, seed)
        trial.run.loaded, trial.setup_error = self._program, self._setup_error
        if trace:
            trial.run.call.watch = trial.trace
        result = trial.judge(pictures)
        self._trial = None
        self.reusable = trial.left_clean
        if self.reusable and self._program and self._program.binary.has_state:
            self._program.registration.unregister()
        return result

    def _on_fault(self, fault: "Fault") -> None:
        """The runtime cannot be entered again, so the worker ends here."""
        from hipspec.virtual.faults import Unimplemented

        if self._trial is None:
            self._observer.abandon(Result("", "", (), Status.ERROR, message=str(fault)))
        run = self._trial.run
        stop = StoppedError(
            CheckFailedError(str(fault)), run.reached, run.progress.expectations.covering, Cause.DEVICE_FAULT
        )
        if isinstance(fault, Unimplemented):
            stop.error, stop.given_cause = CannotJudgeError(str(fault)), Cause.NOT_EMULATED
        self._observer.abandon(self._trial.result(*run.progress.stops, stop))


def _compile_error(message: str, locations: tuple[Location, ...]) -> StoppedError:
    return StoppedError(CannotJudgeError(message), locations, given_cause=Cause.COMPILE)
