"""Runs scenarios ahead of pytest, which asks for one at a time, so that every worker has work."""

from functools import cached_property

import pytest

from hipspec.cases import Scenario
from hipspec.cli.targets import TARGET_OPTIONS
from hipspec.errors import NoRuntimeError, UsageError
from hipspec.pool.pool import Pool
from hipspec.reports.excerpts import Sources
from hipspec.reports.failure import explanation
from hipspec.reports.text import describe_target, visible
from hipspec.reports.writing import Reports
from hipspec.results import Note, Result, Run
from hipspec.session.baseline import Baseline
from hipspec.session.loop import LoopSettings, RunLoop
from hipspec.session.selection import Selection
from hipspec.session.setup import make_setup

_BATCH = 1024


class Batches:
    def __init__(self, config: pytest.Config, selection: Selection, scenarios: list[Scenario]) -> None:
        self._config = config
        self._selection = selection
        self._settings = LoopSettings(baseline=config.getoption("hipspec_baseline"))
        self._baseline = Baseline.read(self._settings.baseline).for_run(scenarios, selection.suite)
        self._notes = list(self._baseline.stale)
        self._order: list[Scenario] = []
        self._places: dict[Scenario, int] = {}
        self._results: dict[str, Result] = {}
        self._pool: Pool | None = None

    def expect(self, scenarios: list[Scenario]) -> None:
        """Takes the order of the items. Under xdist a process does not know which of them it will get."""
        if not hasattr(self._config, "workerinput"):
            self._order, self._places = scenarios, {scenario: place for place, scenario in enumerate(scenarios)}

    def result(self, scenario: Scenario) -> tuple[Result, list[Note]]:
        """Gives also the notes that have come since the last call."""
        if isinstance(loop := self._loop, str):
            pytest.fail(loop, pytrace=False)
        if scenario.id not in self._results:
            place = self._places.pop(scenario, None)  # a second run of an item, by another plugin, is of it alone
            batch = [scenario] if place is None else self._order[place : place + _BATCH]
            for event in loop.outcomes(batch, self._config.getoption("hipspec_seed"), self._baseline):
                if isinstance(event, Result):
                    self._results[event.id] = event
                else:
                    self._notes.append(event)
        self._places.pop(scenario, None)
        notes, self._notes = self._notes, []
        return self._results.pop(scenario.id), notes

    def explain(self, result: Result) -> str:
        assert isinstance(self._loop, RunLoop)
        run = Run(self._loop.pool.info(), (result,), options=self._loop.rerun_options)
        return f"{result.status.upper()} {visible(result.title)}\n{explanation(result, run, Sources(run))}"

    def close(self) -> None:
        if self._pool:
            self._pool.kill()

    @cached_property
    def _loop(self) -> RunLoop | str:
        """Gives the reason instead, if there is no runtime."""
        options = {name: self._config.getoption(f"hipspec_{name}") for name in TARGET_OPTIONS}
        try:
            self._pool = Pool(make_setup(**options))
            self._notes.append(Note(f"Target {describe_target(self._pool.info())}", ok=True))
        except (NoRuntimeError, UsageError) as error:
            return visible(str(error))
        return RunLoop(self._pool, self._selection, self._settings, Reports({}))
