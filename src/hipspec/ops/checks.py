"""The steps that judge what the runtime did."""

import ast
import math
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np

from hipspec.cases import Tree
from hipspec.document import Node
from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.executor import graphs
from hipspec.executor.buffers import POISONS, Buffer, as_buffer
from hipspec.executor.execution import Execution
from hipspec.executor.run import ScenarioRun
from hipspec.expressions.accidents import check_condition, check_order, compared_with_itself, ordered_operands, whole
from hipspec.expressions.arithmetic import as_array
from hipspec.expressions.comparison import comparable, truth
from hipspec.expressions.evaluation import Expression
from hipspec.expressions.exporting import Export
from hipspec.expressions.tolerances import check_tolerances, within
from hipspec.expressions.values import Values, contents, plain
from hipspec.hip.calls.arguments import integer
from hipspec.ops.arguments.basic import NUMBER, NUMBERS, TEXTS, Argument, Shape, fields, handles, one_of, optional, word
from hipspec.ops.arguments.context import Context
from hipspec.ops.buffers import BUFFER
from hipspec.ops.common import GRAPH, flattened
from hipspec.ops.edges import CHAINS, pairs
from hipspec.ops.registry import op

_SHOWN_DIFFERENCES = 5
_SHOWN_ITEMS = 20
_PIECE = 1 << 18
_KIND = word(graphs.NODE_TYPES, "kind of node")


def _read_condition(node: Node, context: Context) -> dict[str, Any]:
    return {"conditions": (context.expression(node),)}


@op("sum(data) > 0", Shape({"type": "string"}, _read_condition), can_fail=False, export=Export.WRITER)
def check(run: Execution, conditions: tuple[Expression]) -> None:
    """Require that an expression is true, and for an array, that it is true in every element."""
    [condition], parts = conditions, dict[ast.expr, Any]()
    verdict = np.asarray(plain(condition.evaluate(run.scope, parts)))
    validate_check(run, verdict, parts)
    if truth(verdict):
        check_order(ordered_operands(condition.syntax.tree), parts)
        return
    shown = {
        ast.unparse(part): run.call.labels.text(contents(value))
        for part, value in parts.items()
        if part is not condition.syntax.tree and not isinstance(part, ast.Constant | ast.Slice | ast.List | ast.Tuple)
    }
    details = [(text, value) for text, value in shown.items() if text != value]
    if verdict.ndim:
        wrong = f"{verdict.size - verdict.sum()} of {verdict.size}, first at {verdict.argmin()}"
        details.insert(0, ("false in", wrong))
    raise CheckFailedError(f"not true: {condition.text.strip()}", *details[-_SHOWN_ITEMS:])


def validate_check(run: ScenarioRun, verdict: Values, parts: dict[ast.expr, Any]) -> None:
    if verdict.dtype != bool:
        raise CannotJudgeError("a check must give true or false; compare the value with something")
    check_condition(parts, run.scope)


_COMPARISON = fields(
    buffer=BUFFER,
    equals=Argument(NUMBERS, "One number, or a value for each element"),
    rtol=optional(NUMBER, "The difference allowed, as a share of the expected value"),
    atol=optional(NUMBER, "The difference allowed beyond that"),
)


def _read_comparison(node: Node, context: Context) -> Tree:
    """Adds `copy_of`, the expression of which `equals` is only a copy, as `data[:]` is of `data`."""
    given = _COMPARISON.read(node, context)
    if isinstance(equals := given.get("equals"), Expression):
        inner = whole(equals.syntax.tree, {})
        if inner is not equals.syntax.tree and not any(isinstance(part, ast.Call) for part in ast.walk(inner)):
            given["copy_of"] = (Expression(ast.unparse(inner)),)
    return given


@op(
    "{buffer: data, equals: arange(64)}",
    Shape(_COMPARISON.schema, _read_comparison),
    can_fail=False,
    export=Export.WRITER,
)
def check_buffer(
    run: Execution,
    buffer: object,
    equals: object,
    rtol: object = 0,
    atol: object = 0,
    copy_of: tuple[Expression, ...] = (),
) -> None:
    """Compare a buffer's contents, exactly unless there is a tolerance."""
    buffer = checked_buffer(run, buffer, equals, copy_of)
    require_scalar_tolerances(as_array(rtol), as_array(atol))
    held = buffer.read().reshape(-1)
    wanted = as_array(equals)
    if rtol or atol:
        check_tolerances(rtol, atol, wanted, buffer.dtype)
    if mismatch := shape_mismatch(buffer, wanted.shape):
        raise CheckFailedError(mismatch)
    flat = wanted.reshape(-1) if wanted.ndim else wanted
    # As written, since a written float is compared with a float32 as that prints.
    actual, expected = comparable(held, flat.tolist() if type(equals) in (float, list) else flat)
    if _identical(actual, np.broadcast_to(expected, actual.shape)):
        return
    same = (actual == expected) | ((actual != actual) & (expected != expected))  # NaN equals NaN here
    if rtol or atol:
        same |= within(actual, expected, rtol, atol)
    if not same.all():
        raise _difference(buffer, held, np.broadcast_to(flat, held.shape), same)


def checked_buffer(run: ScenarioRun, buffer: object, equals: object, copy_of: tuple[Expression, ...]) -> Buffer:
    checked = as_buffer(buffer, "buffer")
    if equals is checked or any(original.evaluate(run.scope) is checked for original in copy_of):
        raise compared_with_itself()
    return checked


def require_scalar_tolerances(rtol: Values, atol: Values) -> None:
    if rtol.ndim or atol.ndim:
        raise CannotJudgeError("rtol and atol are one number each")


def shape_mismatch(buffer: Buffer, shape: tuple[int, ...]) -> str | None:
    if shape and math.prod(shape) != buffer.count:
        return f"{buffer.name} has {buffer.count} elements, and {math.prod(shape)} are expected"
    if len(shape) > 1 and len(buffer.shape) > 1 and shape != buffer.shape:
        return f"{buffer.name} has the shape {buffer.shape}, and {shape} is expected"
    return None


def _identical(actual: Values, expected: Values) -> bool:
    """Compares in pieces, whose verdicts stay in the processor's cache."""
    pieces = (slice(start, start + _PIECE) for start in range(0, actual.size, _PIECE))
    return all((actual[piece] == expected[piece]).all() for piece in pieces)


def _difference(buffer: Any, actual: Values, expected: Values, same: Values) -> CheckFailedError:
    count = same.size - int(np.count_nonzero(same))
    first: list[int] = []
    while len(first) < min(count, _SHOWN_DIFFERENCES):
        start = first[-1] + 1 if first else 0
        first.append(start + int(same[start:].argmin()))
    columns = [
        (str(list(map(int, np.unravel_index(index, buffer.shape)))), str(expected[index]), str(actual[index]))
        for index in first
    ]
    rows = zip(*([cell.rjust(max(map(len, column))) for cell in column] for column in columns), strict=True)
    bytes_seen = set(actual[first].tobytes())
    poison = ", and the first still hold poison" if len(bytes_seen) == 1 and bytes_seen <= set(POISONS) else ""
    message = f"{count} of {same.size} elements of {buffer.name} differ{poison}"
    return CheckFailedError(message, *zip(("at", "expected", "actual"), map("  ".join, rows), strict=True))


_GRAPH_CHECKS = {
    "node_count": optional(NUMBER, "How many nodes it has"),
    "edge_count": optional(NUMBER, "How many edges it has"),
    "nodes": optional(handles("node"), "All its nodes"),
    "roots": optional(handles("node"), "All the nodes that wait for none"),
    "edges": optional(CHAINS, "All its edges, as chains"),
    "kinds": optional(
        Shape(
            {"type": "array", "items": _KIND.schema},
            lambda node, context: [_KIND.read(item, context) for item in node.items],
        ),
        "The kind of each node",
    ),
}


@op(
    "{node_count: 2, edges: [a -> b]}",
    fields(graph=GRAPH, **_GRAPH_CHECKS).obeying(one_of(_GRAPH_CHECKS, "anyOf")),
    can_fail=False,
    export=Export.WRITER,
)
def check_graph(run: Execution, graph: object, **wanted: Any) -> None:
    """Compare a graph's structure, as the runtime reports it. Lists are exact, in any order."""
    call, text = run.call, run.call.labels.text
    nodes = graphs.nodes(call, graph) if wanted.keys() & {"node_count", "nodes", "kinds"} else []
    edges = graphs.edges(call, graph) if wanted.keys() & {"edge_count", "edges"} else []

    def arrow(edge: tuple[Any, Any]) -> str:
        return " -> ".join(map(text, edge))

    def listed(key: str) -> list[Any]:
        return [integer(node, key) for node in flattened(wanted[key])]

    if "nodes" in wanted:
        _same_items("nodes", listed("nodes"), nodes, text)
    if "edges" in wanted:
        expected = [(integer(tail, "edges"), integer(head, "edges")) for tail, head in pairs(wanted["edges"])]
        _same_items("edges", dict.fromkeys(expected).keys(), edges, arrow)
    if "roots" in wanted:
        _same_items("roots", listed("roots"), graphs.roots(call, graph), text)
    if "kinds" in wanted:
        _same_items("kinds of node", flattened(wanted["kinds"]), [graphs.kind(call, node) for node in nodes], str)
    for key, found, show in (("node_count", nodes, text), ("edge_count", edges, arrow)):
        if key in wanted and integer(wanted[key], key) != len(found):
            details = ("expected", str(wanted[key])), ("actual", str(len(found))), ("found", _listed(found, show))
            raise CheckFailedError(f"the {key} of {text(graph)} is {len(found)}, not {wanted[key]}", *details)


@op(
    "{lines: [first, second]}",
    fields(
        lines=optional(TEXTS.obeying({"minItems": 0}), "All the lines, in any order"),
        contains=optional(TEXTS, "A text, or a list of texts"),
    ).obeying(one_of(["lines", "contains"])),
    can_fail=False,
    export=Export.WRITER,
)
def check_output(run: Execution, lines: list[str] | None = None, contains: Iterable[str] = ()) -> None:
    """Wait for the device, and compare what the scenario has printed."""
    run.call("hipDeviceSynchronize")
    output = run.observer.output()
    if lines is not None:
        _same_items("printed lines", lines, output.splitlines(), repr)
    _require_texts("the output", output, contains)


@op(
    "{path: scratch_file('graph.dot'), contains: digraph}",
    fields(
        path=Argument(NUMBER, "An expression that gives the path"),
        contains=Argument(TEXTS, "A text, or a list of texts"),
    ),
    can_fail=False,
    export=Export.WRITER,
)
def check_file(run: Execution, path: Any, contains: Iterable[str]) -> None:
    """Require that a file which HIP wrote holds some text."""
    if not Path(str(path)).is_relative_to(run.teardown.folder()):
        raise CannotJudgeError("path takes a scratch_file(...)")
    if not Path(path).is_file():
        raise CheckFailedError(f"{Path(path).name} was not written")
    _require_texts(Path(path).name, Path(path).read_text(errors="replace"), contains)


def _require_texts(what: str, text: str, wanted: Iterable[str]) -> None:
    if missing := [piece for piece in wanted if piece not in text]:
        raise CheckFailedError(f"{what} lacks {_listed(missing, repr)}")


def _same_items(what: str, expected: Iterable[object], actual: Iterable[object], show: Callable[[Any], str]) -> None:
    wanted, found = Counter(expected), Counter(actual)
    if wanted != found:
        sides = ("missing", wanted - found), ("extra", found - wanted)
        details = [(label, _listed(list(items.elements()), show)) for label, items in sides if items]
        raise CheckFailedError(f"the {what} differ: " + "; ".join(map(" ".join, details)), *details)


def _listed(items: list[Any], show: Callable[[Any], str]) -> str:
    more = [f"and {len(items) - _SHOWN_ITEMS} more"] if len(items) > _SHOWN_ITEMS else []
    return ", ".join([*map(show, items[:_SHOWN_ITEMS]), *more]) or "none"
