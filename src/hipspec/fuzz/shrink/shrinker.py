"""Holds a draft to the failure that it began with."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hipspec.cases import Scenario
from hipspec.diagnostics import InvalidCaseError
from hipspec.fuzz.shrink.captures import uncaptured
from hipspec.fuzz.shrink.dependencies import outermost, unrelated, unused, waits_for_a_value
from hipspec.fuzz.shrink.drafts import Draft, Place, at, render, replaced, walk
from hipspec.fuzz.shrink.inlining import markers
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.fuzz.shrink.search import (
    OutOfTimeError,
    all_without,
    check_time,
    definitions,
    fewest,
    flattest,
    prune,
    prune_steps,
    smallest,
)


class Kept(dict[str, Any]):
    """A step of which at least one copy must stay. Edits copy it as a `Kept`, so it can be told from its neighbours."""


def keep(draft: Draft, place: Place) -> Draft:
    step = at(draft, place)
    marked: Draft = replaced(draft, place, step if isinstance(step, Kept) else Kept(step))
    return marked


class Shrinker:
    """`is_fair` says whether a draft may still ask for the right thing, which its failure cannot show.

    The search goes through every fair draft, but the result must also be one that `is_right`.
    """

    def __init__(
        self,
        failure: Outcome,
        judge: Judge,
        deadline: float,
        is_fair: Callable[[Outcome], bool] = lambda outcome: True,
        on_progress: Callable[[Outcome], None] = lambda outcome: None,
        is_right: Callable[[Outcome], bool] = lambda outcome: True,
    ) -> None:
        self.best = failure
        self.finished = False
        self._failure = failure
        self._draft = keep(failure.draft, failure.place) if failure.place else failure.draft
        self._kept = set(map(type, _kept_steps(self._draft)))
        self._judge = judge
        self._deadline = deadline
        self._is_fair = is_fair
        self._is_right = is_right
        self._on_progress = on_progress
        self._outcomes: dict[str, Outcome | None] = {render(failure.draft): failure}

    def shrink(self) -> Outcome:
        """Makes any edit that `is_fair` allows."""
        with suppress(OutOfTimeError):
            flat = flattest(self._draft, self._accepts)
            if self._accepts(built := uncaptured(flat)):
                flat = built
            # Each crash costs a new worker, so first try the one big leap to only what the failing step names.
            bare = prune_steps(flat, self._is_valid)
            bare = prune(bare, definitions(bare), self._is_valid)
            if self._accepts(bare):
                self._finish(smallest(bare, self._accepts))
            else:
                # A step of a block may fail in several of its uses, and a later one may need less.
                for keep_late in (True, False) if len(_kept_steps(flat)) > 1 else (False,):
                    self._finish(smallest(flat, self._accepts, keep_late))
            self.finished = True
        return self.best

    def shrink_safely(self) -> Outcome:
        """Removes only what the failing step's expectation cannot depend on."""
        with suppress(OutOfTimeError):
            draft = self._without_unrelated(self._cut_short(flattest(self._draft, self._accepts)))
            while draft != (draft := prune(draft, unused(draft, self._scenario(draft)), self._accepts)):
                pass
            self._finish(draft)
            self.finished = True
        return self.best

    def remove(self, places: list[Place]) -> Outcome:
        """Changes nothing else."""
        with suppress(OutOfTimeError):
            bare = prune(self._draft, places, self._is_valid)
            self._finish(bare if self._accepts(bare) else prune(self._draft, places, self._accepts))
        return self.best

    def _cut_short(self, draft: Draft) -> Draft:
        """A later step may be what ends a kernel's or a stream's wait. A check starts none, so a run can tell."""
        scenario, route = self._scenario(draft), self._outcome(draft).route
        if not route:
            return draft
        steps = outermost(draft, scenario)
        failing, *later = list(steps)[list(steps).index(route[-1]) :]
        if scenario.case.program or waits_for_a_value(scenario.case):
            is_check = steps[failing].op.startswith("check")
            if not (is_check and self._judge.passes(replaced(all_without(draft, later), failing, {"let": {"_": 0}}))):
                return draft
        return cut if self._accepts(cut := all_without(draft, later)) else draft

    def _without_unrelated(self, draft: Draft) -> Draft:
        route = self._outcome(draft).route
        groups = unrelated(draft, self._scenario(draft), route[-1]) if route else []

        def keeping(kept: list[list[Place]]) -> Draft:
            return all_without(draft, (place for group in groups if group not in kept for place in group))

        return keeping(fewest(groups, lambda kept: self._accepts(keeping(kept))))

    def _finish(self, draft: Draft) -> None:
        plain = prune(draft, markers(draft), self._is_valid)
        self._offer(self._outcome(plain if self._accepts(plain) else draft), finished=True)

    def _offer(self, outcome: Outcome, finished: bool = False) -> None:
        """Inlining makes a draft longer at first. A finished one counts even so, since it is easier to read."""
        is_first = finished and self.best is self._failure
        if outcome is not self.best and (is_first or outcome.size <= self.best.size) and self._is_right(outcome):
            self.best = outcome
            self._on_progress(outcome)

    def _accepts(self, draft: Draft) -> bool:
        check_time(self._deadline)
        if not self._has_kept_steps(draft):
            return False
        if (text := render(draft)) not in self._outcomes:
            self._outcomes[text] = None
            with suppress(InvalidCaseError):
                self._outcomes[text] = self._try(draft)
        return self._outcomes[text] is not None

    def _try(self, draft: Draft) -> Outcome | None:
        outcome = self._judge(draft)
        same_step = isinstance(at(draft, outcome.place), Kept) if outcome.place else not self._failure.place
        if not same_step or outcome.symptom != self._failure.symptom or not self._is_fair(outcome):
            return None
        self._offer(outcome)
        return outcome

    def _outcome(self, accepted: Draft) -> Outcome:
        outcome = self._outcomes[render(accepted)]
        assert outcome
        return outcome

    def _scenario(self, valid: Draft) -> Scenario:
        scenario = self._judge.load(valid)
        assert scenario
        return scenario

    def _is_valid(self, draft: Draft) -> bool:
        check_time(self._deadline)
        return self._has_kept_steps(draft) and self._judge.load(draft) is not None

    def _has_kept_steps(self, draft: Draft) -> bool:
        return set(map(type, _kept_steps(draft))) >= self._kept


def _kept_steps(draft: Draft) -> list[Kept]:
    return [value for _, value in walk(draft) if isinstance(value, Kept)]
