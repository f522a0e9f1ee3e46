"""Arguments that many ops share."""

from typing import Any

from hipspec.ops.arguments.basic import Argument, handle, only_graph, optional

GRAPH = optional(handle("graph"), "The graph; may be left out while there is only one", only_graph)
STREAM = Argument(handle("stream"), "The stream")
ANY_STREAM = optional(handle("stream"), "The stream; by default the null stream")
EVENT = Argument(handle("event"), "The event")
NODE = Argument(handle("node"), "The node")


def flattened(value: object) -> list[Any]:
    """Gives a flat list of one handle, or of lists of them."""
    return [item for part in value for item in flattened(part)] if isinstance(value, list | tuple) else [value]
