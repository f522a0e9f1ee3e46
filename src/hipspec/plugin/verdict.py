"""Fails a pytest run for what belongs to no one item, such as a launcher's verdict, or that nothing was tested."""

import pytest

from hipspec.reports.text import visible
from hipspec.results import Note


class RunVerdict:
    def __init__(self, config: pytest.Config) -> None:
        self._notes: dict[Note, None] = {}
        self._skipped = False
        self._tested: bool = config.getoption("hipspec_allow_all_skipped")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if (notes := getattr(report, "hipspec_notes", None)) is not None:
            self._notes |= dict.fromkeys(Note(*note) for note in notes)
            if report.skipped and not hasattr(report, "wasxfail"):
                self._skipped = True
            else:
                self._tested = True

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._skipped and not self._tested:
            self._notes[Note("nothing was tested: every scenario was skipped (see --hipspec-allow-all-skipped)")] = None
        if not session.exitstatus and not all(note.ok for note in self._notes):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        for note in self._notes:
            terminalreporter.line(visible(f"hipspec: {note.message}\n{note.output}".rstrip()), red=not note.ok)
