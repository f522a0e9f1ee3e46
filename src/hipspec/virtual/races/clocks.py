"""The happens-before order of work, as vector clocks.

A clock has one entry for each chain: a run of tasks of which each comes after the one before. There are about as many
chains as tasks that can run at once. The host is one more entry, a time, which stands for all that it had seen by then.
"""

from collections import deque
from dataclasses import dataclass, field
from math import inf


class Chain:
    __slots__ = ("last", "unseen")

    def __init__(self, first: "Task") -> None:
        self.last = first
        self.unseen: deque[Task] = deque()


class Clock:
    """All that comes before some point."""

    __slots__ = ("host_time", "latest")

    def __init__(self, host_time: int = 0) -> None:
        self.host_time = host_time
        self.latest: dict[Chain, Task] = {}

    def includes(self, task: "Task") -> bool:
        if task.seen_at <= self.host_time:
            return True
        latest = self.latest.get(task.chain)
        return latest is not None and latest.position >= task.position

    def join(self, other: "Clock") -> None:
        self.host_time = max(self.host_time, other.host_time)
        for chain, task in other.latest.items():
            if not self.includes(task):
                self.latest[chain] = task


@dataclass(eq=False, slots=True)
class Task:
    """A kernel, a copy or a barrier, as the order knows it."""

    number: int
    """Counts submissions."""
    label: object
    clock: Clock
    name: str = ""
    chain: Chain = field(init=False)
    position: int = 0
    seen_at: float = inf
    """The host's time when it learnt of the task."""
    has_ended: bool = False


class Order:
    """Places tasks on chains, and keeps what the host has seen. All host threads count as one."""

    def __init__(self) -> None:
        self.host_time = 0
        self.unseen_chains: set[Chain] = set()
        self.recent_chains: set[Chain] = set()
        """Those used since the device was last idle."""
        self._spare_chains: deque[Chain] = deque(maxlen=64)

    def place(self, task: Task) -> None:
        """Put a task that starts at the end of a chain."""
        clock = task.clock
        for chain in (*clock.latest, *self._spare_chains):
            if chain.last.has_ended and clock.includes(chain.last):
                task.position, chain.last = chain.last.position + 1, task
                break
        else:
            chain = Chain(task)
        task.chain = chain
        clock.latest[chain] = task
        chain.unseen.append(task)
        self.unseen_chains.add(chain)
        self.recent_chains.add(chain)

    def host_sees(self, clock: Clock) -> None:
        for chain, latest in clock.latest.items():
            self._see(chain, latest.position)

    def host_sees_everything(self) -> None:
        for chain in list(self.unseen_chains):
            self._see(chain, chain.last.position)

    def _see(self, chain: Chain, position: int) -> None:
        if chain.unseen and chain.unseen[0].position <= position:
            self.host_time += 1
            while chain.unseen and chain.unseen[0].position <= position:
                chain.unseen.popleft().seen_at = self.host_time
            if not chain.unseen:
                self.unseen_chains.remove(chain)
                if chain not in self._spare_chains:
                    self._spare_chains.append(chain)
