"""Measures whole processes."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from hipspec.hip import runtimes

CASES = Path(__file__).parents[1] / "cases"
HIPSPEC = (sys.executable, "-m", "hipspec")


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # the peak of the largest process; Linux counts at least the size of this one

    def __str__(self):
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


@dataclass(frozen=True)
class Bench:
    folder: Path
    target: str
    runs: int
    hip_tests: Path | None

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return name

    def time(self, *command, codes=(0,), runs=None, before=None):
        """The median, after one run that fills the caches. With `runs`, there is no such run."""
        costs = []
        for _ in range(runs or self.runs + 1):
            if before:
                before()
            costs.append(self._once(list(map(str, command)), codes))
        kept = costs if runs else costs[1:]
        return Cost(statistics.median(cost.seconds for cost in kept), max(cost.megabytes for cost in kept))

    def hipspec(self, *arguments, **options):
        return self.time(*HIPSPEC, *arguments, **options)

    def run(self, *arguments, **options):
        return self.hipspec("run", "--target", self.target, *arguments, **options)

    def by_hand(self, script, *arguments):
        python = [sys.executable]
        if script == "virtual.py" and (loader := runtimes.locate(None).loader):  # the same runtime as ours
            python = ["env", f"PYTHONEXECUTABLE={sys.executable}", *loader, os.path.realpath(sys.executable)]
        return self.time(*python, Path(__file__).with_name("by_hand") / script, *arguments)

    def _once(self, command, codes):
        with tempfile.TemporaryFile("w+") as output:
            started = time.perf_counter()
            process = subprocess.Popen(command, cwd=self.folder, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode not in codes:
                output.seek(0)
                sys.exit(f"{' '.join(command)} exited with {process.returncode}:\n{output.read()[-2000:]}")
        return Cost(seconds, usage.ru_maxrss / 1024)
