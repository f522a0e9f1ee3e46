"""The options that choose scenarios, for every command that takes cases."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hipspec.language import Scenario
    from hipspec.session.selection import Selection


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
    from hipspec.session.selection import Selection

    return Selection.of(options.paths, options.keywords, options.tags, options.suite)


def select(options: argparse.Namespace) -> list["Scenario"]:
    return selection(options).scenarios()
