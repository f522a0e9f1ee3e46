"""Graphs as one SVG picture, laid out in layers. It needs no Graphviz, which test machines seldom have."""

import re
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from statistics import fmean

from hipspec.reports.pictures.layers import depths_of
from hipspec.reports.text import one_line
from hipspec.results import GraphPicture
from hipspec.system.files import Format

# A node's name, or an edge's number and the depth of a layer that it crosses on the way to its head.
Stop = str | tuple[int, int]

_CHARACTER, _BOX_HEIGHT, _LAYER_HEIGHT, _GAP, _TITLE_HEIGHT = 8, 40, 76, 20, 40
_DETOUR = 120  # how far to the side the edge that closes a cycle swings
_MOST_CROSSINGS = 20_000
_FILLS = {"kernel": "#d8ecff", "memcpy": "#dcf5dc", "memset": "#fff1c9"}
_ARROW = (
    '<defs><marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" orient="auto">'
    '<path d="M0 0L8 4L0 8z" fill="#555"/></marker></defs>'
)
FORMAT = Format("an SVG picture of hipspec", b"<svg .{,500}" + re.escape(_ARROW.encode()))


def draw(graphs: Sequence[GraphPicture]) -> str:
    parts, width, height = [], 0, 0
    for graph in graphs:
        body, own_width, own_height = _draw_one(graph)
        parts.append(f'<g transform="translate({width} 0)">{body}</g>')
        width, height = width + own_width, max(height, own_height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' font-family="monospace" font-size="13" text-anchor="middle">{_ARROW}'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(parts)}</svg>\n'
    )


def _draw_one(graph: GraphPicture) -> tuple[str, int, int]:
    depths: dict[Stop, int] = dict(depths_of(graph).items())
    routes = _routes(graph, depths)
    widths = {
        stop: _CHARACTER * max(len(one_line(stop)), len(graph.nodes.get(stop, ""))) + _GAP
        if isinstance(stop, str)
        else 0
        for stop in depths
    }
    centres = _centres(depths, routes, widths)
    title = one_line(graph.name) + ("" if depths else " (no nodes)")
    left = min((centres[stop] - widths[stop] / 2 for stop in depths), default=0)
    right = max((centres[stop] + widths[stop] / 2 for stop in depths), default=0)
    width = round(max(right - left, _CHARACTER * len(title))) + 2 * _GAP
    detour = _DETOUR if any(depths[head] <= depths[tail] for tail, head in graph.edges) else 0
    points = {
        stop: (round(centres[stop] + (width - left - right) / 2), _TITLE_HEIGHT + depth * _LAYER_HEIGHT)
        for stop, depth in depths.items()
    }
    parts = [f'<text x="{width // 2}" y="24" font-weight="bold">{escape(title)}</text>']
    parts += [_edge([points[stop] for stop in route]) for route in routes]
    for stop, (x, y) in points.items():
        if isinstance(stop, str):
            parts.append(_node(stop, graph.nodes.get(stop, ""), x, y, widths[stop]))
    return "".join(parts), width + detour, max((y + _BOX_HEIGHT for _, y in points.values()), default=_GAP) + _GAP


def _routes(graph: GraphPicture, depths: dict[Stop, int]) -> list[list[Stop]]:
    """Each edge gets a place of its own in the layers that it crosses, and adds these to `depths`."""
    routes = []
    for number, (tail, head) in enumerate(graph.edges):
        crossed = range(depths[tail] + 1, depths[head]) if len(depths) < _MOST_CROSSINGS else ()
        depths.update(((number, depth), depth) for depth in crossed)
        route: list[Stop] = [tail, *((number, depth) for depth in crossed), head]
        routes.append(route)
    return routes


def _centres(depths: dict[Stop, int], routes: list[list[Stop]], widths: dict[Stop, int]) -> dict[Stop, float]:
    """Sweep down, up and down again, moving each stop toward its neighbours in the layer before."""
    layers: dict[int, list[Stop]] = defaultdict(list)
    for stop, depth in depths.items():
        layers[depth].append(stop)
    above: dict[Stop, list[Stop]] = defaultdict(list)
    below: dict[Stop, list[Stop]] = defaultdict(list)
    for route in routes:
        for upper, lower in pairwise(route):
            above[lower].append(upper)
            below[upper].append(lower)
    centres = dict.fromkeys(depths, 0.0)
    for neighbours in (above, below, above):
        for _, layer in sorted(layers.items(), reverse=neighbours is below):
            wanted = {stop: fmean([centres[other] for other in neighbours[stop] or [stop]]) for stop in layer}
            layer.sort(key=wanted.__getitem__)
            edge = -float("inf")
            for stop in layer:
                centres[stop] = max(wanted[stop], edge + widths[stop] / 2)
                edge = centres[stop] + widths[stop] / 2 + _GAP
            drift = fmean([centres[stop] - wanted[stop] for stop in layer])
            centres.update((stop, centres[stop] - drift) for stop in layer)
    return centres


def _edge(tops: list[tuple[int, int]]) -> str:
    bend = (_LAYER_HEIGHT - _BOX_HEIGHT) // 2
    path = f"M{tops[0][0]} {tops[0][1] + _BOX_HEIGHT}"
    for (from_x, from_y), (x, y) in pairwise(tops):
        swing = 0 if y > from_y else _DETOUR
        path += (
            f"V{from_y + _BOX_HEIGHT}C{from_x + swing} {from_y + _BOX_HEIGHT + bend} {x + swing} {y - bend - 8} {x} {y}"
        )
    return f'<path class="edge" d="{path}" fill="none" stroke="#555" marker-end="url(#arrow)"/>'


def _node(name: str, kind: str, x: int, y: int, width: int) -> str:
    return (
        f'<g class="node"><rect x="{x - width // 2}" y="{y}" width="{width}" height="{_BOX_HEIGHT}" rx="6"'
        f' fill="{_FILLS.get(kind, "#eee")}" stroke="#555"/><text x="{x}" y="{y + 17}">{escape(one_line(name))}</text>'
        f'<text x="{x}" y="{y + 32}" font-size="11" fill="#555">{escape(one_line(kind))}</text></g>'
    )
