"""Results on disk as they come: a killed run loses none, and a long one needs no memory for them."""

import contextlib
import fcntl
import json
import os
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Self

from hipspec.errors import UsageError
from hipspec.events import Event
from hipspec.reports.result_file import decode_note, decode_result, encode_note, encode_result
from hipspec.results import Note, Result
from hipspec.session.conditions import digest
from hipspec.system.files import naming
from hipspec.system.paths import cache

if TYPE_CHECKING:
    from hipspec.language import Scenario

_HEADING = b"hipspec journal 1\n"


def default_path(*command: object) -> Path:
    return cache("runs") / f"{digest(os.getcwd(), command)}.journal"


class Journal(Collection[Result]):
    """Iterates in the order of the scenarios.

    Each line is a digest and a JSON object. The digest covers the conditions of the run and the files of the case,
    so a resumed run keeps only the results that still hold. If an optional journal cannot be made, a temporary
    file stands in.
    """

    def __init__(
        self,
        path: Path,
        scenarios: Sequence["Scenario"],
        versions: Mapping[str, str],
        conditions: object,
        resume: bool,
        optional: bool = False,
    ) -> None:
        self.notes: list[Note] = []
        self._scenarios = scenarios
        self._conditions = digest(conditions)
        self._digests = {file: digest(self._conditions, version) for file, version in versions.items()}
        self._places: dict[str, tuple[int, int]] = {}
        self._path: Path | None = path
        try:
            self._file = self._open(path, resume)
        except OSError:
            if not optional:
                raise
            self._file = self._open_temporary()
        self._end = self._recover() if resume else 0
        self._file.truncate(self._end)
        if not self._end:
            self._write(_HEADING)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError):  # it tries a write again whose failure was reported
            self._file.close()

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, result: object) -> bool:
        return isinstance(result, Result) and result.id in self._places

    def __iter__(self) -> Iterator[Result]:
        for scenario in self._scenarios:
            if place := self._places.get(scenario.id):
                yield decode_result(json.loads(os.pread(self._file.fileno(), *place)))

    def missing(self) -> list["Scenario"]:
        return [scenario for scenario in self._scenarios if scenario.id not in self._places]

    def listen(self, event: Event) -> None:
        if isinstance(event, Result):
            self._places[event.id] = self._append(self._digests[event.file], encode_result(event))
        elif isinstance(event, Note):
            self.notes.append(event)
            self._append(self._conditions, encode_note(event))

    def discard(self) -> None:
        """A finished run leaves nothing to resume."""
        if self._path:
            with contextlib.suppress(OSError):
                self._path.unlink()

    def _open(self, path: Path, resume: bool) -> BinaryIO:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            raise UsageError(f"{path} cannot be a journal: it is not a plain file")
        file = path.open("a+b")
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            if resume:
                raise UsageError(f"the run that writes the journal {path} is still going") from None
            return self._open_temporary()  # the same command is running elsewhere, and keeps the journal
        if not _HEADING.startswith(os.pread(file.fileno(), len(_HEADING), 0)):
            file.close()
            raise UsageError(f"{path} is not a journal, so it is left as it is")
        return file

    def _open_temporary(self) -> BinaryIO:
        self._path = None
        return tempfile.TemporaryFile("a+b")

    def _recover(self) -> int:
        """Take up the results that still hold. Gives the end of the last whole line."""
        wanted = {scenario.id: self._digests[scenario.case.file] for scenario in self._scenarios}
        end = 0
        self._file.seek(0)
        for line in self._file:
            if not line.endswith(b"\n"):
                break
            end += len(line)
            stamp, _, body = line.decode(errors="replace").partition(" ")
            with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):  # a damaged result is run again
                record = json.loads(body)
                if stamp == self._conditions:
                    self.notes.append(decode_note(record))
                elif stamp == wanted[decode_result(record).id]:
                    self._places[record["id"]] = len(body), end - len(body)
        return end

    def _append(self, stamp: str, record: object) -> tuple[int, int]:
        body = json.dumps(record).encode() + b"\n"
        self._write(f"{stamp} ".encode() + body)
        return len(body), self._end - len(body)

    def _write(self, data: bytes) -> None:
        with naming(self._path or Path(tempfile.gettempdir())):
            self._end += self._file.write(data)
            self._file.flush()
