"""What running a scenario gives. Every report reads these and nothing else."""

import os
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from hipspec.diagnostics import Location


class Status(StrEnum):
    PASS = "pass"
    SKIP = "skip"
    XFAIL = "xfail"
    FAIL = "fail"
    XPASS = "xpass"
    CRASH = "crash"
    TIMEOUT = "timeout"
    ERROR = "error"

    @property
    def ok(self) -> bool:
        return self in (Status.PASS, Status.SKIP, Status.XFAIL)


FAILURES = (Status.FAIL, Status.CRASH, Status.TIMEOUT, Status.ERROR)


class Phase(StrEnum):
    """Where a scenario was when it ended early."""

    PREPARE = "prepare"  # compiling and loading its kernels
    SETUP = "setup"  # its matrix, `let`, conditions and buffers
    STEPS = "steps"
    TEARDOWN = "teardown"


class Cause(StrEnum):
    """Why a scenario ended early. An `xfail` keeps the cause of the failure that it expected."""

    WRONG_CODE = "wrong code"
    CHECK = "check"
    DEVICE_FAULT = "device fault"
    RACE = "race"
    CRASH = "crash"
    TIMEOUT = "timeout"
    INVALID_STEP = "invalid step"
    COMPILE = "compile"
    NOT_EMULATED = "not emulated"
    HISTORY = "history"  # it went wrong after other scenarios, and not in a fresh process
    NO_DEVICE = "no device"  # it was not run, because the last device was given up
    INTERNAL = "internal"
    SKIP = "skip"
    UNSUPPORTED = "unsupported"
    RULED_OUT = "ruled out"


class Symptom(NamedTuple):
    """How a scenario went wrong, in terms that are the same in every run. An empty field is unknown."""

    status: Status
    cause: str = ""
    step: str = ""
    call: str = ""
    code: str = ""

    def covers(self, other: "Symptom") -> bool:
        return all(not own or own == theirs for own, theirs in zip(self, other, strict=True))

    def __str__(self) -> str:
        cause = f" ({self.cause})" * (self.cause not in ("", self.status))
        call = f" in {self.call}" * bool(self.call) + f" with {self.code}" * bool(self.code)
        return f"{self.status}{cause}{call}" + f" at `{self.step}`" * bool(self.step)


@dataclass(frozen=True)
class Call:
    """One HIP call as text: pointers are a buffer plus an offset, and handles go by name."""

    function: str
    arguments: dict[str, str]
    results: dict[str, str]
    code: str | None  # None if the call never returned
    seconds: float = 0.0
    line: int | None = None
    file: str = ""  # that holds `line`; older result files have none
    teardown: bool = False
    thread: str = ""  # named alike in every run, and empty for the scenario's own


@dataclass(frozen=True)
class GraphPicture:
    """A graph as the runtime reports it."""

    name: str
    nodes: dict[str, str]  # name to kind, such as `kernel`
    edges: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class TargetInfo:
    name: str  # amd, virtual or nvidia
    device: str
    arch: str
    runtime: str
    path: str
    device_count: int
    exports: str = field(default="", repr=False, compare=False)  # the HIP functions that the runtime has, by spaces

    @property
    def kind(self) -> tuple[str, ...]:
        """Gives what two machines share if they should give the same results."""
        return self.name, self.arch, self.runtime


def area_of(file: str) -> str:
    """Gives the folder of a case, such as `graph` for `cases/graph/clone.yaml`."""
    return os.path.dirname(file).removeprefix("cases/") or "."


@dataclass(frozen=True)
class Result:
    id: str
    file: str
    origin: tuple[str, ...]
    status: Status
    line: int | None = None  # in `file`, where the step that failed begins
    message: str = ""
    seconds: float = 0.0
    title: str = ""
    locations: tuple[
        Location, ...
    ] = ()  # the failing step, then the steps that hold or use it, which may lie in other files
    details: tuple[tuple[str, str], ...] = ()  # labelled values, such as expected and actual
    call: Call | None = None  # the call that failed, crashed or hung
    output: str = ""
    seed: int | None = None
    called: tuple[tuple[str, str], ...] = ()  # each function and code that the steps met, once
    trace: tuple[Call, ...] = ()
    graphs: tuple[GraphPicture, ...] = ()
    phase: Phase | None = None
    cause: Cause | None = None
    step: str = ""  # the step that failed, in words that stay the same when its line moves
    reason: str = ""  # of the mark or the baseline's entry that knows this failure, even if marks are ignored
    race: bool = False  # it is known both to pass and to go wrong here
    in_baseline: bool = False  # the baseline made it `xfail` or `xpass`
    fault: tuple[str, ...] = ()  # the kind of a fault or race on the virtual GPU, then the work that had a part in it

    @property
    def area(self) -> str:
        return area_of(self.file)

    @property
    def expected_failure(self) -> tuple[Status, str] | None:
        """Gives the status and message that an `xfail` would have had without its mark."""
        if self.status is Status.XFAIL and self.details and self.details[0][0] in tuple(Status):
            return Status(self.details[0][0]), self.details[0][1]
        return None

    @property
    def symptom(self) -> Symptom | None:
        """Says how it went wrong, whether or not that was expected."""
        status = self.without_xfail().status
        if status not in FAILURES:
            return None
        step = "teardown" if self.phase is Phase.TEARDOWN else self.step
        if self.cause is Cause.DEVICE_FAULT:  # the host goes on while a kernel runs, so the step is chance
            step = ""
        function, code = (self.call.function, self.call.code or "") if self.call else ("", "")
        return Symptom(status, self.cause or "", step, function, code)

    def as_xfail(self, message: str) -> Self:
        return replace(
            self, status=Status.XFAIL, message=message, details=((self.status.value, self.message), *self.details)
        )

    def without_xfail(self) -> Self:
        """Gives the result that it would have had if nothing had been expected."""
        if self.status not in (Status.XFAIL, Status.XPASS):
            return self
        if self.details and self.details[0][0] in tuple(Status):
            (status, message), *details = self.details
            return replace(self, status=Status(status), message=message, details=tuple(details))
        if self.status is Status.XFAIL:
            return replace(self, status=Status.FAIL)
        return replace(self, status=Status.PASS, message="", locations=(), line=None)


@dataclass(frozen=True)
class Note:
    """What a run has to say that belongs to no one scenario, such as a launcher's verdict or a lost device."""

    message: str
    output: str = ""
    ok: bool = False


@dataclass(frozen=True)
class Plan:
    """The whole selection, before it was cut into shards."""

    count: int
    digest: str
    shard: int = 1
    shards: int = 1
    contents: str = ""  # a digest of the files of the cases; older result files have none


@dataclass(frozen=True)
class Run:
    target: TargetInfo
    results: Collection[Result]  # may be read from disk at each pass
    not_run: tuple[str, ...] = ()  # ids that were left when the run was stopped
    notes: tuple[Note, ...] = ()
    seconds: float = 0.0
    options: tuple[str, ...] = ()  # what the command line needs to run a scenario the same way again
    plan: Plan | None = None
    started: str = ""  # in ISO 8601
    command: tuple[str, ...] = ()

    @property
    def of_suite(self) -> bool:
        """Says whether its files are named within the bundled suite."""
        return "--suite" in self.options

    @cached_property
    def counts(self) -> Counter[Status]:
        return Counter(result.status for result in self.results)

    @property
    def ok(self) -> bool:
        return not self.not_run and all(note.ok for note in self.notes) and all(status.ok for status in self.counts)
