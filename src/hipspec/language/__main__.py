"""Writes the JSON Schema anew."""

from hipspec.language import schema

schema.PATH.write_text(schema.text(), encoding="utf-8")
