"""One real run of many cases in several areas, and a browser."""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

BLOCKS = """
blocks:
  build:
    steps:
      - create_graph: inner
      - add_node: {name: leaf, empty: {}}
"""
BROKEN = """
title: Broken
include: [../a.blocks.yaml]
steps:
  - use: {block: build}
  - create_graph: g
  - add_node: {name: nest, graph: g, child: {graph: inner}}
sections:
  - name: passes
    steps:
      - threads: {times: 2, steps: [{hipDeviceSynchronize: {}}]}
  - name: wrong code
    steps:
      - hipSetDevice: {deviceId: 0}
      - hipSetDevice: {deviceId: 99}
  - name: wrong count
    steps:
      - check_graph: {graph: g, node_count: 5}
"""
KNOWN = """
title: Known
steps:
  - create_graph: g
sections:
  - name: crash
    xfail: {when: device_count > 0, status: crash, reason: it reads a wild pointer}
    steps:
      - hipGraphAddMemsetNode:
          {pGraphNode: {out: n}, graph: g, pDependencies: nullptr, numDependencies: 0, pMemsetParams: 8}
  - name: fixed
    xfail: {when: device_count > 0, last_seen: "5.7", reason: an old bug}
    steps:
      - check_graph: {node_count: 0}
"""
QUICK = "title: Quick\nmatrix: {n: arange(30)}\nsteps:\n  - check: n >= 0\n"


@pytest.fixture(scope="session")
def many(make_hipspec):
    hipspec = make_hipspec()
    hipspec.write("a.blocks.yaml", BLOCKS)
    cases = [hipspec.write("graph/broken.yaml", BROKEN), hipspec.write("memory/known.yaml", KNOWN)]
    cases += [hipspec.write(f"stream/quick{number}.yaml", QUICK) for number in range(10)]
    outcome = hipspec.run_paths(*cases, "--trace", "--html", "report.html")
    assert outcome.statuses[:5] == ["pass", "fail", "fail", "xfail", "pass"], outcome.output
    return SimpleNamespace(hipspec=hipspec, folder=hipspec.folder, output=outcome.output, report=outcome.report)


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))
