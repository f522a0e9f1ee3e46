"""Parses an expression and refuses all that is not on the list."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from hipspec.expressions import limits

Comprehension = ast.ListComp | ast.GeneratorExp

_ALLOWED = (
    *(ast.Constant, ast.Name, ast.List, ast.Tuple, ast.Attribute, ast.Subscript, ast.Slice, ast.Call, ast.keyword),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.ListComp, ast.GeneratorExp, ast.comprehension),
    *(ast.Load, ast.Store, ast.operator, ast.unaryop, ast.boolop, ast.cmpop),
)
_REFUSED = (ast.Is, ast.IsNot, ast.MatMult)
_REFUSALS: dict[type, str] = {
    **dict.fromkeys((ast.Is, ast.IsNot), "'is'; write == or !="),
    **dict.fromkeys((ast.Set, ast.Dict, ast.SetComp, ast.DictComp), "braces; a list is written [a, b]"),
    ast.MatMult: "'@'; write dot(a, b)",
    ast.JoinedStr: "f-strings",
    ast.NamedExpr: "':='; name a value with `let`",
    ast.Starred: "'*' arguments",
}
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")


class BadExpressionError(Exception):
    pass


@dataclass(frozen=True, eq=False)
class Syntax:
    tree: ast.expr
    names: tuple[str, ...]  # without those of comprehensions
    calls: tuple[ast.Call, ...]
    fields: tuple[ast.Attribute, ...]
    comparisons: tuple[ast.Compare, ...]
    connectives: tuple[ast.BoolOp, ...]
    sized: frozenset[str]  # the names that stand only in `sizeof`
    has_conditions: bool


@lru_cache(maxsize=4096)
def parse(text: str) -> Syntax:
    if len(text) > limits.MAX_LENGTH:
        raise BadExpressionError(f"an expression is past the limit of {limits.MAX_LENGTH} characters")
    if "#" in text and "#" in _QUOTED.sub("", text):  # it would hide all that follows, later lines included
        raise BadExpressionError("an expression holds no comment; put it on a line of its own, outside the expression")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(" ".join(text.strip().splitlines()), mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise BadExpressionError(f"cannot read the expression {text!r:.80}: {_advice(text, error)}") from None
    except (RecursionError, MemoryError):
        raise _too_deep() from None
    nodes: list[Any] = []
    _walk(tree, nodes, 0)
    calls = tuple(node for node in nodes if type(node) is ast.Call)
    others = {call.func for call in calls}
    others.update(name for node in nodes if isinstance(node, Comprehension) for name in _bound_names(node))
    free = [node for node in nodes if type(node) is ast.Name and node not in others]
    in_sizeof = {argument for call in calls if called(call) == "sizeof" for argument in call.args}
    sized = frozenset(node.id for node in free) - {node.id for node in free if node not in in_sizeof}
    fields = tuple(node for node in nodes if type(node) is ast.Attribute)
    comparisons = tuple(node for node in nodes if type(node) is ast.Compare)
    connectives = tuple(node for node in nodes if type(node) is ast.BoolOp)
    has_conditions = bool(calls or comparisons or connectives) or any(type(node) is ast.Not for node in nodes)
    names = tuple(dict.fromkeys(node.id for node in free))
    return Syntax(tree, names, calls, fields, comparisons, connectives, sized, has_conditions)


def _bound_names(node: Comprehension) -> Iterator[ast.Name]:
    """Gives each mention of a comprehension's own names."""
    for place, loop in enumerate(node.generators):
        for part in (loop.target, *loop.ifs, *node.generators[place + 1 :], node.elt):
            yield from (name for name in ast.walk(part) if type(name) is ast.Name and name.id == variable(loop))


def variable(loop: ast.comprehension) -> str:
    assert isinstance(loop.target, ast.Name)
    return loop.target.id


def called(call: ast.Call) -> str:
    assert isinstance(call.func, ast.Name)
    return call.func.id


def _advice(text: str, error: Exception) -> str:
    if re.search(r"(?<![=!<>])=(?!=)", text) and "(" not in text:
        return "write == to compare"
    if re.search(r"&&|\|\||!(?!=)", text):
        return "write and, or, not"
    if re.search(r"\b\d[\d.]*[fFuUlL]+\b", text):
        return "a number takes no suffix; write 1 or float32(1), not 1u or 1.0f"
    return str(error.args[0])


def _too_deep() -> BadExpressionError:
    return BadExpressionError(f"an expression is nested past the limit of {limits.MAX_DEPTH} levels")


def _walk(node: ast.AST, nodes: list[ast.AST], depth: int) -> None:
    if depth > limits.MAX_DEPTH:
        raise _too_deep()
    if not isinstance(node, _ALLOWED) or isinstance(node, _REFUSED):
        raise BadExpressionError(f"expressions have no {_REFUSALS.get(type(node), type(node).__name__.lower())}")
    match node:
        case ast.Constant(value=value) if not isinstance(value, int | float | str):
            raise BadExpressionError(f"expressions have no {value!r:.60}; NULL is nullptr, and a new axis is newaxis")
        case ast.Constant(value=int(number)) if number.bit_length() > limits.MAX_INTEGER_BITS:
            raise BadExpressionError(f"an integer is past the limit of {limits.MAX_INTEGER_BITS} bits")
        case ast.Call(func=function) if not isinstance(function, ast.Name):
            raise BadExpressionError("only functions can be called: write sum(a), not a.sum()")
        case ast.comprehension() if node.is_async or not isinstance(node.target, ast.Name):
            raise BadExpressionError("a comprehension has one name after each `for`")
        case ast.comprehension(target=ast.Name(id="nullptr" | "true" | "false" as word)):
            raise BadExpressionError(f"'{word}' is a reserved word")
        case ast.keyword(arg=None):
            raise BadExpressionError("expressions have no '**' arguments")
        case ast.Attribute(attr=field) if field.startswith("__"):
            raise BadExpressionError(f"no struct has a field '{field}'")
    nodes.append(node)
    for child in ast.iter_child_nodes(node):
        _walk(child, nodes, depth + 1)
