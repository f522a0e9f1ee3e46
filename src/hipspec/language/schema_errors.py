"""Says in the format's own terms why the schema refused a document."""

from collections.abc import Iterator, Sequence
from typing import cast

from jsonschema import ValidationError

from hipspec.diagnostics import did_you_mean
from hipspec.document import Node
from hipspec.language.steps import MODIFIERS
from hipspec.ops.arguments.basic import Schema

_TYPES = {
    "string": "an expression",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a map",
}
_ITEMS = {"steps": "a step", "sections": "a section"}
# The keys that give the rest of a case no name, so that a mistake in one causes no others.
_LABELS = ("title", "tags", "timeout", "origin", "skip", "xfail")


def explain(
    document: Node, errors: Sequence[ValidationError], schema: Schema
) -> Iterator[tuple[Node, str, Node | None]]:
    """Gives the place and message of each error, and the part of the case that it is confined to."""
    # An unknown key also breaks the rules on which keys must be there.
    with_unknown_keys = {tuple(each.absolute_path) for each in errors if each.validator == "additionalProperties"}
    for error in errors:
        keyword, rule = str(error.validator), cast(Schema, error.schema)
        place = _Place(document, error.absolute_path, schema["definitions"])
        if keyword == "additionalProperties":
            for key in (key for key in place.node.entries if key not in rule["properties"]):
                yield place.node.keys[key], place.unknown_key(key, rule["properties"]), place.part_without(key)
        elif tuple(error.absolute_path) in with_unknown_keys and (keyword == "required" or "errorMessage" in rule):
            continue
        elif keyword == "maxProperties":
            yield (
                [key for name, key in place.node.keys.items() if name not in MODIFIERS][1],
                rule["errorMessage"],
                place.part,
            )
        else:
            yield place.node, place.message(rule, keyword, error.message), place.part


class _Place:
    def __init__(self, document: Node, path: Sequence[str | int], definitions: Schema) -> None:
        self.node = document
        self.part: Node | None = None  # the innermost step, buffer or label around it
        self._what = "a case"
        self._step: Node | None = None
        self._case = definitions["case"]["properties"]
        self._ops = definitions["step"]["properties"]
        self._xfail = definitions["xfail"]["else"]
        for key in path:
            holder = self._what
            if self.node.is_list:
                self.node, self._what = self.node.items[int(key)], _ITEMS.get(holder, holder)
            else:
                self.node, self._what = self.node.entries[str(key)], f"{key!s:.60}"
            if holder == "steps" and self._what == "a step":
                self.part = self._step = self.node
            elif not self.part and path[0] in ("sections", "buffers", *_LABELS):
                is_part = holder == "buffers" or (holder in ("a case", "a section") and key in _LABELS)
                self.part = self.node if is_part else None

    def part_without(self, key: str) -> Node | None:
        """A misspelt `buffers` would make each buffer's name a problem too."""
        if self.part is None and self._what == "a case" and did_you_mean(key, _LABELS):
            return self.node.entries[key]
        return self.part

    def message(self, rule: Schema, keyword: str, stock: str) -> str:
        node, what, limit = self.node, self._what, rule[keyword]
        match keyword:
            case "minProperties" if "errorMessage" in rule:
                return str(rule["errorMessage"])
            case _ if "errorMessage" in rule:
                return f"{what}: {rule['errorMessage']}"
            case "required":
                return f"{what} needs {', '.join(key for key in limit if key not in node.entries)}"
            case "dependencies":
                key = next(key for key in limit if key in node.entries)
                return f"{what} needs {', '.join(limit[key])} beside {key}"
            case "type":
                return self._wrong_type([limit] if isinstance(limit, str) else limit, "minLength" in rule)
            case "enum":
                return f"there is no error '{node.text:.60}'{did_you_mean(node.text, limit)}"
            case "minItems" | "minProperties" | "minLength":
                return f"{what} must not be empty"
            case "maxItems":
                return f"{what} takes at most {limit} items"
            case "maximum":
                return f"{what} is past the limit of {limit:.0f}"
            case "minimum" | "exclusiveMinimum":
                return f"{what} must be {'at least' if keyword == 'minimum' else 'more than'} {limit}"
        return f"{what}: {stock:.200}"

    def _wrong_type(self, types: list[str], is_text: bool) -> str:
        node = self.node
        if node is self._step and type(node.data) is str:
            if ":" in node.text:
                return f"YAML read {node.text!r:.60} as one text: put a space after the colon"
            return f"a step is an op with a colon and its argument, such as `{node.text:.60}: {{}}`"
        if node.is_map and types == ["array"]:
            return f"{self._what} takes a list, not a map: start each item with a dash and a space"
        found = "a list" if node.is_list else "a map" if node.is_map else f"'{node.text:.60}'"
        if is_text:
            return f"{self._what} takes text, not {found}; put quotes around a text that has brackets or ': ' in it"
        *wanted, last = (_TYPES[name] for name in types if name != "boolean" or len(types) < 3)
        quotes = "; put quotes around an expression that starts with a bracket" * (node.is_list and "string" in types)
        return f"{self._what} takes {', '.join(wanted)}{' or ' * bool(wanted)}{last}, not {found}{quotes}"

    def unknown_key(self, key: str, known: Schema) -> str:
        is_step = self.node is self._step
        unknown = f"there is no op '{key:.60}'" if is_step else f"{self._what} has no key '{key:.60}'"
        if self._step and key in MODIFIERS:
            return f"'{key}' belongs beside the op, not inside {self._what}"
        named = [name for name in self._step.data if name in self._ops] if self._step and self._step.is_map else []
        if is_step and "xfail" in named and key in self._xfail["properties"]:
            return f"'{key}' belongs inside xfail, not beside the op"
        if owners := [owner for name in named for owner in _owners(key, name, self._ops[name])]:
            return f"'{key}' belongs inside {' or '.join(owners)}, not {'beside the op' if is_step else 'here'}"
        if key in self._case and self._what != "a case":
            in_sections = key in self._case["sections"]["items"]["properties"]
            return f"{unknown}; it belongs at the top of the case{' or of a section' * in_sections}"
        if close := did_you_mean(key, known) if key not in self._ops else "":
            return unknown + close
        if not self._step:
            if key in self._ops:
                return f"{unknown}; it belongs in a step, after a dash under `steps`"
            section, buffer = self._case["sections"]["items"], self._case["buffers"]["additionalProperties"]
            for owner, schema in (("a section", section), ("a buffer", buffer), ("skip or xfail", self._xfail)):
                if key in schema["properties"]:
                    return f"{unknown}; it belongs inside {owner}"
        elif key in self._ops:
            return f"{unknown}; as an op, it belongs in a step of its own, after a dash"
        return unknown + (f"; it takes {', '.join(known) or 'none'}" if len(known) < 20 else "")


def _owners(key: str, name: str, schema: Schema) -> Iterator[str]:
    """Gives the maps, from this one down, that have the key."""
    properties = schema.get("then", schema).get("properties", {})
    if key in properties:
        yield name
    else:
        for inner, each in properties.items():
            yield from _owners(key, inner, each)
