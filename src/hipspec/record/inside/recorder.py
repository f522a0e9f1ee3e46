"""Is told of each call before it is made and after it has returned, and writes the log."""

import atexit
import ctypes
import json
import os
import re
import signal
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from hipspec.hip import catalogue
from hipspec.hip.calls.caller import RETURN, SUCCESS
from hipspec.hip.calls.resources import effects_of
from hipspec.hip.calls.unpacking import member_name
from hipspec.hip.catalogue.model import Enum, Function, Pointer
from hipspec.record.inside import conventions, memory, wrappers
from hipspec.record.inside.arguments import Reader, Text
from hipspec.record.inside.kernels import ProgramKernels
from hipspec.record.inside.naming import Namer, Naming
from hipspec.record.inside.things import Things
from hipspec.record.inside.work import CallWork, Tracker
from hipspec.record.log import Gap, Hang, LoggedCall, LogWriter, ProcessStarted, Return
from hipspec.virtual import DEFAULT_VARIABLES

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu

MAX_CALLS = 1_000_000
MAX_BYTES = 4 << 30
_BEFORE = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_int, ctypes.c_size_t)
_AFTER = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_size_t)
_STEERING = re.compile(r"(HIP|GPU|DEBUG|ROC|AMD(?!_LOG)|CUDA)_\w+=[^/]*")
_hooks: list[object] = []


class _Open(NamedTuple):
    number: int
    function: Function
    reader: Reader
    work: CallWork
    naming: Naming


def start(text: str, gpu: "VirtualGpu | None") -> None:
    """A forked child starts a log of its own."""
    folder, timeout = json.loads(text)
    arch = gpu.architecture.name if gpu else None

    def begin() -> None:
        recorder = Recorder(Path(folder, f"{time.time_ns()}-{os.getpid()}.log"), timeout, arch)
        _hook(_BEFORE(recorder.before), _AFTER(recorder.after))

    begin()
    os.register_at_fork(after_in_child=begin)
    atexit.register(_hook, None, None)  # in a Python program, destructors may call HIP after Python has ended


def _hook(before: Any, after: Any) -> None:
    _hooks.extend([before, after])
    for name, hook in (("hipspec_before", before), ("hipspec_after", after)):
        ctypes.c_void_p.in_dll(ctypes.CDLL(None), name).value = hook and ctypes.cast(hook, ctypes.c_void_p).value


def _runtime_library() -> str:
    return next(iter(re.findall(r"/.*libamdhip64.*", os.fsdecode(Path("/proc/self/maps").read_bytes()))), "")


def _steering_variables() -> dict[str, str]:
    """Leaves out paths, and the number of queues that the virtual GPU asks for."""
    return {
        name: value
        for name, value in os.environ.items()
        if _STEERING.fullmatch(f"{name}={value}") and value != DEFAULT_VARIABLES.get(name)
    }


class Recorder:
    def __init__(self, path: Path, timeout: float, arch: str | None) -> None:
        self._log = LogWriter(path)
        self._log.add(ProcessStarted(arch, _runtime_library(), _steering_variables()))
        things = Things(self._log.add)
        self._namer = Namer(self._log, things, ProgramKernels(self._log, things, arch))
        self._tracker = Tracker(self._log, things)
        self._lock = threading.Lock()
        self._count = 0
        self._open: dict[int, _Open] = {}  # by thread
        self._has_stopped = False
        self._watchdog = threading.Thread(target=self._watch, args=[timeout], daemon=True)

    def before(self, thread: int, index: int, arguments: int) -> None:
        self._guarded(self._before, thread, catalogue.functions[wrappers.NAMES[index]], arguments)

    def after(self, thread: int, result: int) -> None:
        self._guarded(self._after, thread, result)

    def _guarded(self, step: Callable[..., None], *arguments: object) -> None:
        """The program goes on whatever happens here."""
        with self._lock:
            try:
                if not self._has_stopped:
                    step(*arguments)
            except Exception as error:
                traceback.print_exc()
                self._stop(f"where the recorder met {error!r}")

    def _stop(self, reason: str) -> None:
        self._has_stopped = True
        self._log.stop(f"all from call {self._count} on, {reason}")
        self._open.clear()

    def _before(self, thread: int, function: Function, arguments: int) -> None:
        self._count = number = self._count + 1
        if number == 1:
            self._watchdog.start()
        if number > MAX_CALLS or self._log.stored > MAX_BYTES:
            return self._stop(f"past the limit of {MAX_CALLS:,} calls and {MAX_BYTES >> 30} GiB of data")
        if function.name.startswith("hiprtc"):  # only its code is noted
            function = Function(function.name, (), function.result)
        layout, effects = wrappers.layout(function), effects_of(function.name)
        reader = Reader(function, layout.unpack(ctypes.string_at(arguments, layout.size)))
        work = CallWork(self._tracker, function.name, effects, thread, reader.arguments)
        naming = Naming(self._namer, effects, reader.arguments)
        work.begin(number, naming)
        self._open[thread] = _Open(number, function, reader, work, naming)
        self._log.add(LoggedCall(number, thread, function.name, naming.arguments, work.is_busy))
        return None

    def _after(self, thread: int, result: int) -> None:
        if thread not in self._open:  # the call forked
            return
        number, function, reader, work, naming = self._open[thread]
        codes, signed = function.result, ctypes.c_int(result).value
        code = member_name(codes, signed) if isinstance(codes, Enum) and signed else SUCCESS
        found = reader.results(code == SUCCESS)
        if codes and not isinstance(codes, Enum) and function.parameters:
            found[RETURN] = Text(memory.text(result)) if isinstance(codes, Pointer) else signed
        results = naming.results(found, code == SUCCESS, work.capture) if found else found
        work.end(number, code, naming)
        if code == SUCCESS and (gap := conventions.gap_of(function.name)):
            self._log.add(Gap(gap))
        self._log.add(Return(number, code, results, reader.unchanged))
        del self._open[thread]

    def _watch(self, timeout: float) -> None:
        """Ends the process once a call has not returned in time."""
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())  # they are the program's
        first_seen: dict[int, float] = {}
        while True:
            time.sleep(timeout / 8)
            with self._lock:
                now = time.monotonic()
                first_seen = {each.number: first_seen.get(each.number, now) for each in self._open.values()}
                for number, since in first_seen.items():
                    if now - since >= timeout:
                        self._log.add(Hang(number))
                        os.kill(os.getpid(), signal.SIGKILL)
