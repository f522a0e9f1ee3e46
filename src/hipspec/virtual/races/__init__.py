"""Finds pieces of work that nothing orders and that touch the same bytes. docs/races.md has the rules."""
