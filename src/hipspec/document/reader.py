"""Builds nodes from the events of PyYAML's C parser, and refuses what other loaders pass over in silence."""

import codecs
import re
from typing import Any, NoReturn

import yaml

from hipspec.diagnostics import InvalidCaseError, Location, Problem
from hipspec.document.node import Node
from hipspec.document.scalars import BadScalarError, read_plain

MAX_BYTES = 4 << 20
MAX_NODES = 400_000
MAX_DEPTH = 64
_MERGE = "<<"
_QUOTE = "inside {...} or [...], put quotes around a value that has commas or brackets"


def read_text(file: str) -> str:
    """UTF-8, or UTF-16 with its byte order mark, as YAML has it."""
    try:
        with open(file, "rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        _refuse(Location(file, 1, 1), f"cannot read it: {error.strerror}")
    if len(data) > MAX_BYTES:
        _refuse(Location(file, 1, 1), f"the file is past the limit of {MAX_BYTES >> 20} MiB")
    try:
        text = data.decode("utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except UnicodeDecodeError as error:
        _refuse(_place(file, data[: error.start].decode("latin-1")), "this is not UTF-8; save the file as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(file: str) -> list[str]:
    return read_text(file).removesuffix("\n").split("\n")


def parse(text: str, file: str) -> Node:
    if stray := yaml.reader.Reader.NON_PRINTABLE.search(text):
        advice = "; save the file as UTF-8" if stray[0] == "\0" else ""
        _refuse(_place(file, text[: stray.start()]), f"YAML does not allow the character {stray[0]!r}{advice}")
    builder = _Builder(file, text)
    try:
        node = builder.document()
    except yaml.MarkedYAMLError as error:
        _refuse(*_syntax_problem(error, text, file))
    if builder.problems:
        raise InvalidCaseError(*builder.problems)
    return node


class _Builder:
    def __init__(self, file: str, text: str) -> None:
        self.problems: list[Problem] = []
        self._file = file
        self._next = yaml.CSafeLoader(text).get_event
        self._anchors: dict[str, Node] = {}
        self._count = 0

    def document(self) -> Node:
        self._next()
        if type(self._next()) is yaml.StreamEndEvent:
            _refuse(Location(self._file, 1, 1), "the file is empty")
        node = self._value(self._node(self._next(), 0, False), "the file is empty")
        self._next()
        if type(event := self._next()) is not yaml.StreamEndEvent:
            _refuse(Node(self._file, event.start_mark).location, "a file holds one case, and a second one begins here")
        return node

    def _node(self, event: Any, depth: int, in_flow: bool) -> Node:
        node, kind, before = Node(self._file, event.start_mark), type(event), self._count
        if kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                _refuse(node.location, f"no anchor '{event.anchor:.40}' is complete before this alias")
            self._grow(node, self._anchors[event.anchor].size)
            return self._anchors[event.anchor]
        self._grow(node, 1)
        if event.tag:
            self._complain(node, f"YAML tags such as {event.tag:.40} are not used; for negation, write `not`")
        if kind is yaml.ScalarEvent:
            self._scalar(node, event, in_flow)
        elif depth >= MAX_DEPTH:
            _refuse(node.location, f"this is nested past the limit of {MAX_DEPTH} levels")
        elif kind is yaml.SequenceStartEvent:
            self._sequence(node, depth + 1, bool(event.flow_style))
        else:
            self._mapping(node, depth + 1, bool(event.flow_style))
        if event.anchor:
            node.size = self._count - before
            self._anchors[event.anchor] = node
            if _depth(node.data) > MAX_DEPTH:
                _refuse(node.location, f"with its aliases, this is nested past the limit of {MAX_DEPTH} levels")
        return node

    def _grow(self, node: Node, count: int) -> None:
        self._count += count
        if self._count > MAX_NODES:
            _refuse(node.location, f"with its aliases expanded, the file is past the limit of {MAX_NODES} values")

    def _scalar(self, node: Node, event: Any, in_flow: bool) -> None:
        node.data = node.text = text = event.value
        node.style = event.style or ""
        if event.style:
            return
        if in_flow and text.count("(") > text.count(")"):
            _refuse(node.location, f"YAML read only {text!r:.60} here: {_QUOTE}")
        try:
            node.data = read_plain(text)
        except BadScalarError as error:
            self._complain(node, str(error))

    def _sequence(self, node: Node, depth: int, in_flow: bool) -> None:
        node.items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            node.items.append(self._value(self._node(event, depth, in_flow), "this item is empty"))
        node.data = [item.data for item in node.items]

    def _mapping(self, node: Node, depth: int, in_flow: bool) -> None:
        node.entries, node.keys = entries, keys = {}, {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, value = self._node(event, depth, in_flow), self._node(self._next(), depth, in_flow)
            if key.is_list or key.is_map:
                _refuse(key.location, "a key is a plain word; expressions take no braces")
            name = key.text
            if name in keys:
                first = keys[name].location.line
                self._complain(key, f"'{name:.60}' is given twice, on line {first} and here; is a dash missing?")
            elif value.data is None and in_flow and entries and not value.text:
                last, read = next(reversed(entries.items()))
                self._complain(key, f"YAML read {last}: {read.data!r:.60}, and then {name!r:.60} alone: {_QUOTE}")
            else:
                self._value(value, f"'{name:.60}' has no value", key)
            entries[name], keys[name] = value, key
        if _MERGE in entries:
            self._merge(node, entries.pop(_MERGE), keys.pop(_MERGE))
        node.data = {name: value.data for name, value in entries.items()}

    def _merge(self, node: Node, sources: Node, key: Node) -> None:
        for source in sources.listed():
            if not source.is_map:
                _refuse(key.location, "<< takes a map, or a list of maps")
            node.entries, node.keys = source.entries | node.entries, source.keys | node.keys

    def _value(self, node: Node, complaint: str, key: Node | None = None) -> Node:
        if node.data is None:
            self._complain(key or node, f"{complaint}: write nullptr for NULL, or {{}} for no arguments")
        return node

    def _complain(self, node: Node, message: str) -> None:
        self.problems.append(Problem(node.location, message))


def _depth(data: Any) -> int:
    children = data.values() if type(data) is dict else data if type(data) is list else ()
    return 1 + max(map(_depth, children), default=0)


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> tuple[Location, str]:
    location = Node(file, error.problem_mark).location
    line = [*text.split("\n"), ""][location.line - 1 :][:1] or [""]
    if re.match(r"[ -]*\t", line[0]):
        return location, "this line is indented with a tab; YAML takes only spaces"
    if re.match(r" *\xa0", line[0]):
        return location, "this line is indented with a no-break space; YAML takes only plain spaces"
    advice = f"; {_QUOTE}" if "flow" in (error.context or "") else ""
    if "mapping values are not allowed" in (error.problem or ""):
        advice = "; check the indentation, and put quotes around a value that has ': ' in it"
    elif "expected key" in (error.problem or ""):
        advice = "; check the indentation, and put quotes around a whole value that starts with a quote or a bracket"
    return location, f"invalid YAML: {error.problem}{advice}"


def _place(file: str, before: str) -> Location:
    return Location(file, before.count("\n") + 1, len(before) - before.rfind("\n"))


def _refuse(location: Location, message: str) -> NoReturn:
    raise InvalidCaseError(Problem(location, message))
