import argparse
import tempfile
from pathlib import Path

from benchmarks import commands, goals
from benchmarks.bench import Bench


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Times hipspec as users call it.")
    parser.add_argument("--target", default="virtual", choices=("virtual", "amd", "nvidia"))
    parser.add_argument("--runs", type=int, default=5, help="each figure is the median of this many")
    parser.add_argument("--hip-tests", type=Path, metavar="FOLDER", help="a built hip-tests, to time under ctest")
    parser.add_argument("names", nargs="*", help="only the benchmarks with one of these in their name")
    options = parser.parse_args()
    hip_tests = options.hip_tests and options.hip_tests.resolve()
    chosen = [*(goals.VIRTUAL if options.target == "virtual" else ()), *goals.ANY_TARGET, *commands.ALL]
    for benchmark in chosen:
        if not options.names or any(name in benchmark.__name__ for name in options.names):
            with tempfile.TemporaryDirectory() as folder:
                for line in benchmark(Bench(Path(folder), options.target, options.runs, hip_tests)):
                    print(f"{benchmark.__name__}: {line}", flush=True)


main()
