"""Runs a generator's attempts, and confirms, groups, shrinks and saves what goes wrong."""

import itertools
import os
import re
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from hipspec.fuzz.shrink.drafts import Draft, render
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.system.files import NEW_FILE, Output

_LONGEST_NAME = 100


class Standing(StrEnum):
    """Also the start of the saved file's name."""

    FINDING = "finding"
    UNDEFINED = "undefined"
    UNDOCUMENTED = "undocumented"


@dataclass
class Finding:
    standing: Standing
    name: str  # for its file
    title: str
    cause: frozenset[str]
    outcome: Outcome
    seed: int | None = None  # that the virtual GPU needs to show it
    file: Path | None = None
    times: int = 1


class Attempt(Protocol):
    """One generated scenario."""

    @property
    def draft(self) -> Draft: ...
    @property
    def seed(self) -> int | None: ...
    def went_wrong(self, outcome: Outcome) -> bool: ...
    def suspects(self, outcome: Outcome) -> frozenset[str]:
        """All that may have caused it. An earlier finding explains it if its cause is among these."""

    def shrunk(self, outcome: Outcome, judge: Judge, deadline: float) -> Finding: ...


@dataclass
class Campaign:
    judge: Judge
    shrink_seconds: float
    findings: list[Finding] = field(default_factory=list)
    statuses: Counter[str] = field(default_factory=Counter)
    unconfirmed: int = 0

    def run(self, attempts: Iterable[Attempt | None]) -> Iterator[Finding | None]:
        """One item for each attempt: the finding, if it is a new one."""
        for attempt in attempts:
            if attempt is None:
                yield None
                continue
            judge = replace(self.judge, seed=attempt.seed)
            outcome = judge(attempt.draft)
            self.statuses[outcome.result.status] += 1
            yield self._examine(attempt, outcome, judge) if attempt.went_wrong(outcome) else None

    def _examine(self, attempt: Attempt, outcome: Outcome, judge: Judge) -> Finding | None:
        if self._is_known(attempt.suspects(outcome)):
            return None
        finding = attempt.shrunk(outcome, judge, time.monotonic() + self.shrink_seconds)
        # The small one may lean on what earlier scenarios had left in the worker.
        candidates = [outcome] if finding.outcome is outcome else [finding.outcome, outcome]
        again = (judge(each.draft, fresh=True) for each in candidates)
        if not (confirmed := next((each for each in again if each.symptom == outcome.symptom), None)):
            self.unconfirmed += 1
            return None
        finding.outcome = confirmed
        if attempt.seed is not None and self.judge(finding.outcome.draft).symptom != outcome.symptom:
            finding.seed = attempt.seed
        finding.file = self._save(finding)
        self.findings.append(finding)
        return finding

    def _is_known(self, suspects: frozenset[str]) -> bool:
        known = next((finding for finding in self.findings if finding.cause <= suspects), None)
        if known:
            known.times += 1
        return known is not None

    def _save(self, finding: Finding) -> Path:
        """Never over another file."""
        text = render(finding.outcome.draft | {"title": finding.title}, readable=True)
        if finding.seed is not None:
            text = f"# Run it with --seed {finding.seed}\n{text}"
        stem = re.sub(r"\W+", "_", f"{finding.standing} {finding.name}")[:_LONGEST_NAME].strip("_")
        names = (f"{stem}_{number}.yaml" if number > 1 else f"{stem}.yaml" for number in itertools.count(1))
        files = (self.judge.file.with_name(name) for name in names)
        for file in files:
            if not os.path.lexists(file):
                Output(file, NEW_FILE).write(text)
                break
            if file.is_file() and file.read_bytes() == text.encode():
                break
        return file
