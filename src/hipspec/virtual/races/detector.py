"""Follows work, signals and the host, and reports the first race."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from hipspec.virtual.memory import Addresses, AddressSpace, Allocation, Use
from hipspec.virtual.races.clocks import Clock, Order, Task
from hipspec.virtual.races.shadow import Footprint, Shadow

FLAG_OPERATION = "a write of a stream's flag"
"""The name of a task whose stores are atomic, although they are the same instructions as plain ones."""
_VERBS = {Use.READ: "reads", Use.WRITE: "writes", Use.UPDATE: "atomically updates"}
_CONFLICTS = {Use.WRITE: (Use.WRITE, Use.READ, Use.UPDATE), Use.READ: (Use.WRITE,), Use.UPDATE: (Use.WRITE,)}


class Party(NamedTuple):
    """One side of a race."""

    name: str  # such as "kernel put" or "a copy"
    verb: str
    label: object  # the one in force when it was submitted


@dataclass(frozen=True)
class Race:
    earlier: Party  # by submission
    later: Party
    place: str  # such as "at offset 0 of buffer 'out' (4 bytes)"

    @property
    def signature(self) -> tuple[str, ...]:
        """Gives what is the same whenever this race happens, whichever side was submitted first."""
        return "race", *sorted((self.earlier.name, self.later.name))

    def describe(self, where: Callable[[object], str] = lambda label: "") -> str:
        """`where` gives words to put after a party's name."""
        first, second = (f"{each.name}{where(each.label)} {each.verb}" for each in (self.earlier, self.later))
        return f"race {self.place}: {first} it, {second} it, and nothing orders the two"

    __str__ = describe


class Detector:
    """The scheduler runs one task at a time, between `resume` and `pause`. The host's methods may come at any time."""

    def __init__(self, memory: AddressSpace) -> None:
        self.on_race: Callable[[Race], None] | None = None
        """Accesses are followed only while there is one."""
        self.submitted = 0
        self.running = Task(0, None, Clock())
        self.is_recording = False
        self._memory = memory
        self._lock = threading.RLock()
        self._order = Order()
        self._signals: dict[int, Clock] = defaultdict(Clock)
        self._shadows = {use: Shadow() for use in _CONFLICTS}
        self._footprints: dict[Task, dict[Use, Footprint]] = {}
        self._touched: dict[Use, Footprint] = defaultdict(Footprint)  # in this slice
        self._host_can_see_it = False  # this slice wrote to memory that the host can read
        self._unfinished = 0
        self._labels = threading.local()
        self._last_label: object = None
        self._label_time: int | None = None

    def label(self, label: object, is_callback: bool, has_peers: bool) -> None:
        self._labels.current = label
        if not is_callback:
            self._last_label, self._label_time = label, None if has_peers else self._order.host_time

    def submit(self) -> Task:
        with self._lock:
            self.submitted += 1
            self._unfinished += 1
            label = getattr(self._labels, "current", self._last_label)
            return Task(self.submitted, label, Clock(self._order.host_time))

    def start(
        self, task: Task, after: Clock, signals: Iterable[int], touches_memory: bool, is_awaited_alone: bool
    ) -> None:
        """`is_awaited_alone`: all unfinished work comes after this task, and the host is waiting for it."""
        with self._lock:
            task.clock.join(after)
            for signal in signals:
                task.clock.join(self._signals[signal])
            if not touches_memory:
                return
            self._order.place(task)
            if is_awaited_alone and all(task.clock.includes(chain.last) for chain in self._order.recent_chains):
                self._order.host_sees(task.clock)  # so nothing can race with it, and its accesses need no record
            elif self.on_race:
                self._footprints[task] = defaultdict(Footprint)

    def resume(self, task: Task) -> None:
        self.running, self.is_recording = task, task in self._footprints

    def pause(self) -> None:
        if self._touched:
            with self._lock:
                for use, footprint in self._touched.items():
                    self._shadows[use].add(self.running, footprint)
                    whole = self._footprints[self.running].setdefault(use, footprint)
                    for page, mask in footprint.items() if whole is not footprint else ():
                        whole.add_page(page, mask)
                self._touched.clear()
                if self._host_can_see_it:  # it may be watching for that write, and its loads cannot be seen
                    self._order.host_sees(self.running.clock)
                    self._host_can_see_it = False

    def end(self, task: Task, signal: int) -> None:
        with self._lock:
            task.has_ended = True
            self._unfinished -= 1
            race = self._first_race(task, self._footprints.pop(task, {}))
            if signal:
                self._signals[signal].join(task.clock)
        if race and self.on_race:
            self.on_race(race)

    def touch_range(self, within: Allocation, address: int, size: int, use: Use) -> None:
        self._touch(within, use, lambda footprint: footprint.add_range(address, size))

    def touch_each(
        self, within: Allocation, addresses: Addresses, size: int, lowest: int, highest: int, use: Use
    ) -> None:
        self._touch(within, use, lambda footprint: footprint.add_each(addresses, size, lowest, highest))

    def waited_for_flag(self, task: Task, address: int, size: int) -> None:
        self.running = task
        self.touch_range(Allocation(address, size), address, size, Use.POLL)

    def host_reads(self, signal: int) -> None:
        with self._lock:
            self._order.host_sees(self._signals[signal])
            self._forget_if_idle()

    def host_writes(self, signal: int, in_handler_of: int) -> None:
        """A handler passes on only what called it, and what its callback may have heard from the program."""
        with self._lock:
            clock = self._signals[signal]
            clock.join(Clock(self._program_time() if in_handler_of else self._order.host_time))
            if in_handler_of not in (0, signal):
                clock.join(self._signals[in_handler_of])

    def host_resets(self, signal: int) -> None:
        with self._lock:
            self._signals.pop(signal, None)

    def host_sees_everything(self) -> None:
        with self._lock:
            self._order.host_sees_everything()
            self._forget_if_idle()

    def _touch(self, within: Allocation, use: Use, add: Callable[[Footprint], None]) -> None:
        self._host_can_see_it |= use >= Use.WRITE and not within.is_device_only
        if use is Use.WRITE and self.running.name == FLAG_OPERATION:
            use = Use.UPDATE
        if use is not Use.POLL:
            add(self._touched[Use.UPDATE if use is Use.EXCHANGE else use])
        if use in (Use.POLL, Use.EXCHANGE):
            add(flags := Footprint())
            self._follow_writers(within, flags)

    def _follow_writers(self, within: Allocation, flags: Footprint) -> None:
        """Whoever polls a flag comes after those who wrote it. The host's stores cannot be seen, so are assumed."""
        clock = self.running.clock
        with self._lock:
            if not within.is_device_only:
                clock.host_time = max(clock.host_time, self._program_time())
            for use in Use.WRITE, Use.UPDATE:
                for writer, _ in self._shadows[use].unordered(flags, clock):
                    clock.join(writer.clock)

    def _program_time(self) -> int:
        """What the host learnt within the current step, it has had no chance to act on."""
        return self._order.host_time if self._label_time is None else self._label_time

    def _first_race(self, task: Task, footprints: dict[Use, Footprint]) -> Race | None:
        """A task that still runs may yet poll a flag, so a pair is judged when both have ended."""
        for use in sorted(footprints, reverse=True):
            for other_use in _CONFLICTS[use]:
                for other, address in self._shadows[other_use].unordered(footprints[use], task.clock):
                    if other.has_ended and not other.clock.includes(task):
                        pair = sorted([(task, use), (other, other_use)], key=lambda each: each[0].number)
                        earlier, later = (Party(each.name, _VERBS[how], each.label) for each, how in pair)
                        return Race(earlier, later, self._memory.describe(address))
        return None

    def _forget_if_idle(self) -> None:
        if not self._unfinished and not self._order.unseen_chains:
            self._order.recent_chains.clear()
            for shadow in self._shadows.values():
                shadow.clear()
