"""Breaks every scenario just before its known bug, and counts those that turn red.

python tests/suite/broken_setup.py cases [the target options of hipspec run]
"""

import argparse
import sys
from itertools import groupby

from mutation import ALWAYS_FALSE, failing, rewritten

from hipspec.cli.selection import add_selection_options, select
from hipspec.cli.targets import add_target_options, open_pool
from hipspec.pool.jobs import Job
from hipspec.results import Cause, Status
from hipspec.xfail import STATUSES


def broken_before(step):
    """A failure wherever a mark applies. The marks then take any failure, so only their place can keep it red."""
    failures = [failing(step)._replace(when=xfail.when) for xfail in step.xfail]
    loose = tuple(xfail._replace(mark=xfail.mark._replace(statuses=STATUSES, codes=())) for xfail in step.xfail)
    return [*failures, step._replace(xfail=loose)]


def turned_red(result):
    """The added check is the first after a known race, which is then reported there, and without its mark."""
    return result.status is Status.FAIL and (ALWAYS_FALSE in result.message or result.cause is Cause.RACE)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_selection_options(parser)
    add_target_options(parser)
    options = parser.parse_args()
    with open_pool(options) as pool:
        marked = [each for each in select(options) if any(holder.xfail for holder in (*each.parts, *each.steps()))]
        cases = [list(scenarios) for _, scenarios in groupby(marked, lambda each: each.case)]
        jobs = [Job(each) for scenarios in cases for each in rewritten(scenarios, broken_before)]
        # One that passes or skips has no mark for this target.
        results = [result for _, result in pool.run(jobs) if result.status not in (Status.PASS, Status.SKIP)]
    missed = [each for each in results if not turned_red(each)]
    for each in missed:
        print(f"{each.id}: {each.status}: {each.message}")
    print(f"{len(results) - len(missed)} of {len(results)} scenarios with a known bug turned red")
    return int(bool(missed) or not results)


if __name__ == "__main__":
    sys.exit(main())
