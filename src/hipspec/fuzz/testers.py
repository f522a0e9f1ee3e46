"""A process for each core, each with a worker of its own. Writing and loading a case cost as much as running it."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from typing import Any, Self, cast

from hipspec.errors import NoRuntimeError
from hipspec.fuzz.findings import Attempt
from hipspec.fuzz.trials import Causes, Tester, Trial
from hipspec.pool.jobs import Setup
from hipspec.pool.pool import Pool
from hipspec.results import TargetInfo


class Testers:
    def __init__(self, setup: Setup, make_tester: Callable[[Pool], Tester]) -> None:
        self._setup = setup
        self._make_tester = make_tester
        self._processes: dict[Connection, multiprocessing.process.BaseProcess] = {}
        self.idle: list[Connection] = []
        self.busy: list[Connection] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes.values():
            process.terminate()
        for process in self._processes.values():
            process.join()

    def start(self) -> TargetInfo:
        """Processes that share a real GPU disturb each other, so that takes an explicit count."""
        setup, context = self._setup, multiprocessing.get_context("fork")
        usual = len(os.sched_getaffinity(0)) if setup.target.capabilities.emulated else len(setup.devices) or 1
        for number in range(setup.workers or usual):
            devices = setup.devices and (setup.devices[number % len(setup.devices)],)
            ours, theirs = context.Pipe()
            process = context.Process(
                target=self._serve, args=(theirs, ours, replace(setup, workers=1, devices=devices))
            )
            process.start()
            theirs.close()
            self._processes[ours] = process
        self.idle = list(self._processes)
        infos: list[TargetInfo] = [_receive(connection) for connection in self.idle]
        return infos[0]

    def give(self, attempt: Attempt, known: Causes) -> None:
        self.busy.append(self.idle.pop())
        self.busy[-1].send((attempt, known))

    def trials(self, seconds: float) -> Iterator[Trial]:
        for connection in cast(list[Connection], wait(self.busy, seconds)):
            self.busy.remove(connection)
            self.idle.append(connection)
            yield _receive(connection)

    def _serve(self, connection: Connection, other_end: Connection, setup: Setup) -> None:
        for inherited in (other_end, *self._processes):  # or it would not notice that the campaign has gone
            inherited.close()
        os.setpgid(0, 0)  # Ctrl-C is for the campaign
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with suppress(EOFError, ConnectionError):
            try:
                with Pool(setup) as pool:
                    connection.send(pool.info())
                    tester = self._make_tester(pool)
                    while True:
                        connection.send(tester(*connection.recv()))
            except NoRuntimeError as error:
                connection.send(error)


def _receive(connection: Connection) -> Any:
    try:
        answer = connection.recv()
    except EOFError:
        raise NoRuntimeError("one of the fuzzing processes died; try fewer with -j") from None
    if isinstance(answer, NoRuntimeError):
        raise answer
    return answer
