"""Prints docs/reference.md."""

from hipspec.reference.page import page

print(page(), end="")
