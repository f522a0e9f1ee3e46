"""`hipspec exec`: runs a HIP program or source file."""

import argparse
import os
import resource
import signal
from pathlib import Path

from hipspec.cli import KILLED, values
from hipspec.cli.targets import TARGET_OPTIONS
from hipspec.errors import UsageError
from hipspec.hip import runtimes
from hipspec.hip.runtimes import store
from hipspec.native import sources, supervisor
from hipspec.native.settings import Settings
from hipspec.virtual.architectures import ARCHITECTURES


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("target").add_argument
    add("--target", choices=("auto", "amd", "virtual"), default="auto", help=TARGET_OPTIONS["target"]["help"])
    add("--arch", choices=tuple(ARCHITECTURES), help="the virtual GPU's architecture (default: one that suits)")
    add("--rocm", **TARGET_OPTIONS["rocm"])
    add("--seed", type=values.seed, metavar="N", help="for work that the virtual GPU may reorder")
    add("--allow-races", action="store_true", help="do not stop at unordered work that touches the same bytes")
    add = parser.add_argument
    add("--flags", type=values.command, default=(), help="for the compiler, as in --flags='-std=c++20 -DN=4'")
    add("program", metavar="PROGRAM", help=f"a command, or a source file ({', '.join(sources.SUFFIXES)})")
    add("arguments", metavar="ARGS", nargs=argparse.REMAINDER, help="for the program")


def execute(options: argparse.Namespace) -> int:
    settings = make_settings(options)
    code = supervisor.run(make_command(options, settings), settings)
    if code < 0:  # a shell or ctest tells a signal from an exit code
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if -code != signal.SIGKILL:
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
        return KILLED - code
    return code


def make_settings(options: argparse.Namespace) -> Settings:
    emulated = runtimes.choose_target(options.target) == "virtual"
    if not emulated and (options.arch or options.seed is not None):
        raise UsageError("--arch and --seed are for the virtual GPU. Add --target virtual.")
    rocm = options.rocm
    if rocm is not None:
        root = runtimes.locate(rocm, emulated).root  # a mistake shows before the command starts
        rocm = rocm if store.is_version(rocm) else str(root)
    return Settings(emulated, rocm, options.arch, options.seed, options.allow_races)


def make_command(options: argparse.Namespace, settings: Settings) -> list[str]:
    # argparse drops a `--` that is meant for the program.
    line, count = list(options.command_line), len(options.arguments)
    arguments = line[-count - 1 :] if line[-count - 1] == "--" else options.arguments
    if options.program.endswith(sources.SUFFIXES):
        return [str(sources.build(Path(options.program), settings, options.flags)), *arguments]
    if options.flags:
        raise UsageError(f"--flags is for a source file, whose name ends in {', '.join(sources.SUFFIXES)}.")
    return [options.program, *arguments]
