"""`hipspec diff`: compare two result files."""

import argparse

from hipspec.cli import FAILED, OK
from hipspec.reports import result_file
from hipspec.reports.changes import Kind, compare, new_problems, print_changes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD.json")
    parser.add_argument("new", metavar="NEW.json")
    parser.epilog = "Exits 1 on a regression. Make both files with --trace to see the first call that differs."


def execute(options: argparse.Namespace) -> int:
    old, new = result_file.read(options.old), result_file.read(options.new)
    changes = list(compare(old, new))
    print_changes(changes, old, new)
    regressed = any(change.kind is Kind.REGRESSION for change in changes)
    return FAILED if regressed or new_problems(old, new) else OK
