"""What a pool is asked to do, and the order in which its workers take it."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from hipspec.hip.target import DEFAULT_TIMEOUT, Target

if TYPE_CHECKING:
    from hipspec.language import Scenario


@dataclass(frozen=True)
class Setup:
    target: Target
    launcher: tuple[str, ...] = ()
    workers: int | None = 1  # None: as many as pay off
    timeout: float = DEFAULT_TIMEOUT  # for a case that has none of its own
    isolate: bool = False
    devices: tuple[int, ...] = ()  # none: every worker sees every device
    rerun_options: tuple[str, ...] = ()  # with which the command line runs a scenario the same way
    environment: tuple[tuple[str, str], ...] = ()  # of the one scenario that a worker is started for


@dataclass(frozen=True, slots=True)
class Job:
    scenario: "Scenario"
    seed: int | None = None
    trace: bool = False
    pictures: bool = False
    fresh: bool = False  # it must be the first that its process runs
    alone: bool = False  # no other worker may start, end or run meanwhile


class Backlog:
    """A worker claims a whole case, whose kernels it then loads once. When no case is left, it helps the others.

    Jobs that need a fresh process wait apart, and each new worker begins with one.
    """

    def __init__(self, jobs: Iterable[Job] = ()) -> None:
        jobs = list(jobs)
        self.with_environment = deque(job for job in jobs if job.scenario.environment)
        jobs = [job for job in jobs if not job.scenario.environment] if self.with_environment else jobs
        self.fresh = deque(sorted((job for job in jobs if job.fresh), key=lambda job: job.alone))
        groups = groupby((job for job in jobs if not job.fresh), lambda job: id(job.scenario.case))
        self._unclaimed = deque(deque(group) for _, group in groups)
        self._claimed: dict[object, deque[Job]] = {}
        self.ordinary = len(jobs) - len(self.fresh)

    def __len__(self) -> int:
        return self.ordinary + len(self.fresh) + len(self.with_environment)

    def take(self, worker: object) -> Job:
        self.ordinary -= 1
        if not self._claimed.get(worker) and self._unclaimed:
            self._claimed[worker] = self._unclaimed.popleft()
        return (self._claimed.get(worker) or max(self._claimed.values(), key=len)).popleft()

    def put_first(self, job: Job) -> None:
        if job.scenario.environment:
            self.with_environment.appendleft(job)
        elif job.fresh:
            self.fresh.appendleft(job)
        else:
            self.ordinary += 1
            self._unclaimed.appendleft(deque([job]))

    def give_back(self, worker: object, unstarted: deque[Job]) -> None:
        if unstarted and unstarted[0].fresh:
            self.put_first(unstarted.popleft())
        self.ordinary += len(unstarted)
        group = self._claimed.pop(worker, deque())
        group.extendleft(reversed(unstarted))
        if group:
            self._unclaimed.appendleft(group)
