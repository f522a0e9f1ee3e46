"""One benchmark for each of the project's speed goals. Each yields its lines of the report."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
import timeit

import numpy as np

from benchmarks import inputs
from benchmarks.bench import CHECKOUT, HIPSPEC
from hipspec.language import load

CASES = CHECKOUT / "cases"


def core_cases(bench):
    yield bench.run(CASES / "core")


def upstream_tests(bench):
    """Whole files, in the order of their names, until they cover 120 of hip-tests' graph and occupancy tests."""
    files, origins = [], set()
    for case in load([str(CASES / area) for area in ("occupancy", "graph", "graph_exec", "graph_nodes")]).cases:
        if len(origins) < 120:
            files.append(os.path.abspath(case.file))
            origins |= {origin for scenario in case.scenarios for origin in scenario.origin}
    for workers in ("-j1", "-j4"):
        yield f"{len(origins)} tests, {workers}: {bench.run(*files, workers)}"


def whole_suite(bench):
    yield bench.run(CASES)


def save_to_verdict(bench):
    yield f"cold: {bench.run(bench.write('case.yaml', inputs.small_graphs(1)))}"
    command = [*HIPSPEC, "run", "case.yaml", "--watch", "--target", bench.target]
    delays = []
    with subprocess.Popen(command, cwd=bench.folder, stdout=subprocess.PIPE, text=True) as watcher:
        for value in range(bench.runs + 1):
            assert any(line.startswith("Watching") for line in watcher.stdout)
            saved = time.perf_counter()
            bench.write("case.yaml", inputs.small_graphs(1, value + 8))
            assert any(line.startswith("OK") for line in watcher.stdout)
            delays.append(time.perf_counter() - saved)
        watcher.terminate()
    yield f"under --watch: {statistics.median(delays[1:]):.3f} s"


def each_further_scenario(bench):
    few, many = (bench.run(bench.write("case.yaml", inputs.small_graphs(count)), "-j1") for count in (1, 2001))
    yield f"{(many.seconds - few.seconds) / 2:.3f} ms"


def one_small_case(bench):
    yield against(bench.run(bench.write("case.yaml", inputs.small_graphs(1))), bench.by_hand("virtual.py", "stream"))


def thousand_scenarios(bench):
    ours = bench.run(bench.write("case.yaml", inputs.small_graphs(1000)), "-j1")
    yield against(ours, bench.by_hand("virtual.py", "small_graphs", 1000))
    isolated = bench.run(bench.write("few.yaml", inputs.small_graphs(20)), "-j1", "--isolate", runs=1)
    yield f"--isolate, scaled up from 20 scenarios, takes {50 * isolated.seconds / ours.seconds:.0f}x as long"


def large_kernel(bench):
    few, many = (bench.run(bench.write("case.yaml", inputs.additions(count))) for count in (1, 41))
    ours = (many.seconds - few.seconds) / 40
    a, b, total = (np.arange(2**20, dtype=np.int32) for _ in range(3))
    theirs = statistics.median(timeit.repeat(lambda: np.add(a, b, out=total), number=1, repeat=101))
    yield f"{1000 * ours:.1f} ms against {1000 * theirs:.2f} ms: {ours / theirs:.0f}x"


def check_many_files(bench):
    """Copies of the bundled cases."""
    for copy in range(1000):
        shutil.copytree(CASES, bench.folder / "cases" / str(copy))
        files = sorted((bench.folder / "cases").rglob("*.yaml"))
        if len(files) >= 1000:
            break
    yield f"{len(files)} files: {against(bench.hipspec('check', 'cases'), bench.by_hand('read_yaml.py', 'cases'))}"


def help_text(bench):
    yield against(bench.hipspec("--help"), bench.time(sys.executable, "-c", "pass"))


def large_buffer(bench):
    ours = [bench.run(bench.write("case.yaml", inputs.large_checks(count))) for count in (1, 21)]
    theirs = [bench.by_hand("virtual.py", "large_checks", count) for count in (1, 21)]
    each = [(many.seconds - few.seconds) / 20 for few, many in (ours, theirs)]
    memory = ours[1].megabytes / theirs[1].megabytes
    yield f"{each[0]:.3f} s against {each[1]:.3f} s: {each[0] / each[1]:.2f}x the time, {memory:.2f}x the memory"


def many_scenarios(bench):
    few, many = (bench.run(bench.write("case.yaml", inputs.small_graphs(count)), runs=1) for count in (10**4, 10**5))
    yield f"100,000: {against(many, few)}"


def large_graph(bench):
    shares = []
    for count in (1000, 10_000):
        ours = []
        for _ in range(bench.runs):
            bench.run(bench.write("case.yaml", inputs.chain(count)), "--json", "results.json", runs=1)
            ours.append(json.loads((bench.folder / "results.json").read_text())["results"][0]["seconds"])
        bench.by_hand("virtual.py", "chain", count)
        theirs = float((bench.folder / "seconds").read_text())
        shares.append(statistics.median(ours) - theirs)
        yield f"{count} nodes: {statistics.median(ours):.3f} s, and {theirs:.3f} s by hand"
    yield f"hipspec's share grows {shares[1] / shares[0]:.1f}x"


def against(ours, theirs):
    return f"{ours} against {theirs}: {ours.seconds / theirs.seconds:.2f}x"


ANY_TARGET = (core_cases, upstream_tests, save_to_verdict, each_further_scenario, whole_suite)
VIRTUAL = (
    *(one_small_case, thousand_scenarios, large_kernel, check_many_files),
    *(help_text, large_buffer, many_scenarios, large_graph),
)
