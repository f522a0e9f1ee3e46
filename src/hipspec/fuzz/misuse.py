"""Takes a valid call of a passing scenario, spoils one argument, and requires only that the call returns."""

import itertools
import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hipspec.cases import Scenario
from hipspec.fuzz.changes import DESTROYED, Mutation, changes
from hipspec.fuzz.findings import Finding, Standing
from hipspec.fuzz.shrink.dependencies import waits_for_a_value
from hipspec.fuzz.shrink.drafts import Draft, Place, at, isolate, op_of, replaced, walk, without
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.fuzz.shrink.shrinker import Kept, Shrinker
from hipspec.hip import catalogue
from hipspec.hip.catalogue import docs
from hipspec.results import Status

_ANY_CODE = ["any", "hipSuccess"]
_HANDLE_ERRORS = {"hipErrorInvalidHandle", "hipErrorInvalidResourceHandle", "hipErrorContextIsDestroyed"}


class Spoilt(Kept):
    """The step with the changed argument."""


@dataclass(frozen=True, eq=False)
class _Call:
    """A step, in a draft that ends with it."""

    whole: Draft
    route: tuple[Place, ...]

    @property
    def place(self) -> Place:
        return self.route[-1]

    @cached_property
    def draft(self) -> Draft:
        cut = self.whole
        for place in self.route:
            cut = replaced(cut, place[:-1], at(cut, place[:-1])[: int(place[-1]) + 1])
        return without(cut, ("sections",)) if "sections" in cut and self.route[0][0] == "steps" else cut


@dataclass(frozen=True)
class Misuse:
    call: _Call
    change: Mutation
    seed = None

    @property
    def original(self) -> Draft:
        return self.call.draft

    @cached_property
    def draft(self) -> Draft:
        holder = self.call.place[:-1]
        *earlier, valid = at(self.call.draft, holder)
        spoilt = Spoilt(replaced(valid, self.change.place, self.change.value), expect_error=_ANY_CODE)
        changed: Draft = replaced(self.call.draft, holder, [*earlier, *self.change.before, spoilt])
        return changed

    def went_wrong(self, outcome: Outcome) -> bool:
        return outcome.result.status in (Status.CRASH, Status.TIMEOUT)

    def suspects(self, outcome: Outcome) -> frozenset[str]:
        return frozenset([self._title(outcome)])

    def shrunk(self, outcome: Outcome, judge: Judge, deadline: float) -> Finding:
        small = Shrinker(outcome, judge, deadline, self._is_fair(judge)).shrink()
        name = f"{self._function(outcome)} {self.change.argument} {self.change.fault}"
        return Finding(self._standing(outcome), name, self._title(outcome), self.suspects(outcome), small)

    def _is_fair(self, judge: Judge) -> Callable[[Outcome], bool]:
        """The change must stay the only misuse: with the argument put back, a smaller draft has to pass."""
        valid = at(self.call.draft, self.call.place)

        def passes_unchanged(outcome: Outcome) -> bool:
            draft = outcome.draft
            for place, step in walk(outcome.draft):
                if isinstance(step, Spoilt):
                    draft = replaced(draft, place, valid)
            return judge.passes(draft)

        return passes_unchanged

    def _function(self, outcome: Outcome) -> str:
        op, call = str(self.change.place[0]), outcome.result.call
        in_step = outcome.place and isinstance(at(outcome.draft, outcome.place), Spoilt)
        return call.function if call and in_step and op not in catalogue.functions else op

    def _title(self, outcome: Outcome) -> str:
        return f"{self._function(outcome)} returns when {self.change.argument} is {self.change.fault}"

    def _standing(self, outcome: Outcome) -> Standing:
        function = self._function(outcome)
        errors = set(docs.describe(function).errors if function in catalogue.functions else ())
        if self.change.how == DESTROYED and not errors & _HANDLE_ERRORS:
            return Standing.UNDEFINED
        return Standing.FINDING if errors else Standing.UNDOCUMENTED


def misuses(scenarios: Sequence[Scenario], kinds: Collection[str], folder: Path, seed: int) -> Iterator[Misuse]:
    """Goes in rounds, each of which tries every change to every argument once, in a scenario that it has not had."""
    rng = random.Random(seed)
    groups: dict[tuple[Place, str], list[Misuse]] = defaultdict(list)
    for scenario in _one_row_each(scenarios, rng):
        draft = isolate(scenario, folder)
        draft.pop("timeout", None)
        lists: list[Place] = [("steps",), ("sections", 0, "steps")] if scenario.section else [("steps",)]
        for route in (route for steps in lists for route in _routes(draft, steps)):
            call = _Call(draft, route)
            for change in changes(at(draft, call.place)):
                if change.how in kinds:
                    groups[change.place, change.how].append(Misuse(call, change))
    queues = [rng.sample(group, len(group)) for group in groups.values()]
    rng.shuffle(queues)
    return (misuse for turn in itertools.zip_longest(*queues) for misuse in turn if misuse)


def _one_row_each(scenarios: Sequence[Scenario], rng: random.Random) -> Iterator[Scenario]:
    for (case, _), rows in itertools.groupby(scenarios, lambda each: (each.case, id(each.section))):
        if not waits_for_a_value(case):
            yield rng.choice(list(rows))


def _routes(draft: Draft, steps: Place) -> Iterator[tuple[Place, ...]]:
    """Each step of this list that must succeed, after the loops and uses of blocks that lead to it."""
    for index, step in enumerate(at(draft, steps[:-1]).get("steps", ())):
        place, op = (*steps, index), op_of(step)
        if op in ("repeat", "use"):
            block = step[op] if isinstance(step[op], str) else step[op].get("block")
            inner = ("blocks", block, "steps") if block else (*place, op, "steps")
            yield from ((place, *route) for route in _routes(draft, inner))
        elif "expect_error" not in step:
            yield (place,)
