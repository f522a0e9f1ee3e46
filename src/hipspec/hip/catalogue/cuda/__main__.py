"""Rewrites the mapping's JSON file."""

from hipspec.hip.backends.nvidia.cuda import MAPPING
from hipspec.hip.catalogue.cuda.functions import mapping

MAPPING.write_text(mapping())
