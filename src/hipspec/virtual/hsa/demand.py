"""Finds the work that must run next for the host to get what it waits for."""

from collections.abc import Hashable, Mapping

from hipspec.virtual.hsa.work import Lane, Work

_SLICES_ALONE = 16
"""After that a kernel takes turns with all other work, since it may be waiting for some of it."""


class Demand:
    """A goal is a signal or the key of a lane."""

    def __init__(self, lanes: Mapping[Hashable, Lane]) -> None:
        self._lanes = lanes
        self._completers: dict[Hashable, Work] = {}  # by signal
        self._path: list[Work] = []  # each waits for the next; kept, since a chain of copies may be very long

    def add(self, work: Work) -> None:
        if work.completion_signal:
            self._completers[work.completion_signal] = work

    def remove(self, work: Work) -> None:
        if self._completers.get(work.completion_signal) is work:
            del self._completers[work.completion_signal]

    def awaits(self, signal: Hashable) -> bool:
        return signal in self._completers

    def blocker(self, work: Work) -> Work | None:
        return next(filter(None, map(self._completers.get, work.dependencies)), None)

    def next_for(self, goal: Hashable) -> Work | None:
        """None if the way to the goal leads through memory or the host, so that any work may be the one."""
        last = lane[0] if (lane := self._lanes.get(goal)) else self._completers.get(goal)
        if last is None:
            return None
        if not self._path or self._path[0] is not last:
            self._path = [last]
        while self._path[-1].task.has_ended:
            self._path.pop()
        while len(self._path) <= len(self._lanes):  # or the lanes wait for each other
            head = self._path[-1].lane[0]
            if head.is_ready():
                return None if head.is_spinning or head.slices >= _SLICES_ALONE else head
            awaited = self.blocker(head)
            if awaited is None:
                break
            self._path.append(awaited)
        self._path = []
        return None
