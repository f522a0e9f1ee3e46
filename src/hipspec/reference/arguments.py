"""Reads the keys of a map, with their descriptions, back from its schema."""

from typing import NamedTuple

from hipspec.ops.arguments.basic import Schema

_MOST_CHOICES = 20


class ArgumentEntry(NamedTuple):
    name: str
    need: str
    description: str


def arguments(schema: Schema) -> list[ArgumentEntry]:
    bare, schema = schema.get("bare"), schema.get("then", schema)
    needs = dict.fromkeys(schema.get("required", ()), "required")
    for rule in schema.get("allOf", ()):
        for how, need in (("oneOf", "exactly one"), ("anyOf", "at least one")):
            needs |= {choice["required"][0]: need for choice in rule.get(how, ())}
    return [
        ArgumentEntry(name, needs.get(name, "optional") + (", bare" if name == bare else ""), _description(each))
        for name, each in schema.get("properties", {}).items()
    ]


def _description(schema: Schema) -> str:
    choices = schema.get("items", schema).get("anyOf", [{}])[0].get("enum", ())
    return str(schema["description"]) + (f": {', '.join(choices)}" if 0 < len(choices) < _MOST_CHOICES else "")
