"""Evaluates what is known of an expression with the real evaluator, and turns the rest into C++."""

import ast
import inspect
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.executor import builtins
from hipspec.export import functions
from hipspec.export.calls import Writer
from hipspec.export.formulas import Formulas
from hipspec.export.operands import (
    Known,
    element_wise,
    given,
    number,
    picked,
    positions,
    spread,
)
from hipspec.export.symbols import (
    BOOL,
    INT,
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
from hipspec.expressions.evaluation import LoopScope, Scope, gathered
from hipspec.expressions.exporting import Cpp, Export, Formula
from hipspec.expressions.functions import FUNCTIONS
from hipspec.expressions.syntax import Comprehension, called, parse
from hipspec.expressions.values import UnwrittenError, written
from hipspec.hip.calls.arguments import Memory
from hipspec.hip.catalogue.model import CType, Pointer


class WritingScope(builtins.RunScope):
    def value_of(self, tree: ast.expr, parts: dict[ast.expr, Any] | None = None) -> Any:
        assert isinstance(self._run.call, Writer)
        return Translation(self._run.call, self, parts).value(tree)


class Translation(Formulas):
    def __init__(self, call: Writer, scope: Scope, parts: dict[ast.expr, Any] | None = None) -> None:
        super().__init__(call, scope)
        self._parts = {} if parts is None else parts

    def value(self, node: ast.expr) -> Any:
        self._parts[node] = value = restored(written(self._value(node)))
        if self._scope.meter:
            self._scope.meter(value)
        return value

    def operand(self, node: ast.expr) -> Any:
        return self._contents_of(node, self.value(node))

    def formula(self, text: str, *arguments: object) -> Any:
        inner = Translation(self.call, Scope(zip("xyz", arguments, strict=False)))
        return inner.value(parse(text).tree)

    def _contents_of(self, node: ast.expr, value: object) -> Any:
        if (held := self.contents(value)) is not value:
            self._parts[node] = held
        return held

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.List(items):
                return [self.value(item) for item in items]
            case ast.Tuple(items):
                return tuple(self.value(item) for item in items)
            case ast.Slice(lower, upper, step):
                return slice(*(part and self.value(part) for part in (lower, upper, step)))
            case ast.UnaryOp(operator, operand):
                return self.unary(operator, self.operand(operand))
            case ast.BinOp(left, operator, right):
                return self.binary(operator, self.operand(left), self.operand(right))
            case ast.BoolOp(operator, parts):
                return self._boolean(isinstance(operator, ast.And), parts)
            case ast.Compare(first, relations, others):
                sides = [self.operand(part) for part in (first, *others)]
                return self.joined([self.compare(*each) for each in zip(relations, sides, sides[1:], strict=False)])
            case ast.IfExp():
                return self._choice(node)
            case ast.Attribute(holder, name):
                value = self.value(holder)
                return value.field(name) if isinstance(value, Fields) else self.known(ast.Attribute(given(value), name))
            case ast.Subscript(holder, index):
                return self._item(self.operand(holder), self.operand(index))
            case ast.Call():
                return self._call(called(node), node)
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node)
        return self.known(node)

    def _comprehension(self, node: Comprehension) -> Any:
        """Writes the turns out, so their number must be known."""
        loop = LoopScope(self._scope)
        inner = Translation(self.call, loop, self._parts)
        inner._read = self._read

        def value(part: ast.expr) -> Any:
            result = inner.operand(part)
            if isinstance(result, Elements) and len(result.shape) == 1:
                return [result.at(str(index)) for index in range(result.size)]
            if is_symbolic(result) and not isinstance(result, list | tuple):
                raise NotExportableError(f"a comprehension depends on {ast.unparse(part):.60}, known only at run time")
            return result

        return gathered([inner.value(node.elt) for _ in loop.turns(node.generators, value)])

    def _call(self, name: str, node: ast.Call) -> Any:
        if name == "written":
            try:
                return functions.WRITERS[name](self, self.value(node.args[0]))
            except UnwrittenError:
                return False
        arguments = [self.value(argument) for argument in node.args]
        keywords = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
        declared = builtins.FUNCTIONS.get(name) or FUNCTIONS[name]
        if name in FUNCTIONS:
            if name != "len" or not isinstance(arguments[0], Memory):
                arguments = list(map(self._contents_of, node.args, arguments))
            if not is_symbolic([arguments, keywords]):
                return self.computed(name, *arguments, **keywords)
        match declared.export:
            case Export.AS_IS:
                return self.computed(name, *arguments, **keywords)
            case Export.WRITER:
                return functions.WRITERS[name](self, *arguments, **keywords)
            case Export.REARRANGES if not is_symbolic([arguments[1:], keywords]):
                return functions.rearranged(self, name, *arguments, **keywords)
            case Cpp(function):
                return functions.mapped(self, name, function, *arguments)
            case Formula(text):
                return self.formula(text, *inspect.signature(declared.compute).bind(*arguments, **keywords).args)
        raise NotExportableError(f"{ast.unparse(node):.80} has no form in C++, and its value is known only at run time")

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
        """Evaluates an operand, whose buffers are read only if the condition holds."""
        read = dict(self._read)
        with self.call.conditionally(bare(condition)):
            value = evaluate()
        self._read = read
        return value

    def _choice(self, node: ast.IfExp) -> Any:
        test = self.truth(self.value(node.test))
        if isinstance(test, bool):
            return self.value(node.body if test else node.orelse)
        first = self._only_if(test.code, partial(self.operand, node.body))
        return self.where(test, first, self._only_if(f"!{test.code}", partial(self.operand, node.orelse)))

    def _item(self, holder: object, index: object) -> Any:
        listing = self.listing
        is_index_symbolic = is_symbolic([index.start, index.stop, index.step] if isinstance(index, slice) else index)
        if isinstance(holder, list | tuple) and not is_index_symbolic and isinstance(index, int | np.integer | slice):
            return holder[index]
        if isinstance(holder, Token) and isinstance(holder.ctype, Pointer) and (target := holder.ctype.target):
            return self._pointed_to(holder, target, index)
        if isinstance(index, slice) and (is_index_symbolic or isinstance(holder, Listed)):
            return self._slice(holder, index)
        if isinstance(holder, Listed):
            return holder.at(f"checked_index({self._integer(index)}, {holder.length.code})")
        if not is_symbolic(holder) and not is_index_symbolic:
            return self.known(ast.Subscript(given(holder), given(index)))
        array = spread(listing, holder)
        if not is_index_symbolic:
            return picked(listing, array, self.known(ast.Subscript(given(positions(array)), given(index))))
        if len(array.shape) != 1 or isinstance(index, tuple) or spread(listing, index).at("0").ctype is BOOL:
            raise NotExportableError("a mask or an index known only at run time selects from an array")
        return element_wise(listing, lambda at: array.at(f"checked_index({number(at)}, {array.size})"), index)

    def _integer(self, value: object) -> str:
        return bare(number(spread(self.listing, value).at("0"), wide=False))

    def _slice(self, holder: object, index: slice) -> Any:
        if index.step is not None or not isinstance(holder, list | Listed):
            raise NotExportableError("an array is sliced at a place known only at run time")
        if isinstance(holder, list):
            first = getattr(holder[0], "code", "")
            if [getattr(item, "code", "") for item in holder] != [f"{first[:-3]}[{at}]" for at in range(len(holder))]:
                raise NotExportableError("a list is sliced at a place known only at run time")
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

    def _pointed_to(self, pointer: Token, target: CType, index: object) -> Any:
        """Gives a copy, since the memory may change."""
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
