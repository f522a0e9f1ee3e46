"""`hipspec shrink`: the smallest case that still fails as a scenario does."""

import argparse
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from hipspec.cli import FAILED, OK, values
from hipspec.cli.selection import add_selection_options, selection
from hipspec.cli.targets import add_target_options, make_setup, open_pool
from hipspec.errors import UsageError
from hipspec.fuzz.shrink.drafts import Draft, isolate, render, step_places
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.fuzz.shrink.shrinker import Shrinker
from hipspec.pool.pool import Pool
from hipspec.reports.console import Screen
from hipspec.reports.text import counted, describe_target, one_line
from hipspec.system.files import Format, Output

_HEADING = "# Written by hipspec shrink, which may replace this file while it has this line.\n"
_SMALL_CASE = Format("a case that shrink wrote", _HEADING.encode())


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection_options(parser)
    add_target_options(parser)
    add = parser.add_argument_group("shrinking").add_argument
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="where the small case goes")
    add("--seed", type=values.seed, metavar="N", help="the seed with which the scenario fails")
    add("--time", type=values.seconds, default=300, metavar="S", help="stop after this long (default: %(default)g)")
    add(
        "--passes-on",
        type=values.command,
        metavar="OPTIONS",
        help="the target options of a runtime without the bug, on which the small case must pass",
    )


def execute(options: argparse.Namespace) -> int:
    screen, output = Screen(sys.stderr), options.output
    with open_pool(options) as pool, ExitStack() as stack:
        scenarios = selection(options).scenarios_by_path()
        if not output.parent.is_dir():
            raise UsageError(f"--output takes a file in a folder that exists, which {output} is not")
        file = Output(output, _SMALL_CASE)
        file.check(path for case in {scenario.case for scenario in scenarios} for path in case.inputs)
        judge = Judge(pool, output, options.seed)
        is_fair = _reference(options, stack)
        outcomes = (judge(isolate(scenario, output.parent)) for scenario in scenarios)
        failure = next((outcome for outcome in outcomes if outcome.failed), None)
        if failure is None:
            screen.line((f"Nothing to shrink: no scenario fails on {describe_target(pool.info())}", "red"))
            return FAILED
        screen.line(one_line(f"{_size(failure)}, {failure.result.status}: {failure.result.message}"))
        if judge(failure.draft, fresh=True).symptom != failure.symptom:
            screen.line(("Nothing to shrink: it does not fail in the same way twice", "red"))
            return FAILED
        if not is_fair(failure.draft):
            raise UsageError("the scenario does not pass on the runtime of --passes-on")

        def save(outcome: Outcome) -> None:
            file.write(_HEADING + render(outcome.draft, readable=True))

        save(failure)
        shrinker = Shrinker(failure, judge, time.monotonic() + options.time, is_fair, save)
        small = shrinker.shrink()
        if judge(small.draft, fresh=True).symptom != failure.symptom:
            save(failure)
            screen.line(("The small case does not fail in a fresh process; try again with --isolate", "red"))
            return FAILED
        ending = "" if shrinker.finished else "; it may shrink further with a longer --time"
        screen.line((one_line(f"Wrote {output}: {_size(small)}, on {describe_target(pool.info())}{ending}"), "green"))
    return OK


def _reference(options: argparse.Namespace, stack: ExitStack) -> Callable[[Draft], bool]:
    if options.passes_on is None:
        return lambda draft: True
    parser = argparse.ArgumentParser(prog="hipspec shrink --passes-on", add_help=False)
    add_target_options(parser)
    pool = stack.enter_context(Pool(make_setup(parser.parse_args(options.passes_on))))
    return Judge(pool, options.output, options.seed).passes


def _size(outcome: Outcome) -> str:
    return counted(len(step_places(outcome.draft)), "step")
