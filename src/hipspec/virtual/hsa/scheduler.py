"""Runs the work of all queues and copy engines, one slice at a time.

Waking another thread costs more than a small kernel does, so work runs on whichever thread has reason to want it:
the one that submits it gives it a head start, and one that waits for it drives it on. A thread of the device's own
takes over only when the host does neither.
"""

import os
import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from operator import attrgetter

from hipspec.virtual.faults import Fault
from hipspec.virtual.hsa import host
from hipspec.virtual.hsa.demand import Demand
from hipspec.virtual.hsa.ordering import EagerOrder
from hipspec.virtual.hsa.signals import VALUE_OFFSET, Signals
from hipspec.virtual.hsa.work import Lane, Work
from hipspec.virtual.races.clocks import Task
from hipspec.virtual.races.detector import Detector

_HEAD_START_SLICES = 3
_MOST_TIMES_PASSED_OVER = 200
_QUIET_SECONDS = 0.025
_LONGEST_REST_SECONDS = 0.002


class _Step(Enum):
    IDLE = auto()
    ENDED = auto()
    GOES_ON = auto()
    SPINS = auto()


class Scheduler:
    """A goal is what the host waits for: a signal, or the key of a lane."""

    def __init__(self, signals: Signals, detector: Detector, on_error: Callable[[BaseException], None]) -> None:
        self.order = EagerOrder()
        self._signals = signals
        self._detector = detector
        self._on_error = on_error
        self._lanes: dict[Hashable, Lane] = {}  # those with work
        self._unblocked: dict[Hashable, Lane] = {}  # of these, all but copies behind other work, which may be many
        self._blocked_by: dict[Work, list[Lane]] = {}
        self._unfinished = OrderedDict[Work, int]()  # oldest first, with the host's waits until then
        self._demand = Demand(self._lanes)
        self._drivers = 0
        self._host_calls = 0
        self._waits = 0
        self._patience = host.Patience()
        self._polls = Counter[Hashable]()
        self.start()

    def start(self) -> None:
        self._lock = threading.Lock()
        self._changed = threading.Condition(self._lock)
        self._has_leftovers = threading.Event()
        threading.Thread(target=self._run_leftovers, name="virtual GPU", daemon=True).start()

    def reorder(self, order: EagerOrder) -> None:
        """Begin anew under `order`. What was held back runs first, and races with nothing that follows."""
        self.release()
        with self._lock:
            self.order, self._patience = order, host.Patience()
            self._polls.clear()
        self._detector.host_sees_everything()

    def release(self) -> None:
        """Give all work a head start, whether it is held back or not."""
        while self._lanes and self._step(head_start=True) is not _Step.IDLE:
            pass

    def unfinished(self) -> list[Task]:
        """Gives the kernels and copies that have not ended, oldest first."""
        with self._lock:
            return [work.task for work in self._unfinished if work.touches_memory]

    def lane(self, key: Hashable) -> Lane:
        """Gives the lane that has work under this key, or else a new one."""
        return self._lanes.get(key) or Lane(key)

    def submit(self, lane: Lane, work: Work) -> None:
        """Queue `work` behind the other work of its lane. Call `run_ahead` afterwards."""
        with self._lock:
            if not lane:
                self._lanes[lane.key] = lane
                if work.needs_all_dependencies and (blocker := self._demand.blocker(work)):
                    self._blocked_by.setdefault(blocker, []).append(lane)
                else:
                    self._unblocked[lane.key] = lane
            work.rank, work.task = self.order.first_rank(lane.key), self._detector.submit()
            self._unfinished[work] = self._waits
            lane.add(work)
            self._demand.add(work)
            self._host_calls += 1
            self._polls.clear()

    def run_ahead(self) -> None:
        """Give a head start to whatever has become runnable, as far as the order allows."""
        # A handler runs at no fixed moment, so it must not draw on a seed.
        if not (self.order.holds_back and self._signals.handlers.is_current_thread()):
            while self._lanes and self.order.runs_ahead() and self._step(head_start=True) is not _Step.IDLE:
                pass
        with self._lock:
            self._changed.notify_all()
            if self._lanes and not self._has_leftovers.is_set():
                self._has_leftovers.set()

    def settle(self) -> None:
        """Let the work that was held back, and the handlers that wait for it, run before the process ends."""
        self.reorder(EagerOrder())

    def poll(self, goal: Hashable) -> None:
        """The host has looked at unfinished work. If it keeps looking, work that was held back moves on."""
        if self.order.holds_back and not self._signals.handlers.is_current_thread():
            self._host_calls += 1
            self._polls[goal] += 1
            if self._polls[goal] > self.order.polls_before_progress:
                self._approach(goal)

    def host_yields(self) -> None:
        """The runtime spins until a handler has run: most likely the one that it asked for last."""
        handlers = self._signals.handlers
        if handlers.is_current_thread():
            handlers.yields += 1
        elif self.order.holds_back and self._lanes:
            self._host_calls += 1
            self._approach(next(filter(self._demand.awaits, self._signals.watched()), None))
        os.sched_yield()

    def drive(self, goal: Hashable, is_done: Callable[[], bool], seconds: float) -> None:
        """Run work on this thread until `is_done()`, or for about `seconds`."""
        deadline = time.monotonic() + seconds
        with self._lock:
            self._drivers += 1
        goal = self._unless_others_starve(goal)
        try:
            while not is_done() and (remaining := deadline - time.monotonic()) > 0:
                step = self._step(goal, is_waiting=True)
                if step is _Step.IDLE:
                    self._sleep_until_changed(is_done, min(remaining, _QUIET_SECONDS))
                elif step is not _Step.ENDED:
                    time.sleep(0)  # lets other host threads have the GIL and the lock
        finally:
            with self._lock:
                self._drivers -= 1
                self._host_calls += 1

    def _approach(self, goal: Hashable) -> None:
        goal = self._unless_others_starve(goal)
        while self._step(goal) is _Step.ENDED and self.order.follows_demand and self._demand.awaits(goal):
            pass

    def _unless_others_starve(self, goal: Hashable) -> Hashable:
        """The host may be waiting for one stream again and again, to see whether another has got anywhere."""
        with self._lock:
            self._waits += 1
            oldest = next(iter(self._unfinished.values()), self._waits)
            return goal if self._waits - oldest <= _MOST_TIMES_PASSED_OVER else None

    def _sleep_until_changed(self, is_done: Callable[[], bool], seconds: float) -> None:
        with self._lock:
            if not is_done() and next(self._runnable(), None) is None:
                self._changed.wait(seconds)

    def _runnable(self) -> Iterator[Work]:
        for lane in self._unblocked.values():
            for position, work in enumerate(lane):
                if position and work.waits_for_earlier:
                    break
                if work.is_ready():
                    yield work
                if work.blocks_later:
                    break

    def _step(self, goal: Hashable = None, head_start: bool = False, is_waiting: bool = False) -> _Step:
        with self._lock:
            work = self._demand.next_for(goal) if self.order.follows_demand else None
            is_awaited_alone = is_waiting and work is not None and self._precedes_all(work)
            if work is None:
                runnable = [
                    each
                    for each in self._runnable()
                    if not head_start or (each.slices < _HEAD_START_SLICES and not each.is_spinning)
                ]
                if not runnable:
                    return _Step.IDLE
                work = _choose(runnable)
            if not work.slices:
                self._begin(work, is_awaited_alone)
            step = self._advance(work)
        # The runtime frees things in its handlers, and a race between them and the program would make verdicts flaky.
        # Where work is held back, what a user's callback does must also fall at the same place on every run.
        self._signals.handlers.let_finish(even_callbacks=self.order.holds_back)
        return step

    def _precedes_all(self, work: Work) -> bool:
        lane = work.lane
        return len(self._lanes) == 1 and (len(lane) == 1 or lane[1].waits_for_earlier)

    def _begin(self, work: Work, is_awaited_alone: bool) -> None:
        work.started_ns = time.monotonic_ns()
        self._detector.start(work.task, work.after, work.dependencies, work.touches_memory, is_awaited_alone)
        for flag in self._signals.flags.intersection(work.dependencies):
            self._detector.waited_for_flag(work.task, flag + VALUE_OFFSET, 8)

    def _advance(self, work: Work) -> _Step:
        work.slices += 1
        self._detector.resume(work.task)
        try:
            has_ended = work.advance()
        except Fault as fault:
            fault.label = work.task.label
            raise
        self._detector.pause()
        self._signals.wake_listeners()
        if not has_ended:
            work.rank = self.order.last_rank()
            return _Step.SPINS if work.is_spinning else _Step.GOES_ON
        self._detector.end(work.task, work.completion_signal)
        work.group.join(work.task.clock)
        work.on_end()
        self._remove(work)
        if work.completion_signal:
            self._signals.complete(work.completion_signal, work.started_ns)
        if self._drivers:
            self._changed.notify_all()
        return _Step.ENDED

    def _remove(self, work: Work) -> None:
        work.lane.remove(work)
        self._demand.remove(work)
        del self._unfinished[work]
        if not work.lane:
            del self._lanes[work.lane.key]
            self._unblocked.pop(work.lane.key, None)
        for lane in filter(None, self._blocked_by.pop(work, ())):
            self._unblocked[lane.key] = lane

    def _run_leftovers(self) -> None:
        try:
            while self._has_leftovers.wait():
                self._run_while_host_is_away()
                with self._lock:
                    if not self._lanes:
                        self._has_leftovers.clear()
        except BaseException as error:
            self._on_error(error)

    def _run_while_host_is_away(self) -> None:
        """The host may be watching memory, or waiting for a handler, neither of which the device can see."""
        calls = self._host_calls

        def is_back() -> bool:
            return bool(self._drivers) or (self.order.holds_back and calls != self._host_calls)

        if self.order.holds_back and not self._patience.runs_out(lambda: is_back() or not self._lanes):
            return
        while not is_back():
            started = time.monotonic()
            step = self._step()
            if step is _Step.IDLE:
                break
            if step is not _Step.ENDED:
                worked = time.monotonic() - started
                # Without a rest, each call that the host makes would wait out a whole turn of the GIL.
                time.sleep(_LONGEST_REST_SECONDS if step is _Step.SPINS else min(worked, _LONGEST_REST_SECONDS))
        time.sleep(_LONGEST_REST_SECONDS)


def _choose(runnable: list[Work]) -> Work:
    """Takes the work of lowest rank, unless other work is starving behind a host that keeps submitting."""
    if len(runnable) == 1:
        return runnable[0]
    for work in runnable:
        work.passed_over += 1
    chosen = max(runnable, key=attrgetter("passed_over"))
    if chosen.passed_over <= _MOST_TIMES_PASSED_OVER:
        chosen = min(runnable, key=attrgetter("rank"))
    chosen.passed_over = 0
    return chosen
