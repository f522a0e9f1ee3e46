"""The full account of one result, for the terminal and for JUnit."""

from collections.abc import Iterator

from hipspec.reports import traces
from hipspec.reports.console import Pieces
from hipspec.reports.excerpts import Sources, render
from hipspec.reports.text import facts, one_line, place, rerun_command, visible
from hipspec.results import Result, Run

_OUTPUT_LINES = 40


def explain(result: Result, run: Run, sources: Sources) -> Iterator[Pieces]:
    first, *more = result.message.splitlines() or [result.status.value]
    yield (one_line(f"{place(result)}: "), "bold"), (first, "red")
    for text in more:
        yield ((f"    {text}", "red"),)
    if result.locations:
        for line in sources.around_step(result.locations[0]):
            yield ((render(line), "bold" if line.marked else "dim"),)
    for location in result.locations[1:]:
        yield ((one_line(f"{location}: reached from here"), "dim"),)
    yield from _table([*facts(result), ("output", _shortened(result.output))])
    yield ("  rerun: ", "cyan"), (one_line(rerun_command(result, run)), "")


def explanation(result: Result, run: Run, sources: Sources) -> str:
    return visible("\n".join("".join(text for text, _ in line) for line in explain(result, run, sources)))


def trace_lines(result: Result) -> Iterator[Pieces]:
    rows = list(traces.rows(result))
    width = max(len(row.place) for row in rows)
    in_teardown = False
    for row in rows:
        if row.teardown and not in_teardown:
            in_teardown = True
            yield (("  teardown:", "dim"),)
        style = "dim" * row.teardown if row.code == "hipSuccess" else "yellow"
        margin = (">" if row.failing else " ", "bold red"), (f" {row.place:{width}} {row.time:>7}  ", "dim")
        yield *margin, (row.text, "bold red" if row.failing else style)


def _table(rows: list[tuple[str, str]]) -> Iterator[Pieces]:
    """Values line up, so that expected stands right above actual."""
    rows = [(one_line(label), value) for label, value in rows if value or label != "output"]
    width = min(max((len(label) for label, _ in rows), default=0), 24) + 1
    for label, value in rows:
        for index, text in enumerate(value.rstrip("\n").split("\n")):
            yield (f"  {'' if index else label + ':':{width}} ", "cyan"), (text, "")


def _shortened(output: str) -> str:
    lines = output.rstrip("\n").split("\n")
    if len(lines) <= _OUTPUT_LINES:
        return output
    half = _OUTPUT_LINES // 2
    return "\n".join([*lines[:half], f"[{len(lines) - _OUTPUT_LINES} more lines; --json has them]", *lines[-half:]])
