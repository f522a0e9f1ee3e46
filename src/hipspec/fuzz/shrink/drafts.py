"""A case of one scenario as plain data, which can be edited and written as YAML. An edit gives a new draft."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from hipspec.cases import Scenario
from hipspec.document import parse, read_text
from hipspec.executor.builtins import NAME_A_FILE
from hipspec.language.blocks import load_blocks
from hipspec.language.steps import MODIFIERS

Draft = dict[str, Any]
Place = tuple[str | int, ...]  # the keys and indices that lead to a value

_LEFT_OUT = ("origin", "tags", "xfail", "include", "sections")
# Source comes early, since a change in its line numbers costs a compile.
_ORDER = (
    "title",
    "name",
    "source",
    "kernels",
    "compiler",
    "timeout",
    "allow_races",
    "matrix",
    "env",
    "let",
    "skip",
    "buffers",
    "blocks",
    "steps",
)
_WIDTH = 110
_NAMED_FILE = re.compile(rf"""\b({"|".join(NAME_A_FILE)})\(\s*(['"])(.*?)\2\s*\)""")


def isolate(scenario: Scenario, folder: Path) -> Draft:
    """Gives the scenario alone and without `xfail`, for a file in `folder`. It keeps its name, which seeds `random`."""
    file = scenario.case.inputs[0]
    document = parse(read_text(str(file)), str(file))
    draft = _part(document.data, scenario)
    if scenario.section:
        sections = document.entries["sections"].items
        section = next(each for each in sections if each.entries["name"].text == scenario.section.name)
        draft["sections"] = [_part(section.data, scenario)]
    for item in document.entries["include"].listed() if "include" in document.entries else ():
        draft["blocks"] = draft.get("blocks", {}) | load_blocks(str(file.parent / item.text)).data.get("blocks", {})
    if "kernels" in draft:
        names = [item.text for item in document.entries["kernels"].listed()]
        beside = {name: file.parent / name for name in names if (file.parent / name).is_file()}
        draft["kernels"] = [_moved(beside[name], folder) if name in beside else name for name in names]
    for place, value in walk(draft):
        if isinstance(value, str) and place[0] not in ("title", "source") and _NAMED_FILE.search(value):
            moved = _NAMED_FILE.sub(lambda call: f"{call[1]}({_moved(file.parent / call[3], folder)!r})", value)
            draft = replaced(draft, place, moved)
    for place in step_places(draft):
        if "xfail" in at(draft, place):
            draft = without(draft, (*place, "xfail"))
    return draft


def _moved(file: Path, folder: Path) -> str:
    return os.path.relpath(file.resolve(), folder.resolve())


def _part(given: Draft, scenario: Scenario) -> Draft:
    part = {key: value for key, value in given.items() if key not in _LEFT_OUT}
    if "matrix" in part:
        part["matrix"] = {name: [_chosen(name, values, scenario)] for name, values in part["matrix"].items()}
    return part


def _chosen(name: str, values: Any, scenario: Scenario) -> Any:
    if not isinstance(values, list):
        return scenario.row[name].value
    siblings = (each for each in scenario.case.scenarios if each.section is scenario.section)
    return values[list(dict.fromkeys(each.row[name].label for each in siblings)).index(scenario.row[name].label)]


def at(data: Any, place: Place) -> Any:
    for key in place:
        data = data[key]
    return data


def replaced(data: Any, place: Place, value: Any) -> Any:
    if not place:
        return value
    copy = type(data)(data)
    copy[place[0]] = replaced(data[place[0]], place[1:], value) if place[1:] else value
    return copy


def without(data: Any, place: Place) -> Any:
    """A list or map that this leaves empty goes too, and so does a step that is left with no steps of its own."""
    holder = at(data, place[:-1])
    if len(place) > 1 and (
        len(holder) == 1 or (place[-1] == "steps" and place[-2] in ("repeat", "threads", "process"))
    ):
        return without(data, place[:-1])
    rest = type(holder)(holder)
    del rest[place[-1]]
    return replaced(data, place[:-1], rest)


def walk(data: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Every value, in the order of the file."""
    yield place, data
    items = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, item in items:
        yield from walk(item, (*place, key))


def is_step(place: Place) -> bool:
    return len(place) > 1 and place[-2] == "steps" and isinstance(place[-1], int)


def step_places(draft: Draft) -> list[Place]:
    return [place for place, _ in walk(draft) if is_step(place)]


def listed(part: Draft, key: str) -> list[Any]:
    value = part.get(key, [])
    return value if isinstance(value, list) else [value]


def op_of(step: Draft) -> str:
    return next(key for key in step if key not in MODIFIERS)


def render(draft: Draft, readable: bool = False) -> str:
    """Only the slow dumper can indent lists as people do."""
    keys = dict.fromkeys(("title", *(key for key in draft if key not in (*_ORDER, "sections")), *_ORDER, "sections"))
    ordered = {key: draft[key] for key in keys if key in draft}
    dumper = _Indenting if readable else yaml.CSafeDumper
    return str(yaml.serialize(_node(ordered, ()), Dumper=dumper, width=_WIDTH + 30, allow_unicode=True))


class _Indenting(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _node(data: Any, place: Place) -> yaml.Node:
    """Each step, buffer and name gets a line of its own, and so does each entry of a map that would not fit on one."""
    if not isinstance(data, dict | list | tuple):
        scalar = yaml.representer.SafeRepresenter().represent_data(data)
        if isinstance(data, str) and "\n" in data:
            return yaml.ScalarNode(scalar.tag, data, style="|")
        if isinstance(data, str) and "'" in data and re.search(r"[,\[\]]", data):  # single quotes would be doubled
            return yaml.ScalarNode(scalar.tag, data, style='"')
        if isinstance(data, str) and place[-2:-1] == ("env",) and not data.isidentifier():  # it may hold a name
            return yaml.ScalarNode(scalar.tag, data, style='"')
        return scalar
    is_table = place[-1:] in (("buffers",), ("let",), ("matrix",)) and not is_step(place[:-1])
    flow = not (is_table or not place or is_step(place) or place[-1] == "steps" or _needs_lines(data))
    if isinstance(data, dict):
        flow = flow and len(str(data).replace("'", "")) < _WIDTH
        entries = [(_node(key, place), _node(item, (*place, key))) for key, item in data.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", entries, flow_style=flow)
    items = [_node(item, (*place, index)) for index, item in enumerate(data)]
    return yaml.SequenceNode("tag:yaml.org,2002:seq", items, flow_style=flow)


def _needs_lines(data: Any) -> bool:
    """Tells whether it holds steps or a text of several lines."""
    if isinstance(data, dict):
        return "steps" in data or "\n" in str(data.get("text")) or any(map(_needs_lines, data.values()))
    return isinstance(data, list) and any(map(_needs_lines, data))
