"""A result's trace as rows, for the terminal and the page."""

import os
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from hipspec.reports.text import describe_call, describe_seconds, one_line
from hipspec.results import Call, Result, Status


class Row(NamedTuple):
    place: str
    time: str
    text: str
    code: str | None
    failing: bool
    teardown: bool


def rows(result: Result) -> Iterator[Row]:
    files = {call.file for call in result.trace}
    names = {file: os.path.basename(file) for file in files}
    if len(set(names.values())) < len(files):
        names = {file: file for file in files}
    failing = _failing(result)
    for index, call in enumerate(result.trace):
        place = f"{names[call.file]}:{call.line}".removeprefix(":") if call.line else ""
        time = describe_seconds(call.seconds) if call.code else ""
        text = f"[thread {call.thread}] " * bool(call.thread) + describe_call(call)
        yield Row(one_line(place), time, one_line(text), call.code, index in failing, call.teardown)


def _failing(result: Result) -> list[int]:
    """Gives the index of the call that failed or, for a check, those of the calls that its step made."""
    backward = list(enumerate(result.trace))[::-1]
    if result.call:
        return [index for index, call in backward if _is_same(call, result.call)][:1]
    if not result.locations or result.cause is None or result.status is Status.SKIP:
        return []
    file, line, _ = result.locations[0]
    steps = ((index, call) for index, call in backward if not call.teardown)
    return [index for index, _ in takewhile(lambda each: (each[1].file, each[1].line) == (file, line), steps)]


def _is_same(first: Call, second: Call) -> bool:
    """A call that returned is known by its duration, and one that did not by its thread."""
    same_thread = first.code is not None or first.thread == second.thread
    return same_thread and (first.function, first.code, first.seconds) == (second.function, second.code, second.seconds)
