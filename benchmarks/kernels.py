"""Kernels on the virtual GPU beside the same source as loops on the host, and what checking for races costs."""

import json
import statistics
import subprocess

from benchmarks import inputs

# The body of each, with its threads, its block size and how often it is launched.
KERNELS = {
    "streaming": ("out[i] = 3 * in[i] + out[i];", 1 << 22, 256, 4),
    "divergent loops": (
        "unsigned x = in[i] % 1000 + 1, n = 0; while (x != 1) { x = x % 2 ? 3 * x + 1 : x / 2; n++; } out[i] = n;",
        *(1 << 16, 256, 2),
    ),
    "one long-running thread": (
        "unsigned x = in[i]; for (int k = 0; k < 100000; k++) x = (x ^ x >> 3) * 1664525u + k; out[i] = x;",
        *(1, 1, 1),
    ),
}
_ON_THE_HOST = """
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
__attribute__((noinline)) void work(unsigned* out, const unsigned* in, int threads) {{
  for (int i = 0; i < threads; i++) {{ {body} }}
}}
int main(void) {{
  unsigned *in = malloc(4 * {threads}), *out = calloc({threads}, 4);
  for (int i = 0; i < {threads}; i++) in[i] = i;
  work(out, in, {threads});
  clock_t start = clock();
  for (int turn = 0; turn < 100; turn++) work(out, in, {threads});
  printf("%g %u", (clock() - start) / 100. / CLOCKS_PER_SEC, out[0]);
}}
"""


def kernels(bench):
    for name, (body, threads, block, launches) in KERNELS.items():
        few, many = (_scenario_seconds(bench, inputs.kernel(body, threads, block, n)) for n in (1, 1 + launches))
        source = bench.write("loops.c", _ON_THE_HOST.format(body=body, threads=threads))
        subprocess.run(["cc", "-O2", source, "-o", "loops"], cwd=bench.folder, check=True)
        theirs = float(subprocess.check_output([bench.folder / "loops"]).split()[0])
        ours = (many - few) / launches
        yield f"{name}: {1000 * ours:.1f} ms against {1000 * theirs:.3f} ms: {ours / theirs:.0f}x"


def races(bench):
    body = KERNELS["streaming"][0]
    for launches in (1000, 10_000):
        yield f"{launches} launches: {bench.run(bench.write('case.yaml', inputs.kernel(body, 256, 256, launches)))}"
    for megabytes in (100, 1000):
        case = bench.write("case.yaml", inputs.kernel(body, megabytes * 125_000 // 256 * 256, 256, 1, init=1))
        yield f"a kernel over {megabytes} MB: {bench.run(case, runs=1)}"


def _scenario_seconds(bench, case):
    def once():
        bench.run(bench.write("case.yaml", case), "--json", "results.json", runs=1)
        return json.loads((bench.folder / "results.json").read_text())["results"][0]["seconds"]

    return statistics.median(once() for _ in range(bench.runs))
