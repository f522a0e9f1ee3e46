"""Loads cases: YAML is read, validated against the schema, and resolved, all before anything runs."""

from hipspec.cases import Case, Scenario
from hipspec.document import read_lines
from hipspec.language.loading import Loaded, load, load_text

__all__ = ["Case", "Loaded", "Scenario", "load", "load_text", "read_lines"]
