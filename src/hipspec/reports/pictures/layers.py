"""The order in which a graph's nodes can run, which every picture follows from top to bottom."""

from collections import deque

from hipspec.results import GraphPicture


def parents_of(graph: GraphPicture) -> dict[str, list[str]]:
    parents: dict[str, list[str]] = {name: [] for name in graph.nodes}
    for tail, head in graph.edges:
        parents.setdefault(tail, [])
        parents.setdefault(head, []).append(tail)
    return parents


def depths_of(graph: GraphPicture) -> dict[str, int]:
    """Each node lies below its parents. A faulty graph may have a cycle, which is broken at its first node."""
    parents = parents_of(graph)
    children: dict[str, list[str]] = {name: [] for name in parents}
    for tail, head in graph.edges:
        children[tail].append(head)
    waiting = {name: len(above) for name, above in parents.items()}
    ready = deque(name for name, count in waiting.items() if not count)
    unplaced = iter(parents)
    depths: dict[str, int] = {}
    while len(depths) < len(parents):
        name = ready.popleft() if ready else next(name for name in unplaced if name not in depths)
        depths[name] = 1 + max((depths[parent] for parent in parents[name] if parent in depths), default=-1)
        for child in children[name]:
            waiting[child] -= 1
            if not waiting[child] and child not in depths:
                ready.append(child)
    return depths
