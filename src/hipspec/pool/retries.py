"""Keeps a verdict from depending on what its process ran before."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from hipspec.pool.jobs import Job, Setup
from hipspec.results import Cause, Phase, Result, Status

if TYPE_CHECKING:
    from hipspec.language import Scenario

MOST_RETRIES = 200
_RETRIES_FOR_A_TIMEOUT = 50  # what one counts as, since it takes its whole time again
_NAMED_SCENARIOS = 20


def with_its_needs(job: Job, setup: Setup) -> Job:
    """Says whether the job needs a fresh process, and the device to itself."""
    from hipspec.hip.calls.resources import HISTORY_SENSITIVE, SEES_OTHER_PROCESSES

    scenario = job.scenario
    if _calls_any(scenario, HISTORY_SENSITIVE):
        shares_the_device = not setup.target.capabilities.emulated
        return replace(job, fresh=True, alone=shares_the_device and _calls_any(scenario, SEES_OTHER_PROCESSES))
    # A launcher that dies with a known crash or hang must have seen no other scenario, whose verdict would be lost.
    return replace(job, fresh=True) if setup.launcher and _may_end_its_worker(scenario) else job


def _calls_any(scenario: "Scenario", functions: frozenset[str]) -> bool:
    return not functions.isdisjoint(scenario.case.uses) and any(step.op in functions for step in scenario.steps())


def _may_end_its_worker(scenario: "Scenario") -> bool:
    xfails = [xfail for part in scenario.parts for xfail in part.xfail]
    xfails += [xfail for step in scenario.steps() for xfail in step.xfail]
    return any(xfail.mark.statuses != (Status.FAIL,) for xfail in xfails)


class Retries:
    """A scenario that goes wrong in a used process gets a second try in a fresh one."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._first: dict[Scenario, tuple[Job, Result, Sequence[str]]] = {}

    def is_retry(self, job: Job) -> bool:
        return job.scenario in self._first

    def judge(self, job: Job, result: Result, earlier: Sequence[str]) -> tuple[Job, Result] | None:
        """The verdict, or None if the job must run again first."""
        if self.is_retry(job):
            job, first, earlier = self._first.pop(job.scenario)
            return job, _depends_on_history(first, earlier) if result.status.ok else result
        if not earlier or (result.phase is Phase.PREPARE and result.cause is Cause.COMPILE):
            return job, result
        if self._budget <= 0:
            return job, _unconfirmed(result, earlier)
        self._budget -= _RETRIES_FOR_A_TIMEOUT if result.status is Status.TIMEOUT else 1
        self._first[job.scenario] = job, result, earlier
        return None

    def abandoned(self) -> Iterator[tuple[Job, Result]]:
        """Gives the first results of those whose second try never came."""
        return ((job, _unconfirmed(result, earlier)) for job, result, earlier in self._first.values())


def _unconfirmed(result: Result, earlier: Sequence[str]) -> Result:
    history = f"had run {len(earlier)} before this one, last {earlier[-1]}; not tried again in a fresh process"
    return replace(result, details=(*result.details, ("worker", history)))


def _depends_on_history(first: Result, earlier: Sequence[str]) -> Result:
    message = "it depends on what ran before, or on chance: it went wrong in a used process, and not in a fresh one"
    more = [f"and {len(earlier) - _NAMED_SCENARIOS} more"] * (len(earlier) > _NAMED_SCENARIOS)
    history = "\n".join([*reversed(earlier[-_NAMED_SCENARIOS:]), *more])
    details = ((first.status.value, first.message), *first.details, ("ran after", history))
    return replace(first, status=Status.ERROR, cause=Cause.HISTORY, message=message, details=details)
