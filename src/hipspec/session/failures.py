"""The scenarios whose latest result was not ok, in this working directory and on this architecture and runtime."""

import contextlib
import json
import os

from hipspec.events import Event, Finished
from hipspec.results import Result, TargetInfo
from hipspec.session.conditions import digest
from hipspec.system.files import open_input, replacing
from hipspec.system.paths import cache


class Failures:
    """The list is a convenience, so a cache that is damaged or read-only never stops a run."""

    def __init__(self, target: TargetInfo, suite: bool) -> None:
        name = digest(os.getcwd(), suite, target.name, target.arch, target.runtime, target.path)
        self._path = cache("runs") / f"{name}.failures"
        self._known = self._read()
        self._failed: set[str] = set()
        self._recovered: set[str] = set()

    def __contains__(self, identifier: str) -> bool:
        return identifier in self._known

    def listen(self, event: Event) -> None:
        if isinstance(event, Finished):
            self._save()
        elif isinstance(event, Result) and not event.status.ok:
            self._failed.add(event.id)
        elif isinstance(event, Result) and event.id in self._known:
            self._recovered.add(event.id)

    def _save(self) -> None:
        if self._failed or self._recovered:
            with contextlib.suppress(OSError), replacing(self._path) as stream:
                # Read again, since another run may have ended meanwhile.
                json.dump(sorted(self._read() - self._recovered | self._failed), stream)

    def _read(self) -> set[str]:
        try:
            with open_input(self._path) as stream:
                return set(map(str, json.load(stream)))
        except (OSError, ValueError, TypeError, RecursionError):
            return set()
