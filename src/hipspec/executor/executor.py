"""Prepares and runs scenarios on an open runtime."""

from importlib import import_module
from typing import TYPE_CHECKING

from hipspec.cases import Case, Scenario
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError, CheckFailedError, NoRuntimeError
from hipspec.executor.buffers import Buffer
from hipspec.executor.execution import Execution, Handlers
from hipspec.executor.observer import Observer
from hipspec.executor.programs import Program
from hipspec.executor.runner import Runner
from hipspec.executor.runtime import Runtime
from hipspec.executor.stops import VERDICTS, StoppedError
from hipspec.executor.virtual_gpu import LabelledExecution
from hipspec.hip import compiler
from hipspec.hip.backends.base import Backend
from hipspec.hip.calls.caller import CallFailedError
from hipspec.results import Cause, Result, Status, TargetInfo

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu
    from hipspec.virtual.faults import Fault


class Executor:
    def __init__(
        self, backend: Backend, gpu: "VirtualGpu | None", target: str, handlers: Handlers, observer: Observer
    ) -> None:
        self._handlers = handlers
        self.reusable = True
        self._gpu = gpu
        self._observer = observer
        try:
            self._runtime = Runtime(backend, target, gpu.name_memory if gpu else None)
        except CallFailedError as error:
            raise NoRuntimeError(f"{backend.library} does not start: {error}") from None
        self._built: tuple[Case, compiler.Binary] | None = None
        self._program: Program | None = None
        self._setup_error: StoppedError | None = None
        self._runner: Runner | None = None
        if gpu:
            gpu.on_fault = self._on_fault

    @property
    def info(self) -> TargetInfo:
        runtime, backend = self._runtime, self._runtime.backend
        device, version = runtime.properties.field("name"), backend.runtime_version()
        exports = " ".join(backend.exports())
        return TargetInfo(runtime.target, device, backend.arch, version, backend.library, runtime.device_count, exports)

    @property
    def has_a_device(self) -> bool:
        return self._runtime.device_count > 0

    def resume_after_fork(self) -> None:
        assert self._gpu is not None
        self._gpu.resume_after_fork()

    def warm_up(self) -> None:
        """Does in a template what many of its copies would each have to do."""
        self.resume_after_fork()
        self._runtime.start_other_devices()

    def healthy(self) -> bool:
        buffer = Buffer.described(self._runtime.call, "probe", "device", "int32", 4)
        try:
            buffer.allocate()
            buffer.write([1, 2, 3, 4])
            held = buffer.read().tolist()
            self._runtime.call("hipFree", ptr=buffer)
        except CheckFailedError:
            return False
        return bool(held == [1, 2, 3, 4])

    def prepare(self, scenario: Scenario) -> None:
        """Loads the kernels, which does not count towards the timeout. If it goes wrong, `run` says so."""
        case = scenario.case
        self._program = self._setup_error = None
        try:
            if "hold_stream" in case.uses:
                _ = self._runtime.hold_flags
            if case.program:
                if self._gpu:
                    import_module("hipspec.virtual.isa")
                if not self._built or self._built[0] is not case:
                    self._built = case, self._runtime.backend.build(case.program)
                self._program = self._runtime.program(self._built[1])
        except compiler.CompileError as error:
            place = (Location(error.file, error.line or 1, error.column or 1),) if error.file else ()
            self._setup_error = _compile_error(f"cannot compile: {error.message}", place)
        except (compiler.CompilerUnusableError, *VERDICTS) as error:
            self._setup_error = _compile_error(f"cannot load the kernels: {error}", ())

    def run(self, scenario: Scenario, seed: int | None, trace: bool, pictures: bool) -> Result:
        execution_class = LabelledExecution if self._gpu else Execution
        run = execution_class(scenario, self._runtime, self._handlers, self._observer)
        if self._gpu and isinstance(run, LabelledExecution):
            run.attach(self._gpu, seed)
        self._runner = runner = Runner(run, self._observer, seed)
        runner.run.loaded, runner.setup_error = self._program, self._setup_error
        if trace:
            runner.run.call.watch = self._observer.traced
        result = runner.judge(pictures)
        self._runner = None
        self.reusable = runner.left_clean
        if self.reusable and self._program and self._program.binary.has_state:
            self._program.registration.unregister()
        return result

    def _on_fault(self, fault: "Fault") -> None:
        """The runtime cannot be entered again, so the worker ends here."""
        from hipspec.virtual.faults import Unimplemented

        if self._runner is None:
            self._observer.abandon(Result("", "", (), Status.ERROR, message=str(fault)))
        run = self._runner.run
        assert isinstance(run, LabelledExecution)
        if isinstance(fault, Unimplemented):
            stop = run.stop_at(fault.label, CannotJudgeError(str(fault)), Cause.NOT_EMULATED)
        else:
            stop = run.stop_at(fault.label, CheckFailedError(str(fault)), Cause.DEVICE_FAULT, fault.signature)
        self._observer.abandon(self._runner.result(*run.progress.stops, *run.race_stops(), stop))


def _compile_error(message: str, locations: tuple[Location, ...]) -> StoppedError:
    return StoppedError(CannotJudgeError(message), locations, given_cause=Cause.COMPILE)
