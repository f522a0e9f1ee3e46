"""`pytest --hipspec PATH`. This module only adds options, so that pytest is as quick as ever without them."""

import pytest

from hipspec.cli import values
from hipspec.cli.targets import TARGET_OPTIONS


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("hipspec").addoption
    add("--hipspec", action="append", default=[], metavar="PATH", help="collect the scenarios of a case or a folder")
    add("--hipspec-suite", action="store_true", help="use the bundled suite: all of it, or the PATHs in it")
    for name, settings in TARGET_OPTIONS.items():
        add(f"--hipspec-{name}", **settings)
    add("--hipspec-seed", type=values.seed, metavar="N", help="for work that the virtual GPU may reorder")
    add("--hipspec-baseline", metavar="FILE", help="known failures with their reasons")
    add("--hipspec-allow-all-skipped", action="store_true", help="do not fail a run in which everything was skipped")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("hipspec") or config.getoption("hipspec_suite"):
        from hipspec.plugin.collection import Collection
        from hipspec.plugin.verdict import RunVerdict

        config.pluginmanager.register(Collection(config))
        config.pluginmanager.register(RunVerdict(config))
