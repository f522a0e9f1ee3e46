"""hip-tests under ctest beside hipspec, on the very tests that both pass."""

import json
import subprocess
from collections import defaultdict
from xml.etree import ElementTree

from benchmarks.bench import CASES, HIPSPEC

_TEST_SECONDS = 20


def beside_ctest(bench):
    if not bench.hip_tests:
        yield "not run: give --hip-tests FOLDER"
        return
    scenarios = _stated(bench)
    ctest = ["ctest", "--test-dir", bench.hip_tests]
    listing = json.loads(subprocess.check_output([*ctest, "--show-only=json-v1"]))
    numbers = {test["name"]: number for number, test in enumerate(listing["tests"], 1)}
    if bench.target == "virtual":
        ctest = [*HIPSPEC, "exec", *ctest]

    def only(names):
        return "-I", ",".join(map(str, [0, 0, 0, *(numbers[name] for name in names)]))

    # One serial run tells which tests pass and how long each takes. Their sum leaves out ctest's own time.
    report = bench.folder / "ctest.xml"
    options = "--timeout", _TEST_SECONDS, "--output-junit", report
    bench.time(*ctest, *only(numbers.keys() & scenarios.keys()), *options, codes=range(256), runs=1)
    tests = ElementTree.parse(report).iter("testcase")
    passed = {test.get("name"): float(test.get("time")) for test in tests if test.get("status") == "run"}
    ids = sorted({each for name in passed for each in scenarios[name]})
    ours = bench.run(*ids)
    yield f"{len(passed)} tests, {len(ids)} scenarios: hipspec {ours}"
    yield f"ctest {(serial := sum(passed.values())):.1f} s: {serial / ours.seconds:.1f}x"
    parallel = bench.time(*ctest, *only(passed), "-j8", codes=range(256), runs=1).seconds
    yield f"ctest -j8 {parallel:.1f} s: {parallel / ours.seconds:.1f}x"


def _stated(bench):
    """Gives the ids of the passing scenarios of each upstream test whose other scenarios, if any, are skipped."""
    bench.run(CASES, "-j4", "--json", "suite.json", codes=(0, 1), runs=1)
    ids, others = defaultdict(list), set()
    for result in json.loads((bench.folder / "suite.json").read_text())["results"]:
        for name in result["origin"]:
            if result["status"] == "pass":
                ids[name].append(result["id"])
            elif result["status"] != "skip":
                others.add(name)
    return {name: each for name, each in ids.items() if name not in others}
