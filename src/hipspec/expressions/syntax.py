"""Parses an expression and refuses all that is not on the list."""

from __future__ import annotations

import ast
import re
import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from hipspec.expressions import limits

_ALLOWED = (
    *(ast.Constant, ast.Name, ast.List, ast.Tuple, ast.Attribute, ast.Subscript, ast.Slice, ast.Call, ast.keyword),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp),
    *(ast.Load, ast.operator, ast.unaryop, ast.boolop, ast.cmpop),
)
_REFUSED = (ast.Is, ast.IsNot, ast.MatMult)
_REFUSALS: dict[type, str] = {
    **dict.fromkeys((ast.Is, ast.IsNot), "'is'; write == or !="),
    **dict.fromkeys((ast.ListComp, ast.GeneratorExp), "loops; compute with whole arrays, as in arange(n) * 2"),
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
    names: tuple[str, ...]
    calls: tuple[ast.Call, ...]
    fields: tuple[ast.Attribute, ...]
    comparisons: tuple[ast.Compare, ...]
    connectives: tuple[ast.BoolOp, ...]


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
    functions = {call.func for call in calls}
    names = tuple(dict.fromkeys(node.id for node in nodes if type(node) is ast.Name and node not in functions))
    fields = tuple(node for node in nodes if type(node) is ast.Attribute)
    comparisons = tuple(node for node in nodes if type(node) is ast.Compare)
    return Syntax(tree, names, calls, fields, comparisons, tuple(node for node in nodes if type(node) is ast.BoolOp))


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
        case ast.keyword(arg=None):
            raise BadExpressionError("expressions have no '**' arguments")
        case ast.Attribute(attr=field) if field.startswith("__"):
            raise BadExpressionError(f"no struct has a field '{field}'")
    nodes.append(node)
    for child in ast.iter_child_nodes(node):
        _walk(child, nodes, depth + 1)
