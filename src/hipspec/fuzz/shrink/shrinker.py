"""Holds a draft to the failure that it began with."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hipspec.diagnostics import InvalidCaseError
from hipspec.fuzz.shrink.drafts import Draft, Place, at, render, replaced, walk
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.fuzz.shrink.search import OutOfTimeError, check_time, definitions, prune, prune_steps, smallest


class Kept(dict[str, Any]):
    """A step that may not be removed. Edits copy it as a `Kept`, so it can be told from its neighbours."""


def keep(draft: Draft, place: Place) -> Draft:
    step = at(draft, place)
    marked: Draft = replaced(draft, place, step if isinstance(step, Kept) else Kept(step))
    return marked


class Shrinker:
    """`is_fair` says whether a draft still asks for the right thing, which its failure cannot show."""

    def __init__(
        self,
        failure: Outcome,
        judge: Judge,
        deadline: float,
        is_fair: Callable[[Draft], bool] = lambda draft: True,
        on_progress: Callable[[Outcome], None] = lambda outcome: None,
    ) -> None:
        self.best = failure
        self.finished = False
        self._failure = failure
        self._draft = keep(failure.draft, failure.place) if failure.place else failure.draft
        self._kept = _kept_steps(self._draft)
        self._judge = judge
        self._deadline = deadline
        self._is_fair = is_fair
        self._on_progress = on_progress
        self._verdicts = {render(failure.draft): True}

    def shrink(self) -> Outcome:
        with suppress(OutOfTimeError):
            # Each crash costs a new worker, so first try the one big leap to only what the failing step names.
            bare = prune_steps(self._draft, self._is_valid)
            bare = prune(bare, definitions(bare), self._is_valid)
            smallest(bare if self._accepts(bare) else self._draft, self._accepts)
            self.finished = True
        return self.best

    def remove(self, places: list[Place]) -> Outcome:
        """Changes nothing else."""
        with suppress(OutOfTimeError):
            if not self._accepts(prune(self._draft, places, self._is_valid)):
                prune(self._draft, places, self._accepts)
        return self.best

    def _accepts(self, draft: Draft) -> bool:
        check_time(self._deadline)
        if _kept_steps(draft) < self._kept:
            return False
        if (text := render(draft)) not in self._verdicts:
            self._verdicts[text] = False
            with suppress(InvalidCaseError):
                self._verdicts[text] = self._try(draft)
        return self._verdicts[text]

    def _try(self, draft: Draft) -> bool:
        outcome = self._judge(draft)
        same_step = isinstance(at(draft, outcome.place), Kept) if outcome.place else not self._failure.place
        if not same_step or outcome.symptom != self._failure.symptom or not self._is_fair(draft):
            return False
        self.best = outcome
        self._on_progress(outcome)
        return True

    def _is_valid(self, draft: Draft) -> bool:
        check_time(self._deadline)
        return _kept_steps(draft) >= self._kept and self._judge.load(draft) is not None


def _kept_steps(draft: Draft) -> int:
    return sum(isinstance(value, Kept) for _, value in walk(draft))
