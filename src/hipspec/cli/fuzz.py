"""`hipspec fuzz`: generate scenarios, and save those that go wrong."""

import argparse
import math
import random
import signal
import time
from collections.abc import Iterator
from pathlib import Path

from hipspec.cli import FAILED, KILLED, OK, values
from hipspec.cli.selection import add_selection_options, select
from hipspec.cli.targets import add_target_options, make_setup
from hipspec.errors import UsageError
from hipspec.fuzz.campaign import Campaign
from hipspec.fuzz.changes import KINDS
from hipspec.fuzz.findings import Attempt, Finding, Standing
from hipspec.fuzz.misuse import misuses
from hipspec.fuzz.programs import programs
from hipspec.fuzz.shrink.judging import Judge
from hipspec.fuzz.testers import Testers
from hipspec.fuzz.trials import Tester
from hipspec.pool.pool import Pool
from hipspec.reports.console import Screen
from hipspec.reports.text import counted, describe_target, one_line
from hipspec.results import Status

_DEFAULT_SECONDS = 60
_SECONDS_TO_HANG = 10.0
_SECONDS_BETWEEN_PROGRESS = 10
_MOST_ERRORS = 3
_HEADINGS = {
    Standing.FINDING: "Findings",
    Standing.UNDOCUMENTED: "Listed apart, since HIP documents no error for the function",
    Standing.UNDEFINED: "Listed apart, since using a destroyed handle is undefined",
}


def configure(parser: argparse.ArgumentParser) -> None:
    generators = parser.add_subparsers(title="generators", dest="generator", metavar="GENERATOR", required=True)
    misuse = generators.add_parser("misuse", help="spoil one argument of a valid call in your cases")
    add_selection_options(misuse)
    misuse.add_argument("--change", action="append", choices=KINDS, help="only this kind (repeat for several)")
    for each in (misuse, generators.add_parser("programs", help="random programs that check themselves")):
        add_target_options(each)
        each.set_defaults(timeout=_SECONDS_TO_HANG)
        add = each.add_argument_group("campaign").add_argument
        add("--seed", type=values.seed, metavar="N", help="the same seed gives the same scenarios (default: random)")
        add("--count", type=values.count, metavar="N", help="stop after this many scenarios")
        add("--time", type=values.seconds, metavar="S", help=f"or this long (with neither: {_DEFAULT_SECONDS})")
        add("--shrink-time", type=values.seconds, default=30, metavar="S", help="for a finding (default: %(default)g)")
        add("-x", dest="stop_early", action="store_true", help="stop at the first finding")
        add("--no-other-runtimes", action="store_true", help="neither fetch nor try the other pinned runtimes")
        add("-o", "--output", type=Path, default="findings", metavar="DIR", help="default: %(default)s")


def execute(options: argparse.Namespace) -> int:
    screen, started = Screen(), time.monotonic()
    seed = random.randrange(1_000_000) if options.seed is None else options.seed
    attempts: Iterator[Attempt] = programs(seed)
    if options.generator == "misuse":
        attempts = misuses(select(options), options.change or KINDS, options.output, seed)

    def make_tester(pool: Pool) -> Tester:
        return Tester(Judge(pool, options.output / "attempt.yaml"), options.shrink_time, not options.no_other_runtimes)

    with Testers(make_setup(options), make_tester) as testers:
        target = describe_target(testers.start())
        screen.line(
            f"Fuzzing {options.generator} with seed {seed} and {counted(len(testers.idle), 'worker')} on {target}"
        )
        options.output.mkdir(parents=True, exist_ok=True)
        campaign, code = Campaign(testers, options.output), None
        try:
            _follow(campaign, attempts, options, screen, started)
        except KeyboardInterrupt:
            code = KILLED + signal.SIGINT
    _conclude(campaign, screen, started)
    if code is None and not campaign.statuses:
        raise UsageError("nothing was tried: no selected scenario passes here and has a call to change")
    found = any(finding.standing is Standing.FINDING for finding in campaign.findings)
    judged = any(status not in (Status.ERROR, Status.SKIP) for status in campaign.statuses)
    return code or (FAILED if found or not judged else OK)


def _follow(
    campaign: Campaign, attempts: Iterator[Attempt], options: argparse.Namespace, screen: Screen, started: float
) -> None:
    deadline = time.monotonic() + (options.time or (math.inf if options.count else _DEFAULT_SECONDS))
    last_shown = time.monotonic()
    for finding in campaign.run(attempts, options.count or math.inf, deadline):
        now = time.monotonic()
        if finding:
            screen.line((f"{finding.standing}: ", "bold"), one_line(str(finding.file)))
        if options.stop_early and finding and finding.standing is Standing.FINDING:
            return
        if now > last_shown + _SECONDS_BETWEEN_PROGRESS:
            last_shown = now
            screen.line((_tally(campaign, started), "dim"))


def _conclude(campaign: Campaign, screen: Screen, started: float) -> None:
    for standing, heading in _HEADINGS.items():
        if group := [finding for finding in campaign.findings if finding.standing is standing]:
            screen.line()
            screen.line((heading, "bold"))
            for finding in sorted(group, key=lambda finding: (not finding.is_new, finding.name)):
                _show(finding, screen)
    if campaign.errors:
        screen.line()
        screen.line(("The most common reasons for `error`", "bold"))
        for message, count in campaign.errors.most_common(_MOST_ERRORS):
            screen.line(one_line(f"{count:4}  {message}"))
    screen.line()
    screen.line((_tally(campaign, started), "bold"))


def _show(finding: Finding, screen: Screen) -> None:
    seed = "" if finding.seed is None else f" --seed {finding.seed}"
    screen.line(one_line(f"  {finding.file}{seed}"))
    screen.line((one_line(f"    {finding.outcome.result.message} (met {counted(finding.times, 'time')})"), "dim"))
    if finding.history:
        screen.line((f"    {finding.history}", "bold red" if finding.is_new else ""))


def _tally(campaign: Campaign, started: float) -> str:
    statuses = ", ".join(f"{count} {status}" for status, count in campaign.statuses.most_common())
    found = [finding for finding in campaign.findings if finding.standing is Standing.FINDING]
    new = f" ({sum(finding.is_new for finding in found)} new)" * any(finding.history for finding in found)
    return (
        f"{counted(campaign.statuses.total(), 'scenario')} in {time.monotonic() - started:.0f} s ({statuses}): "
        f"{counted(len(found), 'finding')}{new}, {len(campaign.findings) - len(found)} listed apart, "
        f"{campaign.unconfirmed} not confirmed"
    )
