"""The operators of expressions, as C++ where an operand is symbolic."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import numpy as np

from hipspec.export.buffers import WrittenBuffer
from hipspec.export.calls import Writer
from hipspec.export.operands import (
    Known,
    as_type,
    compared,
    element_wise,
    given,
    is_float,
    number,
    specimen,
    spread,
    type_of,
)
from hipspec.export.symbols import (
    BOOL,
    TEXT,
    Elements,
    Listed,
    NotExportableError,
    Symbol,
    Token,
    bare,
    is_symbolic,
)
from hipspec.expressions.comparison import comparable, truth
from hipspec.expressions.evaluation import Scope
from hipspec.expressions.values import Constant, Version, written
from hipspec.hip.catalogue.model import CType, Pointer

_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)
_RELATIONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_SIGNS: dict[type, str] = {
    **dict(zip(_OPERATORS, ("+", "-", "*", "/", "&", "|", "^", "<<", ">>"), strict=True)),
    **dict(zip(_RELATIONS, ("==", "!=", "<", "<=", ">", ">="), strict=True)),
}
_INTEGER_FUNCTIONS: dict[type, str] = {ast.FloorDiv: "floor_div", ast.Mod: "floor_mod", ast.Pow: "power_of"}
_CHAR_POINTER = Pointer("char*", None)


class SymbolicVersion(tuple[Symbol, ...]):
    """`hip_version`, as the runtime will report it."""


class Formulas(ABC):
    """One evaluation, in which each buffer is read once."""

    def __init__(self, call: Writer, scope: Scope) -> None:
        self.call = call
        self.listing = call.listing
        self._scope = scope
        self._read: dict[WrittenBuffer, Elements] = {}

    @abstractmethod
    def formula(self, text: str, *arguments: object) -> Any:
        """Gives the value of an expression over `x`, `y` and `z`."""

    def known(self, node: ast.expr) -> Any:
        """Gives what the real evaluator does."""
        return Scope.value_of(self._scope, node)

    def computed(self, function: str, *arguments: object, **keywords: object) -> Any:
        named = [ast.keyword(key, given(value)) for key, value in keywords.items()]
        return self.known(ast.Call(ast.Name(function), list(map(given, arguments)), named))

    def contents(self, value: object) -> Any:
        if isinstance(value, WrittenBuffer):
            if value not in self._read:
                self._read[value] = value.contents()
            return self._read[value]
        return [self.contents(written(item)) for item in value] if type(value) is list else value

    def truth(self, value: object) -> Symbol | bool:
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
        index = f"j{next(self.listing.indices)}"
        body = spread(self.listing, item(index)).at("0")
        return Symbol(f"{function}({count}, [&](Int {index}) {{ return {bare(number(body, wide=False))}; }})", ctype)

    def unary(self, operator: ast.unaryop, value: object) -> Any:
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

    def binary(self, operator: ast.operator, left: object, right: object) -> Any:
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

    def where(self, test: object, first: object, second: object) -> Any:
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
        if isinstance(left, SymbolicVersion | Version) or isinstance(right, SymbolicVersion | Version):
            parts = min(len(left), len(right))
            left, right = (reduce(partial(self.formula, "x * 100000 + y"), side[:parts]) for side in (left, right))
        if all(isinstance(side, list | tuple | Listed) for side in (left, right)):
            has_array = any(isinstance(side, Listed) and side.is_array for side in (left, right))
            if not isinstance(relation, ast.Eq if has_array else ast.Eq | ast.NotEq):
                raise NotExportableError("this comparison of lists known only at run time has no form in C++")
            same = self._same_lists(left, right)
            return same if isinstance(relation, ast.Eq) else self.negated(same)
        if not any(isinstance(side, Token) and side.ctype.name.endswith("const char*") for side in (left, right)):
            self.known(ast.Compare(given(specimen(left)), [relation], [given(specimen(right))]))  # for its complaints
        sign = _SIGNS[type(relation)]

        def write(a: Symbol, b: Symbol) -> Symbol:
            return Symbol(f"({compared(a, b)} {sign} {compared(b, a)})", BOOL)

        return element_wise(self.listing, write, self.beside(left, right), self.beside(right, left))

    def beside(self, value: object, other: object) -> Any:
        """A constant keeps its name, and a written 0.1 means the float32 that prints so."""
        if isinstance(value, Constant):
            name = self.call.dialect.constant_name(value.name)
            is_member = value.name not in self.call.dialect.api.macros
            return Known(int(value), name if is_member else f"Int({name})")
        if (
            type(value) in (float, list)
            and not is_symbolic(value)
            and isinstance(specimen(other), np.ndarray | np.floating)
        ):
            return comparable(value, specimen(other))[0]
        return value

    def _same_lists(self, left: Any, right: Any) -> Any:
        if isinstance(right, Listed):
            left, right = right, left
        if isinstance(right, Listed):
            equal = partial(self.compare, ast.Eq())
            items = self.over("for_all", left.length.code, lambda index: equal(left.at(index), right.at(index)), BOOL)
            return self.joined([equal(left.length, right.length), items])
        length = left.length if isinstance(left, Listed) else len(left)
        if (fits := self.compare(ast.Eq(), length, len(right))) is False:
            return False
        firsts = [left.at(str(index)) for index in range(len(right))] if isinstance(left, Listed) else left
        pairs = zip(firsts, right, strict=True)
        return self.joined([fits, *(self.truth(self.compare(ast.Eq(), *pair)) for pair in pairs)])

    def joined(self, verdicts: list[Any], sign: str = "&&") -> Any:
        if len(verdicts) == 1:
            return verdicts[0]
        verdicts = [verdict for verdict in verdicts if verdict is not (sign == "&&")] or [sign == "&&"]
        if not is_symbolic(verdicts):
            return np.logical_and.reduce(np.broadcast_arrays(*verdicts)) if any(map(np.ndim, verdicts)) else verdicts[0]

        def write(*each: Symbol) -> Symbol:
            return Symbol("(" + f" {sign} ".join(verdict.code for verdict in each) + ")", BOOL)

        return element_wise(self.listing, write, *verdicts)

    def contains(self, item: object, collection: object) -> Any:
        if isinstance(collection, str) or (isinstance(collection, Symbol) and collection.ctype is TEXT):
            text, piece = (spread(self.listing, side).at("0").code for side in (collection, item))
            return Symbol(f"has_text({text}, {piece})", BOOL)
        if isinstance(collection, list | tuple):
            return self.joined([False, *(self.truth(self.compare(ast.Eq(), item, each)) for each in collection)], "||")
        if not isinstance(collection, Listed):
            collection = spread(self.listing, collection)
        count = collection.length.code if isinstance(collection, Listed) else str(collection.size)
        return self.over("for_any", count, lambda index: self.compare(ast.Eq(), item, collection.at(index)), BOOL)
