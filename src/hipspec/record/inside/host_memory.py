"""Tells the host's writes from the device's results, in memory that the host can touch.

A change is the device's from when work that may write there is queued until the program has waited for it. Any other
change is the host's, and is stated before the next call that would read it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from hipspec.record.inside import memory
from hipspec.record.inside.streams import Clock, Streams
from hipspec.record.inside.things import Things
from hipspec.record.log import HOST_MEMORIES, Data, LogWriter, Snapshot, Span, Thing

_SMALL_SHARE = 16


@dataclass
class _Known:
    """What the case's own buffer holds by now."""

    span: Span
    content: bytearray
    data: Data | None  # where the log has the same bytes

    def part(self, span: Span) -> slice | None:
        if span == self.span:
            return slice(None)
        is_inside = span.rows == self.span.rows == 1 and self.span.address <= span.address <= span.end <= self.span.end
        return slice(span.address - self.span.address, span.end - self.span.address) if is_inside else None


@dataclass
class _Work:
    writes: bool
    clock: Clock = field(default_factory=dict)
    is_named: bool = False  # else it is only in reach of a kernel, and is checked only if it has changed
    unless_changed: tuple[int, bytearray] | None = None  # a call, and what the span held before it


class HostMemory:
    def __init__(self, log: LogWriter, things: Things, streams: Streams) -> None:
        self._log, self._things, self._streams = log, things, streams
        self._known: dict[Thing, _Known] = {}
        self._work: dict[Span, _Work] = {}
        self.awaited: dict[Span, Clock] = {}  # words that a stream waits on, which the host may write at any time
        self.reachable: set[Thing] = set()  # through pointers in memory, so by any kernel

    @property
    def is_in_use(self) -> bool:
        return bool(self._work)

    def holder(self, address: int) -> Thing | None:
        thing = self._things.memory_at(address)
        is_inside = thing and thing.is_live and address < thing.start + thing.size
        return thing if thing and is_inside and thing.kind in HOST_MEMORIES else None

    def state_writes(self, number: int, span: Span) -> None:
        thing = self.holder(span.address)
        if thing is None or any(work.writes for work in self._touching(span)):
            return
        content = memory.read_span(span)
        if content is None or self._holds(thing, span, content):
            return
        whole = Span(thing.start, thing.size)
        if changed := self._small_change(thing, span, content):
            span, content = Span(span.address + changed.start, len(changed)), content[changed.start : changed.stop]
        elif thing.kind != "host" and span != whole and not self._touching(whole):
            span, content = whole, memory.read_span(whole)
        self._tell(number, False, thing, span, content)

    def queued(
        self, number: int, span: Span, writes: bool, clock: Clock, before: bytearray | None, is_named: bool
    ) -> None:
        """`before` is what a graph's copy finds at its destination. It matters only if the copy does not happen."""
        work = self._work.setdefault(span, _Work(writes, unless_changed=(number, before) if before else None))
        work.writes |= writes
        work.is_named |= is_named
        work.clock |= clock

    def state_results(self, number: int) -> None:
        """States what the work that has finished may have written."""
        finished = [span for span, work in self._work.items() if self._streams.has_finished(work.clock)]
        written = {span: work for span in finished if (work := self._work.pop(span)).writes}
        self.awaited = {span: clock for span, clock in self.awaited.items() if not self._streams.has_finished(clock)}
        unchanged: list[Span] = []
        for span, work in written.items():
            if work.unless_changed and (thing := self.holder(span.address)):
                launch, before = work.unless_changed
                if before == memory.read_span(span) and not self._holds(thing, span, before):
                    self._tell(launch, False, thing, span, before)
            if not work.is_named and (thing := self.holder(span.address)):
                unchanged += [span] * self._holds(thing, span, memory.read_span(span) or bytearray())
        for span in self._joined(written.keys() - unchanged):
            if (thing := self.holder(span.address)) and not any(work.writes for work in self._touching(span)):
                self._tell(number, True, thing, span, memory.read_span(span))

    def forget(self, thing: Thing) -> None:
        self._known.pop(thing, None)

    def forget_pageable(self) -> None:
        self._known = {thing: known for thing, known in self._known.items() if thing.kind != "host"}
        self._things.forget_pageable()

    def _joined(self, spans: Iterable[Span]) -> list[Span]:
        joined: list[Span] = []
        for span in sorted(spans):
            last = joined[-1] if joined else None
            meets = last and last.rows == span.rows == 1 and span.address <= last.end
            if last and meets and self.holder(last.address) is self.holder(span.address):
                joined[-1] = Span(last.address, max(last.end, span.end) - last.address)
            else:
                joined.append(span)
        return joined

    def _touching(self, span: Span) -> list[_Work]:
        return [work for other, work in self._work.items() if other.address < span.end and span.address < other.end]

    def _holds(self, thing: Thing, span: Span, content: bytearray) -> bool:
        known = self._known.get(thing)
        part = known.part(span) if known else None
        return bool(
            known and part and known.content.startswith(content, part.start) and len(content) == span.width * span.rows
        )

    def _small_change(self, thing: Thing, span: Span, content: bytearray) -> range | None:
        """Gives the offsets of the words that differ, if they lie close together."""
        known = self._known.get(thing)
        if known is None or span.rows > 1 or (part := known.part(span)) is None:
            return None
        differs = np.frombuffer(content, np.uint8) != np.frombuffer(known.content, np.uint8)[part]
        first, end = int(differs.argmax()), len(content) - int(differs[::-1].argmax())
        changed = range(first - first % 8, min(end + -end % 8, len(content)))
        return changed if len(changed) * _SMALL_SHARE <= len(content) else None

    def _tell(self, number: int, is_result: bool, thing: Thing, span: Span, content: bytearray | None) -> None:
        if content is None or span.end > thing.start + thing.size:
            return
        known = self._known.get(thing)
        if known and known.data and known.span == span and known.content == content:
            data = known.data
        else:
            data = self._log.store(content, self._things.pointers_in(content))
        self.reachable.update(ref.thing for _, ref in data.pointers if ref.thing.kind in HOST_MEMORIES)
        self._log.add(Snapshot(number, is_result, thing, span, data))
        if known and known.span != span and (part := known.part(span)):
            known.content[part], known.data = content, None
        else:
            self._known[thing] = _Known(span, content, data)
