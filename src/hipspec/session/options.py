"""The library's options. Each has the meaning of the command line's option of that name."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

if TYPE_CHECKING:
    from hipspec.events import Listener

StrPath = str | os.PathLike[str]


class TargetOptions(TypedDict, total=False):
    target: str
    arch: str | None
    rocm: StrPath | None
    launcher: str | Sequence[str]
    devices: Sequence[int]
    workers: int | None
    timeout: float
    isolate: bool


class SelectionOptions(TypedDict, total=False):
    keywords: str | Sequence[str]
    tags: str | Sequence[str]
    suite: bool


class LoopOptions(TypedDict, total=False):
    seed: int | None
    shuffle: bool
    repeat: int
    stop_early: bool
    trace: bool
    last_failed: bool
    baseline: StrPath | None
    no_xfail: bool
    shard: tuple[int, int]
    resume: bool
    journal: StrPath | None
    allow_all_skipped: bool


class RunOptions(SelectionOptions, LoopOptions, total=False):
    json: StrPath | None
    junit: StrPath | None
    html: StrPath | None
    on_event: "Listener | None"


class Options(TargetOptions, RunOptions, total=False):
    pass


def pick(kind: type, given: Mapping[str, object]) -> dict[str, Any]:
    """Gives those of the options that belong to one of the kinds above."""
    return {name: value for name, value in given.items() if name in kind.__annotations__}


def refuse_unknown(kind: type, given: Mapping[str, object]) -> None:
    """A misspelt option would otherwise be ignored."""
    from hipspec.diagnostics import did_you_mean

    for name in given.keys() - kind.__annotations__.keys():
        raise TypeError(f"unexpected option '{name}'{did_you_mean(name, kind.__annotations__)}")
