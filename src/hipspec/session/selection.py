"""Chooses scenarios by path, id, tag and keyword, among a user's cases or in the bundled suite."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hipspec.cases import Case, Scenario
from hipspec.diagnostics import InvalidCaseError, did_you_mean
from hipspec.errors import UsageError
from hipspec.language.loading import Loaded, case_files, identity, load
from hipspec.session.options import StrPath
from hipspec.system.paths import SUITE, name_in_suite, suite_root

_NARROWING = re.compile(r"::|\[")
_MOST_IDS_TO_SUGGEST_FROM = 1000


@dataclass(frozen=True)
class Selection:
    paths: tuple[str, ...] = ()  # cases, folders and ids
    keywords: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    suite: bool = False  # the paths lie in the bundled suite, and none stands for all of it

    @classmethod
    def of(
        cls,
        paths: Iterable[StrPath],
        keywords: str | Sequence[str] = (),
        tags: str | Sequence[str] = (),
        suite: bool = False,
    ) -> "Selection":
        words = [(each,) if isinstance(each, str) else tuple(each) for each in (keywords, tags)]
        return cls(tuple(os.fspath(path) for path in paths), words[0], words[1], suite)

    def files(self) -> list[str]:
        return case_files(path for path, _ in self._arguments())

    def load(self, files: Iterable[str]) -> Loaded:
        """Cases of the suite are named as in a checkout, wherever it is installed."""
        loaded = load(files)
        for case in loaded.cases if self.suite else ():
            case.file = name_in_suite(case.file)
        return loaded

    def cases(self) -> list[Case]:
        """Raises InvalidCaseError with the problems of all of them."""
        loaded = self.load(self.files())
        if loaded.problems:
            raise InvalidCaseError(*loaded.problems)
        if not loaded.cases:
            raise UsageError(f"there is no case in {', '.join(self.paths)}")
        return loaded.cases

    def scenarios(self, cases: Sequence[Case] | None = None) -> list[Scenario]:
        """Raises UsageError rather than give none."""
        cases = self.cases() if cases is None else cases
        scenarios = self._named(cases)
        if tags := set(self.tags):
            known = {tag for case in cases for tag in case.tags}
            if unknown := min(tags - known, default=None):
                raise UsageError(f"nothing selected: no case has the tag '{unknown}'{did_you_mean(unknown, known)}")
            scenarios = [scenario for scenario in scenarios if not tags.isdisjoint(scenario.case.tags)]
        if keywords := [keyword.casefold() for keyword in self.keywords]:
            scenarios = [scenario for scenario in scenarios if _mentions(scenario, keywords)]
        if not scenarios:
            raise UsageError("nothing selected: no scenario matches; `hipspec list` prints the ids")
        return scenarios

    def _arguments(self) -> list[tuple[str, str]]:
        if self.suite:
            return [_split_in_suite(argument) for argument in self.paths or (SUITE,)]
        if not self.paths:
            raise UsageError("name a case or a folder of cases, or add --suite for the bundled suite")
        return [_split_id(argument) for argument in self.paths]

    def _named(self, cases: Sequence[Case]) -> list[Scenario]:
        arguments = self._arguments()
        parts: dict[str, list[str]] = defaultdict(list)
        for path, part in arguments:
            if part:
                parts[identity(path)].append(part)
        whole = set(map(identity, case_files(path for path, part in arguments if not part))) if parts else set()
        scenarios: list[Scenario] = []
        for case in cases:
            if parts and (file := identity(case.inputs[0])) in parts:
                narrowed = _narrowed(case, parts[file])
                scenarios += case.scenarios if file in whole else narrowed
            else:
                scenarios += case.scenarios
        return scenarios


def _split_id(argument: str, root: str = "") -> tuple[str, str]:
    """Gives a path, and what follows it if the argument is a scenario's id."""
    if not os.path.exists(whole := os.path.join(root, argument)):
        for mark in _NARROWING.finditer(argument):
            if os.path.isfile(path := os.path.join(root, argument[: mark.start()])):
                return path, argument[mark.start() :]
    return whole, ""


def _split_in_suite(argument: str) -> tuple[str, str]:
    root = suite_root()
    path, part = _split_id(argument, str(root))
    if not os.path.exists(path) or not Path(os.path.normpath(path)).is_relative_to(root / SUITE):
        names = (str(known.relative_to(root)) for known in (root / SUITE).rglob("*"))
        hint = did_you_mean(f"{SUITE}/{argument.removeprefix(f'{SUITE}/')}", names)
        raise UsageError(f"the suite has no '{argument}'{hint or '; `hipspec list --suite` prints its ids'}")
    return path, part


def _mentions(scenario: Scenario, keywords: list[str]) -> bool:
    text = "\n".join((scenario.id, scenario.case.title, *scenario.origin)).casefold()
    return any(keyword in text for keyword in keywords)


def _narrowed(case: Case, parts: list[str]) -> list[Scenario]:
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
