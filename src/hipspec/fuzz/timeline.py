"""The work that a program has queued and not yet waited for, and the order that HIP promises for it."""

from collections import defaultdict

from hipspec.fuzz.graphs import NodeWork

NULL_STREAM = "nullptr"
STREAMS = ("s0", "s1", "s2")  # they block with the null stream, and a capture begins on the first
FAR_STREAM = "far"  # on the second device


class Timeline:
    def __init__(self) -> None:
        self._queued: list[tuple[str, NodeWork]] = []
        self._pending: set[int] = set()
        self._behind: dict[str, set[int]] = defaultdict(set)  # what each stream's next work follows

    def busy_streams(self) -> list[str]:
        return list(dict.fromkeys(self._queued[number][0] for number in sorted(self._pending)))

    def obstacles(self, work: NodeWork, stream: str) -> list[str]:
        """Lists the streams that hold work with which this would race."""
        unordered = (self._queued[number] for number in sorted(self._pending - self._predecessors(stream)))
        return list(dict.fromkeys(holder for holder, other in unordered if work.conflicts_with(other)))

    def add(self, work: NodeWork, stream: str) -> None:
        if any(work.leaves()):  # or else a runtime may queue nothing, and so not wait for the null stream
            self._behind[stream] = self._predecessors(stream)
        self._behind[stream].add(len(self._queued))
        self._pending.add(len(self._queued))
        self._queued.append((stream, work))

    def wait(self, waiter: str, stream: str) -> None:
        self._behind[waiter] |= self._behind[stream]

    def finish(self, stream: str) -> None:
        self._pending -= self._behind[stream]

    def is_settled(self, buffer: str) -> bool:
        return all(leaf.dst != buffer for number in self._pending for leaf in self._queued[number][1].leaves())

    def _predecessors(self, stream: str) -> set[int]:
        implied = STREAMS if stream == NULL_STREAM else (NULL_STREAM,) if stream in STREAMS else ()
        return self._behind[stream].union(*(self._behind[other] for other in implied))
