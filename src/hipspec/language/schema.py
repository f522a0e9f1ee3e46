"""The JSON Schema of a case, made from the op declarations and the catalogue.

`python -m hipspec.language` writes it to `schema/`.
"""

import json

from hipspec import catalogue, ops
from hipspec.language.steps import ERROR
from hipspec.ops.buffers import BUFFER_FIELDS
from hipspec.ops.control import VALUES
from hipspec.ops.generic import generic_schema
from hipspec.paths import bundled
from hipspec.shapes.basic import DATA, TEXT, TEXTS, Schema, defined, described, fields, one_of
from hipspec.shapes.c_values import TypeSchemas

PATH = bundled("schema") / "case.schema.json"
BUFFER = fields(**BUFFER_FIELDS)
_WHEN = {"type": ["string", "boolean"]}


def generate() -> Schema:
    types = TypeSchemas()
    condition = _closed({"when": _WHEN, "reason": TEXT.schema}, "when", "reason")
    block = _closed({"parameters": {"type": "array", "items": {"type": "string"}}, "steps": defined("steps")}, "steps")
    blocks = described({"type": "object", "additionalProperties": block}, "Name to steps that `use` takes")
    values = {"type": ["array", "string"], "minItems": 1, "items": DATA.schema}
    part = {
        "origin": described(TEXTS.schema, "The hip-tests test or the bug report that this covers"),
        "matrix": described(_named(values), "Name to a list of values; the product is taken"),
        "let": described(VALUES, "Name to value, in order"),
        "skip": described(defined("conditions"), "When this cannot apply, and why"),
        "xfail": described(defined("conditions"), "When a known bug makes this fail, and what the bug is"),
        "buffers": described(_named(BUFFER.schema), "Name to buffer"),
        "steps": described(defined("steps"), "Run in order"),
    }
    section = _closed({"name": described(TEXT.schema, "Part of the scenario's id"), **part}, "name", "steps")
    case = {
        "title": described(TEXT.schema, "The behaviour that the case states"),
        "tags": described(TEXTS.schema | {"minItems": 0}, "Labels for --tag"),
        "timeout": described({"type": "number", "exclusiveMinimum": 0, "maximum": 1e6}, "Seconds for one scenario"),
        "kernels": described(TEXTS.schema, "HIP source files, beside the case or bundled"),
        "source": described({"type": "string"}, "Inline HIP source"),
        "include": described(TEXTS.schema, "Files of blocks, whose names end in .blocks.yaml"),
        "blocks": blocks,
        **part,
        "sections": described({"type": "array", "items": section, "minItems": 1}, "Each runs after the case's steps"),
    }
    definitions = {
        "case": _closed(case, "title") | one_of(["steps", "sections"], "anyOf"),
        "blocks": _closed({"blocks": blocks}, "blocks"),
        "conditions": {"if": {"type": "array"}, "then": {"items": condition, "minItems": 1}, "else": condition},
        "steps": {"type": "array", "items": defined("step"), "minItems": 1},
        "step": _step(types),
        "errors": _errors(),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A hipspec case",
        "allOf": [defined("case")],
        "definitions": definitions | dict(sorted(types.items())),
    }


def _step(types: TypeSchemas) -> Schema:
    platforms = _closed({"amd": defined("errors"), "nvidia": defined("errors")}) | {"minProperties": 1}
    expectation = {"if": {"type": "object"}, "then": platforms, "else": defined("errors")}
    keys = {
        "when": described(_WHEN, "The step is taken only if this is true"),
        "expect_error": described(expectation, "An error's name, a list of them, any, or a map by platform"),
        **{name: described(op.shape.schema, op.summary) for name, op in sorted(ops.DECLARED.items())},
        **{name: generic_schema(name, types) for name in catalogue.functions},
    }

    def one_op(others: int) -> Schema:
        message = "a step has exactly one op; is a dash missing, or a key indented too little?"
        return {"minProperties": others + 1, "maxProperties": others + 1, "errorMessage": message}

    def beside(key: str, then: Schema, otherwise: Schema) -> Schema:
        return {"if": {"required": [key]}, "then": then, "else": otherwise}

    with_when, without = (beside("expect_error", one_op(count + 1), one_op(count)) for count in (1, 0))
    return _closed(keys) | beside("when", with_when, without)


def _errors() -> Schema:
    """Any other text is a name of the case's own."""
    name = {"type": "string", "if": {"pattern": "^hip"}, "then": {"enum": ERROR.schema["examples"]}} | ERROR.schema
    return {"if": {"type": "array"}, "then": {"items": name, "minItems": 1}, "else": name}


def _closed(properties: dict[str, Schema], *required: str) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _named(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value, "minProperties": 1}


def text() -> str:
    """A line for each op and each type, so that a change gives a small diff."""

    def lines(value: object, depth: int) -> str:
        if not depth or not isinstance(value, dict) or len(compact := json.dumps(value)) < 2000:
            return json.dumps(value) if not isinstance(value, dict) or not depth else compact
        return "{\n" + ",\n".join(f"{json.dumps(key)}: {lines(item, depth - 1)}" for key, item in value.items()) + "\n}"

    return lines(generate(), 4) + "\n"
