"""Where hipspec keeps what it ships and what it caches."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def bundled(folder: str) -> Path:
    """`kernels` or `schema`: inside the package in a wheel, at the top level in a checkout."""
    shipped = _PACKAGE / "bundled" / folder
    return shipped if shipped.is_dir() else _PACKAGE.parents[1] / folder


def cache(folder: str) -> Path:
    path = Path(os.environ.get("HIPSPEC_CACHE") or platformdirs.user_cache_dir("hipspec"), folder).absolute()
    path.mkdir(parents=True, exist_ok=True)
    return path
