"""`hipspec export`: write a scenario as a standalone C++ program."""

import argparse
import os
import re
import sys
from pathlib import Path

from hipspec.cases import Scenario
from hipspec.cli import INVALID, OK, values
from hipspec.cli.selection import add_selection_options, select
from hipspec.errors import UsageError
from hipspec.export import Assumed, Cuda, Hip, RefusedError, export
from hipspec.hip.target import DEFAULT_TIMEOUT
from hipspec.reports.text import counted, one_line
from hipspec.system.files import Format, Output

_LONGEST_NAME = 150  # in bytes
_PROGRAM = Format("a program that hipspec exported", rb"(//[^\n]*\n)+// Exported by hipspec from ")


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
    inputs = {path for case in {scenario.case for scenario in scenarios} for path in case.inputs}
    written = 0
    for scenario in scenarios:
        try:
            program = export(scenario, dialect, Assumed(options.warp_size, options.device_count), options.timeout)
            if options.into:
                output = Output(options.into / f"{_name(scenario, names)}.{'cu' if options.cuda else 'cpp'}", _PROGRAM)
                output.check(inputs if os.path.exists(output.path) else ())
                output.write(program)
            else:
                sys.stdout.write(program)
            written += 1
        except (RefusedError, UsageError) as error:
            print(one_line(f"hipspec: cannot export {scenario.id}: {error}"), file=sys.stderr)
    if options.into:
        print(f"{written} of {counted(len(scenarios), 'scenario')} written to {options.into}", file=sys.stderr)
    return OK if written == len(scenarios) else INVALID


def _name(scenario: Scenario, taken: set[str]) -> str:
    words = re.sub(r"[\W_]+", "_", f"{Path(scenario.case.file).stem} {scenario.name}")
    name = words.encode()[:_LONGEST_NAME].decode(errors="ignore").strip("_") or "scenario"
    name += f"-{len(taken)}" * (name in taken)
    taken.add(name)
    return name
