"""Writes a recording as the most readable case that does what the program did."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from hipspec.diagnostics import InvalidCaseError
from hipspec.language.loading import load_text
from hipspec.pool.jobs import Job
from hipspec.pool.pool import Pool
from hipspec.record.judging import NOT_RUN, Judgement, judge
from hipspec.record.running import Recording
from hipspec.record.writing.case import FIRST_LINE, RecordedCase, Style
from hipspec.record.writing.history import History
from hipspec.record.writing.source import ProgramSource
from hipspec.reports.text import describe_target
from hipspec.results import Cause, Result, Status
from hipspec.system.files import Format, Output, naming, replacing

RECORDING = Format("a case that record wrote", re.escape(FIRST_LINE).encode())
CAVEAT = "It holds what this runtime did, bugs included, and the program's data. Read it before you trust or share it."


@dataclass
class RecordJob:
    recording: Recording
    history: History
    pool: Pool
    output: Path
    source: ProgramSource | None
    settings: dict[str, Any]  # the title, and other keys of the case that do not come from its calls
    seed: int | None
    _written: set[Path] = field(default_factory=set)

    def run(self, verifies: bool) -> tuple[RecordedCase, Judgement]:
        """If no style reproduces the program, the most readable one that runs is kept."""
        case, verdict = kept = self._attempt(Style(from_source=self.source is not None), verifies)
        while verifies and not verdict.agrees and (style := _closer(case, verdict.result)):
            case, verdict = self._attempt(style, verifies)
            if verdict.agrees or kept[1].result is None or kept[1].result.cause is Cause.COMPILE:
                kept = case, verdict
        if verifies and not kept[1].agrees:
            kept[0].gaps |= self.history.likely_gaps
        self._save(*kept)
        for path in self._written - {self.output.parent / name for name in kept[0].files.contents}:
            path.unlink()
        return kept

    def notes(self, case: RecordedCase) -> list[str]:
        code = self.recording.code
        if not code or self.history.unfinished or self.recording.has_failed:
            return case.remarks
        ending = f"exited with {code}" if code > 0 else f"was ended by signal {-code} outside any HIP call"
        return [f"The program {ending}. If a result was wrong, the case expects that wrong result.", *case.remarks]

    def _attempt(self, style: Style, verifies: bool) -> tuple[RecordedCase, Judgement]:
        case = RecordedCase(self.history, self.source, style, f"{self.output.stem}.data")
        if not verifies:
            return case, NOT_RUN
        try:
            [scenario] = load_text(self._save(case, NOT_RUN), str(self.output)).scenarios
        except InvalidCaseError as error:
            return case, Judgement(False, f"It does not reproduce the program: {error.problems[0].message}")
        [(_, result)] = self.pool.run([Job(scenario, self.seed, fresh=True)])
        return case, judge(self.recording, self.history, case, scenario, result)

    def _save(self, case: RecordedCase, verdict: Judgement) -> str:
        for name, content in case.files.contents.items():
            if not (path := self.output.parent / name).exists():
                self._written.add(path)
                _write(path, content)
        info = self.pool.info()
        comments = [f"Recorded on {describe_target(info)}.", CAVEAT, verdict.sentence, *self.notes(case)]
        machine = f"target == {info.name!r} and device.gcnArchName == {info.arch!r}"
        text = case.text([*comments, *(f"Not stated: {gap}." for gap in case.gaps)], self.settings, machine)
        Output(self.output, RECORDING).write(text)
        return text


def _closer(case: RecordedCase, result: Result | None) -> Style | None:
    """Gives the next style to try."""
    style = case.style
    has_source = style.from_source and case.has_kernels
    if has_source and result and result.cause in (Cause.COMPILE, Cause.INVALID_STEP):
        return replace(style, from_source=False)
    if case.is_cut:
        return None
    if result and (result.status in (Status.TIMEOUT, Status.SKIP) or result.cause is Cause.NOT_EMULATED):
        return None
    if not style.is_literal:
        return replace(style, is_literal=True)
    return Style(from_source=False) if has_source else None


def _write(path: Path, content: Any) -> None:
    with naming(path):
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as stream:
            if isinstance(content, np.ndarray):
                np.save(stream.buffer, content)
            else:
                stream.buffer.write(content)
