"""The `hipspec` command, and `python -m hipspec`."""

import os
import sys

from hipspec.cli import main


def command() -> None:
    code = main()
    sys.stderr.flush()
    # Python's own shutdown is slow after a long run, and aborts if one of py-rattler's threads is still about.
    os._exit(code)


if __name__ == "__main__":
    command()
