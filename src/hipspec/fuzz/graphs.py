"""What graphs are and do, as far as generated programs need to know in order to write their own checks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from graphlib import TopologicalSorter
from itertools import combinations

ELEMENTS = 4
MEMORY_OF = {"a": "device", "b": "device", "c": "device", "d": "device", "p": "pinned", "q": "pinned"}
# Unlike a sum, this gives another result if two launches swap places, or if one is lost or repeated.
SOURCE = """\
__global__ void mix(unsigned* out, const unsigned* in, unsigned value) {
  out[threadIdx.x] = 3 * out[threadIdx.x] + in[threadIdx.x] + value;
}
"""

Contents = dict[str, list[int]]


def first_contents() -> Contents:
    return {name: [100 * row + index for index in range(ELEMENTS)] for row, name in enumerate(MEMORY_OF, 1)}


@dataclass(frozen=True)
class NodeWork:
    """What a node does. A memcpy and a kernel cover the first `count` elements."""

    kind: str
    dst: str = ""
    src: str = ""
    value: int = 0
    count: int = ELEMENTS
    child: Graph | None = None

    @property
    def form(self) -> tuple[object, ...]:
        """What an update may not change."""
        memories = (MEMORY_OF[self.dst], MEMORY_OF[self.src]) if self.kind == "memcpy" else ()
        return self.kind, memories, self.child and self.child.topology

    def leaves(self) -> Iterator[NodeWork]:
        if self.child:
            for node, work in self.child.nodes.items():
                yield from () if node in self.child.disabled else work.leaves()
        elif self.dst:
            yield self

    def conflicts_with(self, other: NodeWork) -> bool:
        return any(a.dst in (b.dst, b.src) or a.src == b.dst for a in self.leaves() for b in other.leaves())

    def run(self, contents: Contents) -> None:
        if self.child:
            self.child.run(contents)
        for index in range(self.count) if self.dst else ():
            old, read = contents[self.dst][index], contents[self.src][index] if self.src else 0
            results = {"memset": self.value, "memcpy": read, "kernel": 3 * old + read + self.value}
            contents[self.dst][index] = results[self.kind] % 2**32


@dataclass
class Graph:
    """Nodes go by number, and have the same number in every copy."""

    nodes: dict[int, NodeWork] = field(default_factory=dict)
    edges: list[tuple[int, int]] = field(default_factory=list)
    disabled: frozenset[int] = frozenset()
    topology: object = field(default_factory=object)  # shared by copies until one of them gains or loses anything

    def copy(self) -> Graph:
        return replace(self, nodes=dict(self.nodes), edges=list(self.edges))

    def roots(self) -> list[int]:
        heads = {head for _, head in self.edges}
        return [node for node in self.nodes if node not in heads]

    def ancestors(self) -> dict[int, set[int]]:
        """Gives those of each node, in an order in which the nodes can run."""
        parents = {node: [tail for tail, head in self.edges if head == node] for node in self.nodes}
        found: dict[int, set[int]] = {}
        for node in TopologicalSorter(parents).static_order():
            found[node] = set(parents[node]).union(*(found[parent] for parent in parents[node]))
        return found

    def races(self) -> list[tuple[int, int]]:
        """Gives the pairs of nodes whose order matters and is left open."""
        ancestors = self.ancestors()
        unordered = ((first, second) for first, second in combinations(ancestors, 2) if first not in ancestors[second])
        return [(first, second) for first, second in unordered if self.nodes[first].conflicts_with(self.nodes[second])]

    def run(self, contents: Contents) -> None:
        for node in self.ancestors():
            if node not in self.disabled:
                self.nodes[node].run(contents)
