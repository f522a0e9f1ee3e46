"""Every report of one real run, whose case is full of text that a report might take for markup."""

import json
import os
import pty
import re
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from junitparser import JUnitXml
from playwright.sync_api import expect

from hipspec.reports import result_file

MARKUP = "[red]</script><img src=x onerror=alert(1)>&amp;"
CASE = rf"""
title: "{MARKUP} \e[2J"
source: |
  __global__ void shout() {{ printf("\033[2J\n::error::forged\n]]><b>loud</b>\n"); }}
buffers:
  data: {{memory: device, dtype: int32, count: 100, init: arange(100)}}
steps:
  - create_graph: g
  - add_node: {{name: first, empty: {{}}}}
  - add_node: {{name: second, empty: {{}}, after: [first]}}
sections:
  - name: fine
    steps:
      - check_graph: {{edge_count: 1}}
  - name: elsewhere
    skip: {{when: device_count > 0, reason: "not here {MARKUP}"}}
    steps:
      - run_graph: g
  - name: wrong, 100%
    steps:
      - launch: {{function: shout, grid: 1, block: 1, args: []}}
      - check_buffer:
          buffer: data
          equals: minimum(arange(100), 98)
"""


@pytest.fixture(scope="module")
def run(make_hipspec):
    hipspec = make_hipspec()
    outcome = hipspec.run(CASE, "--trace", "--junit", "junit.xml", "--html", "report.html", "--github")
    assert outcome.statuses == ["pass", "skip", "fail"], outcome.output
    return SimpleNamespace(hipspec=hipspec, folder=hipspec.folder, output=outcome.output, report=outcome.report)


def test_the_terminal_explains_a_failure(run):
    assert "\ncase.yaml:21:9: " in run.output
    assert ">   21 |       - check_buffer:\n>   22 |           buffer: data\n" in run.output
    assert "rerun: hipspec run 'case.yaml::wrong, 100%' --target virtual\n" in run.output
    assert f"1 skip: not here {MARKUP}" in run.output
    assert re.search(r" case.yaml:7 +\d+ [um]s  hipGraphCreate\(.*\) -> hipSuccess", run.output)
    assert re.fullmatch(r"FAILED: 1 pass, 1 skip, 1 fail in .* on virtual .*", run.output.splitlines()[-1])
    assert "\x1b" not in run.output
    assert "\\x1b[2J" in run.output


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_real_terminal_gets_colour_and_no_foreign_codes(run, environment, coloured):
    ours, theirs = pty.openpty()
    environment = {"TERM": "xterm", "COLUMNS": "20"} | environment
    with run.hipspec.start("merge", "results.json", stdout=theirs, env=environment), open(ours, "rb", 0) as screen:
        os.close(theirs)
        shown = b""
        while b"runtime" not in shown.partition(b"FAILED")[2]:
            shown += screen.read(4096)
    assert (b"\x1b[" in shown) == coloured
    assert b"\x1b[2J" not in shown
    assert MARKUP.encode() in shown
    assert b"hipspec run 'case.yaml::wrong, 100%' --target virtual" in shown


def test_github_obeys_only_our_commands(run):
    obeyed = re.sub(r"(?s)::stop-commands::(\w+)\n.*?\n::\1::\n", "", run.output)
    [command] = [line for line in obeyed.splitlines() if line.lstrip().startswith("::")]
    assert command.startswith("::error file=case.yaml,line=21,title=fail%3A case.yaml%3A%3Awrong%2C 100%25::")
    assert "::error::forged" in run.output


def test_junit(run):
    [suite] = JUnitXml.fromfile(str(run.folder / "junit.xml"))
    assert (suite.name, suite.tests, suite.failures, suite.errors, suite.skipped) == ("case.yaml", 3, 1, 0, 1)
    fine, elsewhere, wrong = suite
    assert fine.is_passed
    assert MARKUP in elsewhere.result[0].message
    assert "case.yaml:21:9" in wrong.result[0].text
    assert "]]><b>loud</b>" in wrong.system_out
    assert ("target.name", "virtual") in [(item.name, item.value) for item in suite.properties()]


def test_junit_of_a_stopped_run_is_not_green(run, hipspec):
    stopped = run.report | {"results": run.report["results"][:1], "not_run": ["case.yaml::elsewhere"]}
    hipspec("merge", hipspec.write("stopped.json", json.dumps(stopped)), "--junit", "junit.xml")
    assert (
        ElementTree.parse(hipspec.folder / "junit.xml").find(".//testcase[@name='case.yaml::elsewhere']/error")
        is not None
    )


def test_the_result_file_reads_back_whole(run):
    with (run.folder / "again.json").open("w") as stream:
        result_file.write(result_file.read(run.folder / "results.json"), stream)
    assert json.loads((run.folder / "again.json").read_text()) == run.report


def test_the_page_in_a_browser(run, browser):
    page = browser.new_page()
    trouble, requests = [], []
    for event in ("pageerror", "dialog", "console"):
        page.on(event, lambda happening: trouble.append(happening))
    page.on("request", lambda request: requests.append(request.url))
    address = (run.folder / "report.html").as_uri()
    page.goto(address)

    expect(page.locator("h1")).to_contain_text("FAILED: 1 pass, 1 skip, 1 fail")
    expect(page.locator("summary .status")).to_have_text(["fail", "pass", "skip"])
    failure = page.locator("details[open]")
    expect(failure).to_contain_text(MARKUP)
    expect(failure.locator(".marked").first).to_contain_text("- check_buffer:")
    expect(failure.locator(".output")).to_contain_text("<b>loud</b>")
    expect(failure.locator(".trace").first).to_contain_text("hipGraphAddEmptyNode")
    assert failure.locator("img").evaluate("image => image.decode().then(() => image.naturalHeight)") > 100

    page.get_by_role("button", name="skip 1").click()
    expect(page.locator("summary .status")).to_have_text(["skip"])
    page.get_by_role("button", name="skip 1").click()
    page.get_by_label("Search").fill("::FINE")
    expect(page.locator("summary .id")).to_have_text(["case.yaml::fine"])
    assert not trouble
    assert [url for url in requests if not url.startswith("data:")] == [address]
