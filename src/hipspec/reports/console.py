"""The rich console that all terminal output goes through."""

import os
import sys
from typing import TextIO

from rich.console import Console
from rich.text import Text

from hipspec.reports.text import visible
from hipspec.results import Status

Pieces = tuple[tuple[str, str], ...]  # one line: each text with its style

STYLES = {
    Status.PASS: "green",
    Status.SKIP: "yellow",
    Status.XFAIL: "yellow",
    Status.FAIL: "bold red",
    Status.XPASS: "bold red",
    Status.CRASH: "bold magenta",
    Status.TIMEOUT: "bold magenta",
    Status.ERROR: "bold red",
}


class Screen:
    """Prints lines made of pieces, each a text or a text with its style. Nothing is markup, and nothing is wrapped."""

    def __init__(self, stream: TextIO | None = None) -> None:
        plain = False if os.environ.get("NO_COLOR") else None
        self.console = Console(file=stream or sys.stdout, force_terminal=plain, soft_wrap=True)
        self.styled = self.console.is_terminal and not self.console.is_dumb_terminal

    def line(self, *pieces: str | tuple[str, str]) -> None:
        styled = [(piece, "") if isinstance(piece, str) else piece for piece in pieces]
        if self.styled:
            self.console.print(Text.assemble(*((visible(text), style) for text, style in styled)))
        else:  # a hundred times quicker than rendering
            print(visible("".join(text for text, _ in styled)), file=self.console.file, flush=True)
