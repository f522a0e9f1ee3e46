"""Workflow commands that make GitHub Actions show a failure at its line."""

import contextlib
import os
from collections.abc import Iterator

from hipspec.reports.text import facts, rerun_command, visible
from hipspec.results import Run

_IN_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_PROPERTY = str.maketrans({"%": "%25", "\n": "%0A", ":": "%3A", ",": "%2C"})


@contextlib.contextmanager
def muted(active: bool) -> Iterator[None]:
    """Keep the runner from taking a case's text, or a kernel's output, for commands."""
    token = os.urandom(16).hex()
    if active:
        print(f"::stop-commands::{token}")
    try:
        yield
    finally:
        if active:
            print(f"::{token}::")


def annotate(run: Run) -> None:
    for result in run.results:
        if not result.status.fine:
            lines = [result.message, *(f"{label}: {value}" for label, value in facts(result))]
            message = "\n".join([*lines, f"rerun: {rerun_command(result, run)}"])
            _error(message, file=result.file, line=str(result.line or 1), title=f"{result.status}: {result.id}")
    for note in run.notes:
        if not note.fine:
            _error(f"{note.message}\n{note.output}".rstrip(), title="hipspec")


def _error(message: str, **properties: str) -> None:
    listed = ",".join(f"{name}={visible(value).translate(_IN_PROPERTY)}" for name, value in properties.items())
    print(f"::error {listed}::{visible(message).translate(_IN_MESSAGE)}")
