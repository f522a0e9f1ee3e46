"""`hipspec draw`: run scenarios and show the graphs that they leave, as the runtime reports them."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hipspec.cli import FAILED, OK
from hipspec.cli.selection import add_selection_options, select
from hipspec.cli.targets import add_target_options, open_pool
from hipspec.errors import UsageError
from hipspec.pool.jobs import Job
from hipspec.reports.console import Screen
from hipspec.reports.pictures import dot, lanes, svg
from hipspec.reports.text import counted, describe_outcome, describe_target, one_line, place
from hipspec.results import GraphPicture, Status
from hipspec.system.files import Output

_FILE_FORMATS = {"dot": (dot.draw, dot.FORMAT), "svg": (svg.draw, svg.FORMAT)}


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection_options(parser)
    add_target_options(parser)
    add = parser.add_argument_group("picture").add_argument
    add("--format", choices=("text", *_FILE_FORMATS), help="default: by the suffix of --output, else text")
    add("-o", "--output", type=Path, metavar="FILE", help="write a .dot or .svg file")


def execute(options: argparse.Namespace) -> int:
    form = options.format or (options.output.suffix.removeprefix(".") if options.output else "text")
    if options.output and form not in _FILE_FORMATS:
        raise UsageError("--output takes a .dot or .svg file, or --format dot or svg")
    output = Output(options.output, _FILE_FORMATS[form][1]) if options.output else None
    with open_pool(options) as pool:
        scenarios = select(options)
        if output:
            output.check(path for case in {scenario.case for scenario in scenarios} for path in case.inputs)
        by_id = {result.id: result for _, result in pool.run(Job(scenario, pictures=True) for scenario in scenarios)}
        target = pool.info()
    results = [by_id[scenario.id] for scenario in scenarios]
    graphs = [
        replace(graph, name=f"{graph.name} in {result.id}") if len(results) > 1 else graph
        for result in results
        for graph in result.graphs
    ]
    if form == "text":
        _print(graphs)
    elif graphs:
        draw, _ = _FILE_FORMATS[form]
        (output or sys.stdout).write(draw(graphs))
    remarks = Screen(sys.stderr)
    for result in results:
        if result.status is not Status.PASS or result.message:
            remarks.line(
                (one_line(f"{place(result)}: {result.status} in {result.id}: {describe_outcome(result)}"), "red")
            )
    if not graphs:
        remarks.line(("No graph was left at the end of the steps, so there is nothing to draw.", "red"))
    remarks.line((one_line(f"{counted(len(graphs), 'graph')} on {describe_target(target)}"), "dim"))
    return OK if graphs and all(result.status.ok for result in results) else FAILED


def _print(graphs: Sequence[GraphPicture]) -> None:
    screen = Screen()
    for graph in graphs:
        size = f"  {counted(len(graph.nodes), 'node')}, {counted(len(graph.edges), 'edge')}"
        screen.line((one_line(graph.name), "bold"), (size, "dim"))
        for drawing, name, kind, after in lanes.rows(graph):
            screen.line((f"  {drawing}", "cyan"), (name, "bold"), kind, (after, "dim"))
        screen.line()
