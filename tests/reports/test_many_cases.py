"""The terminal's report of a run of many cases, and its traces."""

import json
import re
from pathlib import Path

import pytest

from hipspec.cli import main


@pytest.fixture
def merge(many, tmp_path, monkeypatch, capsys):
    def merged(*options):
        monkeypatch.chdir(tmp_path)
        Path("r.json").write_text(json.dumps(many.report))
        main(["merge", "r.json", "--no-github", *options])
        return capsys.readouterr().out

    return merged


def test_it_ends_with_a_table_by_area(many):
    assert [line.split() for line in many.output.splitlines()[-7:-3]] == [
        ["area", "pass", "xfail", "fail"],
        ["graph", "1", "-", "2"],
        ["memory", "1", "1", "-"],
        ["stream", "300", "-", "-"],
    ]


def test_only_failing_cases_get_a_line_and_fixes_stay_visible(many):
    assert re.findall(r"(?m)^\w+ +(\S+)  \d+ pass", many.output) == ["graph/broken.yaml"]
    assert "1 pass: fixed since 5.7: an old bug\n" in many.output


def test_verbose_shows_each_case_and_a_known_crash(merge):
    output = merge("-v")
    assert len(re.findall(r"(?m)^\w+ +(\S+)  \d+ pass", output)) == 12
    assert re.search(r"wild pointer\n +crash: .*\n +hipGraphAddMemsetNode\(.*graph=g.*; expected hipSuccess\n", output)


def test_a_known_crash_has_its_arguments_in_junit_and_on_github(merge):
    output = merge("--junit", "r.xml", "--github")
    assert "pMemsetParams=8) never returned" in Path("r.xml").read_text()
    assert re.search(r"::notice .*pMemsetParams=8\) never returned; expected hipSuccess", output)


def test_a_trace_names_files_and_threads_and_sets_teardown_apart(many):
    trace = many.output.partition("::passes\n")[2].partition("trace of")[0]
    assert re.match(r"  a.blocks.yaml:4 .* hipGraphCreate", trace)
    steps, teardown = trace.split("  teardown:\n")
    assert sorted(re.findall(r"broken.yaml:10 .*(\[thread \d\]) hipDeviceSynchronize", steps)) == [
        "[thread 0]",
        "[thread 1]",
    ]
    assert (steps.count("hipGraphDestroy"), teardown.count("hipGraphDestroy")) == (0, 2)


def test_a_trace_marks_the_failing_call_or_those_of_the_failing_check(many):
    marked = re.findall(r"(?m)^> (\w+\.yaml:\d+) .*?  (hip\w+)", many.output)
    assert list(dict.fromkeys(marked)) == [
        ("broken.yaml:14", "hipSetDevice"),
        ("broken.yaml:17", "hipGraphGetNodes"),
        ("known.yaml:8", "hipGraphAddMemsetNode"),
    ]


def test_child_graphs_are_drawn(many):
    graphs = {graph["name"]: list(graph["nodes"].values()) for graph in many.report["results"][0]["graphs"]}
    assert graphs == {"inner": ["empty"], "g": ["child"], "g/nest": ["empty"]}
