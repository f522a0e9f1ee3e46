"""The options that choose scenarios, for every command that takes cases."""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hipspec.language import Case, Scenario
    from hipspec.language.selection import Selection


def add_path_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a case, a folder of cases, or a scenario's id")
    parser.add_argument(
        "--suite", action="store_true", help="use the bundled suite: all of it, or PATHs in it such as cases/graph"
    )
    parser.set_defaults(keywords=[], tags=[])


def add_selection_options(parser: argparse.ArgumentParser) -> None:
    add_path_options(parser)
    add = parser.add_argument_group("selection").add_argument
    add(
        "-k",
        dest="keywords",
        action="append",
        metavar="TEXT",
        help="only scenarios with this text in their id, title or origin (repeat for any of several)",
    )
    add("--tag", dest="tags", action="append", metavar="TAG", help="only cases with this tag (likewise)")


def selection(options: argparse.Namespace) -> "Selection":
    from hipspec.language.selection import Selection

    return Selection(tuple(options.paths), tuple(options.keywords), tuple(options.tags), options.suite)


def load_cases(paths: Sequence[str]) -> list["Case"]:
    from hipspec.language.selection import Selection

    return Selection(tuple(paths)).cases()


def select(options: argparse.Namespace) -> list["Scenario"]:
    return selection(options).scenarios()
