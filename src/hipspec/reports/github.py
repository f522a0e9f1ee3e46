"""Workflow commands that make GitHub Actions show a failure at its line."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from hipspec.reports.text import describe_outcome, describe_unreturned, facts, rerun_command, visible
from hipspec.results import Result, Run, Status
from hipspec.system.paths import suite_root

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
    noticed = set()  # the rows of a matrix mostly share a known bug
    for result in run.results:
        title = f"{result.status}: {result.id}"
        if not result.status.ok:
            lines = [result.message, *(f"{label}: {value}" for label, value in facts(result))]
            message = "\n".join([*lines, f"rerun: {rerun_command(result, run)}"])
            _command("error", message, **_place(result, run), title=title)
        elif result.status is not Status.SKIP and result.message:
            message = describe_outcome(result)
            if (result.file, result.line, message) not in noticed:
                noticed.add((result.file, result.line, message))
                _command(
                    "notice", f"{message}\n{describe_unreturned(result)}".rstrip(), **_place(result, run), title=title
                )
    for note in run.notes:
        if not note.ok:
            _command("error", f"{note.message}\n{note.output}".rstrip(), title="hipspec")


def _place(result: Result, run: Run) -> dict[str, str]:
    """GitHub looks for a file from the root of the workspace, and has none that lies outside."""
    file = (suite_root() if run.of_suite else Path.cwd()) / result.file
    file = Path(os.path.realpath(file.parent), file.name)
    workspace = os.path.realpath(os.environ.get("GITHUB_WORKSPACE", ""))
    if not file.is_relative_to(workspace):
        return {}
    return {"file": str(file.relative_to(workspace)), "line": str(result.line or 1)}


def _command(level: str, message: str, **properties: str) -> None:
    listed = ",".join(f"{name}={visible(value).translate(_IN_PROPERTY)}" for name, value in properties.items())
    print(f"::{level} {listed}::{visible(message).translate(_IN_MESSAGE)}")
