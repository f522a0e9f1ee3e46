"""What ops see of a scenario, and the order of its set-up and teardown. A run and an export both implement it."""

import copy
import itertools
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol, Self

from hipspec.cases import Part, Scenario, Step, Xfail, evaluate
from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError
from hipspec.executor.buffers import Buffer
from hipspec.executor.stops import VERDICTS, SkipError, StoppedError
from hipspec.executor.teardown import Teardown
from hipspec.expressions.evaluation import Scope
from hipspec.expressions.values import Address, Unwritten
from hipspec.hip import catalogue
from hipspec.hip.calls.arguments import KernelAddress, Name, Out, integer, kind_of
from hipspec.hip.calls.caller import SUCCESS, Caller
from hipspec.hip.calls.packing import Vendor
from hipspec.results import Cause, Phase
from hipspec.xfail import Marks

Handlers = Mapping[str, Callable[..., None]]  # by the name of the op
ANY_ERROR = "any"
MAX_TURNS = 1_000_000  # of one loop, and so also the items of a list of names
_GROWING = threading.Lock()


class Kernels(Protocol):
    """A case's kernels and device variables, as steps pass them to HIP."""

    def kernel(self, name: str) -> KernelAddress: ...
    def symbol(self, name: str) -> Address: ...
    def parameters(self, kernel: KernelAddress, values: Sequence[object]) -> object: ...
    def packed(self, kernel: KernelAddress, values: Sequence[object]) -> tuple[object, object]: ...
    def code_object(self) -> Address: ...
    def code_object_file(self) -> object: ...


class ScenarioRun(ABC):
    """One thread of one scenario. `Execution` makes its calls, and `WritingRun` writes them as C++."""

    buffer_class: type[Buffer] = Buffer
    name_memory: Callable[[int, str], None] | None = None  # tells the virtual GPU what to call an allocation
    turns: tuple[tuple[dict[Name, int], int], ...] = ()  # for each `threads` around: who named what, and this turn

    def __init__(self, scenario: Scenario, call: Caller, vendor: Vendor, target: str) -> None:
        self.scenario = scenario
        self.call = call
        self.vendor = vendor
        self.target = target
        self.phase = Phase.SETUP
        self.loaded: Kernels | None = None
        self.teardown = Teardown()
        self.draws = itertools.count()
        self.taken: set[int] = set()  # the ids of steps, for all threads
        self.scope = self._new_scope()
        call.define = self.define
        self._lists: dict[str, list[object]] = {}  # so that threads which each begin a list share it

    @abstractmethod
    def take(self, steps: Sequence[Step], marks: Marks = ()) -> None:
        """Takes steps, which `marks` cover beside their own."""

    @abstractmethod
    def marks(self, xfails: Sequence[Xfail]) -> Marks:
        """Gives the marks of those that apply."""

    @abstractmethod
    def skip_if(self, condition: object, reason: str) -> None: ...

    @abstractmethod
    def hold_flag(self, index: int) -> tuple[Address, Callable[[], None]]:
        """Clears a word for a stream to wait on. Gives its address, and the function that sets it."""

    @abstractmethod
    def device(self) -> object: ...

    @abstractmethod
    def is_device(self, value: object) -> bool: ...

    @abstractmethod
    def device_count(self) -> object: ...

    @abstractmethod
    def hip_version(self) -> object: ...

    @abstractmethod
    def callbacks(self) -> object: ...

    @abstractmethod
    def _new_scope(self) -> Scope: ...

    @abstractmethod
    def _devices(self) -> Iterable[object]:
        """Gives each device's number, ending with 0."""

    @abstractmethod
    def _ignoring_errors(self) -> AbstractContextManager[object]: ...

    @property
    def program(self) -> Kernels:
        if self.loaded is None:
            raise CannotJudgeError("this case has no `kernels` and no `source`")
        return self.loaded

    def enter(self, phase: Phase) -> None:
        self.phase = phase

    def _expect_failure(self, marks: Marks) -> None:  # noqa: B027
        """Notes the marks that stand above the steps, where `marks` gives any."""

    def take_parts(self, setup_error: StoppedError | None = None) -> None:
        ahead = Marks()
        for part in self.scenario.parts:
            self._set_up(part)
            if setup_error:  # only now, since a case may be skipped because its kernels do not compile here
                raise setup_error
            if part.xfail:
                with at(part.xfail[0].mark.location):
                    ahead += self.marks(part.xfail)
            if ahead:
                self._expect_failure(ahead)
            self.take(part.buffers)
            self.enter(Phase.STEPS)
            if ahead and part is self.scenario.parts[-1]:
                self.take(part.steps[:-1])
                self.take(part.steps[-1:], ahead)
            else:
                self.take(part.steps)

    def _set_up(self, part: Part) -> None:
        self.enter(Phase.SETUP)
        for name in part.matrix:
            with at():
                self.define(Name(name), evaluate(self.scenario.row[name].value, self.scope))
        self.take(part.let)
        for skip in part.skip:
            with at(skip.location):
                self.skip_if(evaluate(skip.when, self.scope), skip.reason)

    def tear_down(self) -> None:
        """Lets all work end, and then releases what the scenario left, newest first."""
        call = self.call
        for stream in self.teardown.holds:
            self.teardown.release_stream(stream)
        for end in self.teardown.first:
            end()
        for stream in list(call.resources.capturing):
            with self._ignoring_errors():  # a capture that was invalidated on purpose ends with an error
                call("hipStreamEndCapture", stream=Address(stream), pGraph=Out())
        self._wait_for_work()
        self.teardown.release(call)

    def _wait_for_work(self) -> None:
        call = self.call
        if call.resources.device_was_set:
            for device in self._devices():
                call("hipSetDevice", deviceId=device)
                call("hipDeviceSynchronize")
        else:
            call("hipDeviceSynchronize")

    def finish(self) -> None:
        """Makes the checks that wait for the teardown, and requires that something was tested."""
        for check in self.teardown.last_checks:
            check()
        if untested := self.scenario.untested(self.taken):
            error = SkipError(f"`when` ruled out every {untested[0]}")
            raise StoppedError(error, (untested[1],), given_cause=Cause.RULED_OUT)

    def fork(self) -> Self:
        """Gives a run for another thread, which starts with this one's names."""
        other = copy.copy(self)
        other.scope = other._new_scope()
        other.scope.update(self.scope)
        other.call = copy.copy(self.call)
        other.call.define = other.define
        return other

    @contextmanager
    def threads(self, count: int) -> Iterator[list[Self]]:
        """Gives a fork for each thread, and afterwards takes over the names that they gave."""
        before, others, owners = dict(self.scope), [self.fork() for _ in range(count)], dict[Name, int]()
        for number, other in enumerate(others):
            other.turns += ((owners, number),)
        yield others
        for other in others:
            self.scope.update(
                {key: value for key, value in other.scope.items() if before.get(key, before) is not value}
            )

    def define(self, name: Name, value: object) -> None:
        self.call.labels.name(value, name)
        if name.position is None:
            self.scope[name.word] = value
            return
        position = integer(name.position, f"the index of {name.word}")
        if name.word not in self.scope:
            self.scope[name.word] = self._lists.setdefault(name.word, [])
        items = self.scope[name.word]
        if not isinstance(items, list):
            raise CannotJudgeError(f"`{name.word}` is not a list, so it takes no index")
        if not 0 <= position < MAX_TURNS:
            raise CannotJudgeError(f"index {position} is out of range for `{name.word}`")
        if any(owners.setdefault(name, turn) != turn for owners, turn in self.turns):
            raise CannotJudgeError(f"two threads both name {name}; lists are shared, so give each its own index")
        with _GROWING:
            items += [Unwritten(f"{name.word}[{gap}]") for gap in range(len(items), position + 1)]
        items[position] = value

    def _expected(self, codes: object) -> list[str]:
        if codes is None:
            return [SUCCESS]
        if isinstance(codes, dict):
            return self._expected(codes.get(self.vendor.platform))
        if isinstance(codes, list):
            return [name for code in codes for name in self._expected(code)]
        name = getattr(codes, "name", codes)
        if not isinstance(name, str) or (name != ANY_ERROR and name not in catalogue.error_codes):
            raise CannotJudgeError(f"expect_error takes the name of an error, not {kind_of(name)}")
        return [SUCCESS if name == "HIPRTC_SUCCESS" else name]


@contextmanager
def at(*locations: Location) -> Iterator[None]:
    """Places any verdict that is raised meanwhile."""
    try:
        yield
    except VERDICTS as error:
        raise StoppedError(error, locations) from None
