"""The full account of one result, for the terminal and for JUnit."""

from collections.abc import Iterator, Sequence

from hipspec.reports.excerpts import Sources, render
from hipspec.reports.text import describe_call, describe_seconds, facts, one_line, place, rerun_command, visible
from hipspec.results import Call, Result, Run

Pieces = tuple[tuple[str, str], ...]  # one line: each text with its style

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


def trace_lines(calls: Sequence[Call]) -> Iterator[Pieces]:
    for call in calls:
        time = describe_seconds(call.seconds) if call.code else ""
        style = "" if call.code == "hipSuccess" else "yellow" if call.code else "bold red"
        yield (f"  {call.line or '':>5} {time:>7}  ", "dim"), (one_line(describe_call(call)), style)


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
