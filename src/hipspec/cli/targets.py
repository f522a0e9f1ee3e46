"""The options that choose a runtime and a device, for every command that runs scenarios."""

import argparse
import shlex
from dataclasses import replace
from typing import TYPE_CHECKING

from hipspec.cli import values
from hipspec.cli.selection import select
from hipspec.errors import NoRuntimeError, UsageError

if TYPE_CHECKING:
    from hipspec.supervisor import Pool, Setup

DEFAULT_TIMEOUT = 60.0


def add_target_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("target").add_argument
    add(
        "--target",
        choices=("auto", "amd", "virtual", "nvidia"),
        default="auto",
        help="auto (the default) is amd where there is an AMD GPU, else virtual",
    )
    add("--arch", choices=("gfx1030", "gfx90a"), help="the virtual GPU's architecture (default: gfx1030)")
    add("--rocm", metavar="DIR|VERSION", help="a ROCm installation, or a version to fetch, such as 6.4.3")
    add("--launcher", type=values.command, default=(), metavar="COMMAND", help="a prefix for the worker's command")
    add("--devices", type=values.devices, default=(), metavar="N,N", help="spread the workers over these devices")
    add(
        "-j",
        dest="workers",
        type=values.count,
        metavar="N",
        help="worker processes (default: one for each GPU; on virtual, up to one for each core)",
    )
    add(
        "--timeout",
        type=values.seconds,
        default=DEFAULT_TIMEOUT,
        metavar="S",
        help="seconds for a scenario whose case sets no timeout (default: %(default)g)",
    )
    add("--isolate", action="store_true", help="start a fresh process for each scenario")


def make_setup(options: argparse.Namespace) -> "Setup":
    """Finds the runtime, and fetches it if need be."""
    from hipspec.runtimes import choose_target, locate
    from hipspec.supervisor import Setup
    from hipspec.target import Target

    name = choose_target(options.target)
    if options.arch and name != "virtual":
        raise UsageError(f"--arch chooses the virtual GPU, but the target is {name}; add --target virtual")
    if options.rocm and name == "nvidia":
        raise UsageError("--rocm does not apply to the target nvidia")
    target = Target(name, None if name == "nvidia" else locate(options.rocm, name))
    if options.arch:
        target = replace(target, arch=options.arch)
    return Setup(target, options.launcher, options.workers, options.timeout, options.isolate, options.devices)


def open_pool(options: argparse.Namespace) -> "Pool":
    """For a command that also has the selection options. The first worker starts while the caller loads cases."""
    from hipspec.supervisor import Pool

    try:
        return Pool(make_setup(options))
    except NoRuntimeError:
        select(options)  # an invalid case is reported on any machine
        raise


def _fallback_in_use(setup: "Setup") -> str | None:
    from hipspec.runtimes import DEFAULT_VERSION, store

    if setup.target.name != "virtual":
        return None
    version = next((name for name, found in store.fetched().items() if found == setup.target.installation), None)
    return None if version == DEFAULT_VERSION else version


def repeatable_options(options: argparse.Namespace, setup: "Setup") -> tuple[str, ...]:
    """The target options with which a scenario runs the same way again."""
    given = {
        "--target": setup.target.name,
        "--arch": options.arch,
        "--rocm": options.rocm or _fallback_in_use(setup),
        "--launcher": shlex.join(setup.launcher),
        "--devices": ",".join(map(str, setup.devices)),
        "--timeout": setup.timeout != DEFAULT_TIMEOUT and f"{setup.timeout:g}",
    }
    return tuple(word for option, value in given.items() if value for word in (option, value))
