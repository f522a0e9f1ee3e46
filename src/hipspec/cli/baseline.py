"""`hipspec baseline`: write the known failures of a runtime from its results."""

import argparse
import sys
from collections import Counter

from hipspec.cli import OK
from hipspec.reports import result_file
from hipspec.reports.console import Screen
from hipspec.reports.text import counted, one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="RESULTS.json", help="runs on one runtime; several show its races")
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="the baseline to write or to update")
    parser.epilog = "An update keeps reasons, comments, and the entries of scenarios that these runs did not run."


def execute(options: argparse.Namespace) -> int:
    from hipspec.session.baseline.update import EntryChange, update

    runs = [(file, result_file.read(file)) for file in options.files]
    entries, edits = update(options.output, runs)
    screen = Screen(sys.stderr)
    for edit, identifier, why in edits:
        screen.line((f"{edit:9}", "cyan"), one_line(identifier), (one_line(f"  {why}"), "dim"))
    counts = Counter(each.edit for each in edits)
    totals = ", ".join(f"{counts[edit]} {edit}" for edit in EntryChange if counts[edit]) or "no change"
    screen.line(one_line(f"{options.output} lists {counted(len(entries), 'scenario')}: {totals}"))
    return OK
