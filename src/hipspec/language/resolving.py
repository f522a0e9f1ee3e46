"""Turns a document into a case: every name is checked, and the scenarios are listed."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from hipspec.cases import Case, Part, Scenario, Step, Tree, specialised
from hipspec.document import Complaints, Node
from hipspec.hip.calls.arguments import Name
from hipspec.hip.compiler.request import Request
from hipspec.language.blocks import gather_blocks
from hipspec.language.conditions import read_skips, read_xfails
from hipspec.language.matrix import MAX_SCENARIOS, ONE_ROW, Expander, Rows, check_ids
from hipspec.language.schema import BUFFER
from hipspec.language.sources import compiler_settings, files_of, gather_code_objects, gather_sources
from hipspec.language.steps import StepReader
from hipspec.language.validation import validate
from hipspec.ops.arguments.basic import read_word
from hipspec.ops.arguments.context import Context
from hipspec.ops.arguments.environment import ENVIRONMENT
from hipspec.ops.control import read_binding


def resolve(document: Node, text: str) -> Case:
    problems = Complaints()
    invalid = validate(document, "case", problems)
    if invalid is None:
        raise problems.error()
    return _Resolver(invalid, problems).case(document, text)


class _Resolver:
    def __init__(self, invalid: set[Node], problems: Complaints) -> None:
        self._invalid = invalid
        self._context = Context(StepReader(invalid), problems)
        self._expander = Expander(self._context)
        self._kernels: dict[str, Node] = {}
        self._variables: dict[str, Node] = {}

    def case(self, document: Node, text: str) -> Case:
        context, given = self._context, self._valid_entries(document)
        context.folder = Path(document.file).parent
        code_objects = gather_code_objects(document, context)
        included = gather_blocks(document, context)
        sources = gather_sources(document, text, context)
        body, rows = self._part(document, "", ONE_ROW)
        bindings = [binding for step in body.let for binding in step.arguments["bindings"]]
        lists = {binding.word for binding in bindings if binding.position}
        self._expander.lets = {word: value for word, _, value in bindings if word not in lists}
        parts = list(self._sections(given["sections"], rows)) if "sections" in given else [(None, rows)]
        if not sources and "kernels" not in given:
            for name, node in (self._kernels | self._variables).items():
                context.complain(node, f"the case has no `kernels` and no `source` to find '{name:.60}' in")
        for tag in given["tags"].listed() if "tags" in given else ():
            if "," in tag.text:
                context.complain(tag, f"this is one tag; for several, write [{tag.text:.60}]")
        if (reason := given.get("allow_races")) and len(reason.text.split()) < 2:  # `false` must not allow them
            context.complain(reason, "allow_races takes a reason of several words; to report races, leave it out")
        settings = compiler_settings(given["compiler"], bool(sources), context) if "compiler" in given else {}
        if context.problems:
            raise context.problems.error()
        case = Case(
            file=document.file,
            title=given["title"].text,
            tags=_texts(given.get("tags")),
            timeout=document.data.get("timeout"),
            body=body,
            inputs=(Path(document.file), *included, *files_of(sources), *context.files),
            uses=frozenset(context.uses),
            allows_races="allow_races" in given,
        )
        if sources or code_objects:
            names = tuple(sorted(self._kernels)), tuple(sorted(self._variables))
            case.program = Request(tuple(sources), *names, code_objects=tuple(code_objects), **settings)
        plan = [(section, row) for section, rows in parts for row in rows.mappings()]
        case.scenarios = [Scenario(case, index, section, row) for index, (section, row) in enumerate(plan)]
        check_ids(case.scenarios, document.location, context.problems)
        return case

    def _sections(self, sections: Node, rows: Rows) -> Iterable[tuple[Part | None, Rows]]:
        context, count, named = self._context, 0, dict[str, Node]()
        for node in sections.items:
            name = node.entries["name"]
            if name.text in named:
                context.complain(name, f"the section of line {named[name.text].location.line} has this name already")
            named[name.text] = name
            with context.inner():
                section, own_rows = self._part(node, name.text, rows)
            if (count := count + len(own_rows.entries)) > MAX_SCENARIOS:
                context.problems.refuse(node.location, f"the case is past the limit of {MAX_SCENARIOS} scenarios")
            yield section, own_rows

    def _valid_entries(self, node: Node) -> dict[str, Node]:
        return {key: value for key, value in node.entries.items() if value not in self._invalid}

    def _part(self, node: Node, name: str, rows: Rows) -> tuple[Part, Rows]:
        context, given = self._context, self._valid_entries(node)
        context.kernels, context.variables, outer = {}, {}, len(rows.names)
        if "matrix" in given:
            rows = self._expander.expand(given["matrix"], rows)
        part = Part(
            name=name,
            origin=_texts(given.get("origin")),
            matrix=rows.names[outer:],
            env=self._environment(given["env"]) if "env" in given else (),
            let=tuple(self._let(key, value) for key, value in _entries(given.get("let"))),
            skip=read_skips(given.get("skip"), context),
            xfail=read_xfails(given.get("xfail"), context),
            buffers=tuple(self._buffer(key, value) for key, value in _entries(given.get("buffers"))),
            steps=context.read_steps(given["steps"], context) if "steps" in given else (),
        )
        self._kernels |= _for_each_row(context.kernels, rows)
        self._variables |= _for_each_row(context.variables, rows)
        return part, rows

    def _environment(self, node: Node) -> tuple[tuple[str, Tree], ...]:
        variables = ENVIRONMENT.read(node, self._context)
        for name, value in variables.items():
            if not isinstance(value, str) and value.name not in self._context.matrix:
                self._context.complain(node.entries[name], f"{value.name} has no value yet when the process starts")
        return tuple(variables.items())

    def _let(self, key: Node, value: Node) -> Step:
        arguments = {"bindings": (read_binding(key, value, self._context),)}
        return Step("let", arguments, key.location, written={"let": key.text})

    def _buffer(self, key: Node, value: Node) -> Step:
        name = read_word(key, self._context)
        arguments = {} if value in self._invalid else BUFFER.read(value, self._context)
        self._context.declare(name, "buffer", key)
        return Step("create_buffer", {"name": Name(name), **arguments}, key.location, written={"buffers": name})


def _entries(node: Node | None) -> list[tuple[Node, Node]]:
    return [(node.keys[key], value) for key, value in node.entries.items()] if node else []


def _texts(node: Node | None) -> tuple[str, ...]:
    return tuple(item.text for item in node.listed()) if node else ()


def _for_each_row(names: Mapping[str, Node], rows: Rows) -> dict[str, Node]:
    return {
        specialised(name, row): node for name, node in names.items() for row in rows.varying(re.findall(r"\w+", name))
    }
