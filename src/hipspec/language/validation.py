"""Applies the JSON Schema."""

import json
from functools import cache
from typing import Any

import jsonschema_rs

from hipspec.document import Complaints, Node
from hipspec.language.schema import PATH
from hipspec.language.schema_errors import explain
from hipspec.shapes.basic import Schema, defined


def validate(document: Node, definition: str, problems: Complaints) -> set[Node] | None:
    """Gives the parts that are invalid, if the rest can be resolved without them to show its problems as well."""
    validator = _validator(definition)
    if validator.is_valid(document.data):
        return set()
    invalid = []
    for node, message, part in explain(document, list(validator.iter_errors(document.data)), _schema(definition)):
        problems.add(node.location, message)
        invalid.append(part)
    return {part for part in invalid if part} if all(invalid) else None


@cache
def _schema(definition: str) -> Schema:
    schema: Schema = json.loads(PATH.read_bytes())
    return schema | {"allOf": [defined(definition)]}


@cache
def _validator(definition: str) -> Any:
    return jsonschema_rs.Draft7Validator(_schema(definition))
