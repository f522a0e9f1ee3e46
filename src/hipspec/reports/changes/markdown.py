"""The report as GitHub's Markdown, for a pull request or a job summary."""

import re
from collections.abc import Iterator

from hipspec.reports.changes import wording
from hipspec.reports.changes.comparison import Comparison, Group, Kind
from hipspec.reports.text import one_line
from hipspec.system.files import Format

_MARK = "<!-- hipspec diff -->"
FORMAT = Format("a Markdown report of `hipspec diff`", _MARK.encode())
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#@]|^[-+=]|(?<=^\d)[.)]")
_MOST_IDS = 10  # a comment on GitHub holds 65,536 characters


def render(comparison: Comparison) -> str:
    return "".join(f"{line}\n" for line in _lines(comparison))


def render_error(reason: str) -> str:
    return f"{_MARK}\n**FAILED: there is no report.** {_text(one_line(reason))}\n"


def _lines(comparison: Comparison) -> Iterator[str]:
    yield from (_MARK, f"## {_text(wording.title(comparison))}", "", f"**{wording.verdict(comparison)}**", "")
    yield f"| {' | '.join(wording.HEADINGS)} |"
    yield "|---|" + "--:|" * (len(wording.HEADINGS) - 1)
    for label, counts in wording.table(comparison):
        yield f"| {_text(label)} | {' | '.join(str(count or '') for count in counts)} |"
    if worse := comparison.worse:
        yield from ("", f"### {wording.WORSE}", "")
        for number, group in enumerate(worse, 1):
            yield f"{number}. **{_text(wording.cause(group).strip())}** ({_text(wording.extent(group))})"
    if comparison.problems:
        yield from ("", f"### {wording.PROBLEMS}")
        for note in comparison.problems:
            yield from ("", _text(one_line(note.message)), "")
            yield from (f"    {one_line(line)}" for line in note.output.splitlines())
    for kind in Kind:
        if groups := comparison.of_kind(kind):
            yield from ("", f"<details><summary>{wording.heading(kind, groups)}</summary>", "")
            for group in groups:
                yield from _group(group, comparison)
            yield from ("", "</details>")
    yield ""
    yield from (f"- {label}: {_text(text)}" for label, text in wording.runs(comparison))


def _group(group: Group, comparison: Comparison) -> Iterator[str]:
    if group.kind is Kind.KNOWN:
        yield f"- {_text(wording.cause(group))} ({_text(wording.extent(group))})"
        return
    yield f"- **{_text(wording.cause(group).strip())}**"
    for index, change in enumerate(group.changes[:_MOST_IDS]):
        yield f"  - {_text(wording.statuses(change))} {_code(one_line(change.result.id))}"
        for label, text in () if index else wording.evidence(group, comparison.new):
            yield f"    - {_text(label)}: {_code(text)}"
    if len(group.changes) > _MOST_IDS:
        yield f"  - and {len(group.changes) - _MOST_IDS} more"


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
