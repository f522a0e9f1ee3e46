"""`hipspec merge`: one verdict and one set of reports from the result files of shards."""

import argparse

from hipspec.cli import FINE, NOT_FINE
from hipspec.cli.outputs import add_output_options, check_outputs, write_outputs
from hipspec.reports import result_file
from hipspec.reports.terminal import Terminal
from hipspec.supervisor.shards import merge


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="what `hipspec run --shard I/N --json` wrote")
    add_output_options(parser)


def execute(options: argparse.Namespace) -> int:
    check_outputs(options)
    run = merge([(file, result_file.read(file)) for file in options.files])
    write_outputs(run, options)
    terminal = Terminal((), options.github)
    terminal.introduce(run.target)
    terminal.conclude(run)
    return FINE if run.fine else NOT_FINE
