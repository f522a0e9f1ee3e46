"""Builds nodes from the events of PyYAML's C parser, and refuses what other loaders pass over in silence."""

import codecs
import re
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

import yaml

from hipspec.diagnostics import InvalidCaseError, Location, Problem
from hipspec.document.complaints import Complaints
from hipspec.document.node import Node
from hipspec.document.scalars import BadScalarError, read_plain
from hipspec.system.files import open_input

MAX_BYTES = 4 << 20
MAX_NODES = 150_000
CHARACTERS_IN_A_NODE = 32  # a long text counts as several, or aliases would multiply it for free
MAX_DEPTH = 64
_TOO_DEEP = f"this is nested past the limit of {MAX_DEPTH} levels"
_NO_BREAK = "this line has a no-break space; YAML takes only plain spaces"
_NO_BRACES = "expressions take no braces: write n, not {n}"
# The last three would end a line for the parser, but not in an editor.
_STRAY = re.compile(yaml.reader.Reader.NON_PRINTABLE.pattern + "|[\x85\u2028\u2029]")
_MERGE = "<<"
_QUOTE = "inside {...} or [...], put quotes around a value that has commas or brackets"


def read_text(file: str, limit: int = MAX_BYTES) -> str:
    """UTF-8, or UTF-16 with its byte order mark, as YAML has it."""
    try:
        with open_input(file) as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        _refuse(Location(file, 1, 1), f"cannot read it: {error.strerror}")
    if len(data) > limit:
        _refuse(Location(file, 1, 1), f"the file is past the limit of {limit >> 20} MiB")
    try:
        text = data.decode("utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except UnicodeDecodeError as error:
        _refuse(_place(file, data[: error.start].decode("latin-1")), "this is not UTF-8; save the file as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(file: str) -> list[str]:
    return read_text(file).removesuffix("\n").split("\n")


def parse(text: str, file: str) -> Node:
    if (node := _parse(_Builder, text, file)) is None:
        _refuse(Location(file, 1, 1), "the file is empty")
    return node


def parse_literally(text: str, file: str) -> Node | None:
    """Reads a file of any length in which every scalar is text, even `null` or `010`. An empty one gives None."""
    return _parse(_LiteralBuilder, text, file)


def _parse(kind: type["_Builder"], text: str, file: str) -> Node | None:
    if stray := kind.stray.search(text):
        advice = "; save the file as UTF-8" if stray[0] == "\0" else ""
        _refuse(_place(file, text[: stray.start()]), f"YAML does not allow the character {stray[0]!r}{advice}")
    builder = kind(file, text)
    try:
        node = builder.document()
    except yaml.MarkedYAMLError as error:
        builder.problems.refuse(*_syntax_problem(error, text, builder.last))
    if builder.problems:
        raise builder.problems.error()
    return node


class _Builder:
    stray = _STRAY
    ignores_tags = False

    def __init__(self, file: str, text: str) -> None:
        self.problems = Complaints()
        self.last = Node(file, None)  # the scalar that was read last
        self.last.text = ""
        self._file = file
        self._next: Callable[[], Any] = yaml.CSafeLoader(text).get_event
        self._anchors: dict[str, Node] = {}
        self._count = 0

    def document(self) -> Node | None:
        self._next()
        node = None if type(self._next()) is yaml.StreamEndEvent else self._node(self._next(), 0, False)
        if node is None or node.data is None:
            return None
        self._next()
        if type(event := self._next()) is not yaml.StreamEndEvent:
            self._stop(Node(self._file, event.start_mark), "a file holds one case, and a second one begins here")
        return node

    def _node(self, event: Any, depth: int, in_flow: bool) -> Node:
        node, kind, before = Node(self._file, event.start_mark), type(event), self._count
        if kind is yaml.AliasEvent:
            return self._aliased(node, event.anchor, depth)
        if event.tag and not self.ignores_tags:
            self._stop(node, f"YAML tags such as {event.tag:.40} are not used; for negation, write `not`")
        if kind is yaml.ScalarEvent:
            self._grow(node, 1 + len(event.value) // CHARACTERS_IN_A_NODE)
            self._scalar(node, event, in_flow)
        elif depth >= MAX_DEPTH:
            self._stop(node, _TOO_DEEP)
        else:
            self._grow(node, 1)
            read = self._sequence if kind is yaml.SequenceStartEvent else self._mapping
            node.height = 1 + max((part.height for part in read(node, depth + 1, bool(event.flow_style))), default=0)
        node.size = self._count - before
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _aliased(self, alias: Node, anchor: str, depth: int) -> Node:
        if anchor not in self._anchors:
            self._stop(alias, f"no anchor '{anchor:.40}' is complete before this alias")
        node = self._anchors[anchor]
        if depth + node.height > MAX_DEPTH:
            self._stop(alias, f"with its aliases expanded, {_TOO_DEEP}")
        self._grow(alias, node.size)
        return node

    def _grow(self, node: Node, count: int) -> None:
        self._count += count
        if self._count > MAX_NODES:
            self._stop(node, f"with its aliases expanded, the file is past the limit of {MAX_NODES} values")

    def _scalar(self, node: Node, event: Any, in_flow: bool) -> None:
        node.data = node.text = text = event.value
        node.style = event.style or ""
        self.last = node
        if event.style:
            return
        if text.startswith(("\xa0", "-\xa0")) or ":\xa0" in text:
            self._stop(node, _NO_BREAK)
        if in_flow and text.count("(") > text.count(")"):
            self._stop(node, f"YAML read only {text!r:.60} here: {_QUOTE}")
        try:
            node.data = read_plain(text)
        except BadScalarError as error:
            self._complain(node, str(error))

    def _sequence(self, node: Node, depth: int, in_flow: bool) -> Iterable[Node]:
        node.items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            node.items.append(item := self._node(event, depth, in_flow))
            if item.data is None:
                self._complain(item, "this item is empty: remove it, or write nullptr for NULL")
        node.data = [item.data for item in node.items]
        return node.items

    def _mapping(self, node: Node, depth: int, in_flow: bool) -> Iterable[Node]:
        node.entries, node.keys = {}, {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, value = self._node(event, depth, in_flow), self._node(self._next(), depth, in_flow)
            if key.is_list or key.is_map:
                self._stop(key, f"a key is a plain word, and {_NO_BRACES}")
            name = key.text
            if name in node.keys:
                first = node.keys[name].location.line
                self._complain(key, f"'{name:.60}' is given twice, on line {first} and here; is a dash missing?")
            elif value.data is None:
                self._complain(key, _no_value(key, value, node, in_flow))
            node.entries[name], node.keys[name] = value, key
        if _MERGE in node.entries:
            self._merge(node, node.entries.pop(_MERGE), node.keys.pop(_MERGE))
        node.data = {name: value.data for name, value in node.entries.items()}
        return node.entries.values()

    def _merge(self, node: Node, sources: Node, key: Node) -> None:
        if not all(source.is_map for source in sources.listed()):
            self._stop(key, "<< takes a map, or a list of maps")
        maps = (*reversed(sources.listed()), node)
        node.keys = {name: key for each in maps for name, key in each.keys.items()}
        node.entries = {name: value for each in maps for name, value in each.entries.items()}

    def _complain(self, node: Node, message: str) -> None:
        self.problems.add(node.location, message)

    def _stop(self, node: Node, message: str) -> NoReturn:
        self.problems.refuse(node.location, message)


class _LiteralBuilder(_Builder):
    stray = yaml.reader.Reader.NON_PRINTABLE
    ignores_tags = True

    def _grow(self, node: Node, count: int) -> None:
        pass

    def _scalar(self, node: Node, event: Any, in_flow: bool) -> None:
        node.data = node.text = event.value
        node.style = event.style or ""
        self.last = node


def _no_value(key: Node, value: Node, holder: Node, in_flow: bool) -> str:
    name = key.text
    if value.text:
        return f"'{name:.60}' has no value, since {value.text} is YAML's own null: write nullptr for NULL"
    if in_flow and ":" in name.replace("::", ""):
        return f"YAML read {name!r:.60} as one word: put a space after the colon"
    if in_flow and holder.entries:
        last, read = next(reversed(holder.entries.items()))
        return f"YAML read {last:.60}: {read.data!r:.60}, and then {name!r:.60} alone: give it a value, or, {_QUOTE}"
    if in_flow:
        return f"YAML read a map in which '{name:.60}' has no value: write nullptr for NULL; {_NO_BRACES}"
    return f"'{name:.60}' has no value: indent what belongs to it, or write nullptr for NULL or {{}} for no arguments"


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, last: Node) -> tuple[Location, str]:
    location, problem = Node(last.file, error.problem_mark).location, error.problem or ""
    before, line = ["", *text.split("\n", location.line), ""][location.line - 1 : location.line + 1]
    if re.match(r"[ -]*\t", line):
        return location, "this line is indented with a tab; YAML takes only spaces"
    if "\xa0" in line:
        return location, _NO_BREAK
    if re.match(r"[ -]*[^\s'\"#:]+:\xa0", before):  # that key became a word which runs on into this line
        return Location(location.file, location.line - 1, 1), _NO_BREAK
    if line.lstrip().startswith("```"):
        return location, "this is a code fence of Markdown; remove it, and the one that matches it"
    if "nesting depth" in problem:
        return location, _TOO_DEEP
    advice = ""
    if "flow" in (error.context or ""):
        opened = Node(last.file, error.context_mark).location.line
        unclosed = f"is the bracket of line {opened} closed? Otherwise" if opened < location.line else ""
        advice = f"; {unclosed or f'YAML read {last.text!r:.60} last'}: {_QUOTE}"
    elif "mapping values are not allowed" in problem:
        advice = "; check the indentation, and put quotes around a value that has ': ' in it"
    elif "expected key" in problem:
        advice = "; check the indentation, and put quotes around a whole value that starts with a quote or a bracket"
    elif "expected '-'" in problem:
        advice = "; each item of a list starts with a dash, and all the dashes are in one column"
    return location, f"invalid YAML: {problem}{advice}"


def _place(file: str, before: str) -> Location:
    return Location(file, before.count("\n") + 1, len(before) - before.rfind("\n"))


def _refuse(location: Location, message: str) -> NoReturn:
    raise InvalidCaseError(Problem(location, message))
