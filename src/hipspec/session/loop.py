"""The run loop: it hands scenarios to a pool, and tells the journal, the reports and other listeners what happens."""

import contextlib
import os
import random
import time
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from hipspec.cases import Scenario
from hipspec.errors import UsageError
from hipspec.events import Finished, Listener, Started, emit
from hipspec.pool.jobs import Job
from hipspec.pool.pool import Pool
from hipspec.reports.writing import Reports, now
from hipspec.results import Note, Result, Run, TargetInfo
from hipspec.session.baseline import Baseline
from hipspec.session.conditions import case_versions, runtime_version
from hipspec.session.failures import Failures
from hipspec.session.journal import Journal, default_path
from hipspec.session.options import StrPath
from hipspec.session.repeat import run_repeatedly
from hipspec.session.selection import Selection
from hipspec.session.shards import cut, require_a_test
from hipspec.system.paths import name_in_suite


@dataclass(frozen=True)
class LoopSettings:
    seed: int | None = None
    shuffle: bool = False
    repeat: int = 1
    stop_early: bool = False
    trace: bool = False
    last_failed: bool = False
    baseline: StrPath | None = None
    no_xfail: bool = False
    shard: tuple[int, int] = (1, 1)
    resume: bool = False
    journal: StrPath | None = None
    allow_all_skipped: bool = False

    def __post_init__(self) -> None:
        if self.repeat < 1 or not 1 <= self.shard[0] <= self.shard[1] or (self.seed or 0) < 0:
            raise UsageError("repeat counts from 1, seed from 0, and shard is (I, N) with I from 1 to N")


class RunLoop:
    """Runs scenarios of one selection, any number of times."""

    def __init__(self, pool: Pool, selection: Selection, settings: LoopSettings, reports: Reports) -> None:
        self.pool = pool
        self.selection = selection
        self.reports = reports
        self._settings = settings

    def run(self, selected: Sequence[Scenario], listeners: Sequence[Listener]) -> bool:
        """Says whether the run was ok. Its results can be read from `Finished` only while that event lasts."""
        pool, settings, suite = self.pool, self._settings, self.selection.suite
        started, clock = now(), time.monotonic()
        inputs = {path for case in {scenario.case for scenario in selected} for path in case.inputs}
        self.reports.check([*inputs, *filter(None, [settings.baseline])], settings.journal)
        baseline = Baseline.read(settings.baseline).for_run(selected, suite)
        pool.warm_up(len(selected) // settings.shard[1])
        target = pool.info()
        failures = Failures(target, suite)
        if settings.last_failed and not (selected := [each for each in selected if each.id in failures]):
            raise UsageError("nothing selected: none of these scenarios failed when it last ran here on this target")
        versions = case_versions(selected)
        scenarios, plan = cut(selected, versions, *settings.shard)
        seed = self._first_seed()
        with self._open_journal(scenarios, versions, target, baseline) as journal:
            # The files come before the terminal, since Ctrl-C also ends whatever reads its pipe.
            listeners = journal.listen, failures.listen, self.reports.listen, *listeners
            sizes = Counter(scenario.case.file for scenario in scenarios)
            emit(Started(target, started, sizes, seed, journal if settings.resume else None), listeners)
            for event in self.outcomes(journal.missing(), seed, baseline):
                emit(event, listeners)
            run = Run(
                target,
                journal,
                not_run=tuple(scenario.id for scenario in journal.missing()),
                notes=(*journal.notes, *baseline.stale),
                seconds=time.monotonic() - clock,
                options=self.rerun_options,
                plan=plan,
                started=started,
                command=self.reports.command,
            )
            run = require_a_test(run, settings.allow_all_skipped or plan.shards > 1)
            emit(Finished(run), listeners)
            if not run.not_run:
                journal.discard()
            return run.ok

    @property
    def rerun_options(self) -> tuple[str, ...]:
        options = ("--suite",) * self.selection.suite + self.pool.setup.rerun_options
        if self._settings.baseline is not None:
            file = os.fspath(self._settings.baseline)
            options += ("--baseline", f"./{file}" if file.startswith("-") else file)
        return options + ("--no-xfail",) * self._settings.no_xfail

    def outcomes(
        self, scenarios: Iterable[Scenario], seed: int | None, baseline: Baseline
    ) -> Generator[Result | Note, None, None]:
        """Runs scenarios with no journal and no reports. The workers stay warm, unless a launcher owes a verdict."""
        pool, settings = self.pool, self._settings
        # A known failure gets a fresh process at once: it needs no second try, and takes no launcher's verdict along.
        jobs = [
            Job(scenario, seed, settings.trace, self.reports.shows_graphs, scenario.id in baseline.entries)
            for scenario in scenarios
        ]
        if settings.shuffle:
            random.Random(seed).shuffle(jobs)
        with contextlib.closing(run_repeatedly(pool, jobs, settings.repeat)) as results:
            for own in map(_as_in_checkout, results) if self.selection.suite else results:
                result = baseline.apply(own.without_xfail() if settings.no_xfail else own)
                yield result
                yield from pool.take_notes()
                if settings.stop_early and not result.status.ok:
                    break
        pool.await_launchers()
        yield from pool.take_notes()

    def _first_seed(self) -> int | None:
        seed = self._settings.seed
        if seed is None and self._settings.shuffle:
            return random.randrange(1_000_000)
        return 1 if seed is None and self._settings.repeat > 1 else seed

    def _open_journal(
        self, scenarios: Sequence[Scenario], versions: dict[str, str], target: TargetInfo, baseline: Baseline
    ) -> Journal:
        settings, setup = self._settings, self.pool.setup
        # A launcher gives its verdict as it exits, which a stopped run does not wait for. So nothing of it is kept.
        runtime = os.urandom(16) if setup.launcher else runtime_version(setup.target, target)
        conditions = runtime, setup.rerun_options, setup.isolate, settings.seed, settings.repeat, settings.trace
        judging = baseline.entries, settings.no_xfail
        path = Path(settings.journal or default_path(self.selection, settings.shard, setup.rerun_options))
        resume = settings.resume or self.pool.stopped
        return Journal(path, scenarios, versions, (conditions, judging), resume, optional=not settings.journal)


def _as_in_checkout(result: Result) -> Result:
    if not result.locations and not result.trace:
        return result
    named = cache(name_in_suite)
    locations = tuple(location._replace(file=named(location.file)) for location in result.locations)
    line = next((location.line for location in locations if location.file == result.file), None)
    call, *trace = (
        replace(call, file=named(call.file)) if call and call.file else call for call in (result.call, *result.trace)
    )
    return replace(result, locations=locations, line=line, call=call, trace=tuple(filter(None, trace)))
