"""No verdict depends on what ran before, and a launcher's verdict is never lost."""

import pytest

KNOWN = """
title: A known end
timeout: 2
sections:
  - name: first
    steps:
      - create_stream: s
  - name: crash
    steps:
      - {check: "peek(8, 'int') == 0", xfail: {reason: known, status: crash}}
  - name: hang
    steps:
      - create_stream: s
      - hold_stream: s
      - {synchronize: s, xfail: {reason: known, status: timeout}}
"""


def test_a_failure_that_needs_an_earlier_scenario_is_red_and_says_so(hipspec):
    outcome = hipspec.run("""
        title: The runtime numbers captures for the whole process
        matrix: {turn: [1, 2]}
        steps:
          - create_stream: s
          - begin_capture: s
          - hipStreamGetCaptureInfo: {stream: s, pCaptureStatus: {out: status}, pId: {out: number}}
          - check: number == 1
    """)
    assert (outcome.code, outcome.statuses) == (1, ["pass", "error"]), outcome.output
    second = outcome.results[1]
    assert (second["cause"], dict(second["details"])["ran after"]) == ("history", "case.yaml[turn=1]")
    assert "depends on what ran before" in outcome.output


def test_a_worker_is_replaced_after_every_failure(hipspec):
    case = "title: t\nmatrix: {n: [1, 2, 3]}\nsteps:\n  - check: n == 3\n"
    outcome = hipspec.run(case, "--launcher", "sh -c 'echo >> started; exec \"$@\"' sh")
    assert outcome.statuses == ["fail", "fail", "pass"]
    assert (hipspec.folder / "started").read_text() == "\n" * 3


@pytest.mark.parametrize("end", ["crash", "hang"])
def test_a_launchers_verdict_outlives_a_known_end(hipspec, end):
    hipspec.write("case.yaml", KNOWN)
    launcher = "sh -c '\"$@\"; echo 2 errors found; exit 7' sh"
    outcome = hipspec.run_paths(f"case.yaml::{end}", "--launcher", launcher)
    assert (outcome.code, outcome.statuses) == (1, ["xfail"]), outcome.output
    assert "2 errors found" in outcome.report["notes"][0]["output"]


def test_a_known_end_takes_no_other_scenarios_verdict_with_it(hipspec):
    outcome = hipspec.run(KNOWN, "--launcher", "sh -c '\"$@\" && echo clean' sh")
    assert (outcome.code, outcome.statuses) == (0, ["pass", "xfail", "xfail"]), outcome.output
    [verdict] = [note for note in outcome.report["notes"] if "clean" in note["output"]]
    assert verdict["message"].endswith("after case.yaml::first")


CHANGES = {
    "the capture mode": """
      - hipThreadExchangeStreamCaptureMode: {mode: {out: before, init: hipStreamCaptureModeRelaxed}}
      - check: before == hipStreamCaptureModeGlobal
    """,
    "the default pool": """
      - hipDeviceGetDefaultMemPool: {mem_pool: {out: pool}, device: 0}
      - hipMemPoolGetAttribute: {mem_pool: pool, attr: hipMemPoolAttrUsedMemHigh, value: {out: n, type: uint64}}
      - check: n == 0
      - hipMallocAsync: {dev_ptr: {out: p}, size: 4096, stream: 0}
    """,
    "a kernel's settings": """
      - let: {f: function('nothing')}
      - hipFuncGetAttributes: {attr: {out: before}, func: f}
      - check: before.maxDynamicSharedSizeBytes != 512
      - hipFuncSetAttribute: {func: f, attr: hipFuncAttributeMaxDynamicSharedMemorySize, value: 512}
      - hipFuncGetAttributes: {attr: {out: after}, func: f}
      - check: after.maxDynamicSharedSizeBytes == 512
    """,
    "a capture of the per-thread stream": """
      - hipStreamIsCapturing: {stream: hipStreamPerThread, pCaptureStatus: {out: status}}
      - check: status == hipStreamCaptureStatusNone
      - hipStreamBeginCapture_spt: {stream: nullptr, mode: hipStreamCaptureModeGlobal}
    """,
    "graph memory": """
      - hipDeviceGetGraphMemAttribute: {device: 0, attr: hipGraphMemAttrReservedMemHigh, value: {out: n, type: uint64}}
      - check: n == 0
      - create_stream: s
      - begin_capture: s
      - hipMallocAsync: {dev_ptr: {out: p}, size: 4096, stream: s}
      - {hipFreeAsync: {dev_ptr: p, stream: s}, when: frees}
      - end_capture: {stream: s, name: g}
      - run_graph: g
    """,
}


def workers_of_three_runs(hipspec, change, frees="true"):
    head = (
        f"title: t\nsource: __global__ void nothing() {{}}\nlet: {{frees: {frees}}}\nmatrix: {{i: [1, 2, 3]}}\nsteps:"
    )
    outcome = hipspec.run(head + CHANGES[change], "--launcher", "sh -c 'echo >> started; exec \"$@\"' sh")
    assert outcome.statuses == ["pass"] * 3, outcome.output
    return len((hipspec.folder / "started").read_text())


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_undone_and_the_worker_kept(hipspec, change):
    assert workers_of_three_runs(hipspec, change) == 1


def test_a_change_that_stays_ends_the_worker(hipspec):
    assert workers_of_three_runs(hipspec, "graph memory", frees="false") == 3


def test_a_module_may_be_loaded_where_managed_memory_was_freed(hipspec):
    frees = "cases/managed_memory/advice.yaml::all three hold together, in any order[place=0,order=(0,2,1)]"
    launches = "cases/capture/added_nodes.yaml::a 3D copy[moment=during]"
    outcome = hipspec.run_paths("--suite", frees, launches, "-j1")
    assert outcome.statuses == ["pass", "pass"], outcome.output
    assert outcome.results[0]["id"] == frees
