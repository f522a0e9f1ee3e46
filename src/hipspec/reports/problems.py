"""Problems in case files, each as `path:line:column: message` with an excerpt."""

import sys
from collections.abc import Sequence

from rich.cells import cell_len

from hipspec.diagnostics import Problem
from hipspec.reports.console import Screen
from hipspec.reports.excerpts import Sources, render
from hipspec.reports.text import counted, one_line


def print_problems(problems: Sequence[Problem]) -> None:
    screen = Screen(sys.stderr)
    sources = Sources()
    for problem in problems:
        screen.line((one_line(f"{problem.location}: "), "bold"), (problem.message.replace("\n", "\n    "), "red"))
        lines, offset = sources.at_problem(problem.location)
        for line in lines:
            screen.line((render(line), "" if line.marked else "dim"))
        if lines:
            margin = len(render(lines[-1]._replace(text="")))
            screen.line(("| ".rjust(margin), "dim"), " " * cell_len(lines[-1].text[:offset]), ("^", "bold red"))
        screen.line()
    files = len({problem.location.file for problem in problems})
    screen.line((f"{counted(len(problems), 'problem')} in {counted(files, 'file')}", "bold red"))
