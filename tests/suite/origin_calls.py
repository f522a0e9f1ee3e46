"""Holds each `origin` to what its upstream test does under the recorder.

python tests/suite/origin_calls.py BUILT --results RESULTS.json... [--calls CALLS.json] [-k TEXT]

BUILT is a folder of built hip-tests, as ctest knows it. A test is about the functions in its name, with each code that
they return, and about every call that fails. The scenarios that claim it must meet all those pairs between them.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from hipspec.native.settings import Settings
from hipspec.record import running

SECONDS = 120
BY_CHANCE = "hipErrorNotReady"


def built_tests(folder):
    """Gives the command and the working folder of each test."""
    listing = subprocess.run(["ctest", "--show-only=json-v1"], cwd=folder, capture_output=True, check=True).stdout
    tests = {}
    for test in json.loads(listing)["tests"]:
        properties = {each["name"]: each["value"] for each in test.get("properties", [])}
        if "command" in test:
            tests[test["name"]] = test["command"], properties.get("WORKING_DIRECTORY", folder)
    return tests


@contextlib.contextmanager
def silenced():
    kept = [os.dup(1), os.dup(2)]
    with open(os.devnull, "w") as nothing:
        for number in (1, 2):
            os.dup2(nothing.fileno(), number)
    try:
        yield
    finally:
        for number, copy in enumerate(kept, 1):
            os.dup2(copy, number)
            os.close(copy)


def recorded(command, folder):
    with contextlib.chdir(folder), silenced():
        recording = running.record(["timeout", str(SECONDS), *command], Settings(allows_races=True), SECONDS)
    pairs = {(made.call.function, made.code) for process in recording.processes for made in process.calls if made.code}
    return {"code": recording.code, "pairs": sorted(pairs)}


def about(name, pairs):
    """A word of the name stands for the longest function that it starts with, of those that the test calls."""
    functions = sorted({function for function, _ in pairs}, key=len, reverse=True)
    words = [word.lower() for word in name.replace(" ", "_").split("_")]
    named = {next((each for each in functions if word.startswith(each.lower())), None) for word in words}
    named -= {"hipGetDevice"}  # set-up, unless it is the whole word
    named |= {each for each in functions if f"_{each}_" in f"{name}_"}
    return {(function, code) for function, code in pairs if function in named or code not in ("hipSuccess", BY_CHANCE)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("built", type=Path)
    parser.add_argument("--results", type=Path, nargs="+", required=True, help="from `hipspec run --json`")
    parser.add_argument("--calls", type=Path, help="keeps what the upstream tests did, from one run to the next")
    parser.add_argument("-k", default="", help="only the tests whose name has this text")
    options = parser.parse_args()
    met, files = defaultdict(set), defaultdict(set)
    for result in (each for path in options.results for each in json.loads(path.read_text())["results"]):
        for name in result["origin"] if result["status"] in ("pass", "xfail") else ():
            met[name].update(map(tuple, result["called"]))
            files[name].add(result["file"])
    known = json.loads(options.calls.read_text()) if options.calls and options.calls.exists() else {}
    tests = {name: test for name, test in built_tests(options.built).items() if options.k in name}
    # A test that is a template has a name for each type.
    claims = {name: origin for name in tests for origin in (name.partition(" - ")[0], name) if origin in met}
    short = idle = 0
    for name, origin in claims.items():
        if name not in known:
            known[name] = recorded(*tests[name])
            if options.calls:
                options.calls.write_text(json.dumps(known))
        lacking = sorted(about(name, known[name]["pairs"]) - met[origin])
        idle += not known[name]["pairs"]
        if lacking:
            short += 1
            what = ", ".join(f"{function} {code}" for function, code in lacking)
            ending = f" (the test itself ends with {known[name]['code']})" * bool(known[name]["code"])
            print(f"{name}: {' '.join(sorted(files[origin]))}: {what}{ending}", flush=True)
    judged = len(claims) - idle
    print(f"{judged - short} of {judged} claimed tests have each of their pairs met; {idle} more make no call here")
    return int(short > 0 or not judged)


if __name__ == "__main__":
    sys.exit(main())
