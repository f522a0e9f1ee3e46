"""What a generator offers, and what comes of a scenario that goes wrong."""

import itertools
import os
import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from hipspec.fuzz.history import BugHistory
from hipspec.fuzz.shrink.drafts import Draft, render
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.system.files import NEW_FILE, Output

_LONGEST_NAME = 100


class Standing(StrEnum):
    """Also the start of the saved file's name."""

    FINDING = "finding"
    UNDEFINED = "undefined"
    UNDOCUMENTED = "undocumented"


@dataclass
class Finding:
    standing: Standing
    name: str  # for its file
    title: str
    cause: frozenset[str]
    outcome: Outcome
    seed: int | None = None  # that the virtual GPU needs to show it
    history: BugHistory | None = None
    file: Path | None = None
    times: int = 1

    @property
    def is_new(self) -> bool:
        return bool(self.history and self.history.is_new)

    def save(self, folder: Path) -> None:
        """Replaces no file."""
        remarks = [f"# {self.history}\n"] if self.history else []
        remarks += [] if self.seed is None else [f"# Run it with --seed {self.seed}\n"]
        text = "".join(remarks) + render(self.outcome.draft | {"title": self.title}, readable=True)
        stem = re.sub(r"\W+", "_", f"{self.standing} {self.name}")[:_LONGEST_NAME].strip("_")
        for number in itertools.count(1):
            self.file = folder / (f"{stem}_{number}.yaml" if number > 1 else f"{stem}.yaml")
            if not os.path.lexists(self.file):
                Output(self.file, NEW_FILE).write(text)
                return
            if self.file.is_file() and self.file.read_bytes() == text.encode():
                return


class Attempt(Protocol):
    """One generated scenario. It is pickled on its way to the process that tries it."""

    @property
    def draft(self) -> Draft: ...
    @property
    def seed(self) -> int | None: ...
    @property
    def original(self) -> Draft | None:
        """Gives what it was made from, which must pass for the attempt to count."""

    def went_wrong(self, outcome: Outcome) -> bool: ...
    def suspects(self, outcome: Outcome) -> frozenset[str]:
        """Gives all that may have caused it. An earlier finding explains it if its cause is among these."""

    def shrunk(self, outcome: Outcome, judge: Judge, deadline: float) -> Finding: ...
