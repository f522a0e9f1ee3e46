"""The options that ask for report files, for every command that has results."""

import argparse
import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from hipspec.reports.writing import Reports

FORMATS = {
    "json": ("result_file", "write the result file"),
    "junit": ("junit", "write JUnit XML"),
    "html": ("page", "write one self-contained web page"),
}


def add_output_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reports").add_argument
    for name, (_, summary) in FORMATS.items():
        add(f"--{name}", type=Path, metavar="FILE", help=summary)
    add(
        "--github",
        action=argparse.BooleanOptionalAction,
        default=os.environ.get("GITHUB_ACTIONS") == "true",
        help="print annotations for GitHub Actions (default: only there)",
    )
    add("--allow-all-skipped", action="store_true", help="do not fail a run in which every scenario was skipped")


def open_reports(options: argparse.Namespace, merging: Sequence[str] | None = None) -> Reports:
    """`merging` is the result files that the reports are made from, if they are."""
    paths = {module: path for name, (module, _) in FORMATS.items() if (path := getattr(options, name))}
    return Reports(paths, options.command_line, merging is not None, list(merging or ()))


def withdraw_reports(arguments: Sequence[str]) -> None:
    """Withdraws the earlier reports that a command line names, although it was refused as a whole."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.set_defaults(command_line=("hipspec", *arguments))
    for name in FORMATS:
        parser.add_argument(f"--{name}", type=Path, nargs="?")
    with contextlib.suppress(SystemExit):
        options, others = parser.parse_known_args(arguments[1:])
        open_reports(options, None if arguments[0] == "run" else others).withdraw("the command line is invalid")
