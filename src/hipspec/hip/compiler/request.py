"""What to compile. The loader builds these, so this module imports nothing heavy."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

# These would read files behind the cache's back, so that an edit would go unnoticed.
UNTRACKED_OPTION = re.compile(
    r"@|--?(include|imacros|isystem|iquote|idirafter|iwithprefix|ivfsoverlay|pre-include|config|Xclang|Wp,"
    r"|(hip|rocm)-(device-lib|path)|fprofile-[a-z-]*use)"
)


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
    code_objects: tuple[Path, ...] = ()  # files that were compiled before, in place of sources
    platform_options: tuple[tuple[str, tuple[str, ...]], ...] = ()
    as_written: bool = False  # no header is included unasked, and none stands in for one that the compiler lacks

    def on(self, platform: str) -> "Request":
        own = dict(self.platform_options).get(platform, ())
        return replace(self, options=(*self.options, *own), platform_options=())
