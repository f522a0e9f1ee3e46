"""What the virtual GPU cannot see for itself: which step submits work, and what the runtime's pools hand out."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from hipspec.cases import Step
from hipspec.diagnostics import Location
from hipspec.errors import CheckFailedError
from hipspec.executor.execution import Execution
from hipspec.executor.stops import VERDICTS, StoppedError
from hipspec.hip.calls.allocations import Allocations, extent
from hipspec.hip.calls.caller import Caller
from hipspec.results import Cause
from hipspec.xfail import Marks

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu
    from hipspec.virtual.races.detector import Race

_MOST_STEPS_NAMED = 5
_FROM_A_POOL = ("hipMallocAsync", "hipMallocFromPoolAsync")
_WAIT_FOR_A_FLAG = ("hipStreamWaitValue", "hipStreamBatchMemOp")


class StepLabel(NamedTuple):
    locations: tuple[Location, ...]
    covering: tuple[Marks, ...]


class LabelledExecution(Execution):
    """Work runs long after the step that submitted it, so each step gives its work a label."""

    def attach(self, gpu: "VirtualGpu", seed: int | None) -> None:
        self._gpu = gpu
        self._races: list[Race] = []  # shared with the scenario's other threads
        gpu.check_races(None if self.scenario.case.allows_races else self._races.append, seed)
        self.call.allocations = _PoolAllocations(gpu, self.call)

    def announce(self) -> None:
        super().announce()
        self._gpu.label(StepLabel(self.locations, self.covering), has_peers="process" in self.scenario.case.uses)

    def raise_late_failure(self) -> None:
        super().raise_late_failure()
        self._stop_for_race()

    def race_stops(self) -> list[StoppedError]:
        """Gives the first race, if there was one. The later of its two steps is the one that lacks a wait."""
        return [
            self.stop_at(race.later.label, CheckFailedError(race.describe(self._where)), Cause.RACE, race.signature)
            for race in self._races[:1]
        ]

    def stop_at(self, label: object, error: Exception, cause: Cause, fault: tuple[str, ...] = ()) -> StoppedError:
        """Blames the step that submitted some work. The marks of the step under way cover it too."""
        own = label if isinstance(label, StepLabel) and label.locations else StepLabel(self.reached, ())
        covering = tuple(dict.fromkeys((*self.progress.expectations.covering, *own.covering)))
        return StoppedError(error, own.locations, covering, cause, fault=fault)

    def _wait_for_work(self) -> None:
        super()._wait_for_work()
        self._gpu.release_held_work()  # such as that of a context which is no longer current

    def _take(self, step: Step) -> None:
        """A race ends the scenario at the next check, which is where hardware shows it and so where its mark stands."""
        try:
            super()._take(step)
        except VERDICTS as error:
            if type(error) is CheckFailedError and not self.callback:
                self._explain(error)
            self._stop_for_race()
            raise
        if self._races and (step.is_check or self.covering):
            self._stop_for_race()

    def _explain(self, error: CheckFailedError) -> None:
        """A wrong value may come from work that was never waited for, or from a race with such work."""
        if labels := self._gpu.release_held_work():
            steps = dict.fromkeys(self._where(label).strip(" ()") for label in labels)
            error.details += (("not waited for", "the work of " + "; ".join(list(steps)[:_MOST_STEPS_NAMED])),)

    def _stop_for_race(self) -> None:
        for stop in self.race_stops():
            raise stop from None

    def _where(self, label: object) -> str:
        locations, file = label.locations if isinstance(label, StepLabel) else (), self.scenario.case.file
        places = [f"line {each.line}" if each.file == file else f"{each.file}:{each.line}" for each in locations]
        return f" ({', in '.join(places)})" if places else ""


class _PoolAllocations(Allocations):
    """Also tells the virtual GPU the bounds and lifetimes of memory from pools and graphs."""

    def __init__(self, gpu: "VirtualGpu", call: Caller) -> None:
        super().__init__()
        self._gpu = gpu
        self._resources, self._codes_met = call.resources, call.codes_met
        self._in_stream_order: set[int] = set()  # a graph's memory is not, since each launch allocates it again
        gpu.forget_parts()

    def note(self, function: str, arguments: Mapping[str, Any], packed: list[Any], results: list[Any]) -> None:
        super().note(function, arguments, packed, results)
        is_captured = bool(self._resources.capturing)
        if function in (*_FROM_A_POOL, "hipGraphAddMemAllocNode"):
            address, size = extent(function, arguments, packed, results)
            if address and size:
                name = getattr(arguments.get("dev_ptr"), "out", None)
                self._gpu.add_part(int(address), int(size), f"'{name}'" if name else "a stream-ordered allocation")
                if function in _FROM_A_POOL and not is_captured:
                    self._in_stream_order.add(address)
        elif function in ("hipFreeAsync", "hipFree") and packed[0] in self._in_stream_order and not is_captured:
            self._in_stream_order.remove(packed[0])
            # A stream that waits for a flag may reach the free only after work that is submitted later.
            if not any(called.startswith(_WAIT_FOR_A_FLAG) for called, _ in list(self._codes_met)):
                self._gpu.free_part(packed[0])
