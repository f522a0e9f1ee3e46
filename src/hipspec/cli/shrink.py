"""`hipspec shrink`: the smallest case that still fails as a scenario does."""

import argparse
import sys
from pathlib import Path

from hipspec.cli import FAILED, OK, values
from hipspec.cli.selection import add_selection_options, select
from hipspec.cli.targets import add_target_options, make_setup, open_pool
from hipspec.fuzz.shrink.job import NotShrunkError, ShrinkJob
from hipspec.pool.jobs import Setup
from hipspec.reports.console import Screen
from hipspec.reports.text import counted, describe_target, one_line


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection_options(parser)
    add_target_options(parser)
    group = parser.add_argument_group("shrinking")
    add = group.add_argument
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="where the small case goes")
    add("--seed", type=values.seed, metavar="N", help="the seed with which the scenario fails")
    add("--time", type=values.seconds, default=300, metavar="S", help="stop after this long (default: %(default)g)")
    add = group.add_mutually_exclusive_group().add_argument
    add(
        "--passes-on",
        type=values.command,
        metavar="OPTIONS",
        help="the target options of a runtime without the bug, on which the small case must pass "
        "(default: a pinned runtime that passes the scenario)",
    )
    add("--no-other-runtimes", action="store_true", help="neither fetch nor try the other pinned runtimes")


def execute(options: argparse.Namespace) -> int:
    screen = Screen(sys.stderr)
    with open_pool(options) as pool:
        scenarios, reference = select(options), _reference(options)
        job = ShrinkJob(
            pool, options.output, options.seed, options.time, reference, lambda text: screen.line(one_line(text))
        )
        try:
            small = job.run(scenarios)
        except NotShrunkError as error:
            screen.line((one_line(str(error)), "red"))
            return FAILED
        text = f"Wrote {options.output}: {counted(small.outcome.size, 'step')}, on {describe_target(pool.info())}"
    text += f"; it passes on {small.passes_on}" if small.passes_on else ""
    text += "" if small.finished else "; it may shrink further with a longer --time"
    screen.line((one_line(text), "green"))
    return OK


def _reference(options: argparse.Namespace) -> Setup | bool:
    if options.passes_on is None:
        return not options.no_other_runtimes
    parser = argparse.ArgumentParser(prog="hipspec shrink --passes-on", add_help=False)
    add_target_options(parser)
    return make_setup(parser.parse_args(options.passes_on))
