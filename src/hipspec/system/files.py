"""Opens the files that users name. Every output of every command is written here."""

import contextlib
import errno
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple, TextIO

from hipspec.errors import UsageError

_DESCRIPTOR = re.compile(r"/dev/std(in|out|err)|/(dev|proc/\w+)/fd/\d+")
_HEAD_BYTES = 1 << 16


class Format(NamedTuple):
    """A kind of output, with the pattern by which the start of an earlier one is recognised."""

    name: str
    signature: bytes


NEW_FILE = Format("a file that may be replaced", rb"(?!)")


@dataclass(frozen=True)
class Output:
    """A file that is written whole or not at all, and replaces only an empty file or one of its own format."""

    path: Path
    format: Format

    def check(self, inputs: Iterable[str | Path] = ()) -> None:
        """Raises UsageError if writing would lose a file or cannot work. It makes the folder."""
        if self._is_stream():
            return
        real = Path(os.path.realpath(self.path))
        if any(os.path.realpath(file) == str(real) for file in inputs):
            raise UsageError(f"{self.path} is an input, and would be overwritten; name another file")
        with naming(self.path):
            real.parent.mkdir(parents=True, exist_ok=True)
            exists = os.path.lexists(real)
            if not os.access(real.parent, os.W_OK) or (exists and not (real.is_file() and os.access(real, os.W_OK))):
                raise UsageError(f"cannot write {self.path}: it must be a writable file in a writable folder")
            if exists and real.stat().st_size and not self.was_written():
                raise UsageError(
                    f"{self.path} is not {self.format.name}, so it is left as it is; remove it or name another file"
                )

    def was_written(self) -> bool:
        """Says whether the path holds an earlier output of this format."""
        if self._is_stream() or not os.path.isfile(self.path):
            return False
        with self.path.open("rb") as stream:
            return re.match(self.format.signature, stream.read(_HEAD_BYTES), re.DOTALL) is not None

    @contextlib.contextmanager
    def writing(self) -> Iterator[TextIO]:
        self.check()
        with naming(self.path), _open(self.path, "a") if self._is_stream() else replacing(self.path) as stream:
            yield stream

    def write(self, text: str) -> None:
        with self.writing() as stream:
            stream.write(text)

    def _is_stream(self) -> bool:
        special = os.path.exists(self.path) and not (os.path.isfile(self.path) or os.path.isdir(self.path))
        return special or _is_descriptor(self.path)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Writes a draft that takes the file's place once it is whole. Links to the file, and its mode, are kept."""
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".hipspec-{os.urandom(8).hex()}")
    try:
        with _open(draft, "x") as stream:
            with contextlib.suppress(OSError):
                shutil.copymode(real, draft)
            yield stream
        draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)


@contextlib.contextmanager
def naming(path: Path) -> Iterator[None]:
    """Names the file in an error, which the error of a full disk does not do by itself."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def open_input(path: str | Path) -> BinaryIO:
    """Refuses a named pipe, which would wait for a writer for ever. A shell's `<(...)` has one."""
    if Path(path).is_fifo() and not _is_descriptor(path):
        raise OSError(errno.EINVAL, "it is a named pipe, not a file", str(path))
    return open(path, "rb")


def normalised(path: str | Path) -> str:
    """Takes `..` out of a path without changing the file that it names, as it would after a link to a folder."""
    short = os.path.normpath(path)
    if ".." in Path(path).parts and os.path.realpath(short) != os.path.realpath(path):
        return os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
    return short


def _is_descriptor(path: str | Path) -> bool:
    return _DESCRIPTOR.fullmatch(os.path.abspath(path)) is not None


def _open(path: Path, mode: Literal["a", "x"]) -> TextIO:
    return path.open(mode, encoding="utf-8", errors="backslashreplace")
