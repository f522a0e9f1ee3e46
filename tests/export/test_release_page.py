"""The commands of docs/release.md, from two runtimes to a program that shows a new bug."""

import re
import signal
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/release.md").read_text(encoding="utf-8")
# What stands for the whole suite.
SLICE = [
    "cases/regressions/graph_on_another_device.yaml",
    "cases/regressions/peer_copy_waits_for_its_source.yaml",
    "cases/regressions/fuzz_graph_keeps_its_place_in_the_stream.yaml::each root waits for a kernel",
    "cases/regressions/host_node_without_user_data.yaml",
    "cases/stream/value_operations.yaml",
    "cases/capture/end.yaml::no place for the graph",
    "cases/capture/begin_errors.yaml::a destroyed stream",
]


def on_a_slice(words):
    return [*words[:2], *SLICE, *words[2:]] if words[0] == "run" else words


@pytest.mark.slow
def test_the_page_leads_to_a_report_a_baseline_and_a_program(hipspec):
    printed = dict(hipspec.follow("release.md", on_a_slice))

    promised, shown = (
        re.findall(r"(?m)^ +\d+\. \S+: (.*) \(\d+ scenarios?\)", text) for text in (PAGE, printed["diff"])
    )
    assert promised
    assert sorted(promised) == sorted(shown)
    first_screen = "\n".join(printed["diff"].splitlines()[:24])
    assert all(item in first_screen for item in shown)
    for name in ("report.html", "report.md"):
        assert all(item in (hipspec.folder / name).read_text() for item in promised)
    assert re.search(r"(?s)No longer run: .*a destroyed stream.*Different calls: .*IllegalState", printed["diff"])

    assert "call: hipStreamBatchMemOp" in (hipspec.folder / "known.yaml").read_text()

    assert hipspec("exec", *hipspec.target_options, "bug.cpp").code == -signal.SIGSEGV
