"""One self-contained web page. The results travel as JSON, and the script in page.js shows them as text."""

import json
import shlex
from pathlib import Path
from typing import TextIO

from hipspec.reports import traces
from hipspec.reports.areas import area_of_id
from hipspec.reports.excerpts import Sources
from hipspec.reports.pictures import svg
from hipspec.reports.text import (
    NOT_RUN,
    describe_counts,
    describe_seconds,
    describe_target,
    facts,
    place,
    rerun_command,
    visible,
    why_not_run,
)
from hipspec.results import Result, Run, Status

_MOST_NODES = 500


def write(run: Run, stream: TextIO) -> None:
    before, after = _read(".html").replace("STYLE", _read(".css")).replace("SCRIPT", _read(".js")).split("RUN_AS_JSON")
    summary = {
        "ok": run.ok,
        "counts": f"{describe_counts(run)} in {describe_seconds(run.seconds)}",
        "target": describe_target(run.target),
        "path": run.target.path,
        "started": visible(run.started),
        "command": visible(shlex.join(run.command)),
        "notes": [[visible(note.message), visible(note.output), note.ok] for note in run.notes],
    }
    sources = Sources(run)
    pictures: dict[str, int] = {}  # the rows of a matrix mostly share theirs
    stream.write(f'{before}{{"summary": {_embeddable(summary)}, "results": [')
    rows = (_row(result, run, sources, pictures) for result in run.results)
    why = {"status": NOT_RUN, "message": f"{why_not_run(run)}; the same command with --resume runs the rest"}
    stopped = ({"id": visible(each), "area": visible(area_of_id(each)), **why} for each in run.not_run)
    for index, row in enumerate(row for group in (rows, stopped) for row in group):
        stream.write(f"{',' if index else ''}\n{_embeddable(row)}")
    stream.write(f'], "pictures": {_embeddable(list(pictures))}}}{after}')


def _row(result: Result, run: Run, sources: Sources, pictures: dict[str, int]) -> dict[str, object]:
    small = [graph for graph in result.graphs if len(graph.nodes) <= _MOST_NODES]
    table = facts(result) + [("origin", origin) for origin in result.origin]
    table += [("reached from", str(location)) for location in result.locations[1:]]
    if len(small) < len(result.graphs):
        table.append(("not drawn", f"graphs of over {_MOST_NODES} nodes; `hipspec draw` shows them"))
    row: dict[str, object] = {
        "id": visible(result.id),
        "area": visible(result.area),
        "status": result.status,
        "ok": result.status.ok,
        "title": visible(result.title),
        "time": describe_seconds(result.seconds),
        "message": visible(result.message),
        "place": result.status is not Status.PASS and visible(place(result)),
        "excerpt": result.locations and sources.around_step(result.locations[0]),
        "facts": [(visible(label), visible(value)) for label, value in table],
        "output": visible(result.output),
        "trace": list(traces.rows(result)),
        "pictures": [(visible(graph.name), pictures.setdefault(svg.draw([graph]), len(pictures))) for graph in small],
        "rerun": visible(rerun_command(result, run)),
    }
    return {key: value for key, value in row.items() if value}


def _read(suffix: str) -> str:
    return Path(__file__).with_suffix(suffix).read_text(encoding="utf-8")


def _embeddable(value: object) -> str:
    """With no `<` in it, nothing can end the script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
