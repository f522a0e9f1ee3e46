"""One benchmark for each of the project's speed goals. Each yields its lines of the report."""

import json
import shutil
import statistics
import subprocess
import sys
import time
from functools import partial

import hipspec
from benchmarks import inputs
from benchmarks.bench import CASES, HIPSPEC
from benchmarks.ctest import beside_ctest
from benchmarks.kernels import kernels, races
from hipspec.system import paths


def core_cases(bench):
    yield bench.run(CASES / "core")


def whole_suite(bench):
    cached, count = bench.run(CASES), len(hipspec.load(CASES))
    yield f"{count} scenarios: {cached}, {1000 * cached.seconds / count:.1f} ms each"
    (cache := bench.folder / "cache").mkdir()
    (cache / "runtimes").symlink_to(paths.cache("runtimes"))
    empty = f"HIPSPEC_CACHE={cache}", f"AMD_COMGR_CACHE_DIR={cache / 'comgr'}"
    cold = bench.time("env", *empty, *HIPSPEC, "run", "--target", bench.target, CASES, runs=1)
    yield f"from an empty kernel cache: {against(cold, cached)}"


def interfaces(bench):
    many = bench.write("case.yaml", inputs.small_graphs(20_000))
    for name, path in (
        ("one case", CASES / "core/destroy_node.yaml"),
        ("the suite", CASES),
        ("20,000 scenarios", many),
    ):
        runs = None if name == "one case" else 1
        command_line = bench.run(path, runs=runs)
        script = f"import hipspec; assert hipspec.run({str(path)!r}, target={bench.target!r}).ok"
        yield f"{name}, library: {against(bench.time(sys.executable, '-c', script, runs=runs), command_line)}"
        pytest = sys.executable, "-m", "pytest", "-q", "--hipspec", path, "--hipspec-target", bench.target
        yield f"{name}, pytest: {against(bench.time(*pytest, runs=runs), command_line)}"


def small_program(bench):
    source = bench.write("program.hip", inputs.PROGRAM)
    yield f"exec: {(running := bench.hipspec('exec', source))}"
    forget = partial((bench.folder / "case.yaml").unlink, missing_ok=True)
    yield f"record: {against(bench.hipspec('record', '-o', 'case.yaml', source, before=forget), running)}"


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


ANY_TARGET = (beside_ctest, core_cases, save_to_verdict, each_further_scenario, whole_suite, interfaces)
VIRTUAL = (
    *(one_small_case, thousand_scenarios, small_program, kernels, races, check_many_files),
    *(help_text, large_buffer, many_scenarios, large_graph),
)
