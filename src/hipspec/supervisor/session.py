"""One run from its scenarios to its reports, with the baseline, the journal and the list of failures."""

import contextlib
import os
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.errors import UsageError
from hipspec.paths import name_in_suite, suite_root
from hipspec.reports.terminal import Terminal
from hipspec.reports.writing import Reports, now
from hipspec.results import Result, Run, TargetInfo
from hipspec.supervisor.baseline import Baseline
from hipspec.supervisor.conditions import case_versions, runtime_version
from hipspec.supervisor.failures import Failures
from hipspec.supervisor.jobs import Job
from hipspec.supervisor.journal import Journal, default_path
from hipspec.supervisor.pool import Pool
from hipspec.supervisor.repeat import run_repeatedly
from hipspec.supervisor.shards import cut, require_a_test

if TYPE_CHECKING:
    from hipspec.language import Scenario
    from hipspec.language.selection import Selection


@dataclass(frozen=True)
class Settings:
    rerun_options: tuple[str, ...] = ()  # with which a scenario runs the same way again
    seed: int | None = None
    shuffle: bool = False
    repeat: int = 1
    stop_early: bool = False
    trace: bool = False
    pictures: bool = False
    last_failed: bool = False
    baseline: str | None = None
    shard: tuple[int, int] = (1, 1)
    resume: bool = False
    journal: Path | None = None
    allow_all_skipped: bool = False
    annotate: bool = False
    keep_workers: bool = False


@dataclass(frozen=True)
class Session:
    pool: Pool
    selection: "Selection"
    settings: Settings
    reports: Reports

    def run(self, selected: Sequence["Scenario"]) -> bool:
        """Runs scenarios of the selection, reports them, and says whether the run was fine."""
        pool, settings, suite = self.pool, self.settings, self.selection.suite
        started, clock = now(), time.monotonic()
        inputs = {path for case in {scenario.case for scenario in selected} for path in case.inputs}
        self.reports.check([*inputs, *filter(None, [settings.baseline])], settings.journal)
        baseline = Baseline.read(settings.baseline)
        pool.warm_up(len(selected) // settings.shard[1])
        target = pool.info()
        failures = Failures(target, suite)
        if settings.last_failed and not (selected := [each for each in selected if each.id in failures]):
            raise UsageError("nothing selected: none of these scenarios failed when it last ran here on this target")
        versions = case_versions(selected)
        scenarios, plan = cut(selected, versions, *settings.shard)
        seed, terminal = self._first_seed(), Terminal(scenarios, settings.annotate)
        with self._open_journal(scenarios, versions, target, baseline) as journal:
            jobs = [
                Job(scenario, seed, settings.trace, settings.pictures, fresh=baseline.expects_death(scenario.id))
                for scenario in journal.missing()
            ]
            if settings.shuffle:
                random.Random(seed).shuffle(jobs)
            with (
                terminal.showing(target, started, seed, journal if settings.resume else None),
                contextlib.closing(run_repeatedly(pool, jobs, settings.repeat)) as results,
            ):
                for result in map(baseline.apply, map(_as_in_checkout, results) if suite else results):
                    journal.add(result)
                    journal.move_notes(pool.notes)
                    failures.update(result)
                    terminal.add(result)
                    if settings.stop_early and not result.status.fine:
                        break
            if pool.setup.launcher or not settings.keep_workers:  # a launcher gives its verdict as it exits
                pool.finish()
            journal.move_notes(pool.notes)
            failures.save()
            run = Run(
                target,
                journal,
                not_run=tuple(scenario.id for scenario in journal.missing()),
                notes=(*journal.notes, *baseline.stale_entries(selected, suite_root() if suite else Path())),
                seconds=time.monotonic() - clock,
                options=("--suite",) * suite + settings.rerun_options,
                plan=plan,
                started=started,
                command=self.reports.command,
            )
            run = require_a_test(run, settings.allow_all_skipped or plan.shards > 1)
            publish(run, self.reports, terminal)
            if not run.not_run:
                journal.discard()
            return run.fine

    def _first_seed(self) -> int | None:
        seed = self.settings.seed
        if seed is None and self.settings.shuffle:
            return random.randrange(1_000_000)
        return 1 if seed is None and self.settings.repeat > 1 else seed

    def _open_journal(
        self, scenarios: Sequence["Scenario"], versions: dict[str, str], target: TargetInfo, baseline: Baseline
    ) -> Journal:
        settings, setup = self.settings, self.pool.setup
        # A launcher gives its verdict as it exits, which a stopped run does not wait for. So nothing of it is kept.
        runtime = os.urandom(16) if setup.launcher else runtime_version(setup.target, target)
        conditions = runtime, settings.rerun_options, setup.isolate, settings.seed, settings.repeat, settings.trace
        path = settings.journal or default_path(self.selection, settings.shard, settings.rerun_options)
        resume = settings.resume or self.pool.stopped
        return Journal(path, scenarios, versions, (conditions, baseline), resume, optional=not settings.journal)


def publish(run: Run, reports: Reports, terminal: Terminal) -> None:
    """The files come first, since Ctrl-C also ends whatever reads the terminal's pipe."""
    try:
        reports.write(run)
    finally:
        terminal.conclude(run)


def _as_in_checkout(result: Result) -> Result:
    if not result.locations:
        return result
    locations = tuple(location._replace(file=name_in_suite(location.file)) for location in result.locations)
    line = next((location.line for location in locations if location.file == result.file), None)
    return replace(result, locations=locations, line=line)
