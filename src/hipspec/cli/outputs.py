"""The options that ask for report files, for every command that has results."""

import argparse
import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from hipspec.reports.writing import REPORTS, Reports


def add_output_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reports").add_argument
    add("-v", "--verbose", action="store_true", help="print each case, however many there are")
    for name, report in REPORTS.items():
        add(f"--{name}", type=Path, metavar="FILE", help=report.help)
    add(
        "--github",
        action=argparse.BooleanOptionalAction,
        default=os.environ.get("GITHUB_ACTIONS") == "true",
        help="print annotations for GitHub Actions (default: only there)",
    )
    add("--allow-all-skipped", action="store_true", help="do not fail a run in which every scenario was skipped")


def open_reports(options: argparse.Namespace, merging: Sequence[str] | None = None) -> Reports:
    return Reports.asked_for(vars(options), options.command_line, merging)


def withdraw_reports(arguments: Sequence[str]) -> None:
    """Withdraws the earlier reports that a command line names, although it was refused as a whole."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.set_defaults(command_line=("hipspec", *arguments))
    for name in REPORTS:
        parser.add_argument(f"--{name}", type=Path, nargs="?")
    with contextlib.suppress(SystemExit):
        options, others = parser.parse_known_args(arguments[1:])
        open_reports(options, None if arguments[0] == "run" else others).withdraw("the command line is invalid")
