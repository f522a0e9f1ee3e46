"""The reasons for which any layer may give up."""


class NoRuntimeError(Exception):
    """The target cannot be used at all. The message names the cause and what to do."""


class UnsupportedError(Exception):
    """This runtime lacks a function, field or constant, so the scenario that needs it is skipped."""
