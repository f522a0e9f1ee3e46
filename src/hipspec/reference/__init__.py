"""Describes the language to its users, from the same declarations that the schema is made of."""
