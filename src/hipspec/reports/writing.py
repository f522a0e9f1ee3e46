"""The report files of one command. Whatever ends the command, none of them goes on showing an earlier run."""

import contextlib
import importlib
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from hipspec.errors import UsageError
from hipspec.events import Event, Finished
from hipspec.results import Note, Run, TargetInfo
from hipspec.system.files import Format, Output

_RESULTS = rb'\s*\{\s*"format":\s*\d+,\s*"target":'


class Report(NamedTuple):
    module: str  # in hipspec.reports, with `write(run, stream)`
    help: str
    format: Format


# By the name of the option.
REPORTS = {
    "json": Report("result_file", "write the result file", Format("a result file", _RESULTS)),
    "junit": Report(
        "junit", "write JUnit XML", Format("a JUnit report of hipspec", rb'<\?xml[^>]*>\s*<testsuites name="hipspec"')
    ),
    "html": Report(
        "page",
        "write one self-contained web page",
        Format("a page of hipspec", rb"<!DOCTYPE html>.{,500}<title>hipspec</title>"),
    ),
}
# In `merge --json 1.json 2.json`, the first file was meant as an input.
_MERGED = Format("the result file of a whole run", _RESULTS + rb'(?!.*?"shard":\s*\d+,\s*"shards":\s*(?!1\b)\d)')


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass
class Reports:
    """As a context, it puts the error that ends a command in the place of each earlier report."""

    paths: Mapping[str, Path]  # by the names in REPORTS
    command: tuple[str, ...] = ()
    merging: bool = False
    inputs: list[str | Path] = field(default_factory=list)
    _settled: bool = field(default=False, init=False)

    @classmethod
    def asked_for(
        cls, options: Mapping[str, Any], command: tuple[str, ...] = (), merging: Iterable[str] | None = None
    ) -> Self:
        """`merging` is the result files that the reports are made from, if they are."""
        paths = {name: Path(path) for name in REPORTS if (path := options.get(name))}
        return cls(paths, command, merging is not None, list(merging or ()))

    @property
    def shows_graphs(self) -> bool:
        return "html" in self.paths

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if error and not self._settled:
            self.withdraw(str(error) or "it was interrupted")

    def check(
        self, inputs: Iterable[str | os.PathLike[str]] = (), journal: str | os.PathLike[str] | None = None
    ) -> None:
        """Finds out before a long run that its results could not be written."""
        self.inputs += map(Path, inputs)
        paths = [*self.paths.values(), *filter(None, [journal])]
        if len(set(map(os.path.realpath, paths))) < len(paths):
            raise UsageError("two reports, or a report and the journal, cannot go to the same file")
        for name, path in self.paths.items():
            if path.suffix.lower() in (".yaml", ".yml"):
                raise UsageError(f"{path} is named like a case, so no report is written to it")
            self._output(name).check(self.inputs)

    def listen(self, event: Event) -> None:
        if isinstance(event, Finished):
            self._write_all(event.run)

    def _write_all(self, run: Run) -> None:
        """One report that cannot be written keeps its old file, and does not cost the others."""
        errors = []
        for name in self.paths:
            try:
                self._write(name, run)
            except UsageError as error:
                errors.append(str(error))
        self._settled = True
        if errors:
            raise UsageError("; ".join(errors))

    def withdraw(self, reason: str) -> None:
        """Replaces each earlier report by one that failed for this reason."""
        target, note = TargetInfo("none", "not opened", "", "", "", 0), Note("the run gave no results", reason)
        for name in self.paths:
            with contextlib.suppress(UsageError, OSError):
                if (output := self._output(name)).was_written():
                    output.check(self.inputs)
                    self._write(name, Run(target, (), notes=(note,), started=now(), command=self.command))

    def _output(self, name: str) -> Output:
        return Output(self.paths[name], _MERGED if self.merging and name == "json" else REPORTS[name].format)

    def _write(self, name: str, run: Run) -> None:
        with self._output(name).writing() as stream:
            importlib.import_module(f"hipspec.reports.{REPORTS[name].module}").write(run, stream)
