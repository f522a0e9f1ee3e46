"""Counts the upstream tests that the cases state, and compares their lengths.

python tests/suite/origins.py cases --upstream HIP_TESTS --results RESULTS.json...
"""

import argparse
import json
import re
import statistics
import subprocess
from collections import Counter
from pathlib import Path

from hipspec.cli.selection import add_selection_options, select

COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
TEST = re.compile(r'TEST_CASE\w*\(\s*"([^"]+)"')
FUNCTION = re.compile(r"^\w[\w:<>*& ]*?[ *&](\w+)\s*\([^;{]*\)\s*\{", re.MULTILINE)


def line_count(text):
    return sum(bool(line.strip()) for line in text.splitlines())


def definitions(pattern, text):
    """Each name that the pattern finds, with its text up to the next brace at the start of a line."""
    return {match[1]: text[match.start() :].partition("\n}")[0] + "\n}" for match in pattern.finditer(text)}


def with_helpers(test, functions):
    """A test, and the functions of its own file that it reaches."""
    reached = [test]
    for text in reached:
        words = set(re.findall(r"\w+", text))
        reached += [body for name, body in functions.items() if name in words and body not in reached]
    return set(reached)


def is_built_by_macro(name, text):
    return any(f'"{name[:cut]}"' in text and f'"{name[cut:]}"' in text for cut in range(1, len(name)))


def names_after_preprocessing(path):
    """The tests of a file once its macros, and those of the headers beside it, have been expanded."""
    text = "\n".join(file.read_text(errors="replace") for file in [*sorted(path.parent.glob("*common.hh")), path])
    text = re.sub(r"#\s*(include|pragma|error).*", "", text)
    expanded = subprocess.run(["cpp", "-P", "-w"], input=text, capture_output=True, text=True).stdout
    return set(TEST.findall(re.sub(r'"\s*"', "", expanded)))


def upstream_tests(folder, names):
    """The area and the texts of each of these tests. One that a macro builds has no text of its own."""
    sources = {path: COMMENT.sub("", path.read_text(errors="replace")) for path in sorted(folder.glob("*/**/*.cc"))}
    found = {}
    for path, text in sources.items():
        if tests := {name: test for name, test in definitions(TEST, text).items() if name in names}:
            area, functions = path.relative_to(folder).parts[0], definitions(FUNCTION, text)
            found |= {name: (area, with_helpers(test, functions)) for name, test in tests.items()}
    for path, text in sources.items():
        if "_TEST_DEF" in text or ("#define" in text and "TEST_CASE" in text):
            built = names_after_preprocessing(path) & names - found.keys()
            found |= dict.fromkeys(built, (path.relative_to(folder).parts[0], set()))
    for name in names - found.keys():
        for path, text in sources.items():
            if "#define" in text and name[:16] in text and is_built_by_macro(name, text):
                found[name] = (path.relative_to(folder).parts[0], set())
    return found


def original_lines(scenarios, tests):
    """The lines of C++ that each case states. C++ that several cases state is divided among them."""
    originals = {}
    for scenario in scenarios:
        for name in tests.keys() & scenario.origin:
            originals.setdefault(scenario.case, set()).update(tests[name][1])
    sharers = Counter(text for texts in originals.values() for text in texts)
    return {case: sum(line_count(text) / sharers[text] for text in texts) for case, texts in originals.items() if texts}


def median_ratio(originals, files):
    return statistics.median(
        sum(line_count(path.read_text()) for path in case.inputs[files]) / lines for case, lines in originals.items()
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_selection_options(parser)
    parser.add_argument("--upstream", type=Path, required=True, help="a checkout of ROCm/hip-tests")
    parser.add_argument("--results", type=Path, nargs="+", required=True, help="from `hipspec run --json`")
    options = parser.parse_args()
    scenarios = select(options)
    named = {name for scenario in scenarios for name in scenario.origin if name.startswith("Unit_")}
    results = [result for path in options.results for result in json.loads(path.read_text())["results"]]
    ran = {name for result in results if result["status"] in ("pass", "xfail") for name in result["origin"]}
    tests = upstream_tests(options.upstream / "catch" / "unit", named)
    areas = Counter(area for name, (area, _) in tests.items() if name in ran)
    originals = original_lines(scenarios, tests)
    print("not in this checkout:", *sorted(named - tests.keys()))
    print("never ran:", *sorted(named - ran))
    print(f"{areas.total()} upstream tests:", ", ".join(f"{area} {count}" for area, count in areas.most_common()))
    print(f"the median of {len(originals)} cases has {median_ratio(originals, slice(1)):.2f} of its originals' lines,")
    print(f"and {median_ratio(originals, slice(None)):.2f} with all the blocks and kernels that it includes")


if __name__ == "__main__":
    main()
