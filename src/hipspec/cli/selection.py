"""The options that choose scenarios, for every command that takes cases."""

import argparse
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.diagnostics import InvalidCaseError, did_you_mean
from hipspec.errors import UsageError

if TYPE_CHECKING:
    from hipspec.language import Case, Scenario

_NARROWING = re.compile(r"::|\[")
_MOST_IDS_TO_SUGGEST_FROM = 1000


def add_selection_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a case, a folder of cases, or a scenario's id")
    group = parser.add_argument_group("selection")
    group.add_argument(
        "-k",
        dest="keywords",
        action="append",
        default=[],
        metavar="TEXT",
        help="only scenarios with this text in their id, title or origin (repeat for any of several)",
    )
    group.add_argument(
        "--tag", dest="tags", action="append", default=[], metavar="TAG", help="only cases with this tag (likewise)"
    )


def load_cases(paths: Sequence[str]) -> list["Case"]:
    """The cases that paths or scenario ids name. Raises InvalidCaseError with all their problems."""
    from hipspec.language import load

    loaded = load(list(dict.fromkeys(split_id(path)[0] for path in paths)))
    if loaded.problems:
        raise InvalidCaseError(*loaded.problems)
    if not loaded.cases:
        raise UsageError(f"there is no case in {', '.join(paths)}")
    return loaded.cases


def select(options: argparse.Namespace, cases: Sequence["Case"] | None = None) -> list["Scenario"]:
    """The scenarios that the selection options name; never none."""
    cases = load_cases(options.paths) if cases is None else cases
    scenarios = _named(cases, options.paths)
    if tags := set(options.tags):
        known = {tag for case in cases for tag in case.tags}
        if unknown := sorted(tags - known):
            raise UsageError(f"nothing selected: no case has the tag '{unknown[0]}'{did_you_mean(unknown[0], known)}")
        scenarios = [scenario for scenario in scenarios if not tags.isdisjoint(scenario.case.tags)]
    if keywords := [keyword.casefold() for keyword in options.keywords]:
        scenarios = [scenario for scenario in scenarios if _mentions(scenario, keywords)]
    if not scenarios:
        raise UsageError("nothing selected: no scenario matches; `hipspec list` prints the ids")
    return scenarios


def split_id(argument: str) -> tuple[str, str]:
    """A path, and what follows it if the argument is a scenario's id."""
    if not os.path.exists(argument):
        for mark in _NARROWING.finditer(argument):
            if os.path.isfile(argument[: mark.start()]):
                return argument[: mark.start()], argument[mark.start() :]
    return argument, ""


def _mentions(scenario: "Scenario", keywords: list[str]) -> bool:
    text = "\n".join((scenario.id, scenario.case.title, *scenario.origin)).casefold()
    return any(keyword in text for keyword in keywords)


def _named(cases: Sequence["Case"], arguments: Sequence[str]) -> list["Scenario"]:
    whole: list[str] = []
    parts: dict[Path, list[str]] = defaultdict(list)
    for path, part in map(split_id, arguments):
        if part:
            parts[Path(path).resolve()].append(part)
        else:
            whole.append(path)
    scenarios: list[Scenario] = []
    for case in cases:
        if parts and (file := Path(case.file).resolve()) in parts:
            narrowed = _narrowed(case, parts[file])
            if not any(file.is_relative_to(Path(path).resolve()) for path in whole):
                scenarios += narrowed
                continue
        scenarios += case.scenarios
    return scenarios


def _narrowed(case: "Case", parts: list[str]) -> list["Scenario"]:
    """A whole id names one scenario, and an id without its matrix row names every row."""
    ids = {scenario.id for scenario in case.scenarios}
    wanted: set[str] = set()
    for part in parts:
        given = f"{case.file}{part}"
        found = {given} if given in ids else {known for known in ids if known.startswith(f"{given}[")}
        if not found:
            hint = did_you_mean(given, sorted(ids)[:_MOST_IDS_TO_SUGGEST_FROM])
            raise UsageError(f"nothing selected: there is no scenario '{given}'{hint}")
        wanted |= found
    return [scenario for scenario in case.scenarios if scenario.id in wanted]
