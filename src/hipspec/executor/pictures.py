"""Reads a graph and its child graphs back for drawing."""

from collections.abc import Iterator

from hipspec.executor import graphs
from hipspec.expressions.values import Address, written
from hipspec.hip.calls.arguments import Out
from hipspec.hip.calls.caller import Caller
from hipspec.results import GraphPicture


def pictures(call: Caller, graph: Address, name: str = "", around: tuple[Address, ...] = ()) -> Iterator[GraphPicture]:
    """Gives the graph's picture, and then each child graph's, which is named `graph/node`."""
    text = call.labels.text
    name = name or text(graph)
    kinds = {node: graphs.kind(call, node) for node in graphs.nodes(call, graph)}
    edges = tuple((text(tail), text(head)) for tail, head in graphs.edges(call, graph))
    yield GraphPicture(name, {text(node): kind for node, kind in kinds.items()}, edges)
    for node, kind in kinds.items():
        if kind == "child" and graph not in around:  # a faulty runtime may nest a graph in itself
            child = written(call("hipGraphChildGraphNodeGetGraph", node=node, pGraph=Out()))
            yield from pictures(call, child, f"{name}/{text(node)}", (*around, graph))
