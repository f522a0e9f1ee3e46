"""A graph in the terminal: a row for each node, and a lane from each node down to its last child."""

from collections.abc import Iterator

from hipspec.reports.pictures.layers import depths_of, parents_of
from hipspec.reports.text import one_line
from hipspec.results import GraphPicture

_MOST_LANES = 24


def rows(graph: GraphPicture) -> Iterator[tuple[str, str, str, str]]:
    """Gives the drawing, the node's name, its kind and its parents, padded to line up."""
    parents = parents_of(graph)
    order = list(depths_of(graph))
    drawings = _drawings(order, parents)
    names = [one_line(name) for name in order]
    kinds = [one_line(graph.nodes.get(name, "")) for name in order]
    widths = [max(map(len, column), default=0) + 2 for column in (drawings, names, kinds)]
    for node, drawing, name, kind in zip(order, drawings, names, kinds, strict=True):
        after = one_line(f"after {', '.join(parents[node])}") if parents[node] else ""
        yield drawing.ljust(widths[0]), name.ljust(widths[1]), kind.ljust(widths[2] if after else 0), after


def _drawings(order: list[str], parents: dict[str, list[str]]) -> list[str]:
    row_of = {name: row for row, name in enumerate(order)}
    last_child = {parent: row_of[name] for name in order for parent in parents[name]}
    lanes: list[str | None] = []
    drawings = []
    for row, name in enumerate(order):
        joining = {lane for lane, owner in enumerate(lanes) if owner in parents[name]}
        ending = {lane for lane, owner in enumerate(lanes) if owner is not None and last_child[owner] == row}
        own = min(ending) if ending else [*lanes, None].index(None)
        if own == _MOST_LANES:  # too wide to follow; the rows still name each node's parents
            return ["●"] * len(order)
        lanes += [None] * (own + 1 - len(lanes))
        left, right = min(joining | {own}), max(joining | {own})
        cells = []
        for lane, owner in enumerate(lanes):
            side = 0 if lane == left else 2 if lane == right else 1
            if lane == own:
                cell = "●"
            elif lane in joining:
                cell = ("╰┴╯" if lane in ending else "├┼┤")[side]
            else:
                cell = "│" if owner is not None else "─" if left < lane < right else " "
            cells.append(cell + ("─" if left <= lane < right else " "))
        lanes = [None if lane in ending else owner for lane, owner in enumerate(lanes)]
        if last_child.get(name, row) > row:
            lanes[own] = name
        else:
            cells[own] = "■" + cells[own][1]  # nothing follows it, whatever takes its lane next
        drawings.append("".join(cells).rstrip())
    return drawings
