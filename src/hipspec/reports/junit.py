"""JUnit XML, as Jenkins, GitLab and the other CI servers read it. Each case is a suite."""

import os
import shlex
from collections.abc import Iterable
from dataclasses import fields
from itertools import groupby
from typing import TextIO
from xml.etree.ElementTree import Element, SubElement, tostring

from hipspec.reports.excerpts import Sources
from hipspec.reports.failure import explanation
from hipspec.reports.text import describe_outcome, describe_unreturned, visible, why_not_run
from hipspec.results import Result, Run, Status

_ELEMENTS = {
    Status.SKIP: "skipped",
    Status.XFAIL: "skipped",
    Status.FAIL: "failure",
    Status.XPASS: "failure",
    Status.CRASH: "error",
    Status.TIMEOUT: "error",
    Status.ERROR: "error",
}


def write(run: Run, stream: TextIO) -> None:
    sources = Sources(run)
    problems = _problems_of_the_run(run)
    failures = sum(count for status, count in run.counts.items() if _ELEMENTS.get(status) == "failure")
    errors = sum(count for status, count in run.counts.items() if _ELEMENTS.get(status) == "error") + len(problems)
    stream.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    stream.write(
        f'<testsuites name="hipspec" tests="{len(run.results) + len(problems)}" failures="{failures}"'
        f' errors="{errors}" time="{run.seconds:.3f}">\n'
    )
    for file, results in groupby(run.results, lambda result: result.file):
        _write_suite(file, (_test(result, run, sources) for result in results), run, stream)
    if problems:
        _write_suite("hipspec", problems, run, stream)
    stream.write("</testsuites>\n")


def _write_suite(name: str, tests: Iterable[Element], run: Run, stream: TextIO) -> None:
    # The counts come first in the file, so the tests wait as text, which is far smaller than elements.
    texts = []
    counts = dict.fromkeys(("failure", "error", "skipped"), 0)
    seconds = 0.0
    for test in tests:
        texts.append(tostring(test, "unicode"))
        seconds += float(test.attrib["time"])
        for child in test:
            if child.tag in counts:
                counts[child.tag] += 1
    totals = {
        "tests": len(texts),
        "failures": counts["failure"],
        "errors": counts["error"],
        "skipped": counts["skipped"],
    }
    suite = Element("testsuite", name=visible(name), time=f"{seconds:.3f}")
    suite.attrib.update((key, str(value)) for key, value in totals.items())
    if run.started:
        suite.set("timestamp", visible(run.started.removesuffix("+00:00")))  # the schema allows no zone
    properties = SubElement(suite, "properties")
    for key in (field.name for field in fields(run.target) if field.repr):
        SubElement(properties, "property", name=f"target.{key}", value=visible(str(getattr(run.target, key))))
    SubElement(properties, "property", name="command", value=visible(shlex.join(run.command)))
    stream.write(tostring(suite, "unicode").removesuffix("</testsuite>") + "\n")
    stream.writelines(f"{text}\n" for text in texts)
    stream.write("</testsuite>\n")


def _test(result: Result, run: Run, sources: Sources) -> Element:
    test = Element("testcase", name=visible(result.id), classname=visible(_class_name(result.file)))
    test.attrib.update(file=visible(result.file), time=f"{result.seconds:.3f}")
    if result.status.ok and result.status in _ELEMENTS:
        outcome = SubElement(test, "skipped", message=visible(f"{result.status}: {describe_outcome(result)}"))
        outcome.text = explanation(result, run, sources) if describe_unreturned(result) else None
    elif not result.status.ok:
        outcome = SubElement(test, _ELEMENTS[result.status], type=result.status.value, message=visible(result.message))
        outcome.text = explanation(result, run, sources)
    remark = f"{result.message}\n" if result.status is Status.PASS and result.message else ""
    if remark or result.output:
        SubElement(test, "system-out").text = visible(remark + result.output)
    return test


def _class_name(file: str) -> str:
    """Jenkins takes what precedes the last dot for a package, so folders become packages and the case the class."""
    return os.path.splitext(file)[0].replace(".", "_").strip("/").replace("/", ".")


def _problems_of_the_run(run: Run) -> list[Element]:
    """As errors, since a stopped or faulty run must not look green."""
    problems = [(identifier, f"not run: {why_not_run(run)}", "") for identifier in run.not_run]
    problems += [(note.message, note.message, note.output) for note in run.notes if not note.ok]
    tests = []
    for name, message, text in problems:
        tests.append(Element("testcase", name=visible(name), classname="hipspec", time="0"))
        SubElement(tests[-1], "error", type="error", message=visible(message)).text = visible(text)
    return tests
