"""Gathers the problems of one file."""

from typing import NoReturn

from hipspec.diagnostics import InvalidCaseError, Location, Problem

MAX_PROBLEMS = 50


class Complaints(list[Problem]):
    def add(self, location: Location, message: str) -> None:
        """Advice takes time to find, so a file with no end of problems is not read to its end."""
        if len(self) >= MAX_PROBLEMS:
            self.refuse(location, f"checking stops after {MAX_PROBLEMS} problems in a file; fix the others first")
        self.append(Problem(location, message))

    def refuse(self, location: Location, message: str) -> NoReturn:
        """Stops at a problem past which the file cannot be read."""
        self.append(Problem(location, message))
        raise self.error()

    def error(self) -> InvalidCaseError:
        return InvalidCaseError(*sorted(dict.fromkeys(self), key=lambda problem: problem.location))
