"""The `hipspec` command, and `python -m hipspec`."""

import gc
import os
import sys

from hipspec.cli import main


def command() -> None:
    gc.set_threshold(100_000)  # loading makes many objects and next to no cycles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or importing numpy starts a busy thread for each core
    code = main()
    sys.stderr.flush()
    # Python's own shutdown is slow after a long run, and aborts if one of py-rattler's threads is still about.
    os._exit(code)


if __name__ == "__main__":
    command()
