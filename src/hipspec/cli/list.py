"""`hipspec list`: print the ids of the selected scenarios."""

import argparse

from hipspec.cli import OK
from hipspec.cli.selection import add_selection_options, select
from hipspec.reports.text import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection_options(parser)


def execute(options: argparse.Namespace) -> int:
    print("\n".join(one_line(scenario.id) for scenario in select(options)))
    return OK
