"""Turns a document into a case: every name is checked, and the scenarios are listed."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from hipspec.calls.arguments import Name
from hipspec.cases import Case, Condition, Part, Row, Scenario, Step, Tree, specialised
from hipspec.compiler.request import Request
from hipspec.diagnostics import InvalidCaseError, Problem
from hipspec.document import Node
from hipspec.language.blocks import gather_blocks
from hipspec.language.matrix import MAX_SCENARIOS, expand
from hipspec.language.schema import BUFFER
from hipspec.language.sources import files_of, gather_sources
from hipspec.language.steps import StepReader
from hipspec.language.validation import validate
from hipspec.ops.control import read_binding
from hipspec.shapes.basic import read_data, read_word
from hipspec.shapes.context import Context


def resolve(document: Node, text: str) -> Case:
    verdict = validate(document, "case")
    context = Context(StepReader(verdict.invalid_steps))
    case = _Resolver(context).case(document, text) if verdict.only_in_steps else None
    if case is None or verdict.problems or context.problems:
        raise InvalidCaseError(*sorted({*verdict.problems, *context.problems}, key=_order))
    return case


def _order(problem: Problem) -> tuple[object, ...]:
    return problem.location, problem.message


class _Resolver:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._lets: dict[str, Tree] = {}
        self._kernels: dict[str, Node] = {}
        self._variables: dict[str, Node] = {}

    def case(self, document: Node, text: str) -> Case:
        context, given = self._context, document.entries
        included = gather_blocks(document, context)
        sources = gather_sources(document, text, context)
        body, rows = self._part(document, "", [{}])
        self._lets = dict(binding for step in body.let for binding in step.arguments["bindings"])
        plan = list(self._sections(given["sections"], rows)) if "sections" in given else [(None, row) for row in rows]
        if not sources and "kernels" not in given:
            for name, node in (self._kernels | self._variables).items():
                context.complain(node, f"the case has no `kernels` and no `source` to find {name:.60} in")
        case = Case(
            file=document.file,
            title=given["title"].text,
            tags=_texts(given.get("tags")),
            timeout=document.data.get("timeout"),
            body=body,
            inputs=(Path(document.file), *included, *files_of(sources)),
            uses=frozenset(context.uses),
        )
        if sources:
            case.program = Request(tuple(sources), tuple(sorted(self._kernels)), tuple(sorted(self._variables)))
        case.scenarios = [Scenario(case, index, section, row) for index, (section, row) in enumerate(plan)]
        if len({scenario.name for scenario in case.scenarios}) < len(plan) and not context.problems:
            context.complain(document, "two scenarios of this case have the same id; rename a section")
        return case

    def _sections(self, sections: Node, rows: list[Row]) -> Iterable[tuple[Part, Row]]:
        context, count, named = self._context, 0, dict[str, Node]()
        for node in sections.items:
            name = node.entries["name"]
            if name.text in named:
                context.complain(name, f"the section of line {named[name.text].location.line} has this name already")
            named[name.text] = name
            with context.inner():
                section, own_rows = self._part(node, name.text, rows)
            if (count := count + len(own_rows)) > MAX_SCENARIOS:
                context.complain(node, f"the case is past the limit of {MAX_SCENARIOS} scenarios")
                return
            yield from ((section, row) for row in own_rows)

    def _part(self, node: Node, name: str, rows: list[Row]) -> tuple[Part, list[Row]]:
        context, given = self._context, node.entries
        context.kernels, context.variables, outer = {}, {}, set(context.matrix)
        if "matrix" in given:
            rows = expand(given["matrix"], rows, self._lets, context)
        part = Part(
            name=name,
            origin=_texts(given.get("origin")),
            matrix=tuple(word for word in rows[0] if word not in outer),
            let=tuple(self._let(key, value) for key, value in _entries(given.get("let"))),
            skip=self._conditions(given.get("skip")),
            xfail=self._conditions(given.get("xfail")),
            buffers=tuple(self._buffer(key, value) for key, value in _entries(given.get("buffers"))),
            steps=context.read_steps(given["steps"], context) if "steps" in given else (),
        )
        self._kernels |= _for_each_row(context.kernels, rows)
        self._variables |= _for_each_row(context.variables, rows)
        return part, rows

    def _let(self, key: Node, value: Node) -> Step:
        return Step("let", {"bindings": (read_binding(key, value, self._context),)}, key.location)

    def _buffer(self, key: Node, value: Node) -> Step:
        name, arguments = read_word(key, self._context), BUFFER.read(value, self._context)
        self._context.declare(name, "buffer", key)
        return Step("create_buffer", {"name": Name(name), **arguments}, key.location)

    def _conditions(self, node: Node | None) -> tuple[Condition, ...]:
        return tuple(
            Condition(read_data(item.entries["when"], self._context), item.entries["reason"].text, item.location)
            for item in (node.listed() if node else ())
        )


def _entries(node: Node | None) -> list[tuple[Node, Node]]:
    return [(node.keys[key], value) for key, value in node.entries.items()] if node else []


def _texts(node: Node | None) -> tuple[str, ...]:
    return tuple(item.text for item in node.listed()) if node else ()


def _for_each_row(names: Mapping[str, Node], rows: list[Row]) -> dict[str, Node]:
    return {
        specialised(name, row): node
        for name, node in names.items()
        for row in (rows if specialised(name, rows[0]) != name else rows[:1])
    }
