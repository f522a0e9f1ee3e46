"""`hipspec.load`, `hipspec.run` and `hipspec.Session`."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Self, Unpack

from hipspec.cases import Scenario
from hipspec.events import Event, Finished
from hipspec.pool.pool import Pool
from hipspec.reports.writing import Reports
from hipspec.results import Run
from hipspec.session.loop import LoopSettings, RunLoop
from hipspec.session.options import (
    LoopOptions,
    Options,
    RunOptions,
    SelectionOptions,
    StrPath,
    TargetOptions,
    pick,
    refuse_unknown,
)
from hipspec.session.selection import Selection
from hipspec.session.setup import make_setup


def load(*paths: StrPath, **options: Unpack[SelectionOptions]) -> list[Scenario]:
    """Validates cases and lists their scenarios, with no runtime. Raises `InvalidCaseError` or `UsageError`."""
    refuse_unknown(SelectionOptions, options)
    return _selection(paths, options).scenarios()


def run(*paths: StrPath, **options: Unpack[Options]) -> Run:
    """Runs scenarios on workers that end with the call. Raises as `load` does, or `NoRuntimeError`."""
    refuse_unknown(Options, options)
    with Session(**pick(TargetOptions, options)) as session:
        return session.run(*paths, **pick(RunOptions, options))


class Session:
    """Keeps warm workers from one run to the next. Use it from one thread at a time."""

    def __init__(self, **options: Unpack[TargetOptions]) -> None:
        refuse_unknown(TargetOptions, options)
        self._options = options
        self._pool: Pool | None = None
        self._surroundings: object = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.kill()
            self._pool = None

    def run(self, *paths: StrPath, **options: Unpack[RunOptions]) -> Run:
        refuse_unknown(RunOptions, options)
        finished: list[Run] = []

        def keep(event: Event) -> None:
            if isinstance(event, Finished):
                finished.append(replace(event.run, results=tuple(event.run.results)))

        with Reports.asked_for(options) as reports:
            selection, settings = _selection(paths, options), LoopSettings(**pick(LoopOptions, options))
            scenarios = selection.scenarios()
            listeners = [keep, listener] if (listener := options.get("on_event")) else [keep]
            RunLoop(self._open_pool(), selection, settings, reports).run(scenarios, listeners)
        return finished[0]

    def _open_pool(self) -> Pool:
        """Workers keep the folder and the variables that they began with, so a change in those ends them."""
        variables = {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}
        if (surroundings := (os.getcwd(), variables)) != self._surroundings:
            self.close()
            self._surroundings = surroundings
        self._pool = self._pool or Pool(make_setup(**self._options))
        return self._pool


def _selection(paths: Sequence[StrPath], options: Mapping[str, object]) -> Selection:
    return Selection.of(paths, **pick(SelectionOptions, options))
