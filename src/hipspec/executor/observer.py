"""What a scenario tells the process that runs it, so that a crash or a hang can be placed."""

from typing import NoReturn, Protocol

from hipspec.diagnostics import Location
from hipspec.results import Call, Phase, Result
from hipspec.xfail import Expectations


class Observer(Protocol):
    def enter(self, phase: Phase) -> None: ...
    def step(self, locations: tuple[Location, ...]) -> None: ...
    def expecting(self, expectations: Expectations) -> None: ...
    def calling(self, function: str | None) -> None: ...
    def traced(self, call: Call) -> None: ...

    def output(self) -> str:
        """Gives what the scenario has printed so far."""

    def judged(self, result: Result) -> None:
        """Takes a failure that stands even if the process then dies."""

    def abandon(self, result: Result) -> NoReturn:
        """Takes the result, and ends the process."""
