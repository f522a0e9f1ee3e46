import shlex
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def faulty():
    """The options that put a fault between hipspec and the runtime."""
    wrapper = str(Path(__file__).with_name("faulty_launcher.py"))
    return lambda faults: ("--launcher", shlex.join([sys.executable, wrapper, faults]))
