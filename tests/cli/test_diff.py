"""`hipspec diff`."""

import json
import re
import shlex
from pathlib import Path

import pytest
import yaml

from hipspec.cli import build_parser

CHANCE = """
    title: What differs between any two runs
    include: [device.blocks.yaml]
    buffers:
      data: {memory: device, dtype: int32, count: 64}
    steps:
      - threads: {times: 4, for: i, steps: [create_stream: "streams[i]", create_event: "events[i]"]}
      - hipEventRecord: {event: "events[0]", stream: nullptr}
      - memset: {dst: data, value: 1}
      - hipEventRecord: {event: "events[1]", stream: nullptr}
      - synchronize: device
      - hipEventElapsedTime: {ms: {out: time}, start: "events[0]", stop: "events[1]"}
      - create_graph: g
      - add_node: {name: node, kernel: {function: k, grid: 1, block: 1, args: []}}
      - hipGraphKernelNodeSetAttribute:
          hNode: node
          attr: hipKernelNodeAttributeAccessPolicyWindow
          value: {accessPolicyWindow: {base_ptr: data}}
      - hipGraphKernelNodeGetAttribute: {hNode: node, attr: hipKernelNodeAttributeAccessPolicyWindow, value: {out: got}}
      - use: choose
    source: "__global__ void k() {}"
"""
BLOCKS = "blocks:\n  choose:\n    steps:\n      - hipSetDevice: {deviceId: %d}\n"


def result(status, identifier="a.yaml", **fields):
    """`xfail crash` is a crash that was expected."""
    status, *actual = status.split()
    details = [[each, "what happened"] for each in actual]
    return {"id": identifier, "file": identifier.partition("[")[0], "status": status, "details": details} | fields


def call(function, code):
    return {"function": function, "arguments": {}, "results": {}, "code": code}


@pytest.fixture
def diff(hipspec, in_process):
    def compare(old, new, *options):
        for name, results in (("old", old), ("new", new)):
            hipspec.write(name, json.dumps({"format": 1, "target": {}, "results": results}))
        return in_process("diff", "old", "new", *options)

    return compare


@pytest.mark.parametrize(
    ("old", "new", "code", "heading"),
    [
        (result("pass"), result("pass"), 0, None),
        (result("pass"), result("xpass"), 0, None),
        (result("pass"), result("skip"), 1, "No longer run"),
        (result("pass"), None, 1, "No longer run"),
        (result("fail"), result("skip"), 0, "No longer run"),
        (result("pass", race=True), result("crash"), 1, "New failures"),
        (result("crash", line=9), result("fail", line=2), 1, "Changed symptoms"),
        (result("crash", phase="teardown"), result("fail", line=2), 1, "Changed symptoms"),
        (result("pass"), result("xfail fail"), 1, "New failures"),
        (result("pass"), result("xpass fail"), 1, "New failures"),
        (result("pass"), result("fail", race=True), 1, "New failures"),
        (result("skip"), result("xfail crash"), 1, "New failures"),
        (None, result("fail"), 1, "New failures"),
        (None, result("pass"), 0, "Newly run"),
        (result("crash"), result("pass"), 0, "Fixes"),
        (result("xfail fail"), result("xpass"), 0, "Fixes"),
        (result("xfail crash"), result("crash"), 0, "Still known"),
        (result("pass", race=True), result("xfail fail", race=True), 0, "Still known"),
        (result("xfail fail", race=True), result("pass", race=True), 0, "Still known"),
        (result("xfail fail"), result("xfail crash"), 1, "Changed symptoms"),
        (result("fail"), result("timeout"), 1, "Changed symptoms"),
        (result("crash"), result("error"), 1, "Changed symptoms"),
        (result("crash"), result("fail"), 0, "Changed symptoms"),
        (result("fail", step="a"), result("fail", step="b"), 1, "Changed symptoms"),
        (result("fail", call=call("f", "a")), result("fail", call=call("f", "b")), 1, "Changed symptoms"),
    ],
)
def test_each_change_is_sorted(diff, old, new, code, heading):
    outcome = diff(*([result("pass", "other.yaml"), *filter(None, [each])] for each in (old, new)))
    assert (outcome[0], re.findall(r"(?m)^([\w ]+): 1 scenario(?:,| \()", outcome[1])) == (
        code,
        [heading] * bool(heading),
    )


def test_runs_that_show_nothing_do_not_pass(diff):
    code, output = diff([result("skip")], [result("skip")])
    assert (code, "tested nothing" in output) == (1, True)
    code, output = diff([result("pass")], [result("pass", "/elsewhere/a.yaml")])
    assert (code, "no scenario in common" in output) == (2, True)


@pytest.mark.parametrize(
    ("function", "thread", "old", "new", "differs"),
    [
        ("hiprtcGetProgramLog", "", "/tmp/a/x.hip", "/tmp/b/x.hip", False),
        ("hipTexObjectGetResourceDesc", "", "{height: 139691273460863}", "{height: 139651187584127}", False),
        ("hipA", "", "{height: 4}", "{height: 5}", True),
        ("hipMalloc", "2", "input", "p", False),
        ("hipMalloc", "2", "p", "nullptr", True),
        ("hipA", "", "first", "second", True),
    ],
)
def test_results_that_are_chance_are_no_difference(diff, function, thread, old, new, differs):
    made = call(function, "hipSuccess") | {"line": 1, "file": "a.yaml", "thread": thread}
    runs = ([result("pass", trace=[made | {"results": {"out": text}}])] for text in (old, new))
    assert ("Different calls" in diff(*runs)[1]) == differs


def test_a_crash_has_its_call_and_backtrace_without_traces(diff):
    details = [["expected", "hipSuccess"], ["backtrace", "inner\nouter"]]
    crash = result("crash", call=call("hipA", None) | {"arguments": {"n": "1"}}) | {"details": details}
    shown = "call: hipA(n=1) never returned\n      expected: hipSuccess\n      backtrace: inner < outer\n"
    assert shown in diff([result("pass")], [crash])[1]


def test_scenarios_that_share_a_cause_are_one_item(diff):
    ids = ["cases/a/x.yaml[n=1]", "cases/a/x.yaml[n=2]", "cases/b/y.yaml", "cases/b/z.yaml", "cases/c/z.yaml"]
    old = [result("pass", each) for each in ids]
    new = [result("fail", each, call=call("hipA", "1"), message="hipA returned 1") for each in ids[:3]]
    new += [result("crash", ids[3], call=call("hipB", None), message="it died"), old[4]]
    diff(old, new, "--markdown", "r.md")
    text = Path("r.md").read_text()
    assert "| a | 2 | 2 |  |  |  |  |\n| b | 2 | 2 |  |  |  |  |\n| 1 other area | 1 |  |" in text
    assert re.findall(r"(?m)^\d\. \*\*(.*)\*\* .*; (.*)\)", text) == [
        ("hipB: it died", "1 scenario in b"),
        ("hipA returned 1", "3 scenarios in a, b"),
    ]


def test_text_stays_text(diff):
    text = "<img src=x> [a](b) `c` | \x1b[2J\n# d"
    changed = result("xfail fail", f"{text}/a.yaml", message=text)
    changed["details"].append([text, text])
    output = diff([changed | {"status": "pass"}], [changed], "--html", "r.html", "--markdown", "r.md")[1]
    page, markdown = Path("r.html").read_text(), Path("r.md").read_text()
    assert "&lt;img src=x&gt;" in page
    assert r"\<img src=x\> \[a\](b) \`c\` \|" in markdown
    assert "<img" not in page + re.sub(r"(?m)`+.*`$|\\<", "", markdown)
    assert not re.search("\x1b|\n# d", output + page + markdown)


def test_a_report_replaces_only_its_kind_and_never_outlives_an_error(diff, in_process):
    passes, options = [result("pass")], ("--html", "r.html", "--markdown", "r.md")
    assert [diff(passes, passes, *options)[0] for _ in range(2)] == [0, 0]
    assert [in_process("diff", "old", "new", "--html", name)[0] for name in ("new", "r.md")] == [2, 2]
    assert in_process("diff", "old", "absent", *options)[0] == 2
    for text in (Path("r.html").read_text(), Path("r.md").read_text()):
        assert ("FAILED" in text, "OK" in text) == (True, False)


def test_only_a_real_difference_is_shown_and_in_its_own_file(hipspec, in_process):
    for name, device in (("1.json", 0), ("2.json", 0), ("3.json", 99)):
        hipspec.write("device.blocks.yaml", BLOCKS % device)
        outcome = hipspec.run(CHANCE, "--trace", "--json", name)
        assert outcome.statuses == ["fail" if device else "pass"], outcome.output
    code, output = in_process("diff", "1.json", "2.json")
    assert (code, "Different calls" in output) == (0, False), output
    code, output = in_process("diff", "1.json", "3.json")
    assert code == 1
    assert "differs at: device.blocks.yaml:4\n      old call: hipSetDevice(deviceId=0) -> hipSuccess\n" in output
    assert "new call: hipSetDevice(deviceId=99) -> hipErrorInvalidDevice" in output

    report = json.loads(Path("2.json").read_text())
    [got] = [each for each in report["results"][0]["trace"] if each["function"] == "hipGraphKernelNodeGetAttribute"]
    got["results"]["value"] = got["results"]["value"].replace("num_bytes: 0", "num_bytes: 4")
    Path("2.json").write_text(json.dumps(report))
    assert "num_bytes: 0 -> num_bytes: 4" in in_process("diff", "1.json", "2.json")[1]


def test_the_commands_of_the_github_job_are_valid():
    page = (Path(__file__).parents[2] / "docs/ci.md").read_text()
    steps = yaml.safe_load(re.search(r"(?s)```YAML\n(.*?)```", page)[1])["jobs"]["hip"]["steps"]
    commands = [shlex.split(step["run"])[1:] for step in steps if step.get("run", "").startswith("hipspec")]
    assert [words[0] for words in commands if build_parser(words[:1]).parse_args(words)] == ["run", "diff"]
