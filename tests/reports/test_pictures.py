"""Pictures show every node and edge of any graph, and names stay text."""

import shutil
import subprocess
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hipspec.reports.pictures import dot, lanes, svg
from hipspec.results import GraphPicture

NAMES = ["a", 'quote" -> x', "back\\", "<b>&amp;", "\\N", "long_name_of_a_node"]
EDGES = st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(NAMES)), unique=True, max_size=12)


def graph_of(edges):
    return GraphPicture("g", dict.fromkeys(NAMES, "empty"), tuple(edges))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(EDGES)
def test_any_graph_is_drawn_whole_even_with_cycles(edges):
    picture = ElementTree.fromstring(svg.draw([graph_of(edges)]))
    nodes = picture.findall(".//*[@class='node']")
    assert sorted(node[1].text for node in nodes) == sorted(NAMES)
    assert len(picture.findall(".//*[@class='edge']")) == len(edges)
    boxes = sorted([int(node[0].get(key)) for key in ("y", "x", "width")] for node in nodes)
    assert all(0 <= x <= int(picture.get("width")) - width for _, x, width in boxes)
    assert all(y != next_y or x + width < next_x for (y, x, width), (next_y, next_x, _) in combinations(boxes, 2))
    assert sorted(name.strip() for _, name, _, _ in lanes.rows(graph_of(edges))) == sorted(NAMES)


def test_a_diamond_in_the_terminal():
    diamond = GraphPicture("g", dict.fromkeys("abcd", "empty"), tuple(map(tuple, ["ab", "ac", "bd", "cd"])))
    assert [drawing.rstrip() for drawing, *_ in lanes.rows(diamond)] == ["●", "├─●", "● │", "■─╯"]


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not on PATH")
def test_graphviz_reads_names_as_text():
    source = dot.draw([graph_of([(NAMES[1], NAMES[2])])])
    picture = ElementTree.fromstring(subprocess.check_output(["dot", "-Tsvg"], input=source, text=True))
    assert {text.text for text in picture.findall(".//{*}text")} == {"g", "empty", *NAMES}
    assert len(picture.findall(".//*[@class='edge']")) == 1
