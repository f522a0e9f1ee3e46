"""Arguments that many ops share."""

from typing import Any

from hipspec.shapes.basic import Field, handle, only_graph, optional

GRAPH = optional(handle("graph"), "The graph; may be left out while there is only one", only_graph)
STREAM = Field(handle("stream"), "The stream")
ANY_STREAM = optional(handle("stream"), "The stream; by default the null stream")
EVENT = Field(handle("event"), "The event")
NODE = Field(handle("node"), "The node")


def flattened(value: Any) -> list[Any]:
    """One handle, or lists of them."""
    return [item for part in value for item in flattened(part)] if isinstance(value, list | tuple) else [value]
