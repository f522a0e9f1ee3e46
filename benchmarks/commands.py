"""The other commands and each report format, on a small input and a large one."""

import shutil

from benchmarks import inputs
from benchmarks.bench import CASES

SIZES = (10, 10_000)


def listing(bench):
    for command in ("check", "list"):
        yield f"{command}, one case: {bench.hipspec(command, CASES / 'core/destroy_node.yaml')}"
        yield f"{command}, the suite: {bench.hipspec(command, CASES)}"


def reports(bench):
    for size in SIZES:
        case = bench.write("case.yaml", inputs.some_failures(size))
        for option in ((), ("--json", "out"), ("--junit", "out"), ("--html", "out"), ("--trace", "--json", "out")):
            yield f"{size} scenarios, {' '.join(option[:-1]) or 'terminal'}: {bench.run(case, *option, codes=(1,))}"


def result_files(bench):
    for size in SIZES:
        case = bench.write("case.yaml", inputs.some_failures(size))
        for shard in (1, 2):
            bench.run(case, "--shard", f"{shard}/2", "--trace", "--json", f"{shard}.json", codes=(0, 1), runs=1)
        yield f"merge, {size} results: {bench.hipspec('merge', '1.json', '2.json', '--json', 'all.json', codes=(1,))}"
        yield f"diff, {size} results: {bench.hipspec('diff', 'all.json', 'all.json')}"
        yield f"coverage, {size} results: {bench.hipspec('coverage', 'all.json')}"


def export(bench):
    yield f"one scenario: {bench.hipspec('export', bench.write('case.yaml', inputs.small_graphs(1)))}"
    yield f"the core cases: {bench.hipspec('export', CASES / 'core', '--into', 'programs')}"


def shrink(bench):
    for steps in (12, 100, 1000):
        case = bench.write("case.yaml", inputs.long_failure(steps))
        yield f"{steps} steps: {bench.hipspec('shrink', case, '-o', 'small.yaml', '--target', bench.target)}"


def fuzz(bench):
    def forget():
        shutil.rmtree(bench.folder / "findings", ignore_errors=True)

    for generator in (("programs",), ("misuse", CASES / "core")):
        for count in (10, 100):
            options = ("--count", count, "--seed", 1, "--target", bench.target)
            cost = bench.hipspec("fuzz", *generator, *options, codes=(0, 1), runs=1, before=forget)
            yield f"{generator[0]}, {count} scenarios, with the shrinking of what they find: {cost}"


ALL = (listing, reports, result_files, export, shrink, fuzz)
