"""The core cases pass, and fail at the right line once they are sabotaged."""

from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
CORE = CHECKOUT / "cases/core"
KERNELS = CHECKOUT / "kernels"

# The file, what is changed in it or in its kernel, the section that must notice, and the step that must fail.
SABOTAGES = {
    "the destroy is dropped": (
        "destroy_node",
        ("- destroy_node: spoil_b", "- let: {nothing: 0}"),
        "a node that a kernel waits for",
        "check_graph: {nodes: [load_a",
    ),
    "the removal is skipped": (
        "remove_dependencies",
        ("- remove_edge: clear_sum -> add", "- let: {nothing: 0}"),
        "three of six edges",
        "- check_graph:",
    ),
    "another edge is removed": (
        "remove_dependencies",
        ("remove_edge: clear[1] -> load[1]", "remove_edge: clear[0] -> load[0]"),
        "an edge of a captured graph",
        'check_graph: {edges: ["clear[0]',
    ),
    "a kernel does not square": (
        "remove_dependencies",
        ("in[i] * in[i]", "in[i] + in[i]"),
        "rewiring changes the result",
        "a_host + b_host ** 2",
    ),
    "a bad removal is a good one": (
        "remove_dependencies_errors",
        ("start -> stranger", "start -> clear"),
        "a node of another graph",
        "remove_edge: start -> clear",
    ),
    "the old parameters are set again": (
        "node_set_params",
        ("pNodeParams: second", "pNodeParams: first"),
        "through hipGraphMemsetNodeSetParams",
        "check_buffer",
    ),
    "another code is expected": (
        "occupancy",
        ("hipErrorInvalidValue", "hipErrorInvalidDevice"),
        "a block size of zero",
        "- hipModuleOccupancyMaxActiveBlocksPerMultiprocessor",
    ),
    "the shuffle goes down": (
        "coalesced_shfl_up",
        ("group.shfl_up(", "group.shfl_down("),
        "by every distance",
        "check_buffer",
    ),
    "the scan adds too much": (
        "coalesced_shfl_up",
        ("sum += earlier", "sum += earlier + 1"),
        "a scan in tiles",
        "check_buffer",
    ),
}


def test_they_all_pass_on_hip_7(hipspec):
    outcome = hipspec.run_paths(CORE, "--rocm", "7.2.4")
    assert outcome.statuses == ["pass"] * 43, outcome.output
    assert len({origin for result in outcome.results for origin in result["origin"]}) == 13


@pytest.fixture(scope="module")
def sabotaged(make_hipspec):
    hipspec = make_hipspec()
    for name, (case, (old, new), _, _) in SABOTAGES.items():
        texts = {path.name: path.read_text() for path in [CORE / f"{case}.yaml", *KERNELS.glob("*.hip")]}
        assert any(old in text for text in texts.values())
        for file, text in texts.items():
            if file.endswith(".yaml") or old in text:
                hipspec.write(f"{name}/{file}", text.replace(old, new))
    ids = [f"{name}/{case}.yaml::{section}" for name, (case, _, section, _) in SABOTAGES.items()]
    return hipspec.folder, hipspec.run_paths(*ids)


@pytest.mark.parametrize("name", SABOTAGES)
def test_a_sabotage_fails_at_its_line(sabotaged, name):
    folder, outcome = sabotaged
    case, _, section, step = SABOTAGES[name]
    lines = list(enumerate((folder / name / f"{case}.yaml").read_text().splitlines(), 1))
    start = next(number for number, text in lines if text.endswith(f"name: {section}"))
    line = next(number for number, text in lines[start:] if step in text)
    results = [result for result in outcome.results if result["file"].startswith(f"{name}/")]
    assert {(result["status"], result["line"]) for result in results} == {("fail", line)}, outcome.output
