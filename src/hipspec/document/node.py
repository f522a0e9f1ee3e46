"""A value in a YAML file."""

from __future__ import annotations

from typing import Any

from hipspec.diagnostics import Location


class Node:
    """`data` is the plain value, as a JSON Schema sees it. The other fields each serve one kind of node."""

    __slots__ = ("data", "entries", "file", "height", "items", "keys", "mark", "size", "style", "text")

    data: Any
    text: str  # a scalar as it was written
    style: str
    items: list[Node]
    entries: dict[str, Node]
    keys: dict[str, Node]

    def __init__(self, file: str, mark: Any) -> None:
        self.file = file
        self.mark = mark
        self.size = 1  # in values, with aliases expanded
        self.height = 0  # the levels below it, likewise

    @property
    def location(self) -> Location:
        return Location(self.file, self.mark.line + 1, self.mark.column + 1)

    @property
    def is_list(self) -> bool:
        return type(self.data) is list

    @property
    def is_map(self) -> bool:
        return type(self.data) is dict

    def listed(self) -> list[Node]:
        """For what may be one value or a list of them."""
        return self.items if self.is_list else [self]
