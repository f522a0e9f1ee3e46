"""Records upstream tests that are drawn at random, and counts the cases that pass.

python tests/record/upstream.py BUILT FOLDER [--count 200]

BUILT is a folder of built hip-tests, as ctest knows it. FOLDER gets a case for each test, and what `record` printed.
A test that has its text there already is not recorded again.
"""

import argparse
import os
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "suite"))
from origin_calls import built_tests

CPU_SECONDS = 20  # for each process
TOO_SLOW = f"It takes over {CPU_SECONDS} s of processor time."


def record(command, folder, case):
    limit = ["prlimit", f"--cpu={CPU_SECONDS}", "--core=0"]
    options = ["--target", "virtual", "--timeout", "300", "-o", case]
    before = sum(os.times()[2:4])
    ended = subprocess.run(
        [*limit, sys.executable, "-m", "hipspec", "record", *options, *command], cwd=folder, capture_output=True
    )
    was_stopped = sum(os.times()[2:4]) - before > CPU_SECONDS - 1
    return ended.stderr + TOO_SLOW.encode() * was_stopped


def outcome(said):
    verdict = said.strip().splitlines()[-1]
    if verdict.startswith("It passes and"):
        return "passes, and names what it cannot state" if "cannot state" in verdict else "passes"
    if verdict == TOO_SLOW:
        return "too slow"
    return "reproduces a crash, hang or fault" if verdict.startswith("It reproduces") else "does not reproduce"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("built", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    tests, counts = built_tests(options.built), Counter()
    options.folder.mkdir(exist_ok=True)
    for name in random.Random(options.seed).sample(sorted(tests), options.count):
        command, folder = tests[name]
        case = options.folder.absolute() / (re.sub(r"\W+", "_", name) + ".yaml")
        if not (said := case.with_suffix(".txt")).exists():
            said.write_bytes(record(command, folder, case))
        text = said.read_text(errors="replace")
        counts[kind := outcome(text)] += 1
        if not kind.startswith("passes"):
            print(f"{name}: {text.strip().splitlines()[-1][:300]}", flush=True)
    for kind, count in counts.most_common():
        print(f"{count:4} {kind}")
    return int(sum(count for kind, count in counts.items() if kind.startswith("passes")) < 0.85 * options.count)


if __name__ == "__main__":
    sys.exit(main())
