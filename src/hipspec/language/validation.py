"""Applies the JSON Schema. jsonschema judges and explains; jsonschema-rs only accepts valid files more quickly."""

import json
from functools import cache
from itertools import islice

import jsonschema_rs

from hipspec.document import Complaints, Node
from hipspec.language.schema import PATH
from hipspec.ops.arguments.basic import Schema, defined

_MOST_ERRORS = 200  # more than are shown


def validate(document: Node, definition: str, problems: Complaints) -> set[Node] | None:
    """Gives the parts that are invalid, if the rest can be resolved without them to show its problems as well."""
    if _quick_validator(definition).is_valid(document.data):
        return set()
    from jsonschema import Draft7Validator  # it is slow to import

    from hipspec.language.schema_errors import explain

    errors = list(islice(Draft7Validator(_schema(definition)).iter_errors(document.data), _MOST_ERRORS))
    invalid: list[Node | None] = [None] * (len(errors) == _MOST_ERRORS)
    for node, message, part in explain(document, errors, _schema(definition)):
        problems.add(node.location, message)
        invalid.append(part)
    return {part for part in invalid if part} if all(invalid) else None


@cache
def _schema(definition: str) -> Schema:
    schema: Schema = json.loads(PATH.read_bytes())
    return schema | {"allOf": [defined(definition)]}


@cache
def _quick_validator(definition: str) -> jsonschema_rs.Draft7Validator:
    return jsonschema_rs.Draft7Validator(_schema(definition))
