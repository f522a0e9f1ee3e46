"""Gives a parsed expression its value."""

from __future__ import annotations

import ast
import operator
from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from hipspec.diagnostics import did_you_mean
from hipspec.errors import CannotJudgeError
from hipspec.expressions import accidents, arithmetic, limits
from hipspec.expressions.comparison import compare, contains, is_empty_array, is_empty_literal, truth
from hipspec.expressions.functions import CONSTANTS, FUNCTIONS, Function
from hipspec.expressions.syntax import Comprehension, Syntax, called, parse, variable
from hipspec.expressions.values import (
    DTYPES,
    Address,
    Fielded,
    Indexed,
    Stored,
    UnwrittenError,
    contents,
    plain,
    written,
)

_OPERATORS: dict[type, arithmetic.Operator] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_COMPARING = ("array_equal", "less", "less_equal", "greater", "greater_equal")
_WORK_OF_A_PART, _WORK_OF_AN_ITEM = 512, 128  # in elements of an array
# How numpy and Python refuse a value. A function that numpy lacks for wide integers is a missing attribute.
_REFUSALS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, MemoryError, RecursionError)


class Scope(dict[str, Any]):
    """A case's own names. A running scenario's scope adds what needs a runtime."""

    # Told of each value that an expression comes to.
    meter: Callable[[Any], None] | None = None

    def __missing__(self, name: str) -> Any:
        if name in CONSTANTS:
            return CONSTANTS[name]
        raise CannotJudgeError(f"'{name}' has no value here")

    def function(self, name: str) -> Function:
        if name in FUNCTIONS:
            return FUNCTIONS[name].compute
        raise CannotJudgeError(f"{name}(...) has no value here")

    def check_readable(self, pointer: Indexed, index: object) -> None:
        """Refuses to follow a pointer to memory that the host must not read."""

    def value_of(self, tree: ast.expr, parts: dict[ast.expr, Any] | None = None) -> Any:
        return _Evaluation(self, parts).value(tree)


class LoopScope(Scope):
    """The names of a comprehension. Those inside it share its bound on the work."""

    def __init__(self, outer: Scope) -> None:
        self.outer = outer
        self.meter = outer.meter if isinstance(outer, LoopScope) else self._spend
        self._work = 0

    def __missing__(self, name: str) -> Any:
        return self.outer[name]

    def function(self, name: str) -> Function:
        return self.outer.function(name)

    def check_readable(self, pointer: Indexed, index: object) -> None:
        self.outer.check_readable(pointer, index)

    def names(self) -> ChainMap[str, Any]:
        return ChainMap(self, self.outer.names() if isinstance(self.outer, LoopScope) else self.outer)

    def turns(self, loops: Sequence[ast.comprehension], value: Callable[[ast.expr], Any]) -> Iterator[None]:
        """Binds the names for each item in turn. `value` evaluates in this scope."""
        if not loops:
            yield
            return
        loop, before = loops[0], dict(self)
        items = value(loop.iter)
        items = items.read() if isinstance(items, Stored) else items
        if not isinstance(items, list | tuple | np.ndarray):
            raise CannotJudgeError(f"`for` takes a list, and {ast.unparse(loop.iter):.60} is none")
        if not len(items):
            raise CannotJudgeError(f"{ast.unparse(loop.iter):.60} is empty, so the comprehension would say nothing")
        for item in items:
            self[variable(loop)] = plain(item)
            if all(truth(value(condition)) for condition in loop.ifs):
                yield from self.turns(loops[1:], value)
        self.clear()
        self.update(before)

    def _spend(self, value: object) -> None:
        if self.outer.meter:
            self.outer.meter(value)
        self._work += _WORK_OF_A_PART + limits.work(value, _WORK_OF_AN_ITEM)
        if self._work > limits.MAX_ELEMENTS:
            raise CannotJudgeError("this comprehension is past the limit on its work; compute with whole arrays")


def gathered(items: list[Any]) -> Any:
    """What an `if` has emptied becomes an empty array, on which no check can pass by accident."""
    return items or np.empty(0, np.int64)


class Expression:
    def __init__(self, text: str) -> None:
        self.text = text
        self.name = self.syntax.tree.id if isinstance(self.syntax.tree, ast.Name) else None

    @cached_property
    def syntax(self) -> Syntax:
        return parse(self.text)

    def __getstate__(self) -> dict[str, object]:
        """A worker parses only what it evaluates, and no plain name."""
        return {"text": self.text, "name": self.name}

    def evaluate(self, scope: Scope, parts: dict[ast.expr, Any] | None = None) -> Any:
        """Gives the value, in which buffers are still references. `parts` receives the value of each part."""
        if self.name and parts is None and not scope.meter:
            return written(scope[self.name])
        invalid: list[object] = []
        judges_all = parts is not None
        if parts is None and accidents.says_nan(self.syntax.names):
            parts = {}  # to tell the NaNs that it says from those that it makes
        try:
            with np.errstate(all="ignore", invalid="call", call=lambda *operation: invalid.append(operation)):
                value = scope.value_of(self.syntax.tree, parts)
                if invalid:
                    accidents.check_no_nan(self.syntax.tree, parts or {self.syntax.tree: value}, judges_all)
                return value
        except _REFUSALS as error:
            raise CannotJudgeError(f"cannot evaluate {self.text!r:.80}: {error}") from None


class _Evaluation:
    def __init__(self, scope: Scope, parts: dict[ast.expr, Any] | None) -> None:
        self.scope = scope
        self.parts = parts

    def value(self, node: ast.expr) -> Any:
        value = written(_RULES[type(node)](self, node))
        if self.parts is not None:
            self.parts[node] = value
        if self.scope.meter:
            self.scope.meter(value)
        return value

    def unary(self, node: ast.UnaryOp) -> Any:
        value = self.value(node.operand)
        match node.op:
            case ast.Not() if isinstance(value, np.ndarray | Stored):
                raise CannotJudgeError("'not' of an array is ambiguous; write not any(...) or not all(...)")
            case ast.Not():
                return not truth(value)
            case ast.USub():
                return arithmetic.negative(value)
            case ast.Invert():
                return arithmetic.invert(value)
        return arithmetic.operand(value)

    def binary(self, node: ast.BinOp) -> Any:
        function, left, right = _OPERATORS[type(node.op)], self.value(node.left), self.value(node.right)
        arithmetic.check_unambiguous(function, left, right)
        return arithmetic.apply(function, left, right)

    def boolean(self, node: ast.BoolOp) -> bool:
        truths = (truth(self.value(part)) for part in node.values)
        return all(truths) if isinstance(node.op, ast.And) else any(truths)

    def comparison(self, node: ast.Compare) -> Any:
        left, *others = self.compared([node.left, *node.comparators])
        result: Any = True
        for relation, right in zip(node.ops, others, strict=True):
            if isinstance(relation, ast.In | ast.NotIn):
                holds = contains(left, right) is isinstance(relation, ast.In)
            else:
                holds = compare(_OPERATORS[type(relation)], left, right)
            result, left = result & holds, right
        return result

    def compared(self, nodes: list[ast.expr]) -> list[Any]:
        """Beside a written `[]` an empty array is a list, since the comparison then says that it is empty."""
        values = [self.value(node) for node in nodes]
        if self.parts is not None and not any(isinstance(value, Address) for value in values):
            values = [value.read() if isinstance(value, Stored) else value for value in values]
            self.parts.update(zip(nodes, values, strict=True))  # so that the parts show what was compared
        if any(map(is_empty_literal, nodes)):
            return [[] if is_empty_array(value) else value for value in values]
        return values

    def call(self, node: ast.Call) -> Any:
        name = called(node)
        if name == "written" and len(node.args) == 1:
            try:
                self.value(node.args[0])
            except UnwrittenError:
                return False
            return True
        function = self.scope.function(name)
        keywords = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
        arguments = self.compared(node.args) if name in _COMPARING else map(self.value, node.args)
        result = function(*arguments, **keywords)
        # A cast keeps its type, which says how wide a part of a kernel's struct argument is.
        return result if name in DTYPES else plain(result)

    def field(self, node: ast.Attribute) -> Any:
        holder = self.value(node.value)
        if isinstance(holder, Fielded):
            return holder.field(node.attr)
        if isinstance(holder, dict) and node.attr in holder:
            return holder[node.attr]
        advice = did_you_mean(node.attr, holder) if isinstance(holder, dict) else ""
        raise CannotJudgeError(f"{ast.unparse(node.value)} has no field '{node.attr}'{advice}")

    def item(self, node: ast.Subscript) -> Any:
        holder, index = self.value(node.value), contents(self.value(node.slice))
        if isinstance(holder, Indexed):
            self.scope.check_readable(holder, index)
            return holder.item(index)
        if isinstance(holder, list | tuple | str) and isinstance(index, int | np.integer | slice):
            return holder[index]
        array = arithmetic.as_stored(holder)
        indices = tuple(_index(part) for part in (index if isinstance(index, tuple) else [index]))
        _check_selection(array.shape, indices)
        return plain(array[indices])

    def comprehension(self, node: Comprehension) -> Any:
        loop = LoopScope(self.scope)

        def value(part: ast.expr) -> Any:
            """Holds each turn to the rules of a check now, since the next one has other values."""
            parts: dict[ast.expr, Any] = {}
            result = _Evaluation(loop, parts).value(part)
            accidents.check_turn(part, parts, loop.names())
            return result

        return gathered([value(node.elt) for _ in loop.turns(node.generators, value)])

    def slice(self, node: ast.Slice) -> slice:
        return slice(*(part and self.value(part) for part in (node.lower, node.upper, node.step)))


def _index(part: object) -> Any:
    if not isinstance(part, list | np.ndarray | Stored):
        return part
    array = arithmetic.as_array(part)
    return array.astype(np.int64) if array.dtype == object else array


def _check_selection(shape: tuple[int, ...], indices: tuple[Any, ...]) -> None:
    """Bounds a selection, since arrays of indices can select many more elements than there are."""
    axes = [part for part in indices if part is not None]
    arrays = [part.shape for part in axes if isinstance(part, np.ndarray) and part.dtype != bool]
    if arrays:
        kept = [size for size, part in zip(shape, axes, strict=False) if isinstance(part, slice)]
        limits.check_shape([*np.broadcast_shapes(*arrays), *kept, *shape[len(axes) :]])


_RULES: dict[type, Callable[[_Evaluation, Any], Any]] = {
    ast.Constant: lambda _, node: node.value,
    ast.Name: lambda self, node: self.scope[node.id],
    ast.List: lambda self, node: [self.value(item) for item in node.elts],
    ast.Tuple: lambda self, node: tuple(self.value(item) for item in node.elts),
    ast.IfExp: lambda self, node: self.value(node.body if truth(self.value(node.test)) else node.orelse),
    ast.UnaryOp: _Evaluation.unary,
    ast.BinOp: _Evaluation.binary,
    ast.BoolOp: _Evaluation.boolean,
    ast.Compare: _Evaluation.comparison,
    ast.Call: _Evaluation.call,
    ast.Attribute: _Evaluation.field,
    ast.Subscript: _Evaluation.item,
    ast.Slice: _Evaluation.slice,
    ast.ListComp: _Evaluation.comprehension,
    ast.GeneratorExp: _Evaluation.comprehension,
}
