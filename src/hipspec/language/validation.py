"""Applies the JSON Schema. jsonschema-rs gives the verdict, quickly; jsonschema is asked only what is wrong."""

import json
from functools import cache
from typing import Any, NamedTuple

import jsonschema_rs

from hipspec.diagnostics import Problem
from hipspec.document import Node
from hipspec.language.schema import PATH
from hipspec.shapes.basic import Schema, defined


class Verdict(NamedTuple):
    problems: list[Problem]
    invalid_steps: set[Node]
    only_in_steps: bool  # so that the rest can still be resolved, and its problems shown as well


def validate(document: Node, definition: str) -> Verdict:
    if _validator(definition).is_valid(document.data):
        return Verdict([], set(), True)
    from hipspec.language.schema_errors import explain

    found = list(explain(document, _schema(definition)))
    steps = {step for _, step in found if step}
    return Verdict([problem for problem, _ in found], steps, all(step for _, step in found))


@cache
def _schema(definition: str) -> Schema:
    schema: Schema = json.loads(PATH.read_bytes())
    return schema | {"allOf": [defined(definition)]}


@cache
def _validator(definition: str) -> Any:
    return jsonschema_rs.Draft7Validator(_schema(definition))
