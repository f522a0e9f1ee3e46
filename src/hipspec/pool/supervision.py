"""The supervisor's side of one worker: what it was given, how long it may take, and who is to blame when it dies."""

import contextlib
import os
import signal
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from hipspec.pool.jobs import Job, Setup
from hipspec.pool.process import Process
from hipspec.pool.template import Template
from hipspec.pool.worker import capture
from hipspec.pool.worker.board import DUMP_SECONDS, DUMP_SIGNAL, State
from hipspec.pool.worker.protocol import Answer, Execute, Judged, Keep, Open, Ready, Unusable
from hipspec.results import Call, Cause, Note, Phase, Result, Status, TargetInfo
from hipspec.system.signals import describe_exit

if TYPE_CHECKING:
    from hipspec.language import Case

START_SECONDS = 120
PREPARE_SECONDS = 600
EXIT_SECONDS = 60
TRACED_CALLS = 100_000
_KEPT_CASES = 256
_DEEPEST_QUEUE = 64
_QUICK_SECONDS = 0.02
_RELAYED_SIGNALS = 128  # a shell exits with this plus the signal that killed its child


class Delivery(NamedTuple):
    job: Job
    result: Result
    earlier: Sequence[str]  # the ids of what the same process had run


class Worker:
    def __init__(self, setup: Setup, device: int | None, check_health: bool, template: Template | None) -> None:
        self.device = device
        self.process = Process(setup, device, template)
        self.info: TargetInfo | None = None
        self.pending: deque[Job] = deque()
        self.retiring = False
        self.suspect = False  # it may have left its device in a bad state
        self.unusable = ""  # why it never became ready
        self._setup = setup
        self._slots: dict[int, tuple[int, Case]] = {}
        self._calls: deque[Call] = deque(maxlen=TRACED_CALLS)
        self._judged: Result | None = None
        self._depth = 1
        self._ran: list[str] = []
        self._pid = 0
        self._last_event = time.monotonic()
        self._overdue: int | None = None  # the number of the request that ran out of time
        self._dumping = False
        self._crashed_in_time = False  # and was still writing its dump when its time ran out
        self.process.send(Open(setup.target, check_health))
        self.process.flush()

    @classmethod
    def for_only(cls, job: Job, setup: Setup, device: int | None) -> "Worker":
        """Starts one with the job's environment. It takes that job when it is ready, and no other."""
        own = replace(setup, isolate=True, environment=tuple(job.scenario.environment.items()))
        worker = cls(own, device, False, None)
        worker.pending.append(job)
        return worker

    @property
    def is_fresh(self) -> bool:
        return not (self._ran or self.pending or self.retiring)

    @property
    def is_idle(self) -> bool:
        return self.info is not None and not (self.pending or self.retiring)

    @property
    def _finished(self) -> int:
        return len(self._ran)

    @property
    def room(self) -> int:
        """Says how many jobs to hand it now. Only quick ones queue up, so no slow one waits while a worker is idle."""
        if self.info is None or self.retiring or self._overdue is not None or len(self.pending) > self._depth // 2:
            return 0
        return self._depth - len(self.pending)

    def give(self, job: Job) -> None:
        self.pending.append(job)
        self._last_event = time.monotonic()
        number = self._finished + len(self.pending)
        slot = self._slot(job.scenario.case)
        self.process.send(Execute(number, slot, job.scenario.index, job.seed, job.trace, job.pictures))

    def retire(self) -> None:
        if not self.retiring:
            self.retiring = True
            self._last_event = time.monotonic()
            self.process.ask_to_exit()

    def receive(self) -> Iterator[Delivery]:
        for message in self.process.receive():
            match message:
                case Answer(result, retiring):
                    self.suspect = retiring
                    if retiring or self._setup.isolate:
                        self.retire()
                    self._depth = min(2 * self._depth, _DEEPEST_QUEUE) if result.seconds < _QUICK_SECONDS else 1
                    yield self._deliver(result)
                case Call():
                    self._trace(message)
                case Judged(result):
                    self._judged = self._judged or result
                case Ready(info, pid):
                    self.info, self._pid = info, pid
                    if self.pending:
                        self.give(self.pending.pop())
                case Unusable(reason):
                    self.unusable = reason

    def is_over(self) -> bool:
        """Says whether it has exited or run out of time, so that `reap` is due."""
        if self.process.has_exited():
            return True
        number, state, since = self.process.board.progress()
        if self._dumping:
            deadline = self._last_event + DUMP_SECONDS
        elif self.retiring or self._overdue is not None:
            deadline = self._last_event + EXIT_SECONDS
        elif self.info is None:
            deadline = self._last_event + START_SECONDS
        elif not self.pending:
            return False
        elif state is State.RUNNING and number == self._finished + 1:
            deadline = since + self._timeout(self.pending[0])
        else:
            deadline = max(since, self._last_event) + PREPARE_SECONDS
        if time.monotonic() <= deadline:
            return False
        if self._overdue is None and not self.retiring:
            self._crashed_in_time = bool(self.process.board.dump().signal)
            self._overdue, self._dumping = number, self._signal(DUMP_SIGNAL)
            return not self._dumping
        was_dumping, self._dumping = self._dumping, False
        self._overdue = number if self._overdue is None else self._overdue
        if was_dumping and self._setup.launcher:
            self._signal(signal.SIGKILL)  # it may have died already, and its launcher be at work
            self._last_event = time.monotonic()
            return False
        return True

    def _signal(self, number: int) -> bool:
        """Spares a launcher, which has a verdict to give. A launcher may hide the worker in a namespace."""
        with contextlib.suppress(ProcessLookupError):
            if self._pid and os.getpgid(self._pid) == self.process.group:
                os.kill(self._pid, number)
                self._last_event = time.monotonic()
                return True
        return False

    def reap(self) -> tuple[list[Delivery], Note | None]:
        """End it, and account for all that it was doing. What stays in `pending` was never begun."""
        code = self.process.kill()
        results = list(self.receive())
        number = self.process.board.progress()[0]
        printed = capture.excerpt(self.process.printed)
        launcher_printed = capture.excerpt(self.process.launcher_printed)
        note = None
        if self.info is None:
            ending = describe_exit(code) if self._overdue is None else f"hung for {START_SECONDS} s"
            death = f"the worker {ending} before it was ready\n{launcher_printed}{printed}"
            self.unusable = self.unusable or death.rstrip()
            if self.pending:  # its environment is at fault, and not the device
                message, self.unusable = f"the runtime does not start in this environment: {self.unusable}", ""
                failure = self.pending[0].scenario.result(Status.ERROR, message, phase=Phase.PREPARE)
                results.append(self._deliver(failure))
        elif self.retiring:
            note = self._exit_note(code, launcher_printed)
        elif self._overdue is not None and number and self._overdue <= self._finished:
            # Its scenario ended just in time, or the worker stalled after it.
            note = self._launcher_note(code, launcher_printed, judged=self._finished)
        elif self.pending and (number > self._finished or not self._finished):
            self.suspect = True
            results.append(self._deliver(self._blame(code, printed + launcher_printed)))
            shown = launcher_printed if results[-1].result.status.ok else ""  # a failure shows it already
            note = self._launcher_note(code, shown, judged=self._finished - 1)
        else:
            self.suspect = True
            note = Note(
                f"a worker {describe_exit(code)} between scenarios{self._history()}", printed + launcher_printed
            )
        self.process.close()
        return results, note

    def _slot(self, case: "Case") -> int:
        if id(case) not in self._slots:
            slot = len(self._slots)
            if slot == _KEPT_CASES:
                slot, _ = self._slots.pop(next(iter(self._slots)))
            self._slots[id(case)] = slot, case  # holding the case keeps its id its own
            self.process.send(Keep(slot, case))
        return self._slots[id(case)][0]

    def _timeout(self, job: Job) -> float:
        return job.scenario.case.timeout or self._setup.timeout

    def _trace(self, call: Call) -> None:
        """A call is announced, then sent again with its outcome. Other threads' calls may come in between."""
        if call.code is not None:
            for back, earlier in enumerate(reversed(self._calls), 1):
                if earlier.code is None and (earlier.function, earlier.thread) == (call.function, call.thread):
                    self._calls[-back] = call
                    return
        self._calls.append(call)

    def _deliver(self, result: Result) -> Delivery:
        job, earlier = self.pending.popleft(), () if result.status.ok else tuple(self._ran)
        self._judged = None
        self._ran.append(result.id)
        if self._calls or result.seed != job.seed:
            result = replace(result, trace=result.trace or tuple(self._calls), seed=job.seed)
            self._calls.clear()
        return Delivery(job, result, earlier)

    def _blame(self, code: int, output: str) -> Result:
        job, board = self.pending[0], self.process.board
        if self._judged:
            return replace(self._judged, output=output)
        _, state, since = board.progress()
        dump = board.dump()
        crashed, code = self._overdue is None or self._crashed_in_time, -dump.signal or code
        cause = Cause.CRASH if crashed else Cause.TIMEOUT
        if state is not State.RUNNING:
            ending = describe_exit(code) if crashed else f"hung for {PREPARE_SECONDS} s"
            message = f"the worker {ending} while it compiled and loaded what the scenario needs"
            result = job.scenario.result(Status.ERROR, message, output=output, phase=Phase.PREPARE, cause=cause)
            return replace(result, details=dump.details)
        if crashed:
            status, message = Status.CRASH, f"the worker {describe_exit(code)}"
        else:
            status, message = Status.TIMEOUT, f"still running after {self._timeout(job):g} s"
        if call := dump.call or self._last_call():
            message += f" in {call.function}"
        if (phase := board.last_phase()) is Phase.TEARDOWN:
            message += ", in the teardown after the last step"
        result = job.scenario.result(status, message, board.last_step(), call=call, phase=phase, cause=cause)
        result = replace(result, details=dump.details, output=output, seconds=time.monotonic() - since)
        return board.expectations().judge(result)

    def _last_call(self) -> Call | None:
        """Gives what is known of the call of a worker that left no dump."""
        if not (function := self.process.board.last_call()):
            return None
        traced = (call for call in reversed(self._calls) if call.code is None and call.function == function)
        return next(traced, None) or Call(function, {}, {}, None)

    def _exit_note(self, code: int, printed: str) -> Note | None:
        """A launcher such as a sanitizer gives its verdict as it exits."""
        if not code and not printed.strip():
            return None
        who = "the launcher" if self._setup.launcher else "a worker"
        ending = describe_exit(code) if self._overdue is None else f"did not exit within {EXIT_SECONDS} s"
        return Note(f"{who} {ending}{self._history()}", printed, ok=not code)

    def _launcher_note(self, code: int, printed: str, judged: int) -> Note | None:
        """The worker has died, after `judged` scenarios. A launcher that only passes on the signal gives no verdict."""
        if not self._setup.launcher:
            return None
        message = f"the launcher {describe_exit(code)}{self._history()}"
        if 0 < code <= _RELAYED_SIGNALS or code > _RELAYED_SIGNALS + signal.SIGRTMAX:
            return Note(message, printed)
        if code and judged:
            return Note(f"{message}, and so gave no verdict on those before it", printed)
        return Note(message, printed, ok=True) if printed.strip() else None

    def _history(self) -> str:
        if self._finished > 1:
            return f" after {self._finished} scenarios, of which the last was {self._ran[-1]}"
        return f" after {self._ran[-1]}" if self._ran else ""
