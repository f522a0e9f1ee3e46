"""Makes each selected case a pytest file, and each of its scenarios an item."""

import os
from collections import defaultdict
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from hipspec.cases import Scenario
from hipspec.diagnostics import InvalidCaseError
from hipspec.errors import UsageError
from hipspec.plugin.batches import Batches
from hipspec.reports.text import one_line, visible
from hipspec.results import Note, Result, Status
from hipspec.session.selection import Selection


class Collection:
    def __init__(self, config: pytest.Config) -> None:
        selection = Selection.of(config.getoption("hipspec"), suite=config.getoption("hipspec_suite"))
        try:
            scenarios = selection.scenarios()
            self._batches = Batches(config, selection, scenarios)
        except (InvalidCaseError, UsageError, OSError) as error:
            raise pytest.UsageError(visible(str(error))) from None
        config.add_cleanup(self._batches.close)
        self._cases: dict[Path, list[Scenario]] = defaultdict(list)
        for scenario in scenarios:
            self._cases[Path(os.path.abspath(scenario.case.inputs[0]))].append(scenario)

        # Python tests are collected only where they are named, and a case that is named narrows the selection.
        named = config.args if config.args_source is pytest.Config.ArgsSource.ARGS else []
        narrowed = any(Path(os.path.abspath(each.partition("::")[0])) in self._cases for each in named)
        config.args = named if narrowed else [*named, *map(str, self._cases)]

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
        if not (scenarios := self._cases.get(file_path)):
            return None
        # pytest gives no name to a file outside its root.
        name = None if file_path.is_relative_to(parent.config.rootpath) else scenarios[0].case.file
        return CaseFile.from_parent(parent, path=file_path, scenarios=scenarios, batches=self._batches, nodeid=name)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._batches.expect([item.scenario for item in session.items if isinstance(item, ScenarioItem)])

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, ScenarioItem) and report.when == "call":
            # Plain data, which xdist carries to its controller.
            vars(report)["hipspec_notes"] = [(note.message, note.output, note.ok) for note in item.notes]
            if result := item.result:
                report.duration = result.seconds
                if result.status is Status.SKIP:
                    report.longrepr = str(item.path), result.line or 1, f"Skipped: {one_line(result.message)}"
        return report


class CaseFile(pytest.File):
    def __init__(self, scenarios: list[Scenario], batches: Batches, **node: Any) -> None:
        super().__init__(**node)
        self._scenarios = scenarios
        self._batches = batches

    def collect(self) -> Iterator["ScenarioItem"]:
        for scenario in self._scenarios:
            name = one_line(scenario.name if scenario.section else self.path.stem + scenario.name)
            yield ScenarioItem.from_parent(self, name=name, scenario=scenario, batches=self._batches)


class ScenarioItem(pytest.Item):
    def __init__(self, scenario: Scenario, batches: Batches, **node: Any) -> None:
        super().__init__(**node)
        self.scenario = scenario
        self.result: Result | None = None
        self.notes: list[Note] = []
        self._batches = batches
        self.extra_keyword_matches.update((scenario.case.title, *scenario.origin, *scenario.case.tags))

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, one_line(self.scenario.id)

    def runtest(self) -> None:
        result, self.notes = self._batches.result(self.scenario)
        self.result = result
        if result.status is Status.SKIP:
            pytest.skip(one_line(result.message))
        if result.status is Status.XFAIL:
            actual = result.expected_failure
            reason = one_line(result.message + (f" ({': '.join(actual)})" if actual else ""))
            # pytest.xfail would format a traceback, slowly and for no one.
            raise pytest.xfail.Exception(reason, pytrace=False)
        if not result.status.ok:
            pytest.fail(self._batches.explain(result), pytrace=False)
        if result.message:
            self.notes.append(Note(f"{result.id}: {result.message}", ok=True))
