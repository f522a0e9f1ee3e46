"""Evaluates what is known of an expression with the real evaluator, and turns the rest into C++."""

from __future__ import annotations

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.executor import builtins
from hipspec.export import functions
from hipspec.export.buffers import WrittenBuffer
from hipspec.export.operands import (
    Known,
    as_type,
    compared,
    element_wise,
    given,
    is_float,
    number,
    picked,
    positions,
    specimen,
    spread,
    type_of,
)
from hipspec.export.symbols import (
    BOOL,
    INT,
    TEXT,
    Elements,
    Fields,
    Listed,
    NotExportableError,
    Symbol,
    Token,
    bare,
    is_symbolic,
    restored,
    symbol,
)
from hipspec.expressions.comparison import comparable, truth
from hipspec.expressions.syntax import called
from hipspec.expressions.values import Constant, Version, written
from hipspec.hip.catalogue.model import CType, Pointer

if TYPE_CHECKING:
    from hipspec.export.run import WritingRun

_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)
_RELATIONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_SIGNS: dict[type, str] = {
    **dict(zip(_OPERATORS, ("+", "-", "*", "/", "&", "|", "^", "<<", ">>"), strict=True)),
    **dict(zip(_RELATIONS, ("==", "!=", "<", "<=", ">", ">="), strict=True)),
}
_INTEGER_FUNCTIONS: dict[type, str] = {ast.FloorDiv: "floor_div", ast.Mod: "floor_mod", ast.Pow: "power_of"}
_CHAR_POINTER = Pointer("char*", None)


class OpenVersion(tuple[Symbol, ...]):
    """`hip_version`, as the runtime will report it."""


class WritingScope(builtins.RunScope):
    _run: WritingRun

    def __missing__(self, name: str) -> Any:
        found = self._run.fact(name)
        return super().__missing__(name) if found is None else found

    def value_of(self, tree: ast.expr, parts: dict[ast.expr, Any] | None = None) -> Any:
        return Formulas(self._run).value(tree)

    def known(self, node: ast.expr) -> Any:
        return super().value_of(node)


class Formulas:
    """One evaluation, in which each buffer is read once."""

    def __init__(self, run: WritingRun) -> None:
        self.run = run
        self.listing = run.call.listing
        self.known = run.scope.known
        self._read: dict[WrittenBuffer, Elements] = {}

    def value(self, node: ast.expr) -> Any:
        return restored(written(self._value(node)))

    def contents(self, value: Any) -> Any:
        if isinstance(value, WrittenBuffer):
            if value not in self._read:
                self._read[value] = value.contents()
            return self._read[value]
        return [self.contents(written(item)) for item in value] if type(value) is list else value

    def operand(self, node: ast.expr) -> Any:
        return self.contents(self.value(node))

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.List(items):
                return [self.value(item) for item in items]
            case ast.Tuple(items):
                return tuple(self.value(item) for item in items)
            case ast.Slice(lower, upper, step):
                return slice(*(part and self.value(part) for part in (lower, upper, step)))
            case ast.UnaryOp(operator, operand):
                return self._unary(operator, self.operand(operand))
            case ast.BinOp(left, operator, right):
                return self.binary(operator, self.operand(left), self.operand(right))
            case ast.BoolOp(operator, parts):
                return self._boolean(isinstance(operator, ast.And), parts)
            case ast.Compare(first, relations, others):
                sides = [self.operand(part) for part in (first, *others)]
                return self._joined([self.compare(*each) for each in zip(relations, sides, sides[1:], strict=False)])
            case ast.IfExp():
                return self._choice(node)
            case ast.Attribute(holder, name):
                return self._field(self.value(holder), name)
            case ast.Subscript(holder, index):
                return self._item(self.operand(holder), self.operand(index))
            case ast.Call():
                return functions.call(self, called(node), node)
        return self.known(node)

    def truth(self, value: Any) -> Symbol | bool:
        if isinstance(value, Elements) and value.at("0").ctype is BOOL:
            return self.over("for_all", str(value.size), value.at, BOOL)
        if isinstance(value, Listed) and value.at("0").ctype is BOOL:
            return Symbol(
                f"({value.length.code} > 0 && {self.over('for_all', value.length.code, value.at, BOOL).code})", BOOL
            )
        if isinstance(value, Symbol) and not is_float(value.ctype) and value.ctype is not TEXT:
            return value if value.ctype is BOOL else Symbol(f"({number(value, wide=False)} != 0)", BOOL)
        return truth(specimen(value))

    def over(self, function: str, count: str, item: Callable[[str], Any], ctype: CType) -> Symbol:
        index = f"j{next(self.run.indices)}"
        body = spread(self.listing, item(index)).at("0")
        return Symbol(f"{function}({count}, [&](Int {index}) {{ return {bare(number(body, wide=False))}; }})", ctype)

    def _unary(self, operator: ast.unaryop, value: Any) -> Any:
        result = self.known(ast.UnaryOp(operator, given(specimen(value))))
        if not is_symbolic(value):
            return result
        ctype = type_of(result)
        if isinstance(operator, ast.Not):
            return self.negated(self.truth(value))
        sign = "!" if ctype is BOOL else {ast.USub: "-", ast.Invert: "~"}.get(type(operator), "+")
        return element_wise(self.listing, lambda x: Symbol(f"({sign}{as_type(x, ctype)})", ctype), value)

    def negated(self, value: Symbol | bool) -> Symbol | bool:
        return Symbol(f"(!{value.code})", BOOL) if isinstance(value, Symbol) else not value

    def binary(self, operator: ast.operator, left: Any, right: Any) -> Any:
        result = self.known(ast.BinOp(given(specimen(left)), operator, given(specimen(right))))
        if not is_symbolic([left, right]):
            return result
        ctype, kind = type_of(result), type(operator)
        if isinstance(right, Token) and kind is ast.Add:
            left, right = right, left
        if (
            isinstance(left, Token)
            and kind in (ast.Add, ast.Sub)
            and not isinstance(right, Token)
            and type(result) is int
        ):
            offset = number(spread(self.listing, right).at("0"), wide=False)
            return left if offset == "0" else Token(f"((char*){left.code} {_SIGNS[kind]} {offset})", _CHAR_POINTER)
        if is_float(ctype) and (ctype.size == 2 or kind in (ast.FloorDiv, ast.Mod)):
            raise NotExportableError("float16 arithmetic, and // and % of floats, have no form in C++ here")

        def write(first: Symbol, second: Symbol) -> Symbol:
            a = as_type(first, ctype)
            b = as_type(second, ctype) if is_float(ctype) else number(second, wide=False)
            if kind in _SIGNS:
                return Symbol(f"({a} {_SIGNS[kind]} {b})", ctype)
            return Symbol(f"{'std::pow' if is_float(ctype) else _INTEGER_FUNCTIONS[kind]}({bare(a)}, {bare(b)})", ctype)

        return element_wise(self.listing, write, left, right)

    def _boolean(self, is_and: bool, parts: list[ast.expr]) -> Symbol | bool:
        first = self.truth(self.value(parts[0]))
        if len(parts) == 1 or first is (not is_and):
            return first
        if isinstance(first, bool):
            return self._boolean(is_and, parts[1:])
        rest = self._only_if(first.code if is_and else f"!{first.code}", lambda: self._boolean(is_and, parts[1:]))
        if isinstance(rest, bool):
            return first if rest is is_and else rest
        sign = "&&" if is_and else "||"
        return Symbol(f"({first.code} {sign} {rest.code})", BOOL)

    def _only_if(self, condition: str, evaluate: Callable[[], Any]) -> Any:
        """What it reads is read only where the expression needs it."""
        read = dict(self._read)
        with self.run.call.conditionally(bare(condition)):
            value = evaluate()
        self._read = read
        return value

    def _choice(self, node: ast.IfExp) -> Any:
        test = self.truth(self.value(node.test))
        if isinstance(test, bool):
            return self.value(node.body if test else node.orelse)
        first = self._only_if(test.code, partial(self.operand, node.body))
        return self.where(test, first, self._only_if(f"!{test.code}", partial(self.operand, node.orelse)))

    def where(self, test: Any, first: Any, second: Any) -> Any:
        ctype = type_of(np.where(True, specimen(first), specimen(second)))

        def write(holds: Symbol, a: Symbol, b: Symbol) -> Symbol:
            return Symbol(f"({number(holds, wide=False)} ? {as_type(a, ctype)} : {as_type(b, ctype)})", ctype)

        return element_wise(self.listing, write, test, first, second)

    def compare(self, relation: ast.cmpop, left: Any, right: Any) -> Any:
        if not is_symbolic([left, right]):
            return self.known(ast.Compare(given(left), [relation], [given(right)]))
        if isinstance(relation, ast.In | ast.NotIn):
            found = self.contains(left, right)
            return found if isinstance(relation, ast.In) else self.negated(found)
        if isinstance(left, OpenVersion | Version) or isinstance(right, OpenVersion | Version):
            parts = min(len(left), len(right))
            left, right = (self._version_number(side[:parts]) for side in (left, right))
        if all(isinstance(side, list | tuple | Listed) for side in (left, right)):
            has_array = any(isinstance(side, Listed) and side.is_array for side in (left, right))
            if not isinstance(relation, ast.Eq if has_array else ast.Eq | ast.NotEq):
                raise NotExportableError("this comparison of lists that only a run can tell has no form in C++")
            same = self._same_lists(left, right)
            return same if isinstance(relation, ast.Eq) else self.negated(same)
        if not any(isinstance(side, Token) and side.ctype.name.endswith("const char*") for side in (left, right)):
            self.known(ast.Compare(given(specimen(left)), [relation], [given(specimen(right))]))  # for its complaints
        sign = _SIGNS[type(relation)]

        def write(a: Symbol, b: Symbol) -> Symbol:
            return Symbol(f"({compared(a, b)} {sign} {compared(b, a)})", BOOL)

        return element_wise(self.listing, write, self.beside(left, right), self.beside(right, left))

    def beside(self, value: Any, other: Any) -> Any:
        """A constant keeps its name, and a written 0.1 means the float32 that prints so."""
        if isinstance(value, Constant):
            name = self.run.call.dialect.constant_name(value.name)
            is_member = value.name not in self.run.call.dialect.api.macros
            return Known(int(value), name if is_member else f"Int({name})")
        if (
            type(value) in (float, list)
            and not is_symbolic(value)
            and isinstance(specimen(other), np.ndarray | np.floating)
        ):
            return comparable(value, specimen(other))[0]
        return value

    def _version_number(self, parts: tuple[Any, ...]) -> Any:
        total = parts[0]
        for part in parts[1:]:
            total = self.binary(ast.Add(), self.binary(ast.Mult(), total, 100_000), part)
        return total

    def _same_lists(self, left: Any, right: Any) -> Any:
        if isinstance(right, Listed):
            left, right = right, left
        if isinstance(right, Listed):
            equal = partial(self.compare, ast.Eq())
            items = self.over("for_all", left.length.code, lambda index: equal(left.at(index), right.at(index)), BOOL)
            return self._joined([equal(left.length, right.length), items])
        length = left.length if isinstance(left, Listed) else len(left)
        if (fits := self.compare(ast.Eq(), length, len(right))) is False:
            return False
        firsts = [left.at(str(index)) for index in range(len(right))] if isinstance(left, Listed) else left
        pairs = zip(firsts, right, strict=True)
        return self._joined([fits, *(self.truth(self.compare(ast.Eq(), *pair)) for pair in pairs)])

    def _joined(self, verdicts: list[Any], sign: str = "&&") -> Any:
        if len(verdicts) == 1:
            return verdicts[0]
        verdicts = [verdict for verdict in verdicts if verdict is not (sign == "&&")] or [sign == "&&"]
        if not is_symbolic(verdicts):
            return np.logical_and.reduce(np.broadcast_arrays(*verdicts)) if any(map(np.ndim, verdicts)) else verdicts[0]

        def write(*each: Symbol) -> Symbol:
            return Symbol("(" + f" {sign} ".join(verdict.code for verdict in each) + ")", BOOL)

        return element_wise(self.listing, write, *verdicts)

    def contains(self, item: Any, collection: Any) -> Any:
        if isinstance(collection, str) or (isinstance(collection, Symbol) and collection.ctype is TEXT):
            text, piece = (spread(self.listing, side).at("0").code for side in (collection, item))
            return Symbol(f"has_text({text}, {piece})", BOOL)
        if isinstance(collection, list | tuple):
            return self._joined([False, *(self.truth(self.compare(ast.Eq(), item, each)) for each in collection)], "||")
        if not isinstance(collection, Listed):
            collection = spread(self.listing, collection)
        count = collection.length.code if isinstance(collection, Listed) else str(collection.size)
        return self.over("for_any", count, lambda index: self.compare(ast.Eq(), item, collection.at(index)), BOOL)

    def _field(self, holder: Any, name: str) -> Any:
        if not isinstance(holder, Fields):
            return self.known(ast.Attribute(given(holder), name))
        if holder is self.run.runtime.properties and name == "warpSize":
            return self.run.assumed_warp_size()
        return holder.field(name)

    def _item(self, holder: Any, index: Any) -> Any:
        listing = self.listing
        is_index_open = is_symbolic([index.start, index.stop, index.step] if isinstance(index, slice) else index)
        if isinstance(holder, list | tuple) and not is_index_open and isinstance(index, int | np.integer | slice):
            return holder[index]
        if isinstance(holder, Token) and isinstance(holder.ctype, Pointer) and (target := holder.ctype.target):
            return self._pointed_to(holder, target, index)
        if isinstance(index, slice) and (is_index_open or isinstance(holder, Listed)):
            return self._slice(holder, index)
        if isinstance(holder, Listed):
            return holder.at(f"checked_index({self._integer(index)}, {holder.length.code})")
        if not is_symbolic(holder) and not is_index_open:
            return self.known(ast.Subscript(given(holder), given(index)))
        array = spread(listing, holder)
        if not is_index_open:
            return picked(listing, array, self.known(ast.Subscript(given(positions(array)), given(index))))
        if len(array.shape) != 1 or isinstance(index, tuple) or spread(listing, index).at("0").ctype is BOOL:
            raise NotExportableError("a mask or an index that only a run can tell selects from an array")
        return element_wise(listing, lambda at: array.at(f"checked_index({number(at)}, {array.size})"), index)

    def _integer(self, value: Any) -> str:
        return bare(number(spread(self.listing, value).at("0"), wide=False))

    def _slice(self, holder: Any, index: slice) -> Any:
        if index.step is not None or not isinstance(holder, list | Listed):
            raise NotExportableError("an array is sliced at a place that only a run can tell")
        if isinstance(holder, list):
            first = getattr(holder[0], "code", "")
            if [getattr(item, "code", "") for item in holder] != [f"{first[:-3]}[{at}]" for at in range(len(holder))]:
                raise NotExportableError("a list is sliced at a place that only a run can tell")
            at = partial(lambda item, place: symbol(f"{first[:-3]}[{place}]", item.ctype, item.blank), holder[0])
            holder = Listed(at, Known(len(holder)))
        start, stop = (
            default if bound is None else f"slice_bound({self._integer(bound)}, {holder.length.code})"
            for bound, default in ((index.start, "0"), (index.stop, holder.length.code))
        )
        if start == "0":
            return replace(holder, length=Symbol(stop, INT))
        length = Symbol(f"greater<Int>({stop} - {start}, 0)", INT)
        return replace(holder, at=lambda place: holder.at(f"{start} + {place}"), length=length, address="")

    def _pointed_to(self, pointer: Token, target: CType, index: Any) -> Any:
        """A copy, since the memory may change."""
        if not isinstance(index, slice):
            return self.listing.keep("item", target, f"non_null({pointer.code})[{self._integer(index)}]")
        if index.stop is None:
            raise CannotJudgeError("a pointer has no length: write p[0] or p[:count]")
        if not is_symbolic(index.stop):
            return [self._pointed_to(pointer, target, position) for position in range(index.stop)[index]]
        name = self.listing.declare("items", f"std::vector<{target.name}>")
        self.listing.add(f"{name}.assign(non_null({pointer.code}), {pointer.code} + {self._integer(index.stop)});")
        whole = Listed(lambda at: symbol(f"{name}[{at}]", target), Symbol(f"Int({name}.size())", INT), f"{name}.data()")
        return self._slice(whole, slice(index.start, None, index.step))
