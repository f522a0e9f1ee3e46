"""The report as one web page, with no script."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from hipspec.reports.changes import wording
from hipspec.reports.changes.comparison import Comparison, Group, Kind
from hipspec.reports.text import one_line, visible
from hipspec.system.files import Format

FORMAT = Format("a page of `hipspec diff`", rb'<!DOCTYPE html>.{,500}<meta name="generator" content="hipspec diff">')
_CLASSES = {Kind.NEW_FAILURE: "bad", Kind.CHANGED: "warn", Kind.FIX: "good"}


def render(comparison: Comparison) -> str:
    return _page(wording.title(comparison), "\n".join(_body(comparison)))


def render_error(reason: str) -> str:
    return _page("No report", f'<p class="verdict bad">FAILED: {escape(visible(reason))}</p>')


def _page(title: str, body: str) -> str:
    template = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    before, after = template.split("BODY")
    return f"{before.replace('TITLE', escape(title))}{body}{after}"


def _body(comparison: Comparison) -> Iterator[str]:
    numbers = {group.changes[0].result.id: number for number, group in enumerate(comparison.groups, 1)}
    yield f'<p class="verdict {"good" if comparison.ok else "bad"}">{wording.verdict(comparison)}</p>'
    yield '<div class="overview"><section class="areas"><h2>Scenarios by area</h2>'
    yield from _table(comparison)
    yield "</section>"
    if worse := comparison.worse:
        yield f'<section id="worse"><h2>{wording.WORSE}</h2><ol>'
        for group in worse:
            link = f'<a href="#cause-{numbers[group.changes[0].result.id]}">{escape(wording.cause(group))}</a>'
            yield f"<li>{link} <small>{wording.size(group)}</small></li>"
        yield "</ol></section>"
    yield "</div>"
    yield from (f"<p><small>{label}: {escape(text)}</small></p>" for label, text in wording.runs(comparison))
    if comparison.problems:
        yield f'<h2 class="bad">{wording.PROBLEMS}</h2>'
        for note in comparison.problems:
            yield f"<p>{escape(one_line(note.message))}</p><pre>{escape(visible(note.output))}</pre>"
    for kind in Kind:
        if groups := comparison.of_kind(kind):
            yield f'<h2 id="{kind.name.lower()}" class="{_CLASSES.get(kind, "")}">{wording.heading(kind, groups)}</h2>'
            for group in groups:
                yield from _group(group, numbers[group.changes[0].result.id], comparison)


def _table(comparison: Comparison) -> Iterator[str]:
    yield f"<table><tr><th>{wording.HEADINGS[0]}<th>{wording.HEADINGS[1]}"
    for kind in wording.COLUMNS:
        yield f'<th><a href="#{kind.name.lower()}">{kind}</a>' if comparison.of_kind(kind) else f"<th>{kind}"
    for label, (scenarios, *counts) in wording.table(comparison):
        yield f'<tr><th scope="row">{escape(label)}<td>{scenarios}'
        for kind, count in zip(wording.COLUMNS, counts, strict=True):
            yield f'<td class="{_CLASSES.get(kind, "")}">{count or ""}'
    yield "</table>"


def _group(group: Group, number: int, comparison: Comparison) -> Iterator[str]:
    yield f'<details id="cause-{number}"{" open" * group.is_worse}>'
    yield f"<summary>{escape(wording.cause(group))} <small>{escape(wording.extent(group))}</small></summary><ul>"
    for index, change in enumerate(group.changes):
        yield f"<li><small>{escape(wording.statuses(change))}</small> {escape(one_line(change.result.id))}"
        if not index:
            facts = wording.evidence(group, comparison.new)
            yield f"<dl>{''.join(f'<dt>{escape(label)}<dd>{escape(text)}' for label, text in facts)}</dl>"
    yield "</ul></details>"
