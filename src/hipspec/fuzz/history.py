"""Tries a finding on the other pinned runtimes, to say whether it is new."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.fuzz.shrink.references import LATE_WORK, other_runtimes
from hipspec.results import Status


class Verdict(StrEnum):
    PASSES = "passes on"
    SAME = "fails alike on"
    OTHER = "fails in another way on"
    UNKNOWN = "could not be tried on"


@dataclass(frozen=True)
class BugHistory:
    runtime: str  # on which it was found
    verdicts: dict[str, Verdict]  # by version, newest first

    @property
    def is_new(self) -> bool | None:
        """Asks the newest earlier runtime that passes it or fails alike."""
        earlier = (each for version, each in self.verdicts.items() if _release(version) <= _release(self.runtime))
        return next((each is Verdict.PASSES for each in earlier if each in (Verdict.PASSES, Verdict.SAME)), None)

    def __str__(self) -> str:
        versions = {each: [version for version in self.verdicts if self.verdicts[version] is each] for each in Verdict}
        details = "; ".join(f"{verdict} {', '.join(those)}" for verdict, those in versions.items() if those)
        return {True: "NEW", False: "Not new", None: "Perhaps new"}[self.is_new] + f": {details}"


def history(failure: Outcome, judge: Judge) -> BugHistory:
    verdicts: dict[str, Verdict] = {}
    others = other_runtimes(judge.pool.setup, lambda version, _: verdicts.update({version: Verdict.UNKNOWN}))
    for version, pool in others:
        with pool:
            verdicts[version] = _verdict(failure, replace(judge, pool=pool))
    return BugHistory(judge.pool.info().runtime, verdicts)


def _verdict(failure: Outcome, judge: Judge) -> Verdict:
    """A lost wait may show under one order of work alone."""
    for seed in dict.fromkeys((judge.seed, None, LATE_WORK)):
        there = replace(judge, seed=seed)(failure.draft)
        if there.failed:
            return Verdict.SAME if there.symptom == failure.symptom else Verdict.OTHER
        if there.result.status is not Status.PASS:
            return Verdict.UNKNOWN
    return Verdict.PASSES


def _release(text: str) -> list[int]:
    """A runtime reports a build number in the place of its patch level."""
    return [int(number) for number in re.findall(r"\d+", text)[:2]]
