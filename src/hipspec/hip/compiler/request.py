"""What to compile. The loader builds these, so this module imports nothing heavy."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Source:
    """A kernel file, or inline source that starts at `first_line` of the file `name`."""

    name: str
    text: str
    first_line: int = 1
    folder: Path | None = None  # where its quoted includes are looked for
    indent: int = 0  # the columns that stand before each line of `text` in the file


@dataclass(frozen=True)
class Request:
    """One translation unit, and the name expressions (`add<int>`) that the caller wants from it."""

    sources: tuple[Source, ...]
    kernels: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
