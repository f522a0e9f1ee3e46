"""Writes a recording as the most readable case that does what the program did, and says how far it does."""

import re
import signal
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hipspec.diagnostics import InvalidCaseError
from hipspec.language.loading import load_text
from hipspec.pool.jobs import Job
from hipspec.pool.pool import Pool
from hipspec.record.running import Recording
from hipspec.record.writing.case import FIRST_LINE, Case, Style
from hipspec.record.writing.history import History
from hipspec.record.writing.source import Source
from hipspec.reports.text import describe_target, place
from hipspec.results import Cause, Result, Status
from hipspec.system.files import Format, Output, naming, replacing

RECORDING = Format("a case that record wrote", re.escape(FIRST_LINE).encode())
CAVEAT = "It holds what this runtime did, bugs included, and the program's data. Read it before you trust or share it."
_FAULTS = (Cause.DEVICE_FAULT, Cause.RACE)
_OPTIONS_OF_KERNELS = re.compile(r"-(D|U|std=|O|f|m)")


class Verdict(NamedTuple):
    case: Case
    result: Result | None  # None if the case is invalid, or was not run
    agrees: bool  # the case ends as the program did
    sentence: str


@dataclass
class RecordJob:
    recording: Recording
    history: History
    pool: Pool
    output: Path
    title: str
    source: Source | None
    flags: Sequence[str]
    seed: int | None
    timeout: float | None  # for the case, where the default is too short

    def run(self, verifies: bool) -> Verdict:
        self._written: set[Path] = set()
        first = verdict = self._attempt(Style(from_source=self.source is not None), verifies)
        while verifies and not verdict.agrees and (style := _closer(verdict)):
            verdict = self._attempt(style, verifies)
            if first.result is None or first.result.cause is Cause.COMPILE:
                first = verdict
        chosen = verdict if verdict.agrees else first
        if self.source and chosen.case.has_kernels and not chosen.case.style.from_source:
            chosen.case.remarks.append(
                "The kernels do not do the same apart from the program, so they are compiled code."
            )
        self._save(chosen.case, chosen.sentence)
        for path in self._written - {self.output.parent / name for name in chosen.case.files.contents}:
            path.unlink()
        return chosen

    def _attempt(self, style: Style, verifies: bool) -> Verdict:
        case = Case(self.history, self.source, style, f"{self.output.stem}.data")
        text = self._save(case, "It has not been run.")
        if not verifies:
            return Verdict(case, None, False, "It has not been run.")
        try:
            [scenario] = load_text(text, str(self.output)).scenarios
        except InvalidCaseError as error:
            return Verdict(
                case, None, False, f"It does not reproduce the program, and is invalid: {error.problems[0].message}"
            )
        [(_, result)] = self.pool.run([Job(scenario, self.seed, fresh=True)])
        return Verdict(case, result, *self._judge(case, result, scenario.parts[-1].steps[-1].location))

    def _judge(self, case: Case, result: Result, last: object) -> tuple[bool, str]:
        unfinished, fault = self.history.unfinished, self.recording.fault
        at_the_end = last in result.locations and result.call is not None
        is_the_call = bool(
            unfinished and at_the_end and result.call and result.call.function == unfinished.call.function
        )
        if fault:
            what, agrees = "the program's fault", result.status is Status.FAIL and result.cause in _FAULTS
        elif unfinished:
            kind, status = (
                ("hang", Status.TIMEOUT) if self.history.has_hung or self._was_stopped else ("crash", Status.CRASH)
            )
            what, agrees = (
                f"the program's {kind} in {unfinished.call.function}",
                result.status is status and is_the_call,
            )
        else:
            what, agrees = "the program", result.status is Status.PASS
        if not agrees:
            how = (
                "it passes"
                if result.status is Status.PASS
                else f"{result.status} at {result.step or place(result)}: {result.message}"
            )
            return False, f"It does not reproduce {what}: {how}"
        passes = "passes and " * (result.status is Status.PASS)
        return True, f"It {passes}reproduces {what}" + (", but for what it cannot state." if case.gaps else ".")

    @property
    def _was_stopped(self) -> bool:
        return -self.recording.code in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL, signal.SIGALRM)

    def _save(self, case: Case, sentence: str) -> str:
        for name, content in case.files.contents.items():
            if not (path := self.output.parent / name).exists():
                self._written.add(path)
                _write(path, content)
        info = self.pool.info()
        comments = [f"Recorded on {describe_target(info)}.", CAVEAT, sentence]
        comments += [*self.notes(case), *(f"Not stated: {gap}." for gap in case.gaps)]
        version = ", ".join(re.findall(r"\d+", info.runtime)[:2])
        machine = f"target == {info.name!r} and hip_version == ({version}) and device.gcnArchName == {info.arch!r}"
        settings: dict[str, Any] = {"title": self.title}
        options = [flag for flag in self.flags if _OPTIONS_OF_KERNELS.match(flag)]
        optional = {
            "timeout": self.timeout,
            "env": self.history.started.variables,
            "compiler": options and {"options": options},
        }
        text = case.text(comments, settings | {key: value for key, value in optional.items() if value}, machine)
        Output(self.output, RECORDING).write(text)
        return text

    def notes(self, case: Case) -> list[str]:
        code, notes = self.recording.code, list(case.remarks)
        if code and not (self.history.unfinished or self.recording.fault):
            ending = f"exited with {code}" if code > 0 else f"was ended by signal {-code} outside any HIP call"
            notes.insert(0, f"The program {ending}. If a result was wrong, the case expects that wrong result.")
        return notes


def choose_process(recording: Recording) -> History:
    """A case is one process, so it is the one that never finished a call, or else the one with the most calls."""
    history = max(recording.processes, key=lambda each: (each.unfinished is not None, len(each.calls)))
    if others := len(recording.processes) - 1:
        history.gaps[f"the calls of {others} other process" + "es" * (others > 1)] = None
    return history


def _closer(verdict: Verdict) -> Style | None:
    """Gives the next style to try."""
    case, result, style = verdict.case, verdict.result, verdict.case.style
    has_source = style.from_source and case.has_kernels
    if has_source and result and result.cause in (Cause.COMPILE, Cause.INVALID_STEP):
        return replace(style, from_source=False)
    if result and (result.status in (Status.TIMEOUT, Status.SKIP) or result.cause is Cause.NOT_EMULATED):
        return None
    if not style.is_literal:
        return replace(style, is_literal=True)
    return replace(style, from_source=False) if has_source else None


def _write(path: Path, content: Any) -> None:
    with naming(path):
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as stream:
            if isinstance(content, np.ndarray):
                np.save(stream.buffer, content)
            else:
                stream.buffer.write(content)
