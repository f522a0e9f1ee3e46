"""Where hipspec keeps what it ships and what it caches."""

import contextlib
import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]
SUITE = "cases"


def bundled(folder: str) -> Path:
    """`cases`, `kernels` or `schema`: inside the package in a wheel, at the top level in a checkout."""
    shipped = _PACKAGE / "bundled" / folder
    return shipped if shipped.is_dir() else _PACKAGE.parents[1] / folder


def suite_root() -> Path:
    """Gives the folder that the ids of the bundled suite are relative to."""
    return bundled(SUITE).parent.resolve()


def name_in_suite(file: str) -> str:
    """Gives the name that a file of the suite has in a checkout. Other files keep theirs."""
    path, root = Path(file).absolute(), suite_root()
    return str(path.relative_to(root)) if path.is_relative_to(root / SUITE) else file


def cache(folder: str) -> Path:
    path = Path(os.environ.get("HIPSPEC_CACHE") or platformdirs.user_cache_dir("hipspec"), folder).absolute()
    with contextlib.suppress(OSError):  # a read-only cache matters only to those who must write
        path.mkdir(parents=True, exist_ok=True)
    return path
