"""Runs drafts, and says how they failed."""

import re
from dataclasses import dataclass
from pathlib import Path

from hipspec.cases import Case
from hipspec.diagnostics import InvalidCaseError
from hipspec.document import Node, parse
from hipspec.errors import NoRuntimeError
from hipspec.fuzz.shrink.drafts import Draft, Place, at, op_of, render, step_places
from hipspec.language import load_text
from hipspec.pool.jobs import Job
from hipspec.pool.pool import Pool
from hipspec.results import Cause, Phase, Result, Status

_INCIDENTAL_DETAILS = ("at", "false in", "worker")
_NUMBER = re.compile(r"\b(0x[0-9a-f]+|\d+)\b")
_FIRST_VALUE = re.compile(r"[\w.+-]+|#")  # `#` begins the number of a handle that has no name


@dataclass(frozen=True)
class Outcome:
    draft: Draft
    result: Result
    place: Place | None  # of the step that failed; None in set-up and teardown

    @property
    def failed(self) -> bool:
        return self.result.status in (Status.FAIL, Status.CRASH, Status.TIMEOUT)

    @property
    def kind(self) -> tuple[str, ...]:
        """The call with its code or signal, or else the op that failed."""
        result = self.result
        if result.call or not self.place or result.status is not Status.FAIL:
            return result.status, _NUMBER.sub("N", result.message)
        return result.status, op_of(at(self.draft, self.place))

    @property
    def symptom(self) -> tuple[object, ...]:
        """All that is known of the failure, except what depends on sizes."""
        result = self.result
        values = [
            (_NUMBER.sub("N", label), _FIRST_VALUE.findall(value)[:1])
            for label, value in result.details
            if label not in _INCIDENTAL_DETAILS
        ]
        return *self.kind, _NUMBER.sub("N", result.message), values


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
        return Outcome(draft, result, self._step_at(draft, text, result.locations[0].line) if in_step else None)

    def passes(self, draft: Draft) -> bool:
        try:
            return self(draft).result.status is Status.PASS
        except InvalidCaseError:
            return False

    def load(self, draft: Draft) -> Case | None:
        try:
            return load_text(render(draft), str(self.file))
        except InvalidCaseError:
            return None

    def _step_at(self, draft: Draft, text: str, line: int) -> Place | None:
        document = parse(text, str(self.file))
        return next((place for place in step_places(draft) if _node_at(document, place).location.line == line), None)


def _node_at(node: Node, place: Place) -> Node:
    for key in place:
        node = node.items[key] if isinstance(key, int) else node.entries[key]
    return node
