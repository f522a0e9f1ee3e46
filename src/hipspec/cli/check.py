"""`hipspec check`: validate cases without running anything."""

import argparse

from hipspec.cli import OK
from hipspec.cli.selection import add_path_options, selection
from hipspec.reports.text import counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_path_options(parser)


def execute(options: argparse.Namespace) -> int:
    cases = selection(options).cases()
    scenarios = sum(len(case.scenarios) for case in cases)
    print(f"No problems in {counted(len(cases), 'case')} with {counted(scenarios, 'scenario')}.")
    return OK
