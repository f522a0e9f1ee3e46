"""Conditions that can be seen, without a run, to come out the same whatever the runtime does."""

import ast
from collections.abc import Callable, Collection, Iterator

from hipspec.cases import Tree
from hipspec.diagnostics import did_you_mean
from hipspec.expressions.evaluation import Expression
from hipspec.expressions.syntax import Syntax
from hipspec.expressions.values import DTYPES
from hipspec.hip import catalogue

Held = Callable[[str], list[Tree]]  # the values of a matrix name; none for any other name


def constant_operands(syntax: Syntax, own_names: Collection[str]) -> Iterator[str]:
    """Finds `x == A or B`, whose B a run would never look at as long as x is A."""
    for connective in syntax.connectives:
        for operand in connective.values:
            if _is_constant(operand, own_names):
                yield f"{ast.unparse(operand):.60} is not true or false; write x == a or x == b, or x in [a, b]"


def _is_constant(node: ast.expr, own_names: Collection[str]) -> bool:
    match node:
        case ast.Constant(value=value):
            return not isinstance(value, bool)
        case ast.Name(id=name):
            return name not in own_names and (name == "nullptr" or name in DTYPES or name in catalogue.constants)
        case ast.UnaryOp(operand=operand):
            return _is_constant(operand, own_names)
        case ast.BinOp(left=left, right=right):
            return _is_constant(left, own_names) and _is_constant(right, own_names)
    return False


def words_never_held(comparison: ast.Compare, held: Held, own_names: Collection[str], in_block: bool) -> Iterator[str]:
    """A block may serve other matrices too, so there only a near miss counts.

    A single value is what `shrink` and `new` leave of a matrix, whose conditions may well name the others.
    """
    sides = [comparison.left, *comparison.comparators]
    for left, relation, right in zip(sides, comparison.ops, sides[1:], strict=False):
        if isinstance(relation, ast.Eq | ast.NotEq):
            pairs = [(left, right), (right, left)]
        elif isinstance(relation, ast.In | ast.NotIn) and isinstance(right, ast.List | ast.Tuple):
            pairs = [(left, item) for item in right.elts]
        else:
            continue
        for subject, other in pairs:
            word = _word(other, own_names)
            values = [] if word is None else _values(subject, held)
            if len(values) < 2 or any(isinstance(value, Expression) or value == word for value in values):
                continue
            words = list(dict.fromkeys(value for value in values if isinstance(value, str)))
            if (advice := did_you_mean(word, words)) or not in_block:
                yield f"{ast.unparse(subject):.60} is never {word!r:.60} in this matrix{advice}"


def _word(node: ast.expr, own_names: Collection[str]) -> str | None:
    match node:
        case ast.Constant(value=str(word)):
            return word
        case ast.Name(id=name) if name in DTYPES and name not in own_names:
            return name
    return None


def _values(node: ast.expr, held: Held) -> list[Tree]:
    """Gives the values of a matrix name, or of a field or an item of one."""
    match node:
        case ast.Name(id=name):
            return held(name)
        case ast.Attribute(value=holder, attr=key) | ast.Subscript(value=holder, slice=ast.Constant(value=key)):
            return [_part(value, key) for value in _values(holder, held)]
    return []


def _part(value: Tree, key: object) -> Tree:
    if isinstance(value, list | tuple):
        return value[key] if isinstance(key, int) and key < len(value) else None
    return value.get(key) if isinstance(value, dict) else value
