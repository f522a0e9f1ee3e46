"""The options that ask for report files, for every command that has results."""

import argparse
import importlib
import os
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.errors import UsageError

if TYPE_CHECKING:
    from hipspec.results import Run

# Each option's module in hipspec.reports has `write(run, stream)`.
FORMATS = {
    "json": ("result_file", "write the result file"),
    "junit": ("junit", "write JUnit XML"),
    "html": ("page", "write one self-contained web page"),
}


def add_output_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reports")
    for name, (_, summary) in FORMATS.items():
        group.add_argument(f"--{name}", type=Path, metavar="FILE", help=summary)
    group.add_argument(
        "--github",
        action=argparse.BooleanOptionalAction,
        default=os.environ.get("GITHUB_ACTIONS") == "true",
        help="print annotations for GitHub Actions (default: only there)",
    )


def check_outputs(options: argparse.Namespace) -> None:
    """Find out before a long run that its results could not be written."""
    paths = [path for name in FORMATS if (path := getattr(options, name))]
    if len({path.resolve() for path in paths}) < len(paths):
        raise UsageError("two reports cannot go to the same file")
    for path in paths:
        if path.suffix in (".yaml", ".yml"):
            raise UsageError(f"{path} is named like a case, so no report is written to it")
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise UsageError(f"cannot write a report to {path}")


def write_outputs(run: "Run", options: argparse.Namespace) -> None:
    for name, (module, _) in FORMATS.items():
        if path := getattr(options, name):
            with path.open("w", encoding="utf-8", errors="backslashreplace") as stream:
                importlib.import_module(f"hipspec.reports.{module}").write(run, stream)
