"""`hipspec diff`: report what changed between two result files."""

import argparse
import os
from pathlib import Path

from hipspec.cli import FAILED, OK
from hipspec.errors import UsageError
from hipspec.reports import result_file
from hipspec.reports.changes import markdown, page, terminal
from hipspec.reports.changes.comparison import Comparison
from hipspec.system.files import Output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD.json")
    parser.add_argument("new", metavar="NEW.json")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write the report as one web page")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write it for a pull request or a job summary")
    parser.add_argument("-v", "--verbose", action="store_true", help="list every scenario, and what is still known")
    parser.epilog = "Exits 1 on a regression. Make both files with --trace to see the first call that differs."


def execute(options: argparse.Namespace) -> int:
    asked = ((page, options.html), (markdown, options.markdown))
    outputs = [(form, Output(path, form.FORMAT)) for form, path in asked if path]
    try:
        if len({os.path.realpath(output.path) for _, output in outputs}) < len(outputs):
            raise UsageError("two reports cannot go to the same file")
        for _, output in outputs:
            output.check([options.old, options.new])
        comparison = _compare(options.old, options.new)
    except (UsageError, OSError) as error:
        for form, output in outputs:
            if output.was_written() and not _is_input(output, options):  # it must not go on showing earlier runs
                output.write(form.render_error(str(error)))
        raise
    for form, output in outputs:
        output.write(form.render(comparison))
    terminal.show(comparison, options.verbose)
    return OK if comparison.ok else FAILED


def _is_input(output: Output, options: argparse.Namespace) -> bool:
    return os.path.realpath(output.path) in map(os.path.realpath, (options.old, options.new))


def _compare(old_file: str, new_file: str) -> Comparison:
    old, new = result_file.read(old_file), result_file.read(new_file)
    if not old.results and not old.ok:
        raise UsageError(f"{old_file} has no results to compare with")
    comparison = Comparison(old, new)
    if old.results and new.results and not any(change.old and change.new for change in comparison.changes):
        ids = " and ".join(f"'{next(iter(run.results)).id}'" for run in (old, new))
        raise UsageError(f"the runs have no scenario in common, and begin with {ids}; give both the same paths")
    return comparison
