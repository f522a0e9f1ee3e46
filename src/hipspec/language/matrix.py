"""Expands a matrix into rows."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from hipspec import catalogue
from hipspec.cases import Entry, Row, Tree, evaluate
from hipspec.document import Node
from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.expressions import limits
from hipspec.expressions.evaluation import Expression, Scope
from hipspec.expressions.syntax import BadExpressionError
from hipspec.shapes.basic import read_word
from hipspec.shapes.context import VALUE, Context

MAX_SCENARIOS = 200_000  # in one case
_TEXT = re.compile(r"[\w:]+(<.*>)?")  # a word, or a kernel's name


class _Static(Scope):
    """What has a value without a runtime: the row so far, and the case's `let`."""

    def __init__(self, definitions: dict[str, Tree]) -> None:
        self._definitions = definitions

    def __missing__(self, name: str) -> Any:
        if name in self._definitions:
            return self.setdefault(name, evaluate(self._definitions.pop(name), self))
        return super().__missing__(name)


def expand(matrix: Node, rows: list[Row], lets: Mapping[str, Tree], context: Context) -> list[Row]:
    """Each of `rows` with each combination of the matrix's values."""
    for word, node in matrix.entries.items():
        key, complaints = matrix.keys[word], len(context.problems)
        name = read_word(key, context)
        listed = [_entry(item, context) for item in node.items] if node.is_list else []
        expression = None if node.is_list else context.expression(node)
        kinds = {context.kind_of(entry.value) for entry in listed}
        context.declare(name, "kernel" if kinds == {"kernel"} else VALUE, key)
        context.matrix.add(name)
        if len(context.problems) == complaints:
            try:
                rows = _extended(rows, name, listed, expression, lets)
            except (CannotJudgeError, CheckFailedError) as error:
                context.complain(node, str(error))
    return rows


def _extended(
    rows: list[Row], name: str, listed: list[Entry], expression: Expression | None, lets: Mapping[str, Tree]
) -> list[Row]:
    extended: list[Row] = []
    varies = expression is not None and bool(expression.syntax.names)
    entries = _distinct(listed)
    for row in rows:
        if expression and (varies or not entries):
            entries = _distinct(_computed(expression, {**lets, **{word: entry.value for word, entry in row.items()}}))
        if len(extended) + len(entries) * (1 if varies else len(rows) - len(extended) // len(entries)) > MAX_SCENARIOS:
            raise CannotJudgeError(f"the matrix is past the limit of {MAX_SCENARIOS} scenarios")
        extended += [{**row, name: entry} for entry in entries]
    return extended


def _computed(expression: Expression, definitions: dict[str, Tree]) -> list[Entry]:
    token = limits.max_elements.set(MAX_SCENARIOS)
    try:
        values = expression.evaluate(_Static(definitions))
    except CannotJudgeError as error:
        raise CannotJudgeError(f"a matrix is expanded before there is a runtime, and {error}") from None
    finally:
        limits.max_elements.reset(token)
    if not isinstance(values, list | tuple | np.ndarray) or not len(values):
        raise CannotJudgeError("a matrix takes a list with at least one value")
    return [Entry(_label(value), value) for value in map(_listed, _listed(values))]


def _listed(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def _distinct(entries: list[Entry]) -> list[Entry]:
    seen = set()
    for label, _ in entries:
        if label in seen:
            raise CannotJudgeError(f"{label:.60} is in this matrix twice")
        seen.add(label)
    return entries


def _entry(node: Node, context: Context) -> Entry:
    return Entry(_label(_as_written(node)), _value(node, context))


def _as_written(node: Node) -> Any:
    if node.is_list:
        return [_as_written(item) for item in node.items]
    return {key: _as_written(item) for key, item in node.entries.items()} if node.is_map else node.text


def _label(value: Any) -> str:
    if isinstance(value, dict):
        return f"({','.join(f'{key}={_label(item)}' for key, item in value.items())})"
    return f"({','.join(map(_label, value))})" if isinstance(value, list | tuple) else str(value)


def _value(node: Node, context: Context) -> Tree:
    if node.is_list:
        return [_value(item, context) for item in node.items]
    if node.is_map:
        return {key: _value(item, context) for key, item in node.entries.items()}
    return context.expression(node) if type(node.data) is str and _is_expression(node.text, context) else node.data


def _is_expression(text: str, context: Context) -> bool:
    if text.isidentifier():
        is_hips = text in catalogue.constants or (text not in catalogue.types and re.match("hip[A-Z]|HIP_", text))
        return bool(is_hips) or text in context.kinds or text in ("nullptr", "inf", "nan", "pi", "device_count")
    try:
        Expression(text)
    except BadExpressionError:
        return False
    return text[0].isdigit() or not _TEXT.fullmatch(text)
