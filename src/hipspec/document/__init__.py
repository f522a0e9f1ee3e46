"""Reads YAML 1.2 into nodes that know their place."""

from hipspec.document.complaints import Complaints
from hipspec.document.node import Node
from hipspec.document.reader import parse, parse_literally, read_lines, read_text

__all__ = ["Complaints", "Node", "parse", "parse_literally", "read_lines", "read_text"]
