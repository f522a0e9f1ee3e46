"""Says in the format's own terms why the schema refused a document."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from jsonschema import Draft7Validator, ValidationError

from hipspec.diagnostics import Problem, did_you_mean
from hipspec.document import Node
from hipspec.language.steps import MODIFIERS
from hipspec.shapes.basic import Schema

MAX_PROBLEMS = 100  # of one file
_TYPES = {
    "string": "a name or an expression",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a map",
}


def explain(document: Node, schema: Schema) -> Iterator[tuple[Problem, Node | None]]:
    """Each problem, with the innermost step that holds it."""
    errors = list(islice(Draft7Validator(schema).iter_errors(document.data), MAX_PROBLEMS))
    # An unknown key also breaks the rules on which keys must be there.
    with_unknown_keys = {tuple(error.absolute_path) for error in errors if error.validator == "additionalProperties"}
    for error in errors:
        path = tuple(error.absolute_path)
        if path in with_unknown_keys and (error.validator == "required" or "errorMessage" in _rule(error)):
            continue
        node, step = document, None
        for depth, key in enumerate(path, 1):
            node = node.items[key] if isinstance(key, int) else node.entries[key]
            step = node if _is_step(path[:depth]) else step
        for place, message in _messages(error, node, path, schema):
            yield Problem(place.location, message), step if len(errors) < MAX_PROBLEMS else None


def _is_step(path: tuple[Any, ...]) -> bool:
    return len(path) > 1 and path[-2] == "steps" and isinstance(path[-1], int)


def _rule(error: ValidationError) -> Any:
    return error.schema


def _messages(error: ValidationError, node: Node, path: tuple[Any, ...], schema: Schema) -> Iterator[tuple[Node, str]]:
    what = (
        "a step" if _is_step(path) else next((f"{key:.60}" for key in reversed(path) if isinstance(key, str)), "a case")
    )
    rule, limit = _rule(error), _rule(error)[error.validator]
    match error.validator:
        case "additionalProperties":
            for key in [key for key in node.entries if key not in rule["properties"]][:MAX_PROBLEMS]:
                yield node.keys[key], _unknown_key(key, node, path, what, rule["properties"], schema)
        case "maxProperties" if "errorMessage" in rule:
            yield [key for name, key in node.keys.items() if name not in MODIFIERS][1], rule["errorMessage"]
        case _ if "errorMessage" in rule:
            yield (
                node,
                f"{what}: {rule['errorMessage']}" if error.validator != "minProperties" else rule["errorMessage"],
            )
        case "required":
            yield node, f"{what} needs {', '.join(key for key in limit if key not in node.entries)}"
        case "type":
            yield node, _wrong_type(node, what, [limit] if isinstance(limit, str) else limit)
        case "enum":
            yield node, f"there is no error '{node.text:.60}'{did_you_mean(node.text, limit)}"
        case "minItems" | "minProperties" | "minLength":
            yield node, f"{what} must not be empty"
        case "maxItems":
            yield node, f"{what} takes at most {limit} items"
        case "maximum":
            yield node, f"{what} is past the limit of {limit:.0f}"
        case _:
            yield node, f"{what}: {error.message:.200}"


def _wrong_type(node: Node, what: str, types: list[str]) -> str:
    found = "a list" if node.is_list else "a map" if node.is_map else f"'{node.text:.60}'"
    if what == "a step" and type(node.data) is str:
        return f"a step is an op with a colon and its argument, such as `{node.text:.60}: {{}}`"
    wanted = [_TYPES[name] for name in types if name != "boolean" or len(types) < 3]
    return f"{what} takes {' or '.join(wanted)}, not {found}"


def _unknown_key(key: str, node: Node, path: tuple[Any, ...], what: str, known: Schema, schema: Schema) -> str:
    definitions = schema["definitions"]
    ops = definitions["step"]["properties"]
    unknown = f"there is no op '{key:.60}'" if _is_step(path) else f"{what} has no key '{key:.60}'"
    if _is_step(path):
        for name in node.entries.keys() & ops.keys():
            if key in ops[name].get("then", ops[name]).get("properties", ()):
                return f"'{key}' belongs inside {name}, not beside it"
    elif key in MODIFIERS and any(_is_step(path[:depth]) for depth in range(len(path))):
        return f"'{key}' belongs beside the op, not inside {what}"
    if path and key in definitions["case"]["properties"]:
        inner = (
            " or of a section" if key in definitions["case"]["properties"]["sections"]["items"]["properties"] else ""
        )
        return f"{unknown}; it belongs at the top of the case{inner}"
    if key in ops and not _is_step(path):
        return f"{unknown}; it belongs in a step, after a dash under `steps`"
    choices = f"; it takes {', '.join(known) or 'none'}" if len(known) < 20 else ""
    return unknown + (did_you_mean(key, known) or choices)
