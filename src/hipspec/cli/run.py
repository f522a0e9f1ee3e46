"""`hipspec run`: choose scenarios, hand them to workers, and report."""

import argparse
import contextlib
import signal
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.cli import FAILED, KILLED, OK, print_error, values
from hipspec.cli.outputs import add_output_options, open_reports
from hipspec.cli.selection import add_selection_options, selection
from hipspec.cli.targets import add_target_options, open_pool

if TYPE_CHECKING:
    from hipspec.language import Scenario
    from hipspec.pool.pool import Pool
    from hipspec.session.loop import RunLoop

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection_options(parser)
    add_target_options(parser)
    add = parser.add_argument_group("order").add_argument
    add("--seed", type=values.seed, metavar="N", help="for --shuffle, and for work that the virtual GPU may reorder")
    add("--shuffle", action="store_true", help="run in random order (picks a seed if none is given)")
    add("--repeat", type=values.count, default=1, metavar="N", help="run each scenario with N seeds; all must pass")
    add("-x", dest="stop_early", action="store_true", help="stop at the first result that is not ok")
    add = parser.add_argument_group("debugging").add_argument
    add("--trace", action="store_true", help="record and show every HIP call")
    add("--last-failed", action="store_true", help="only scenarios whose latest result here was not ok")
    add("--watch", action="store_true", help="keep going, and rerun the cases that an edit touches")
    add = parser.add_argument_group("continuous integration").add_argument
    add("--baseline", metavar="FILE", help="known failures with their reasons")
    add("--no-xfail", action="store_true", help="ignore the cases' xfail marks, so that only a baseline excuses")
    add("--shard", type=values.shard, default=(1, 1), metavar="I/N", help="run one of N parts, for `hipspec merge`")
    add("--resume", action="store_true", help="keep the results of an unfinished run, and run the rest")
    add("--journal", type=Path, metavar="FILE", help="where results wait for --resume (default: in the cache)")
    add_output_options(parser)


def execute(options: argparse.Namespace) -> int:
    with open_reports(options) as reports:
        reports.check(journal=options.journal)
        with open_pool(options) as pool:
            # These load while the first worker starts.
            from hipspec.session.loop import LoopSettings, RunLoop
            from hipspec.session.options import LoopOptions, pick

            loop = RunLoop(pool, selection(options), LoopSettings(**pick(LoopOptions, vars(options))), reports)
            return _watch(loop, options) if options.watch else _run(loop, loop.selection.scenarios(), options)


def _run(loop: "RunLoop", scenarios: list["Scenario"], options: argparse.Namespace) -> int:
    from hipspec.reports.terminal import Terminal

    with _stopping_on_signal(loop.pool) as signals, Terminal(options.github, options.verbose) as terminal:
        ok = loop.run(scenarios, [terminal.listen])
    return KILLED + signals[0] if signals else OK if ok else FAILED


def _watch(loop: "RunLoop", options: argparse.Namespace) -> int:
    from hipspec.session.watching import edits

    for scenarios, error in edits(loop.selection):
        if error:
            print_error(error)
            loop.reports.withdraw(str(error))
        if scenarios and (code := _run(loop, scenarios, options)) > KILLED:
            return code
        loop.pool.warm_up()  # the last scenario may have cost the worker its life
        print("Watching for edits; Ctrl-C ends.", flush=True)
    return OK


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
