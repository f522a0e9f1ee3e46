"""`hipspec new`: write a case to start from."""

import argparse
import os
import shlex
from pathlib import Path

from hipspec.cli import OK
from hipspec.diagnostics import did_you_mean
from hipspec.errors import UsageError
from hipspec.reports.text import one_line
from hipspec.system.files import NEW_FILE, Output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="the file to write; .yaml is added if need be")
    parser.add_argument("function", nargs="?", metavar="FUNCTION", help="a HIP function for it to call")


def execute(options: argparse.Namespace) -> int:
    from hipspec.cli.examples import suite_example
    from hipspec.hip import catalogue
    from hipspec.language.blocks import BLOCKS_SUFFIXES
    from hipspec.reference.skeletons import STARTER, function_skeleton

    path: Path = options.path
    if path.is_dir():
        raise UsageError(f"{path} is a folder; name a file, such as {path / 'bug.yaml'}")
    function = options.function or (path.stem if path.stem in catalogue.functions else None)
    if function and function not in catalogue.functions:
        raise UsageError(f"HIP has no function '{function:.60}'{did_you_mean(function, catalogue.functions)}")
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    if path.name.lower().endswith(BLOCKS_SUFFIXES):
        raise UsageError(f"{path} is the name of a file of blocks, and not of a case")
    if os.path.lexists(path):
        raise UsageError(f"{path} exists already")
    example = suite_example(function, path) if function else None
    case = example or (function_skeleton(function) if function else STARTER)
    Output(path, NEW_FILE).write(f"# yaml-language-server: $schema={_schema_address(path)}\n{case}")
    guessed = " Its arguments are guesses." if function and not example else ""
    print(one_line(f"Wrote {path}.{guessed} Next: hipspec run {shlex.quote(str(path))}"))
    return OK


def _schema_address(case: Path) -> str:
    """Relative where both lie in the project, so that it holds in another checkout. An editor stops at a space."""
    from hipspec.language.schema import PATH

    relative = os.path.relpath(PATH, os.path.realpath(case.parent))
    in_project = all(Path(os.path.realpath(path)).is_relative_to(Path.cwd()) for path in (PATH, case))
    return relative if in_project and " " not in relative else PATH.as_uri()
