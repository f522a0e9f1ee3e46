"""Rewrites the mapping's JSON file."""

from hipspec.backends.nvidia.cuda import MAPPING
from hipspec.backends.nvidia.generate.functions import mapping

MAPPING.write_text(mapping())
