"""`hipspec coverage`: which HIP functions the passing scenarios of result files called."""

import argparse

from hipspec.cli import OK
from hipspec.reports import result_file
from hipspec.reports.coverage import measure, print_functions, print_totals
from hipspec.results import Status


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="RESULTS.json", help="from `run --json`; several are added up")
    parser.add_argument("--totals", action="store_true", help="print only the table of areas")


def execute(options: argparse.Namespace) -> int:
    runs = [result_file.read(file) for file in options.files]
    results = [result for run in runs for result in run.results]
    areas = measure(results, (run.target for run in runs))
    if not options.totals:
        print_functions(areas)
    print_totals(areas, len({result.id for result in results if result.status is Status.PASS}))
    return OK
