"""`hipspec check`: validate cases without running anything."""

import argparse

from hipspec.cli import FINE
from hipspec.cli.selection import load_cases
from hipspec.reports.text import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a case, or a folder of cases")


def execute(options: argparse.Namespace) -> int:
    cases = load_cases(options.paths)
    scenarios = sum(len(case.scenarios) for case in cases)
    print(f"No problems in {counted(len(cases), 'case')} with {counted(scenarios, 'scenario')}.")
    return FINE
