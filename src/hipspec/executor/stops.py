"""How a scenario ends before its last step."""

from dataclasses import dataclass

from hipspec.diagnostics import Location
from hipspec.errors import CannotJudgeError, CheckFailedError, UnsupportedError
from hipspec.hip.calls.caller import CallFailedError, CallRecord
from hipspec.results import Cause, Result, Status
from hipspec.xfail import Marks

VERDICTS = (CheckFailedError, CannotJudgeError, UnsupportedError)


class SkipError(UnsupportedError):
    """The case itself says that it cannot apply."""


class WrongCodeError(CheckFailedError):
    def __init__(self, call: CallRecord, wanted: str) -> None:
        message = f"{call.function} returned {call.code}, not {wanted}"
        super().__init__(message, ("expected", wanted), ("actual", str(call.code)))
        self.call = call


_CAUSES = {
    WrongCodeError: Cause.WRONG_CODE,
    CallFailedError: Cause.WRONG_CODE,
    CheckFailedError: Cause.CHECK,
    SkipError: Cause.SKIP,
    UnsupportedError: Cause.UNSUPPORTED,
}


@dataclass(eq=False)
class StoppedError(Exception):
    error: Exception  # one of `VERDICTS`
    locations: tuple[Location, ...]  # the step that met it, and then the steps around that one
    covering: tuple[Marks, ...] = ()
    given_cause: Cause | None = None  # where the error's class does not tell it
    judged: Result | None = None  # by the other process in which it happened
    fault: tuple[str, ...] = ()  # as in a result

    @property
    def cause(self) -> Cause:
        by_class = (cause for kind, cause in _CAUSES.items() if isinstance(self.error, kind))
        return self.given_cause or next(by_class, Cause.INVALID_STEP)

    @property
    def status(self) -> Status:
        if isinstance(self.error, UnsupportedError):
            return Status.SKIP
        return Status.FAIL if isinstance(self.error, CheckFailedError) else Status.ERROR
