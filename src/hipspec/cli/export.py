"""`hipspec export`: write a scenario as a standalone C++ program."""

import argparse
import re
import sys
from pathlib import Path

from hipspec.cli import FINE, INVALID, values
from hipspec.cli.selection import add_selection_options, select
from hipspec.cli.targets import DEFAULT_TIMEOUT
from hipspec.errors import UsageError
from hipspec.export import Assumed, Cuda, Hip, RefusedError, export
from hipspec.reports.text import counted, one_line

_LONGEST_NAME = 150


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection_options(parser)
    add = parser.add_argument_group("program").add_argument
    add("--cuda", action="store_true", help="write CUDA, with what the case expects of NVIDIA")
    add("--warp-size", type=int, choices=(32, 64), default=32, help="what device.warpSize stands for (default: 32)")
    add("--device-count", type=values.count, metavar="N", help="for a case whose sizes or loops depend on it")
    add("--timeout", type=values.seconds, default=DEFAULT_TIMEOUT, metavar="S", help="for a case that sets none")
    add("--into", type=Path, metavar="DIR", help="write a file for each selected scenario, instead of printing one")


def execute(options: argparse.Namespace) -> int:
    scenarios = select(options)
    if len(scenarios) > 1 and not options.into:
        raise UsageError(
            f"{len(scenarios)} scenarios are selected. Name one, such as '{scenarios[0].id}', or add --into DIR"
        )
    dialect, names = Cuda() if options.cuda else Hip(), set[str]()
    for scenario in scenarios:
        try:
            program = export(scenario, dialect, Assumed(options.warp_size, options.device_count), options.timeout)
        except RefusedError as error:
            print(one_line(f"hipspec: cannot export {scenario.id}: {error}"), file=sys.stderr)
            continue
        name = re.sub(r"[^A-Za-z0-9]+", "_", f"{Path(scenario.case.file).stem} {scenario.name}")[:_LONGEST_NAME].strip(
            "_"
        )
        name += f"-{len(names)}" * (name in names)
        names.add(name)
        if options.into:
            options.into.mkdir(parents=True, exist_ok=True)
            (options.into / f"{name}.{'cu' if options.cuda else 'cpp'}").write_text(program, encoding="utf-8")
        else:
            sys.stdout.write(program)
    if options.into:
        print(f"{len(names)} of {counted(len(scenarios), 'scenario')} written to {options.into}", file=sys.stderr)
    return FINE if len(names) == len(scenarios) else INVALID
