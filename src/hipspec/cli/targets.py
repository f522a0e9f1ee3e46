"""The options that choose a runtime and a device, for every command that runs scenarios, and for pytest."""

import argparse
from typing import TYPE_CHECKING, Any

from hipspec.cli import values
from hipspec.cli.selection import select
from hipspec.errors import NoRuntimeError
from hipspec.hip.target import DEFAULT_ARCH, DEFAULT_TIMEOUT, TARGETS
from hipspec.virtual.architectures import ARCHITECTURES

if TYPE_CHECKING:
    from hipspec.pool.jobs import Setup
    from hipspec.pool.pool import Pool

TARGET_OPTIONS: dict[str, dict[str, Any]] = {
    "target": {
        "choices": ("auto", *TARGETS),
        "default": "auto",
        "help": "auto (the default) is amd where there is an AMD GPU, else virtual",
    },
    "arch": {"choices": tuple(ARCHITECTURES), "help": f"the virtual GPU's architecture (default: {DEFAULT_ARCH})"},
    "rocm": {"metavar": "DIR|VERSION", "help": "a ROCm installation, or a version to fetch, such as 6.4.3"},
    "launcher": {
        "type": values.command,
        "default": (),
        "metavar": "COMMAND",
        "help": "a prefix for the worker's command",
    },
    "devices": {
        "type": values.devices,
        "default": (),
        "metavar": "N,N",
        "help": "spread the workers over these devices",
    },
    "workers": {
        "type": values.count,
        "metavar": "N",
        "help": "worker processes (default: one for each GPU; on virtual, up to one for each core)",
    },
    "timeout": {
        "type": values.seconds,
        "default": DEFAULT_TIMEOUT,
        "metavar": "S",
        "help": "seconds for a scenario whose case sets no timeout (default: %(default)g)",
    },
    "isolate": {"action": "store_true", "help": "start a fresh process for each scenario"},
}


def add_target_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("target")
    for name, settings in TARGET_OPTIONS.items():
        group.add_argument("-j" if name == "workers" else f"--{name}", dest=name, **settings)


def make_setup(options: argparse.Namespace) -> "Setup":
    from hipspec.session import setup

    return setup.make_setup(**{name: getattr(options, name) for name in TARGET_OPTIONS})


def open_pool(options: argparse.Namespace) -> "Pool":
    """Serves a command that also has the selection options. The first worker starts while the caller loads cases."""
    from hipspec.pool.pool import Pool

    try:
        return Pool(make_setup(options))
    except NoRuntimeError:
        select(options)  # an invalid case is reported on any machine
        raise
