"""The command line. Each command is a module here with `configure(parser)` and `execute(options) -> exit code`."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence

# Only the chosen command's module is imported, which keeps start-up short.
COMMANDS = {
    "run": "run scenarios and report their results",
    "check": "validate cases; needs no runtime",
    "list": "print the ids of scenarios; needs no runtime",
    "new": "write a case to start from",
    "explain": "describe an op, or a HIP function, type or error, with an example",
    "draw": "show the graphs of a scenario as the runtime built them",
    "record": "write what a HIP program does as a case",
    "shrink": "make a failing scenario as small as it can be",
    "fuzz": "generate scenarios, and save those that go wrong as small cases",
    "export": "write a scenario as a standalone HIP or CUDA program; needs no runtime",
    "exec": "run a HIP program or source file, with or without a GPU",
    "diff": "report what changed between two result files",
    "baseline": "write or update a file of known failures from result files",
    "coverage": "show which HIP functions the passing scenarios of a result file called",
    "merge": "join the result files of shards",
    "slurm": "run shards as a Slurm job array, and merge their results",
    "doctor": "try each target on this machine, and say what to do about each problem",
    "runtime": "list, fetch and remove cached runtimes",
    "schema": "print the JSON Schema of a case, for editors and validators",
    "completion": "print the completion script for a shell",
}

OK, FAILED, INVALID, NO_RUNTIME = 0, 1, 2, 3
KILLED = 128  # plus the signal's number, as in a shell


class _Version(argparse.Action):
    """argparse's own action needs the version before any option is parsed, and finding it is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"hipspec {version('hipspec')}")
        parser.exit()


def build_parser(configured: Sequence[str]) -> argparse.ArgumentParser:
    """Gives a parser that knows every command, and the options of those that are named."""
    parser = argparse.ArgumentParser(
        prog="hipspec",
        description="Run HIP API tests written in YAML on a real runtime, with or without a GPU.",
        epilog="Exit codes: 0 all ok, 1 some result is not, 2 invalid case or usage, 3 no usable runtime.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in configured:
            module = importlib.import_module(f"hipspec.cli.{name}")
            module.configure(command)
            command.set_defaults(execute=module.execute)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_streams()
    try:
        code = _execute(_parse(arguments))
    except KeyboardInterrupt:
        code = KILLED + signal.SIGINT
    except BrokenPipeError:
        code = KILLED + signal.SIGPIPE
    except OSError:  # not even the message could be written
        code = INVALID
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python's last flush complains
    return code


def _prepare_streams() -> None:
    """A closed stream becomes the null device, or the next file to be opened would get what is printed."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            os.set_inheritable(descriptor := os.open(os.devnull, os.O_RDWR), True)
            setattr(sys, name, os.fdopen(descriptor, "r" if name == "stdin" else "w"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    try:
        options = build_parser(arguments[:1]).parse_args(arguments)
    except SystemExit as ending:
        if ending.code and arguments and arguments[0] in ("run", "merge", "slurm"):
            from hipspec.cli.outputs import withdraw_reports

            withdraw_reports(arguments)
        raise
    options.command_line = ("hipspec", *arguments)
    return options


def print_error(error: Exception) -> None:
    from hipspec.diagnostics import InvalidCaseError
    from hipspec.reports.text import visible

    if isinstance(error, InvalidCaseError):
        from hipspec.reports.problems import print_problems

        print_problems(error.problems)
    else:
        print(f"hipspec: {visible(str(error))}", file=sys.stderr)


def _execute(options: argparse.Namespace) -> int:
    from hipspec.diagnostics import InvalidCaseError
    from hipspec.errors import NoRuntimeError, UsageError

    try:
        code: int = options.execute(options)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except (InvalidCaseError, UsageError, OSError, NoRuntimeError) as error:
        print_error(error)
        return NO_RUNTIME if isinstance(error, NoRuntimeError) else INVALID
    return code
