"""Graphs in Graphviz's DOT language."""

from collections.abc import Sequence

from hipspec.reports.pictures.layers import parents_of
from hipspec.reports.text import one_line
from hipspec.results import GraphPicture
from hipspec.system.files import Format

FORMAT = Format("a DOT file of hipspec", rb"digraph \{\n  node \[shape=box, style=rounded\];\n  subgraph cluster0 ")
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def draw(graphs: Sequence[GraphPicture]) -> str:
    lines = ["digraph {", "  node [shape=box, style=rounded];"]
    for index, graph in enumerate(graphs):
        ids = {name: f"g{index}n{number}" for number, name in enumerate(parents_of(graph))}
        lines += [f"  subgraph cluster{index} {{", f'    label="{_escaped(graph.name)}";']
        for name, node in ids.items():
            lines.append(f'    {node} [label="{_escaped(name)}\\n{_escaped(graph.nodes.get(name, ""))}"];')
        lines += [f"    {ids[tail]} -> {ids[head]};" for tail, head in graph.edges]
        lines.append("  }")
    return "\n".join([*lines, "}", ""])


def _escaped(text: str) -> str:
    return one_line(text).translate(_ESCAPES)
