"""The reasons for which any layer may give up."""


class NoRuntimeError(Exception):
    """The target cannot be used at all. The message names the cause and what to do."""


class UnsupportedError(Exception):
    """This runtime lacks a function, field or constant, so the scenario that needs it is skipped."""


class UsageError(Exception):
    """The command line, or a file that it names, makes no sense. The message says what to change."""


class CannotJudgeError(Exception):
    """A step makes no sense with the values that it met, so the scenario ends as `error`."""


class CheckFailedError(Exception):
    """The runtime did not do what the case says, so the scenario ends as `fail`."""

    def __init__(self, message: str, *details: tuple[str, str]) -> None:
        super().__init__(message)
        self.details = details
