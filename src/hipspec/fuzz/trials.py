"""Runs one attempt, and shrinks and confirms what goes wrong."""

import time
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hipspec.fuzz.findings import Attempt, Finding
from hipspec.fuzz.history import history
from hipspec.fuzz.shrink.drafts import Draft, render
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.results import Status

Causes = list[frozenset[str]]


class Trial(NamedTuple):
    status: Status | None  # None if the attempt could not be made
    suspects: frozenset[str] | None = None  # if it went wrong
    finding: Finding | None = None  # unless an earlier one explains it, or a fresh process does not repeat it
    error: str = ""  # why it could not be judged


@dataclass
class Tester:
    judge: Judge
    shrink_seconds: float
    tries_other_runtimes: bool
    _passing: dict[int, bool] = field(default_factory=dict)

    def __call__(self, attempt: Attempt, known: Causes) -> Trial:
        if attempt.original and not (self._passes(attempt.original) and self.judge.load(attempt.draft)):
            return Trial(None)
        judge = replace(self.judge, seed=attempt.seed)
        outcome = judge(attempt.draft)
        if not attempt.went_wrong(outcome):
            result = outcome.result
            return Trial(result.status, error=result.message if result.status is Status.ERROR else "")
        suspects = attempt.suspects(outcome)
        is_known = any(cause <= suspects for cause in known)
        return Trial(outcome.result.status, suspects, None if is_known else self._examine(attempt, outcome, judge))

    def _passes(self, original: Draft) -> bool:
        if (key := hash(render(original))) not in self._passing:
            self._passing[key] = self.judge.passes(original)
        return self._passing[key]

    def _examine(self, attempt: Attempt, outcome: Outcome, judge: Judge) -> Finding | None:
        finding = attempt.shrunk(outcome, judge, time.monotonic() + self.shrink_seconds)
        # The small one may lean on what earlier scenarios had left in the worker.
        candidates = [outcome] if finding.outcome is outcome else [finding.outcome, outcome]
        again = (judge(each.draft, fresh=True) for each in candidates)
        if not (confirmed := next((each for each in again if each.symptom == outcome.symptom), None)):
            return None
        finding.outcome = confirmed
        if attempt.seed is not None and self.judge(confirmed.draft).symptom != outcome.symptom:
            finding.seed = attempt.seed
        if self.tries_other_runtimes and judge.pool.setup.target.capabilities.runs_rocm:
            finding.history = history(confirmed, judge)
        return finding
