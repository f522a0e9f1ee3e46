"""`hipspec run`: choose scenarios, hand them to workers, and report."""

import argparse
import contextlib
import random
import signal
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.cli import FINE, KILLED, NOT_FINE, values
from hipspec.cli.outputs import add_output_options, check_outputs, write_outputs
from hipspec.cli.selection import add_selection_options, select
from hipspec.cli.targets import add_target_options, open_pool, repeatable_options
from hipspec.errors import UsageError

if TYPE_CHECKING:
    from hipspec.language import Scenario
    from hipspec.supervisor import Pool

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection_options(parser)
    add_target_options(parser)
    add = parser.add_argument_group("order").add_argument
    add("--seed", type=values.seed, metavar="N", help="for --shuffle, and for work that the virtual GPU may reorder")
    add("--shuffle", action="store_true", help="run in random order (picks a seed if none is given)")
    add("--repeat", type=values.count, default=1, metavar="N", help="run each scenario with N seeds; all must pass")
    add("-x", dest="stop_early", action="store_true", help="stop at the first result that is not fine")
    add = parser.add_argument_group("debugging").add_argument
    add("--trace", action="store_true", help="record and show every HIP call")
    add("--last-failed", action="store_true", help="only scenarios whose latest result here was not fine")
    add("--watch", action="store_true", help="keep going, and rerun the cases that an edit touches")
    add = parser.add_argument_group("continuous integration").add_argument
    add("--baseline", metavar="FILE", help="known failures with their reasons")
    add("--shard", type=values.shard, default=(1, 1), metavar="I/N", help="run one of N parts, for `hipspec merge`")
    add("--resume", action="store_true", help="keep the results of an unfinished run, and run the rest")
    add("--journal", type=Path, metavar="FILE", help="where results wait for --resume (default: in the cache)")
    add_output_options(parser)


def execute(options: argparse.Namespace) -> int:
    check_outputs(options)
    with open_pool(options) as pool:
        if options.watch:
            from hipspec.cli.watch import edited_scenarios

            for scenarios in edited_scenarios(options):
                if (code := _run(scenarios, pool, options)) > KILLED:
                    return code
                pool.warm_up()  # the last scenario may have cost the worker its life
        return _run(select(options), pool, options)


def _run(selected: Sequence["Scenario"], pool: "Pool", options: argparse.Namespace) -> int:
    from hipspec.supervisor.failures import Failures
    from hipspec.supervisor.shards import cut

    started = time.monotonic()
    failures = Failures(pool.setup.target.name)
    if options.last_failed and not (selected := [scenario for scenario in selected if scenario.id in failures]):
        raise UsageError("nothing selected: none of these scenarios failed when it last ran here")
    scenarios, plan = cut(selected, *options.shard)
    pool.warm_up(len(scenarios))

    # These load while the workers start.
    from hipspec.reports.terminal import Terminal
    from hipspec.results import Run
    from hipspec.supervisor import Job
    from hipspec.supervisor.baseline import Baseline
    from hipspec.supervisor.journal import Journal, default_path
    from hipspec.supervisor.repeat import run_repeatedly

    baseline = Baseline.read(options.baseline)
    repeatable = repeatable_options(options, pool.setup)
    seed = _first_seed(options)
    terminal = Terminal(scenarios, options.github)
    with _stopping_on_signal(pool) as signals:
        target = pool.info()
        path = options.journal or default_path(options.paths, options.keywords, options.tags, options.shard, repeatable)
        conditions = (target, repeatable, options.seed, options.repeat, options.trace, baseline)
        with Journal(path, scenarios, conditions, options.resume or pool.stopped) as journal:
            jobs = [Job(scenario, seed, options.trace, bool(options.html)) for scenario in journal.missing()]
            if options.shuffle:
                random.Random(seed).shuffle(jobs)
            with (
                terminal.showing(target, seed, journal if options.resume else None),
                contextlib.closing(run_repeatedly(pool, jobs, options.repeat)) as results,
            ):
                for result in map(baseline.apply, results):
                    journal.add(result)
                    journal.move_notes(pool.notes)
                    failures.update(result)
                    terminal.add(result)
                    if options.stop_early and not result.status.fine:
                        break
            if not options.watch:
                pool.finish()
            journal.move_notes(pool.notes)
            failures.save()
            not_run = tuple(scenario.id for scenario in journal.missing())
            notes = (*journal.notes, *baseline.stale_entries(selected))
            run = Run(target, journal, not_run, notes, time.monotonic() - started, repeatable, plan)
            write_outputs(run, options)  # first, since Ctrl-C also ends whatever reads the terminal's pipe
            terminal.conclude(run)
            if not not_run:
                journal.discard()
            return KILLED + signals[0] if signals else FINE if run.fine else NOT_FINE


def _first_seed(options: argparse.Namespace) -> int | None:
    seed: int | None = options.seed
    if seed is None and options.shuffle:
        return random.randrange(1_000_000)
    return 1 if seed is None and options.repeat > 1 else seed


@contextlib.contextmanager
def _stopping_on_signal(pool: "Pool") -> Iterator[list[int]]:
    """A signal ends the run in good order; an exception could strike in the middle of writing a file."""
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        pool.stop()

    numbers = [
        number for number in _STOP_SIGNALS if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN
    ]
    before = {number: signal.signal(number, stop) for number in numbers}  # nohup keeps its effect
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
