"""Warm workers, spread over devices and replaced when they die. One thread drives them all."""

import os
import select
import time
from collections import deque
from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import Self

from hipspec.errors import NoRuntimeError
from hipspec.pool import environment
from hipspec.pool.jobs import Backlog, Job, Setup
from hipspec.pool.retries import Retries, with_its_needs
from hipspec.pool.supervision import Delivery, Worker
from hipspec.pool.template import Template
from hipspec.results import Cause, Note, Result, Status, TargetInfo

_WATCH_SECONDS = 0.05
_EXIT_WATCH_SECONDS = 0.001
_SECONDS_BEFORE_GROWING = 0.2  # a shorter run gains nothing from another worker
_MOST_WORKERS_BY_DEFAULT = 8
_MOST_SPARES = 3


class Pool:
    """Its first worker starts at once, so make the pool before loading cases."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._notes: list[Note] = []
        self.stopped = False
        self._info: TargetInfo | None = None
        self._devices: list[int | None] = [*setup.devices] or [None]
        self._suspects: set[int | None] = set()
        self._why_lost = ""
        self._room: int | None = None  # how many workers there were when one more failed to start
        self._workers: list[Worker] = []
        self._backlog = Backlog()
        self._done: deque[tuple[Job, Result]] = deque()
        self._retries = Retries(0)
        self._next_watch = 0.0
        self._stalls = 0  # how often no worker was ready when one ended
        # A launcher must see each process start, and --isolate promises a fresh one.
        can_fork = setup.target.capabilities.emulated and not (setup.launcher or setup.isolate or setup.devices)
        self._template = Template() if can_fork else None
        try:
            self.warm_up()
        except NoRuntimeError:
            self.kill()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def warm_up(self, jobs: int = 1) -> None:
        """Start the workers that this many jobs are sure to need, and do not wait for them."""
        self._grow(max(min(jobs, self.setup.workers or 1), len(self._devices)))

    def info(self) -> TargetInfo:
        """Wait until every device has a worker that is ready. Raises NoRuntimeError if one cannot have any."""
        while self._info is None:
            ready = {worker.device: worker.info for worker in self._workers if worker.info}
            if self._why_lost:
                raise NoRuntimeError(self._why_lost)
            if len(ready) == len(self._devices):
                self._info = ready[self._devices[0]]
            elif self.stopped:
                return TargetInfo(self.setup.target.name, "not opened", "", "", "", 0)
            else:
                self.warm_up()
                self._wait()
        return self._info

    def judge(self, job: Job) -> Result:
        [(_, result)] = self.run([job])
        return result

    def run(self, jobs: Iterable[Job], retries: int = 0) -> Generator[tuple[Job, Result], None, None]:
        """Yields one result for each job, as they come. To leave early, call `stop` or close the generator.

        Up to `retries` scenarios that go wrong in a used worker are tried again in a fresh one.
        """
        self._backlog = Backlog(with_its_needs(job, self.setup) for job in jobs)
        self._retries = Retries(retries)
        self.warm_up(len(self._backlog))
        self.info()
        grow_at = time.monotonic() + _SECONDS_BEFORE_GROWING
        try:
            while not self.stopped and (self._backlog or any(worker.pending for worker in self._workers)):
                self._hand_out(long_run=time.monotonic() > grow_at)
                self._wait()
                while self._done:
                    yield self._done.popleft()
            yield from self._retries.abandoned()
        finally:
            self._done.clear()
            self._backlog = Backlog()
            self._kill([worker for worker in self._workers if worker.pending])

    def add(self, job: Job) -> None:
        """Put one more job into the run that is under way."""
        self._backlog.put_first(job)

    def stop(self) -> None:
        """End `run` soon and for good. A signal handler may call this."""
        self.stopped = True

    def take_notes(self) -> list[Note]:
        notes, self._notes = self._notes, []
        return notes

    def await_launchers(self) -> None:
        """Let the workers exit by themselves, so that what a launcher says at the end gets into the notes."""
        if self.setup.launcher:
            self._kill([worker for worker in self._workers if worker.info is None])
            for worker in self._workers:
                worker.retire()
            while self._workers and not self.stopped:
                self._wait()

    def kill(self) -> None:
        self._kill(self._workers[:])
        if self._template:
            self._template.close()

    def _kill(self, workers: list[Worker]) -> None:
        for worker in workers:  # a GPU's process is slow to die, so all begin at once
            worker.process.start_killing()
        for worker in workers:
            self._workers.remove(worker)
            worker.process.kill()
            worker.process.close()

    def _most_workers(self, long_run: bool) -> int:
        if self.setup.workers is None and self.setup.target.capabilities.emulated and long_run:
            return min(len(os.sched_getaffinity(0)), _MOST_WORKERS_BY_DEFAULT)
        # Processes that share a real GPU disturb each other, so that takes an explicit count.
        return self.setup.workers or len(self._devices)

    def _grow(self, count: int) -> None:
        count = min(count, self._room or count)
        while self._devices and len(serving := [w.device for w in self._workers if not w.retiring]) < count:
            device = min(self._devices, key=serving.count)
            if self._template and self._workers and self._info is None:
                return  # the others are forked from the first, once that is ready
            suspect = device in self._suspects and not self._template  # a template's device has run nothing
            self._workers.append(Worker(self.setup, device, suspect, self._template))

    def _hand_out(self, long_run: bool) -> None:
        if self._give_the_device_to_one():
            return
        most_workers = self._most_workers(long_run)
        busy = sum(bool(worker.pending) for worker in self._workers if not worker.retiring)
        while self._backlog.with_environment and busy < most_workers and self._devices:
            busy += self._start_for_only(self._backlog.with_environment.popleft())
        for worker in self._workers:
            if worker.device not in self._devices:
                if not worker.pending:
                    worker.retire()
            elif worker.room and self._backlog and (worker.pending or busy < most_workers):
                busy -= bool(worker.pending)
                self._give(worker, most_workers)
                busy += bool(worker.pending)
        waiting = len(self._backlog) - len(self._backlog.with_environment)
        self._grow(min(most_workers + self._spares(long_run), busy + waiting))
        while self._backlog and not self._devices:
            apart = self._backlog.fresh or self._backlog.with_environment
            job = apart.popleft() if apart else self._backlog.take(None)
            if not self._retries.is_retry(job):
                result = job.scenario.result(Status.ERROR, f"not run: {self._why_lost}", cause=Cause.NO_DEVICE)
                self._done.append((job, result))

    def _start_for_only(self, job: Job) -> bool:
        device = min(self._devices, key=[worker.device for worker in self._workers if worker.pending].count)
        present = environment.variables(self.setup, device)
        if reason := self.setup.target.capabilities.conflict(job.scenario.environment, present):
            self._done.append((job, job.scenario.result(Status.SKIP, reason, cause=Cause.UNSUPPORTED)))
        else:
            self._workers.append(Worker.for_only(job, self.setup, device))
        return not reason

    def _spares(self, long_run: bool) -> int:
        """On a real GPU a worker is slow to start, so some stand by for when one must be replaced."""
        if self.setup.target.capabilities.emulated or self.setup.launcher:
            return 0
        return min(long_run + self._stalls + len(self._backlog.fresh), _MOST_SPARES)

    def _give_the_device_to_one(self) -> bool:
        """Says whether a job that must run alone is under way. It begins one once all workers are ready and idle."""
        fresh, workers = self._backlog.fresh, self._workers
        if fresh and fresh[0].alone and all(each.is_idle for each in workers):
            unused = [each for each in workers if each.is_fresh and each.device in self._devices]
            if unused:
                unused[0].give(fresh.popleft())
                unused[0].process.flush()
        return any(each.pending and each.pending[0].alone for each in workers)

    def _give(self, worker: Worker, most_workers: int) -> None:
        backlog = self._backlog
        if backlog.fresh and worker.is_fresh and not backlog.fresh[0].alone:
            worker.give(backlog.fresh.popleft())
        elif backlog.ordinary:
            fair_share = max(backlog.ordinary // most_workers, 0 if worker.pending else 1)
            for _ in range(min(worker.room, fair_share)):
                worker.give(backlog.take(worker))
        elif not (worker.pending or worker.is_fresh) and len(backlog.fresh) > sum(w.is_fresh for w in self._workers):
            worker.retire()  # makes room for a new one
        worker.process.flush()

    def _collect(self, deliveries: Iterable[Delivery]) -> None:
        for job, result, earlier in deliveries:
            if verdict := self._retries.judge(job, result, earlier):
                self._done.append(verdict)
            else:
                self._backlog.put_first(replace(job, fresh=True))

    def _wait(self) -> None:
        poller = select.poll()
        for worker in self._workers:
            if not worker.process.hung_up:
                poller.register(worker.process.replies, select.POLLIN)
            if worker.process.unsent:
                poller.register(worker.process.requests, select.POLLOUT)
        exiting = any(worker.process.hung_up for worker in self._workers)
        active = dict(poller.poll(1000 * (_EXIT_WATCH_SECONDS if exiting else _WATCH_SECONDS)))
        for worker in self._workers:
            worker.process.flush()
            if worker.process.replies in active:
                self._collect(worker.receive())
                if worker.suspect:
                    self._suspects.add(worker.device)
        if exiting or time.monotonic() >= self._next_watch:
            self._next_watch = time.monotonic() + _WATCH_SECONDS
            for worker in [worker for worker in self._workers if worker.is_over()]:
                self._reap(worker)

    def _reap(self, worker: Worker) -> None:
        self._workers.remove(worker)
        self._stalls += not any(other.info and not other.retiring for other in self._workers)
        results, note = worker.reap()
        self._collect(results)
        self._backlog.give_back(worker, worker.pending)
        if note:
            self._notes.append(note)
        if worker.suspect:
            self._suspects.add(worker.device)
        served = any(other.device == worker.device and other.info and not other.suspect for other in self._workers)
        if worker.unusable and served:  # it may just have no room for one more
            self._room = len(self._workers)
            self._notes.append(Note(f"one more worker could not start: {worker.unusable}", ok=True))
        elif worker.unusable and worker.device in self._devices:
            self._devices.remove(worker.device)
            device = "the device" if worker.device is None else f"device {worker.device}"
            if self._info is None:
                self._why_lost = worker.unusable if worker.device is None else f"{device}: {worker.unusable}"
            else:
                self._why_lost = f"{device} was given up: {worker.unusable}"
                self._notes.append(Note(self._why_lost, ok=True))
