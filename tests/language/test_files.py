"""However a case was saved, it is the same case."""

import codecs
import subprocess
import sys

import pytest

from hipspec.document import parse
from hipspec.language import load

CASE = """\
title: Größe à la carte
# café
buffers:
  größe: {memory: device, dtype: int32, count: 1}
steps:
  - memset: {dst: größe, value: 7}
  - check_buffer: {buffer: größe, equals: 7}
  - check: |
      größe == 8
"""
SAVED = {
    "clean.yaml": CASE.encode(),
    "bom.yaml": CASE.encode("utf-8-sig"),
    "little.yaml": codecs.BOM_UTF16_LE + CASE.replace("\n", "\r\n").encode("utf-16-le"),
    "big.yaml": codecs.BOM_UTF16_BE + CASE.encode("utf-16-be"),
    "crlf.yaml": CASE.replace("\n", "\r\n").encode(),
    "cr.yaml": CASE.replace("\n", "\r").encode(),
    "unended.yaml": CASE.rstrip().encode(),
    "short.yml": CASE.encode(),
    "LOUD.YAML": CASE.encode(),
    "a folder/é [1].yaml": CASE.encode(),
    "marked.yaml": f"---\n{CASE}...\n".encode(),
}


def test_every_way_of_saving_gives_the_same_result(hipspec):
    (hipspec.folder / "a folder").mkdir()
    for name, content in {**SAVED, "._clean.yaml": b"\0\5\26\7"}.items():
        (hipspec.folder / name).write_bytes(content)
    outcome = hipspec.run_paths(".")
    found = {result["id"]: (result["status"], result["line"], result["message"]) for result in outcome.results}
    assert found == {name: ("fail", 8 + (name == "marked.yaml"), "not true: größe == 8") for name in SAVED}


@pytest.mark.parametrize(("encoding", "place"), [("latin-1", "1:10"), ("utf-16-le", "1:19"), ("utf-32", "1:1")])
def test_other_encodings_are_named(refusals, encoding, place):
    [problem] = refusals(CASE.encode(encoding))
    assert problem.startswith(f"{place}: ")
    assert problem.endswith("save the file as UTF-8")


def test_anchors_aliases_and_merges():
    text = "a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nsame: *a\nmerged: {x: 0, <<: [*a, *b]}\n"
    data = parse(text, "case.yaml").data
    assert data["same"] == {"x": 1, "y": 2}
    assert data["merged"] == {"x": 0, "y": 2, "z": 4}


@pytest.mark.parametrize(
    ("written", "read"),
    [("1e-6", 1e-6), ("1E3", 1000.0), ("0x10", 16), ("0o10", 8), ("true", True), ("'1'", "1"), ("-.inf", "-inf")]
    + [(text, text) for text in ("no", "on", "n", "y", "1:30", "2024-01-02")],
)
def test_scalars_follow_yaml_1_2(written, read):
    value = parse(f"key: {written}", "case.yaml").data["key"]
    assert (value, type(value)) == (read, type(read))


def test_pyyaml_is_left_as_it_was():
    program = """
import copy, yaml
def state():
    loaders = yaml.SafeLoader, yaml.CSafeLoader, yaml.Loader
    return copy.deepcopy([(each.yaml_implicit_resolvers, each.yaml_constructors) for each in loaders])
before = state()
from hipspec.language import load_text
load_text("{title: t, timeout: 1e3, steps: [create_graph: no]}", "case.yaml")
assert state() == before
assert yaml.safe_load("[1e-6, no, {a: 1, a: 2}]") == ["1e-6", False, {"a": 2}]
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_link_that_leads_in_a_circle_gives_each_case_once(loaded, tmp_path):
    loaded(CASE, "cases/case.yaml")
    (tmp_path / "cases" / "again").symlink_to(".")
    assert [case.file for case in load(["cases", "cases/case.yaml"]).cases] == ["cases/case.yaml"]


def test_every_header_that_decides_a_kernel_is_an_input(hipspec):
    """`--resume` and `--watch` follow the inputs, also one that is not there yet."""
    absolute = hipspec.write("absolute.h", "")
    source = f'#if __has_include("optional.h")\n#include <{hipspec.folder / absolute}>\n#endif\n#include <cmath>\n'
    hipspec.write("kernel.hip", source)
    [case] = load([str(hipspec.folder / hipspec.write("case.yaml", CASE + "kernels: [kernel.hip]\n"))]).cases
    assert [path.name for path in case.inputs] == ["case.yaml", "kernel.hip", "optional.h", "absolute.h"]
