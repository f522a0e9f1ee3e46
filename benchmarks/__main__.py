import argparse
import tempfile
from pathlib import Path

from benchmarks import commands, goals
from benchmarks.bench import Bench


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Times hipspec as users call it.")
    parser.add_argument("--target", default="virtual", choices=("virtual", "amd", "nvidia"))
    parser.add_argument("--runs", type=int, default=5, help="each figure is the median of this many")
    parser.add_argument("names", nargs="*", help="only the benchmarks with one of these in their name")
    options = parser.parse_args()
    chosen = [*(goals.VIRTUAL if options.target == "virtual" else ()), *goals.ANY_TARGET, *commands.ALL]
    for benchmark in chosen:
        if not options.names or any(name in benchmark.__name__ for name in options.names):
            with tempfile.TemporaryDirectory() as folder:
                for line in benchmark(Bench(Path(folder), options.target, options.runs)):
                    print(f"{benchmark.__name__}: {line}", flush=True)


main()
