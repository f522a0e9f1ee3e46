"""Why a compilation failed, read from the compiler's log."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

# clang writes `file:line:column: error: text`, NVRTC `file(line): error: text`.
_DIAGNOSTIC = re.compile(
    r"^(?P<file>\S.*?)(?::(?P<line>\d+):(?P<column>\d+)|\((?P<nvrtc_line>\d+)\)): "
    r"(?:fatal |catastrophic )?(?P<level>error|warning|note)(?: #[\w-]+)?: (?P<message>.*)$",
    re.MULTILINE,
)
_INCLUDED_FROM = re.compile(r"^In file included from (?P<file>.*):(?P<line>\d+):$", re.MULTILINE)


class CompilerUnusableError(Exception):
    """This compiler cannot build any kernel for this architecture. The message says why."""


class CompileError(Exception):
    """The sources are wrong. `file` is None for a fault with no place in them, such as an unknown kernel name."""

    other_inputs: tuple[str, ...] = ()  # as in `cache.CompilerOutput`

    def __init__(
        self, message: str, log: str = "", file: str | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(message, log, file, line, column)
        self.message = message
        self.log = log
        self.file = file
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}" if self.file else self.message


@dataclass(frozen=True)
class SourcePlace:
    file: str
    line: int
    column: int


def first_error(log: str, files: Collection[str]) -> tuple[str, SourcePlace | None]:
    """Gives the first error's text and its place in `files`: for an error in a header, the line that led to it."""
    diagnostics = list(_first_error_with_notes(log))
    if not diagnostics:
        unplaced = re.search(r"error\s*: (.*)", log)  # from the linker, or about an option
        return (unplaced[1] if unplaced else last_words(log) or "the compiler gave no reason"), None
    places = (
        SourcePlace(found["file"], int(found["line"] or found["nvrtc_line"]), int(found["column"] or 1))
        for found in diagnostics
        if found["file"] in files
    )
    includers = (
        SourcePlace(found["file"], int(found["line"]), 1)
        for found in reversed(list(_INCLUDED_FROM.finditer(log, 0, diagnostics[0].start())))
        if found["file"] in files
    )
    in_header = diagnostics[0]["file"].endswith((".h>", ".hpp>"))
    return diagnostics[0]["message"], next(places, None) or (next(includers, None) if in_header else None)


def last_words(output: str) -> str:
    return " ".join(output.strip().splitlines()[-3:])[-500:]


def _first_error_with_notes(log: str) -> Iterator[re.Match[str]]:
    started = False
    for diagnostic in _DIAGNOSTIC.finditer(log):
        if started and diagnostic["level"] != "note":
            return
        started = started or diagnostic["level"] == "error"
        if started:
            yield diagnostic
