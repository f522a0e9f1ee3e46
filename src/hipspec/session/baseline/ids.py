"""Finds the case that an id in a baseline names, whatever the working directory and the spelling of its path."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from hipspec.language.loading import identity
from hipspec.system.paths import suite_root

_END_OF_FILE = re.compile(r"(?=::|\[|\Z)")


class CanonicalId(NamedTuple):
    """An id with the one spelling of its file that `identity` gives."""

    file: str
    rest: str


class Finder:
    """Looks for a relative path in each of some folders in turn."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._file = cache(self._find_file)

    @classmethod
    def for_baseline(cls, file: str, suite: bool) -> Self:
        return cls([*[suite_root()] * suite, *folders_around(file), Path()])

    def find(self, identifier: str) -> CanonicalId | None:
        ends = (mark.start() for mark in _END_OF_FILE.finditer(identifier))
        return next(
            (CanonicalId(file, identifier[end:]) for end in ends if (file := self._file(identifier[:end]))), None
        )

    def _find_file(self, path: str) -> str | None:
        return next((identity(folder / path) for folder in self._folders if os.path.isfile(folder / path)), None)


def folders_around(file: str) -> list[Path]:
    """Gives the file's own folder, and then those above it. A pipe has the working directory."""
    is_pipe = os.path.exists(file) and not os.path.isfile(file)
    return list(Path(os.path.realpath("pipe" if is_pipe else file)).parents)
