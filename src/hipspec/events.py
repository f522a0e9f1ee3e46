"""What a run tells its listeners: `Started`, then each `Result` and `Note` as it comes, then `Finished`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from hipspec.results import Note, Result, Run, TargetInfo


@dataclass(frozen=True)
class Started:
    target: TargetInfo
    time: str  # in ISO 8601
    sizes: Mapping[str, int]  # the number of scenarios in each case
    seed: int | None
    resumed: Collection[Result] | None  # what the journal has kept, in a resumed run


@dataclass(frozen=True)
class Finished:
    run: Run


Event = Started | Result | Note | Finished
Listener = Callable[[Event], None]


def emit(event: Event, listeners: Sequence[Listener]) -> None:
    """Tells each listener in turn, even if one before it fails: a full disk must not cost the terminal's report."""
    if listeners:
        try:
            listeners[0](event)
        finally:
            emit(event, listeners[1:])
