"""Follows which work the program has waited for. That decides only when to look at memory, and never a verdict."""

from collections.abc import Hashable

from hipspec.record.log import Thing

Clock = dict[Hashable, int]  # by stream: how much of its work comes before


class Streams:
    """A stream is its thing, or a tuple for a device's null stream or a thread's own."""

    def __init__(self) -> None:
        self._clocks: dict[Hashable, Clock] = {}  # of streams and events
        self._device_of: dict[Hashable, int] = {}
        self._blocking: set[Hashable] = set()
        self.unfinished: Clock = {}
        self._finished: Clock = {}
        self.captures: dict[Hashable, Thing] = {}  # of streams, and of the events recorded in them

    def add(self, stream: Hashable, device: int, is_blocking: bool) -> Hashable:
        self._device_of[stream] = device
        if is_blocking:
            self._blocking.add(stream)
        return stream

    def null(self, device: int) -> Hashable:
        return self.add(("null", device), device, is_blocking=False)

    def enqueue(self, stream: Hashable) -> Clock:
        clock = self._clock(stream)
        self.unfinished[stream] = clock[stream] = clock.get(stream, 0) + 1
        return {stream: clock[stream]}

    def record(self, event: Hashable, stream: Hashable) -> None:
        self.captures.pop(event, None)
        if stream in self.captures:
            self.captures[event] = self.captures[stream]
        else:
            self.enqueue(stream)
            self._clocks[event] = self._ahead(self._clocks[stream])

    def wait(self, stream: Hashable, event: Hashable) -> None:
        if event in self.captures:
            self.captures[stream] = self.captures[event]
        elif stream not in self.captures:
            self.enqueue(stream)
            _join(self._clocks[stream], self._clocks.get(event, {}))

    def end_capture(self, stream: Hashable) -> Thing | None:
        capture = self.captures.get(stream)
        self.captures = {each: other for each, other in self.captures.items() if other is not capture}
        return capture

    def ahead_of(self, stream_or_event: Hashable) -> Clock:
        """Gives the unfinished work that a wait for it would cover."""
        return self._ahead(self._clock(stream_or_event))

    def on_device(self, device: int) -> Clock:
        work: Clock = {}
        for stream in self.unfinished:
            if self._device_of.get(stream, device) == device:
                _join(work, self._clocks[stream])
        return work

    def has_finished(self, work: Clock) -> bool:
        return not self._ahead(work)

    def finish(self, work: Clock) -> None:
        _join(self._finished, work)
        self.unfinished = self._ahead(self.unfinished)

    def _ahead(self, clock: Clock) -> Clock:
        return {stream: count for stream, count in clock.items() if count > self._finished.get(stream, 0)}

    def _clock(self, stream: Hashable) -> Clock:
        """The null stream and the blocking streams of a device wait for each other."""
        clock = self._clocks.setdefault(stream, {})
        device = self._device_of.get(stream)
        if stream in self._blocking:
            _join(clock, self._ahead(self._clocks.get(("null", device), {})))
        elif stream == ("null", device):
            for other in self._blocking.intersection(self.unfinished):
                if self._device_of[other] == device:
                    _join(clock, self._clocks[other])
        return clock


def _join(clock: Clock, other: Clock) -> None:
    for stream, count in other.items():
        if count > clock.get(stream, 0):
            clock[stream] = count
