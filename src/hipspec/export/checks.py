"""The checks as C++. What a run would refuse is refused here, or by the program if only that can see it."""

import ast
from collections.abc import Sequence
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.executor.graphs import NODE_TYPES
from hipspec.export.arguments import Arguments
from hipspec.export.formulas import SymbolicVersion
from hipspec.export.functions import require_sound_tolerances
from hipspec.export.operands import is_float, number, specimen, spread
from hipspec.export.run import WritingRun
from hipspec.export.symbols import (
    INT,
    TEXT,
    Fields,
    Listed,
    Symbol,
    Token,
    bare,
    is_symbolic,
    literal,
)
from hipspec.expressions import accidents
from hipspec.expressions.evaluation import Expression
from hipspec.hip.calls.arguments import NULL, Name, Out
from hipspec.hip.catalogue.model import CType
from hipspec.ops.checks import checked_buffer, require_scalar_tolerances, shape_mismatch, validate_check
from hipspec.ops.common import flattened
from hipspec.ops.edges import pairs


class _GuardedParts(dict[ast.expr, Any]):
    """Writes the guards of `accidents` as each part gets its value, so that they are skipped where it is."""

    def __init__(self, run: WritingRun, condition: Expression, is_check: bool) -> None:
        self._run = run
        self._is_check = is_check
        self.ordered = accidents.ordered_operands(condition.syntax.tree, is_check)

    def __setitem__(self, node: ast.expr, value: object) -> None:
        super().__setitem__(node, value)
        listing = self._run.listing
        if node in self.ordered and is_symbolic(value) and not isinstance(value, SymbolicVersion):
            array = value if isinstance(value, Listed) else spread(listing, value)
            if is_float((item := array.at("i")).ctype):
                count = array.length.code if isinstance(array, Listed) else array.size
                listing.add(f"CHECK_EACH({count}, !std::isnan({bare(number(item))}));")
        if not self._is_check:
            return
        for operand in map(self.get, accidents.operands_with_elements(node)):
            if isinstance(operand, Listed) and operand.is_array:
                listing.add(f"CHECK({operand.length.code} > 0);")
        sides = [self[side] for side in accidents.compared_slices(node)]
        lengths = [f"{side.length.code} > 0" for side in sides if isinstance(side, Listed)]
        if lengths and all(isinstance(side, Listed) or (type(side) is list and not side) for side in sides):
            listing.add(f"CHECK({' || '.join(lengths)});")


def check(run: WritingRun, conditions: tuple[Expression]) -> None:
    [condition], parts = conditions, _GuardedParts(run, *conditions, is_check=True)
    value = condition.evaluate(run.scope, parts)
    specimens = {node: _specimen(part) for node, part in parts.items()}
    validate_check(run, np.asarray(specimen(value)), specimens)
    accidents.check_order(parts.ordered, specimens)
    verdict = spread(run.listing, run.formulas().truth(value) if isinstance(value, Listed) else value)
    code = bare(verdict.at("i").code)
    run.listing.add(f"CHECK_EACH({verdict.size}, {code});" if verdict.shape else f"CHECK({code});")


def judged(run: WritingRun, expression: Expression) -> Any:
    """Gives the value of a `let`."""
    value = expression.evaluate(run.scope, parts := _GuardedParts(run, expression, is_check=False))
    specimens = {node: _specimen(part) for node, part in parts.items()}
    accidents.check_logic(specimens, run.scope)
    accidents.check_order(parts.ordered, specimens)
    return value


def _specimen(part: object) -> object:
    if isinstance(part, list | tuple):
        return list(map(_specimen, part))
    return part if isinstance(part, Fields) or (isinstance(part, Listed) and not part.is_array) else specimen(part)


def check_buffer(
    run: WritingRun,
    buffer: object,
    equals: object,
    rtol: object = 0,
    atol: object = 0,
    copy_of: tuple[Expression, ...] = (),
) -> None:
    formulas, listing = run.formulas(), run.listing
    buffer = checked_buffer(run, buffer, equals, copy_of)
    held, equals, rtol, atol = formulas.contents([buffer, equals, rtol, atol])
    require_scalar_tolerances(np.asarray(specimen(rtol)), np.asarray(specimen(atol)))
    require_sound_tolerances(formulas, rtol, atol, equals, held)
    if mismatch := shape_mismatch(buffer, spread(listing, equals).shape):
        listing.add(f"CHECK(!{literal(mismatch)});")
        return
    wanted = spread(listing, formulas.beside(equals, held.at("0")))
    codes = [bare(number(side.at("i"), wide=False)) for side in (held, wanted)]
    sides = [f"({code})" if "," in code else code for code in codes]
    tolerances = [spread(listing, each).at("0").code for each in (rtol, atol)]
    if tolerances == ["0", "0"]:
        listing.add(f"CHECK_EQUAL({held.size}, {', '.join(sides)});")
    else:
        listing.add(f"CHECK_CLOSE({held.size}, {', '.join(sides + tolerances)});")


def check_graph(run: WritingRun, graph: object, **wanted: Any) -> None:
    call, listing = run.call, run.listing
    node_type = call.dialect.type("hipGraphNode_t")

    def code(value: object, ctype: CType = node_type) -> str:
        return Arguments(listing, call.dialect).code(ctype, value, "check_graph")

    def require(found: str, kind: str, items: Any) -> None:
        listing.add(f"CHECK(same_items({found}, {kind}{{{', '.join(items)}}}));")

    if wanted.keys() & {"node_count", "nodes", "kinds"}:
        [nodes] = _arrays(run, "hipGraphGetNodes", graph, "nodes")
    if wanted.keys() & {"edge_count", "edges"}:
        tails, heads = _arrays(run, "hipGraphGetEdges", graph, "tails", "heads")
    if "nodes" in wanted:
        require(nodes, "Nodes", map(code, flattened(wanted["nodes"])))
    if "edges" in wanted:
        edges = dict.fromkeys(f"{{{code(tail)}, {code(head)}}}" for tail, head in pairs(wanted["edges"]))
        require(f"edges_of({tails}, {heads})", "Edges", edges)
    if "roots" in wanted:
        [roots] = _arrays(run, "hipGraphGetRootNodes", graph, "roots")
        require(roots, "Nodes", map(code, flattened(wanted["roots"])))
    if "kinds" in wanted:
        kinds = listing.declare("kinds", "std::vector<int>")
        with listing.aside() as body:
            kind = call("hipGraphNodeGetType", node=Token(f"{nodes}[i]", node_type), pType=Out())
        listing.add(f"{kinds}.clear();")
        listing.block(f"for (size_t i = 0; i < {nodes}.size(); ++i)", [*body, f"{kinds}.push_back({number(kind)});"])
        names = (call.dialect.constant_name(NODE_TYPES[kind]) for kind in flattened(wanted["kinds"]))
        require(kinds, "std::vector<int>", names)
    if "node_count" in wanted:
        listing.add(f"CHECK(Int({nodes}.size()) == {code(wanted['node_count'], INT)});")
    if "edge_count" in wanted:
        listing.add(f"CHECK(Int({tails}.size()) == {code(wanted['edge_count'], INT)});")


def _arrays(run: WritingRun, function: str, graph: object, *names: str) -> list[str]:
    call = run.call
    define, call.define = call.define, lambda *_: None  # the names are for C++ alone
    count = call.in_order(function, graph, *[NULL] * len(names), Out(Name("counted")))
    with call.conditionally(number(count)):
        results = (Out(Name(name), count=count) for name in names)
        *arrays, filled = call.in_order(function, graph, *results, Out(Name("given"), init=count))
        call.listing.add(f"CHECK({filled.code} == {count.code});")
    call.define = define
    return [array.address.removesuffix(".data()") for array in arrays]


def check_output(run: WritingRun, lines: list[str] | None = None, contains: Sequence[str] = ()) -> None:
    run.listing.once("capture_output();")
    run.call("hipDeviceSynchronize")
    output = run.listing.keep("output", TEXT, "output_so_far()").code
    if lines is not None:
        wanted = ", ".join(f"std::string({literal(line)})" for line in lines)
        run.listing.add(f"CHECK(same_items(lines_of({output}), {{{wanted}}}));")
    run.listing.add(*(f"CHECK(has_text({output}, {literal(piece)}));" for piece in contains))


def check_file(run: WritingRun, path: object, contains: Sequence[str]) -> None:
    if not isinstance(path, Symbol):
        raise CannotJudgeError("path takes a scratch_file(...)")
    run.listing.add(*(f"CHECK(has_text(file_text({path.code}), {literal(piece)}));" for piece in contains))
