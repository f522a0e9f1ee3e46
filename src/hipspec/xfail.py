"""Known bugs: which failures an `xfail` covers. A worker and, after a crash, its supervisor judge alike."""

from dataclasses import replace
from typing import NamedTuple

from hipspec.diagnostics import Location
from hipspec.results import Result, Status

STATUSES = (Status.FAIL, Status.CRASH, Status.TIMEOUT)


class Mark(NamedTuple):
    """One entry of an `xfail`."""

    reason: str
    location: Location
    statuses: tuple[Status, ...] = (Status.FAIL,)
    codes: tuple[str, ...] = ()  # the wrong codes that the call may return; by default any failure is covered
    race: bool = False
    last_seen: tuple[int, ...] | None = None

    def covers(self, result: Result) -> bool:
        wrong_code = result.call.code if result.call else None
        code_fits = not self.codes or result.status is not Status.FAIL or wrong_code in self.codes
        return result.status in self.statuses and code_fits

    def describe(self) -> str:
        codes = f" with {' or '.join(self.codes)}" if self.codes else ""
        return " or ".join(status + codes * (status is Status.FAIL) for status in self.statuses)


Marks = tuple[Mark, ...]  # those that apply to one step


class Expectations(NamedTuple):
    """A scenario's marks at one moment."""

    version: tuple[int, ...] = ()  # the runtime's, to compare with `last_seen`
    covering: tuple[Marks, ...] = ()  # of the step under way, and of the steps around it
    passed: tuple[Marks, ...] = ()  # of steps that did not go wrong
    ahead: Marks = ()  # written above the steps, for a last step that has not begun

    def judge(self, result: Result) -> Result:
        """Turns what happened into the verdict."""
        if result.status in STATUSES:
            mark = next((mark for marks in self.covering for mark in marks if mark.covers(result)), None)
            if mark is None:
                return self._unexpected(result)
            result = replace(result, reason=mark.reason, race=mark.race).as_xfail(mark.reason)
        return self._after_passed_steps(result) if self.passed and result.status.ok else result

    def _unexpected(self, result: Result) -> Result:
        if self.covering:
            expected = (("xfail", f"{mark.location} expects {mark.describe()}") for mark in self.covering[-1])
            return replace(result, details=(*result.details, *expected))
        if self.ahead and result.locations:
            advice = (
                f"the xfail of line {self.ahead[0].location.line} stands for the last step; "
                f"if this is that bug, move it beside the step at {result.locations[0]}"
            )
            return replace(result, message=f"{result.message}\n{advice}")
        return result

    def _after_passed_steps(self, result: Result) -> Result:
        # A step in a loop may pass some turns before it meets its bug.
        absent = [marks for marks in self.passed if marks not in self.covering and not any(m.race for m in marks)]
        for mark in (mark for marks in absent for mark in marks):
            if mark.last_seen is None or self.version[: len(mark.last_seen)] <= mark.last_seen:
                message = f"passed despite its xfail: {mark.reason}"
                verdict = replace(result, status=Status.XPASS, message=message, locations=(mark.location,))
                line = mark.location.line if mark.location.file == result.file else None
                actual = result.without_xfail()  # a later step may have been skipped, or met its own known bug
                later = () if actual.status is Status.PASS else ((actual.status.value, actual.message), *actual.details)
                return replace(verdict, line=line, details=later)
        if absent and result.status is Status.PASS:
            result = replace(result, message="; ".join(_fixed(mark) for marks in absent for mark in marks))
        if result.status is Status.PASS and any(mark.race for marks in self.passed for mark in marks):
            return replace(result, race=True)
        return result


def _fixed(mark: Mark) -> str:
    return f"fixed since {'.'.join(map(str, mark.last_seen or ()))}: {mark.reason}"
