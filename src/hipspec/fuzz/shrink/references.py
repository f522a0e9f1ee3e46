"""Other runtimes, which can say that a draft asks for the right thing. Its failure alone cannot show that."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from hipspec.errors import NoRuntimeError
from hipspec.fuzz.shrink.drafts import Draft, at, replaced
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.hip.runtimes import pins, store
from hipspec.hip.target import DEFAULT_TIMEOUT
from hipspec.pool.jobs import Setup
from hipspec.pool.pool import Pool
from hipspec.results import Cause, Status
from hipspec.session.setup import make_setup

LATE_WORK = 1  # under a seed the virtual GPU holds work back, so that a lost wait shows


def pinned_version(setup: Setup) -> str | None:
    """Names the pinned runtime that this is, if it runs on the virtual GPU with nothing in between."""
    if setup.launcher or not setup.target.capabilities.emulated:
        return None
    fetched = store.fetched()
    return next((version for version in pins.versions() if fetched.get(version) == setup.target.installation), None)


def other_runtimes(setup: Setup, on_error: Callable[[str, NoRuntimeError], None]) -> Iterator[tuple[str, Pool]]:
    """Opens each of the other pinned runtimes in turn, newest first. The caller closes the pool."""
    own, timeout = pinned_version(setup), min(setup.timeout, DEFAULT_TIMEOUT)
    for version in (version for version in pins.versions() if version != own):
        pool = None
        try:
            pool = Pool(make_setup("virtual", setup.target.arch, version, workers=1, timeout=timeout))
            pool.info()
        except NoRuntimeError as error:
            if pool:
                pool.kill()
            on_error(version, error)
        else:
            yield version, pool


@dataclass(frozen=True)
class ReferenceRuntime:
    """A runtime without the bug."""

    name: str
    judges: tuple[Judge, ...]  # one for each order of work
    other_bug: Cause | None  # of the original's failure there, if it does not pass

    @classmethod
    def of(cls, name: str, judge: Judge, failure: Outcome) -> "ReferenceRuntime | None":
        there = judge(_unconditional(failure))
        has_other_bug = there.failed and there.result.cause is not failure.result.cause
        if there.result.status is not Status.PASS and not has_other_bug:
            return None
        reference = cls(name, (judge,), there.result.cause)
        if judge.seed is None and judge.pool.setup.target.capabilities.emulated:
            stricter = replace(reference, judges=(judge, replace(judge, seed=LATE_WORK)))
            if has_other_bug or stricter.passes(failure):
                return stricter
        return reference

    def allows(self, failure: Outcome) -> bool:
        """On the way to a small case, a draft may still meet the other bug."""
        if not self.other_bug:
            return self.passes(failure)
        return self.judges[0](_unconditional(failure)).result.cause in (None, self.other_bug)

    def passes(self, failure: Outcome) -> bool:
        return all(judge.passes(_unconditional(failure)) for judge in self.judges)


def _unconditional(failure: Outcome) -> Draft:
    """A runtime that a `when` spares the failing step says nothing about it."""
    draft = failure.draft
    for place in failure.route:
        if "when" in at(draft, place):
            draft = replaced(draft, (*place, "when"), True)
    return draft
