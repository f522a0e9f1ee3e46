"""Hands a generator's attempts to the testers, and groups and saves their findings."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hipspec.fuzz.findings import Attempt, Finding
from hipspec.fuzz.testers import Testers
from hipspec.fuzz.trials import Trial

_SECONDS_TO_WAIT = 1


@dataclass
class Campaign:
    testers: Testers
    folder: Path
    findings: list[Finding] = field(default_factory=list)
    statuses: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    unconfirmed: int = 0

    def run(self, attempts: Iterator[Attempt], count: float, deadline: float) -> Iterator[Finding | None]:
        """Gives each new finding, and None in between. Trials that are under way at the deadline are finished."""
        testers = self.testers
        while True:
            while testers.idle and self.statuses.total() + len(testers.busy) < count and time.monotonic() < deadline:
                if (attempt := next(attempts, None)) is None:
                    break
                testers.give(attempt, [finding.cause for finding in self.findings])
            if not testers.busy:
                return
            yield from map(self._record, testers.trials(_SECONDS_TO_WAIT))
            yield None

    def _record(self, trial: Trial) -> Finding | None:
        if trial.status:
            self.statuses[trial.status] += 1
        if trial.error:
            self.errors[trial.error] += 1
        if trial.suspects is None:
            return None
        # Two testers may have shrunk the same bug at once.
        suspects = trial.finding.cause if trial.finding else trial.suspects
        if known := next((finding for finding in self.findings if finding.cause <= suspects), None):
            known.times += 1
            return None
        if trial.finding:
            trial.finding.save(self.folder)
            self.findings.append(trial.finding)
        else:
            self.unconfirmed += 1
        return trial.finding
