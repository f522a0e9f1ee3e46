"""Turns a request into one self-contained translation unit, which is both what is compiled and the cache's key."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from hipspec.hip.compiler import signatures
from hipspec.hip.compiler.diagnostics import CompileError, first_error
from hipspec.hip.compiler.request import UNTRACKED_OPTION, Request

INCLUDE = Path(__file__).resolve().with_name("include")

FindHeader = Callable[[str], Path | None]

# Run-time compilers come without a C or C++ library. These stand in for the parts of it that kernels use.
STANDARD_HEADERS = {
    name: INCLUDE / file
    for file, names in {
        "assert.h": "assert.h cassert",
        "stdint.h": "stdint.h cstdint stddef.h cstddef inttypes.h cinttypes",
        "limits.h": "limits.h climits float.h cfloat limits",
        "math.h": "math.h cmath",
        "stdlib.h": "stdlib.h cstdlib stdio.h cstdio string.h cstring stdbool.h time.h ctime",
        "type_traits.h": "type_traits utility",
        "algorithm.h": "algorithm",
        "array.h": "array",
        "new.h": "new",
    }.items()
    for name in names.split()
}

# HIP's own headers leave these out under hiprtc, and some use them all the same.
_HIP_PRELUDE = "".join(f'#include "{name}.h"\n' for name in ("array", "limits", "math", "stdlib"))

_INCLUDE_LINE = re.compile(
    r'^(?P<directive>[ \t]*#[ \t]*include[ \t]*)(?:"(?P<quoted>[^"\n]+)"|<(?P<angled>[^>\n]+)>|(?=[A-Za-z_]))', re.M
)
_HAS_INCLUDE = re.compile(r'__has_include[ \t]*\([ \t]*(?:"(?P<quoted>[^"\n]+)"|<(?P<angled>[^>\n]+)>)[ \t]*\)')


@dataclass(frozen=True)
class Unit:
    text: str
    headers: Mapping[str, str]  # text by name, for every file that `text` includes
    options: tuple[str, ...]
    kernels: tuple[str, ...]
    variables: tuple[str, ...]
    probes: tuple[str, ...]  # name expressions that describe each kernel and then each variable
    indents: Mapping[str, int]  # by name, for each of the author's files
    is_complete: bool  # no include line is left for the compiler to look up

    @property
    def names(self) -> tuple[str, ...]:
        """Every name expression that the toolchain must lower."""
        return (*self.kernels, *self.variables, *self.probes)

    def error(self, log: str) -> CompileError:
        """Gives the error that a failed compilation's log describes."""
        wanted = {signatures.label("kernel", name): f"kernel '{name}'" for name in self.kernels}
        wanted |= {signatures.label("variable", name): f"device variable '{name}'" for name in self.variables}
        message, place = first_error(log, {*self.indents, *wanted})
        if place is None:
            return CompileError(message, log)
        if place.file in wanted:
            return CompileError(f"the sources have no {wanted[place.file]}: {message}", log)
        return CompileError(message, log, place.file, place.line, place.column + self.indents[place.file])


def assemble(request: Request, find_header: FindHeader) -> Unit:
    """As with nvcc, the runtime's header needs no include line."""
    options, search_path = _split_options(request.options)
    includes = _Includes(find_header, search_path, request.as_written)
    kernels, variables = tuple(dict.fromkeys(request.kernels)), tuple(dict.fromkeys(request.variables))
    declarations, probes = signatures.probes(kernels, variables)
    prelude = f'#include "{signatures.HEADER.name}"' + "\n#include <hip/hip_runtime.h>" * (not request.as_written)
    parts = [includes.embed(prelude, INCLUDE, authors=False)]
    for source in request.sources:
        if "\0" in source.text:
            raise CompileError("the source has a NUL character", "", source.name, source.first_line, 1)
        embedded = includes.embed(source.text, source.folder, authors=True)
        parts.append(_placed(embedded, source.name, source.first_line))
    indents = dict.fromkeys(includes.authors_files, 0) | {source.name: source.indent for source in request.sources}
    text = "\n".join([*parts, declarations])
    return Unit(text, includes.texts, options, kernels, variables, probes, indents, includes.is_complete)


def _placed(text: str, file: str, line: int) -> str:
    quoted = file.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'#line {line} "{quoted}"\n' + text.removeprefix("\ufeff") + "\n"


def _split_options(given: tuple[str, ...]) -> tuple[tuple[str, ...], list[Path]]:
    """Gives the compiler's options, and apart from them the folders of `-I`."""
    options, search_path = [], []
    remaining = iter(given)
    for option in remaining:
        if UNTRACKED_OPTION.match(option):
            raise CompileError(f"the option '{option}' is not supported; use -I and an #include line")
        if option.startswith("-I"):
            search_path.append(Path(option[2:] or next(remaining, "")))
        else:
            options.append(option)
    return tuple(options), search_path


def _leaves_search_path(name: str) -> bool:
    return name.startswith("/") or ".." in name


class _Includes:
    """Reads included files and renames each, so that two folders can both have a `common.h`."""

    def __init__(self, find_header: FindHeader, search_path: list[Path], as_written: bool) -> None:
        self._as_written = as_written
        self._find_header = find_header
        self._search_path = search_path
        self._names: dict[Path, str] = {}
        self.texts: dict[str, str] = {}
        self.authors_files: list[str] = []
        self.is_complete = True

    def embed(self, text: str, folder: Path | None, *, authors: bool) -> str:
        text = _HAS_INCLUDE.sub(lambda test: self._answered(test, folder, authors), text)
        return _INCLUDE_LINE.sub(lambda line: self._renamed(line, folder, authors), text)

    def _answered(self, test: re.Match[str], folder: Path | None, authors: bool) -> str:
        if self._find(test, folder, authors):
            return "1"
        self.is_complete = False
        return "0" if _leaves_search_path(test["quoted"] or test["angled"]) else test[0]

    def _renamed(self, line: re.Match[str], folder: Path | None, authors: bool) -> str:
        name = line["quoted"] or line["angled"]
        if name is None:  # its file would be missing from the cache's key
            return "#error an included file must be named in quotes or angle brackets, not by a macro: "
        if found := self._find(line, folder, authors):
            return f'{line["directive"]}"{self._add(*found)}"'
        if _leaves_search_path(name):  # the compiler must not open a device or a pipe
            return f"#error {name!r} file not found"
        self.is_complete = False
        return line[0]  # the compiler finds it, or complains unless the line is switched off

    def _find(self, mention: re.Match[str], folder: Path | None, authors: bool) -> tuple[Path, bool] | None:
        """Gives the file that a name stands for, and whether it is one of the author's."""
        name = mention["quoted"] or mention["angled"]
        if folder and mention["quoted"] and os.path.isfile(folder / name):
            return (folder / name).resolve(), authors
        for candidate in [Path(name)] if name.startswith("/") else [place / name for place in self._search_path]:
            if os.path.isfile(candidate):
                return candidate.resolve(), True
        header = self._find_header(name)
        return (header.resolve(), False) if header and not (self._as_written and header.parent == INCLUDE) else None

    def _add(self, path: Path, authors: bool) -> str:
        if path not in self._names:
            self._names[path] = name = f"hipspec_{len(self._names)}.h"
            try:
                text = path.read_bytes().decode(errors="replace")
            except OSError as error:
                raise CompileError(f"cannot read the included file {path}: {error.strerror}") from error
            shown = str(path) if authors else f"<{path.name}>"
            is_hips = not authors and path.parent != INCLUDE
            prelude = self.embed(_HIP_PRELUDE, INCLUDE, authors=False) if is_hips and not self._as_written else ""
            self.texts[name] = prelude + _placed(self.embed(text, path.parent, authors=authors), shown, 1)
            if authors:
                self.authors_files.append(shown)
        return self._names[path]
