"""Reads YAML 1.2 into nodes that know their place."""

from hipspec.document.node import Node
from hipspec.document.reader import parse, read_lines, read_text

__all__ = ["Node", "parse", "read_lines", "read_text"]
