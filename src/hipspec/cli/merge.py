"""`hipspec merge`: one verdict and one set of reports from the result files of shards."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from hipspec.cli import FAILED, OK
from hipspec.cli.outputs import add_output_options, open_reports
from hipspec.events import Finished, emit
from hipspec.reports import result_file
from hipspec.reports.terminal import Terminal
from hipspec.reports.writing import Reports
from hipspec.session.shards import merge, require_a_test


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="what `hipspec run --shard I/N --json` wrote")
    add_output_options(parser)


def execute(options: argparse.Namespace) -> int:
    with open_reports(options, merging=options.files) as reports:
        reports.check()
        return report(options.files, reports, options.allow_all_skipped, options.github, options.verbose)


def report(
    files: Sequence[str], reports: Reports, allow_all_skipped: bool, annotate: bool, verbose: bool = False
) -> int:
    run = merge([(file, result_file.read(file)) for file in files])
    run = require_a_test(replace(run, command=reports.command), allow_all_skipped)
    terminal = Terminal(annotate, verbose)
    terminal.recount(run)
    emit(Finished(run), [reports.listen, terminal.listen])
    return OK if run.ok else FAILED
