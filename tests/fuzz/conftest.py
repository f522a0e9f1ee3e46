import os
import shlex
import sys
from pathlib import Path

import pytest

from hipspec.hip import runtimes


@pytest.fixture(scope="session")
def faulty():
    """The options that put a fault between hipspec and the runtime."""
    wrapper = str(Path(__file__).with_name("faulty_launcher.py"))
    python = [*runtimes.locate(None).loader, os.path.realpath(sys.executable)]
    return lambda faults: ("--launcher", shlex.join([*python, wrapper, faults]))
