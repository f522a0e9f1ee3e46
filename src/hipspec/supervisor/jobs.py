"""What a pool is asked to do, and the order in which its workers take it."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from hipspec.target import Target

if TYPE_CHECKING:
    from hipspec.language import Scenario


@dataclass(frozen=True)
class Setup:
    target: Target
    launcher: tuple[str, ...] = ()
    workers: int | None = 1  # None: as many as pay off
    timeout: float = 60.0  # for a case that has none of its own
    isolate: bool = False
    devices: tuple[int, ...] = ()  # none: every worker sees every device


@dataclass(frozen=True, slots=True)
class Job:
    scenario: "Scenario"
    seed: int | None = None
    trace: bool = False
    pictures: bool = False


class Backlog:
    """A worker claims a whole case, whose kernels it then loads once. When no case is left, it helps the others."""

    def __init__(self, jobs: Iterable[Job] = ()) -> None:
        self._unclaimed = deque(deque(group) for _, group in groupby(jobs, lambda job: id(job.scenario.case)))
        self._claimed: dict[object, deque[Job]] = {}
        self._count = sum(map(len, self._unclaimed))

    def __len__(self) -> int:
        return self._count

    def take(self, worker: object) -> Job:
        self._count -= 1
        if not self._claimed.get(worker) and self._unclaimed:
            self._claimed[worker] = self._unclaimed.popleft()
        return (self._claimed.get(worker) or max(self._claimed.values(), key=len)).popleft()

    def put_first(self, job: Job) -> None:
        self._count += 1
        self._unclaimed.appendleft(deque([job]))

    def give_back(self, worker: object, unstarted: deque[Job]) -> None:
        self._count += len(unstarted)
        group = self._claimed.pop(worker, deque())
        group.extendleft(reversed(unstarted))
        if group:
            self._unclaimed.appendleft(group)
