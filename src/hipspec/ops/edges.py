"""Dependencies between nodes, written as chains of arrows."""

from itertools import pairwise, product
from typing import Any

from hipspec.cases import Tree
from hipspec.document import Node
from hipspec.errors import CannotJudgeError
from hipspec.executor.run import ScenarioRun
from hipspec.expressions.exporting import Export
from hipspec.ops.arguments.basic import Argument, Shape, fields, handle, optional
from hipspec.ops.arguments.context import Context
from hipspec.ops.common import flattened
from hipspec.ops.registry import op

_ARROW = "->"


def _read_chains(node: Node, context: Context) -> Tree:
    chains = []
    for item in node.listed():
        links = item.text.split(_ARROW)
        if len(links) > 1 and all(map(str.strip, links)):
            chains.append([context.expression(item, link.strip()) for link in links])
        else:
            context.complain(item, f"'{item.text:.60}' is no edge: write a {_ARROW} b")
    return chains


CHAINS = Shape({"type": ["string", "array"], "items": {"type": "string"}}, _read_chains)
_EDGES = fields(
    "edges",
    edges=Argument(CHAINS.obeying({"minItems": 1}), "A chain such as a -> b -> c, or a list of them"),
    graph=optional(handle("graph"), "By default the graph of the first node"),
)


def pairs(chains: list[list[Any]]) -> list[tuple[Any, Any]]:
    """A list in a chain stands for each of its nodes."""
    return [pair for chain in chains for link in pairwise(map(flattened, chain)) for pair in product(*link)]


@op("a -> b -> c", _EDGES, export=Export.AS_IS)
def add_edge(run: ScenarioRun, edges: list[list[Any]], graph: object = None) -> None:
    """Make each node wait for the one before it. All the edges go into one call."""
    _change(run, "hipGraphAddDependencies", pairs(edges), graph)


@op("a -> b", _EDGES, export=Export.AS_IS)
def remove_edge(run: ScenarioRun, edges: list[list[Any]], graph: object = None) -> None:
    """Remove dependencies, all in one call."""
    _change(run, "hipGraphRemoveDependencies", pairs(edges), graph)


def _change(run: ScenarioRun, function: str, edges: list[tuple[Any, Any]], graph: object) -> None:
    if not edges:
        raise CannotJudgeError("these chains hold no edge")
    if graph is None:
        owners = (run.call.resources.graph_of.get(node) for node in flattened(edges) if isinstance(node, int))
        graph = next(filter(None, owners), None)
    if graph is None:
        raise CannotJudgeError("the graph of these nodes is not known: write {graph: ..., edges: ...}")
    tails, heads = zip(*edges, strict=True)
    run.call.in_order(function, graph, tails, heads, len(edges))
