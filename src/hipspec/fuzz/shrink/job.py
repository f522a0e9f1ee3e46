"""Shrinks the first failing scenario of a selection into a file."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from hipspec.cases import Scenario
from hipspec.errors import NoRuntimeError, UsageError
from hipspec.fuzz.shrink.drafts import isolate, render
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.fuzz.shrink.references import ReferenceRuntime, other_runtimes
from hipspec.fuzz.shrink.shrinker import Shrinker
from hipspec.pool.jobs import Setup
from hipspec.pool.pool import Pool
from hipspec.reports.text import counted, describe_target
from hipspec.system.files import Format, Output

_HEADING = "# Written by hipspec shrink, which may replace this file while it has this line.\n"
_SMALL_CASE = Format("a case that shrink wrote", _HEADING.encode())


class NotShrunkError(Exception):
    """No scenario fails, or its failure does not repeat."""


@dataclass(frozen=True)
class Shrunk:
    outcome: Outcome
    finished: bool
    passes_on: str | None  # the name of the runtime on which it was seen to pass


@dataclass(frozen=True)
class ShrinkJob:
    pool: Pool
    output: Path
    seed: int | None
    seconds: float
    reference: Setup | bool  # true: look for one among the pinned runtimes
    say: Callable[[str], None]

    def run(self, scenarios: Sequence[Scenario]) -> Shrunk:
        if not self.output.parent.is_dir():
            raise UsageError(f"--output takes a file in a folder that exists, which {self.output} is not")
        Output(self.output, _SMALL_CASE).check(
            path for case in {each.case for each in scenarios} for path in case.inputs
        )
        judge = Judge(self.pool, self.output, self.seed)
        failure = self._first_failure(scenarios, judge)
        with ExitStack() as pools:
            reference = self._find_reference(failure, judge, pools)
            self._save(failure)
            small = self._shrunk(failure, judge, reference)
        if judge(small.outcome.draft, fresh=True).symptom != failure.symptom:
            self._save(failure)
            raise NotShrunkError("The small case does not fail in a fresh process; try again with --isolate")
        return small

    def _shrunk(self, failure: Outcome, judge: Judge, reference: ReferenceRuntime | None) -> Shrunk:
        deadline = time.monotonic() + self.seconds
        if reference:
            is_right = reference.passes if reference.other_bug else lambda outcome: True
            shrinker = Shrinker(failure, judge, deadline, reference.allows, self._save, is_right)
            if is_right(small := shrinker.shrink()):
                return Shrunk(small, shrinker.finished, reference.name)
        self.say("No runtime is known to pass it, so all that the failing step may depend on stays; see --passes-on")
        shrinker = Shrinker(failure, judge, deadline, on_progress=self._save)
        return Shrunk(shrinker.shrink_safely(), shrinker.finished, None)

    def _first_failure(self, scenarios: Sequence[Scenario], judge: Judge) -> Outcome:
        outcomes = (judge(isolate(scenario, self.output.parent)) for scenario in scenarios)
        failure = next((outcome for outcome in outcomes if outcome.failed), None)
        if failure is None:
            raise NotShrunkError(f"Nothing to shrink: no scenario fails on {describe_target(self.pool.info())}")
        self.say(f"{counted(failure.size, 'step')}, {failure.result.status}: {failure.result.message}")
        if judge(failure.draft, fresh=True).symptom != failure.symptom:
            raise NotShrunkError("Nothing to shrink: it does not fail in the same way twice")
        return failure

    def _find_reference(self, failure: Outcome, judge: Judge, pools: ExitStack) -> ReferenceRuntime | None:
        """One that passes the whole scenario comes before one on which it meets another bug."""
        second_best = None
        for name, pool in self._candidates():
            found = ReferenceRuntime.of(name, replace(judge, pool=pools.enter_context(pool)), failure)
            if found and not found.other_bug:
                self.say(f"It passes on {name}, and so must the small case")
                return found
            if found and not second_best:
                second_best = found
            else:
                pool.kill()
        if second_best:
            self.say(f"On {second_best.name} it fails in another way; looking for a small case that passes there")
        elif isinstance(self.reference, Setup):
            raise UsageError("the scenario does not pass on the runtime of --passes-on")
        return second_best

    def _candidates(self) -> Iterator[tuple[str, Pool]]:
        def skip(version: str, error: NoRuntimeError) -> None:
            self.say(f"Doing without ROCm {version}: {str(error).splitlines()[0]}")

        if isinstance(self.reference, Setup):
            yield "the runtime of --passes-on", Pool(self.reference)
        elif self.reference:
            yield from ((f"ROCm {version}", pool) for version, pool in other_runtimes(self.pool.setup, skip))

    def _save(self, outcome: Outcome) -> None:
        Output(self.output, _SMALL_CASE).write(_HEADING + render(outcome.draft, readable=True))
