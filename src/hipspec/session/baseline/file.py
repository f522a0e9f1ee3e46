"""Reads and writes the YAML of a baseline."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import yaml

from hipspec.diagnostics import Location, did_you_mean
from hipspec.document import Complaints, Node, parse_literally, read_text
from hipspec.results import FAILURES, Cause, Status, Symptom

_MAX_BYTES = 256 << 20
_SHAPE = "write `ID: REASON`, or `ID: {status: fail, crash, timeout or error, reason: REASON}`"
_FIELDS = ("reason", "race", *Symptom._fields)
_CHOICES = {"status": FAILURES, "cause": tuple(Cause), "race": ("true", "false", "True", "False", "TRUE", "FALSE")}
_HEADING = "# Known failures, for `hipspec run --baseline`. `hipspec baseline` keeps reasons and comments.\n"


@dataclass(frozen=True)
class Entry:
    """One way in which a scenario is known to go wrong."""

    symptom: Symptom
    reason: str = ""
    race: bool = False
    location: Location | None = None


Entries = dict[str, tuple[Entry, ...]]  # by the scenario's id


def read(file: str) -> Entries:
    root, problems = parse_literally(read_text(file, _MAX_BYTES), file), Complaints()
    if root is None:
        return {}
    if not root.is_map:
        problems.refuse(root.location, f"a baseline is a map: {_SHAPE}")
    entries = {}
    for identifier, value in root.entries.items():
        location = root.keys[identifier].location
        if value.is_list and not (value.items and all(item.is_map for item in value.items)):
            problems.refuse(location, _SHAPE)
        entries[identifier] = tuple(_entry(item, location, problems) for item in value.listed())
    if problems:
        raise problems.error()
    return entries


def _entry(node: Node, location: Location, problems: Complaints) -> Entry:
    fields = {}
    for name, value in (node.entries if node.is_map else {"reason": node}).items():
        if name not in _FIELDS:
            problems.add(node.keys[name].location, f"an entry has no '{name:.60}'{did_you_mean(name, _FIELDS)}")
        elif value.is_map or value.is_list or not value.text.strip():
            problems.add(value.location, f"`{name}` takes a text; put quotes around one that has brackets or ': '")
        elif name in _CHOICES and value.text not in _CHOICES[name]:
            choices = dict.fromkeys(choice.lower() for choice in _CHOICES[name])
            problems.add(value.location, f"`{name}` is one of: {', '.join(choices)}")
        else:
            fields[name] = value.text
    if node.is_map and not node.entries.keys() & {"reason", "cause", "step", "call"}:
        problems.add(location, _SHAPE)
    status, reason, race = fields.pop("status", "fail"), fields.pop("reason", ""), fields.pop("race", "")
    return Entry(Symptom(Status(status), **fields), reason.strip(), race.lower() == "true", location)


def comments(file: str, entries: Entries) -> dict[str | None, list[str]]:
    """Gives the comments in and above each entry, and under None those that follow the last."""
    text = read_text(file, _MAX_BYTES)
    lines = text.split("\n")
    ends: dict[int, int] = defaultdict(int)  # for each line, the column at which its last token ends
    for token in yaml.scan(text, yaml.CBaseLoader):
        start, end = token.start_mark, token.end_mark
        if start and end and start.index < end.index:
            ends |= dict.fromkeys(range(start.line, end.line), sys.maxsize) | {end.line: end.column}
    begins = {each.location.line - 1: identifier for identifier, (each, *_) in entries.items() if each.location}
    found: dict[str | None, list[str]] = defaultdict(list)
    current = None
    for number, line in enumerate(lines):
        if number in begins:
            current = begins[number]
            found[current] += found.pop(None, [])
        if (rest := line[ends[number] :].strip()).startswith("#") and rest != _HEADING.strip():
            found[None if line.startswith("#") else current].append(rest)
    return found


def dump(entries: Entries, comments: Mapping[str | None, list[str]]) -> Iterator[str]:
    yield _HEADING
    for identifier, alternatives in entries.items():
        yield from (f"{comment}\n" for comment in comments.get(identifier, ()))
        key = _scalar(identifier)
        yield f"{key}:\n" if len(key.encode()) < 1000 else f"? {key}\n:\n"  # YAML's limit for a key without `?`
        first, others = ("  - ", "    ") if len(alternatives) > 1 else ("  ", "  ")
        for entry in alternatives:
            fields = {"reason": entry.reason} | entry.symptom._asdict()
            lines = [f"{name}: {_scalar(str(value))}" for name, value in fields.items() if value]
            lines += ["race: true"] * entry.race
            yield from (f"{others if index else first}{line}\n" for index, line in enumerate(lines))
    yield from (f"{comment}\n" for comment in comments.get(None, ()))


def _scalar(text: str) -> str:
    style = None if text.isprintable() else '"'
    line = yaml.dump([text], Dumper=yaml.CSafeDumper, default_style=style, allow_unicode=True, width=-1)
    return line.removeprefix("- ").removesuffix("\n")
