"""`hipspec coverage` on the results of a real run."""

import re

CASE = """
    title: coverage
    steps: [create_graph: g]
    sections:
      - name: passes
        steps:
          - {hipGraphCreate: {pGraph: nullptr, flags: 0}, expect_error: hipErrorInvalidValue}
          - {destroy_node: nullptr, expect_error: hipErrorInvalidValue}
      - name: fails
        steps: [create_event: e, check_graph: {node_count: 1}]
"""


def test_only_what_passing_steps_called_counts(hipspec):
    assert hipspec.run(CASE).statuses == ["pass", "fail"]
    outcome = hipspec("coverage", "results.json")
    assert outcome.code == 0
    called = re.findall(r"(?m)^  (hip\w+) +(success|no success) *(.*)$", outcome.output)
    assert sorted(called) == [
        ("hipGraphCreate", "success", "hipErrorInvalidValue"),
        ("hipGraphDestroyNode", "no success", "hipErrorInvalidValue"),
    ]
    assert "hiprtcLinkCreate" in outcome.output and "hipGreenCtxCreate" not in outcome.output  # 7.2.4 lacks that
    assert re.search(r"(?m)^total +524 +2 +1 +2$", outcome.output)
    totals = hipspec("coverage", "results.json", "results.json", "--totals").output
    assert outcome.output.endswith(totals) and "1 passing scenario called 2 of" in totals and "untouched" not in totals


def test_another_file_is_refused(hipspec):
    outcome = hipspec("coverage", hipspec.write("other.json", "[]"))
    assert outcome.code == 2 and "is not a result file" in outcome.output
