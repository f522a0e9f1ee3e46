"""The scenarios whose latest result, in this working directory and on this target, was not fine."""

import json
import os

from hipspec.paths import cache
from hipspec.results import Result
from hipspec.supervisor.shards import digest


class Failures:
    def __init__(self, target: str) -> None:
        self._path = cache("runs") / f"{digest(os.getcwd(), target)}.failures"
        self._known = self._read()
        self._failed: set[str] = set()
        self._recovered: set[str] = set()

    def __contains__(self, identifier: str) -> bool:
        return identifier in self._known

    def update(self, result: Result) -> None:
        if not result.status.fine:
            self._failed.add(result.id)
        elif result.id in self._known:
            self._recovered.add(result.id)

    def save(self) -> None:
        if self._failed or self._recovered:
            draft = self._path.with_suffix(f".{os.getpid()}")
            # Read again, since another run may have ended meanwhile.
            draft.write_text(json.dumps(sorted(self._read() - self._recovered | self._failed)))
            draft.replace(self._path)

    def _read(self) -> set[str]:
        try:
            return set(json.loads(self._path.read_text()))
        except (FileNotFoundError, ValueError):
            return set()
