"""Runs drafts, and says how they failed."""

from dataclasses import dataclass
from pathlib import Path

from hipspec.cases import Scenario
from hipspec.diagnostics import InvalidCaseError, Location
from hipspec.document import Node, parse
from hipspec.errors import NoRuntimeError
from hipspec.fuzz.shrink.drafts import Draft, Place, at, op_of, render, step_places
from hipspec.language import load_text
from hipspec.pool.jobs import Job
from hipspec.pool.pool import Pool
from hipspec.results import Cause, Phase, Result, Status


@dataclass(frozen=True)
class Outcome:
    draft: Draft
    result: Result
    route: tuple[Place, ...]  # the step that failed, then those that hold or use it; none in set-up and teardown

    @property
    def place(self) -> Place | None:
        return self.route[0] if self.route else None

    @property
    def failed(self) -> bool:
        return self.result.status in (Status.FAIL, Status.CRASH, Status.TIMEOUT)

    @property
    def size(self) -> int:
        return len(step_places(self.draft))

    @property
    def symptom(self) -> tuple[str, ...]:
        """Gives the status and the cause, with the call and its code or else the op that failed."""
        result = self.result
        if result.call:
            where = f"{result.call.function} {result.call.code}"
        else:
            where = op_of(at(self.draft, self.place)) if self.place else str(result.phase)
        return result.status, str(result.cause), where


@dataclass(frozen=True)
class Judge:
    """Takes each draft as if it were saved as `file`."""

    pool: Pool
    file: Path
    seed: int | None = None

    def __call__(self, draft: Draft, fresh: bool = False) -> Outcome:
        """Raises InvalidCaseError."""
        text = render(draft)
        [scenario] = load_text(text, str(self.file)).scenarios
        result = self.pool.judge(Job(scenario, self.seed, fresh=fresh))
        if result.cause is Cause.NO_DEVICE:
            raise NoRuntimeError(result.message)
        in_step = result.locations and result.phase is not Phase.TEARDOWN
        return Outcome(draft, result, self._route(draft, text, result.locations) if in_step else ())

    def passes(self, draft: Draft) -> bool:
        try:
            return self(draft).result.status is Status.PASS
        except InvalidCaseError:
            return False

    def load(self, draft: Draft) -> Scenario | None:
        try:
            return load_text(render(draft), str(self.file)).scenarios[0]
        except InvalidCaseError:
            return None

    def _route(self, draft: Draft, text: str, locations: tuple[Location, ...]) -> tuple[Place, ...]:
        document = parse(text, str(self.file))
        places = {_node_at(document, place).location.line: place for place in step_places(draft)}
        return tuple(places[location.line] for location in locations if location.line in places)


def _node_at(node: Node, place: Place) -> Node:
    for key in place:
        node = node.items[key] if isinstance(key, int) else node.entries[key]
    return node
