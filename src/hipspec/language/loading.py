"""Finds the files of cases, and loads each."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from hipspec.cases import Case
from hipspec.diagnostics import InvalidCaseError, Problem
from hipspec.document import parse, read_text
from hipspec.language.blocks import BLOCKS_SUFFIXES, load_blocks
from hipspec.language.resolving import resolve
from hipspec.system.files import normalised


class Loaded(NamedTuple):
    cases: list[Case]
    problems: list[Problem]


def load(paths: Iterable[str]) -> Loaded:
    cases: list[Case] = []
    problems: list[Problem] = []
    for file in case_files(paths):
        try:
            if file.lower().endswith(BLOCKS_SUFFIXES):
                load_blocks(file)
            else:
                cases.append(load_text(read_text(file), file))
        except InvalidCaseError as error:
            problems += error.problems
    return Loaded(cases, list(dict.fromkeys(problems)))


def case_files(paths: Iterable[str]) -> list[str]:
    """Lists each file of cases or blocks once."""
    return [shown(file) for file in {identity(file): file for path in paths for file in _files(path, set())}.values()]


def identity(file: str | Path) -> str:
    """A link to a case is a case of its own, since its kernels and blocks are those beside the link."""
    folder, name = os.path.split(file)
    return os.path.join(os.path.realpath(folder), name)


def load_text(text: str, file: str) -> Case:
    """`file` names the case, and says where its kernels and blocks are looked for."""
    return resolve(parse(text, file), text)


def shown(file: str) -> str:
    """Ids must not depend on how a path was typed."""
    absolute, here = Path(os.path.abspath(normalised(file))), Path.cwd()
    return str(absolute.relative_to(here) if absolute.is_relative_to(here) else absolute)


def _files(path: str, visited: set[str]) -> Iterator[str]:
    """A folder that cannot be listed is given as a file, whose reading then says why."""
    try:
        entries = sorted(os.scandir(path), key=lambda entry: entry.name)
    except OSError:
        yield path
        return
    visited.add(os.path.realpath(path))
    for entry in entries:
        if entry.name.startswith("."):
            continue
        if not os.path.isdir(entry):
            yield from [entry.path] if entry.name.lower().endswith((".yaml", ".yml")) else []
        elif os.path.realpath(entry) not in visited:
            yield from _files(entry.path, visited)
