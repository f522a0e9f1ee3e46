"""Arguments of HIP's functions, by their C types."""

from hipspec.cases import Built, Tree
from hipspec.diagnostics import did_you_mean
from hipspec.document import Node
from hipspec.expressions.values import NUMPY_DTYPES
from hipspec.hip import catalogue
from hipspec.hip.calls.arguments import Out, Reference
from hipspec.hip.catalogue.model import Array, CType, Enum, Pointer, Record
from hipspec.ops.arguments.basic import (
    DATA,
    NUMBER,
    SCALAR_TYPES,
    TEXTS,
    Schema,
    defined,
    described,
    read_data,
    read_new_name,
    read_text,
    suggested,
    word,
)
from hipspec.ops.arguments.context import VALUE, Context

_TYPES = dict.fromkeys([*NUMPY_DTYPES, *catalogue.types])
_TYPE = word(_TYPES, "C type")
_OUT = {"type": "string", "description": "The name for what HIP writes here"}
RESULT: Schema = {"type": "object", "properties": {"out": _OUT}, "required": ["out"], "additionalProperties": False}


def read_c_value(node: Node, context: Context, ctype: CType | None = None) -> Tree:
    """No struct has a field named out, init or text, so the keys alone tell what a map is."""
    if node.is_list:
        return [read_c_value(item, context) for item in node.items]
    if not node.is_map:
        return read_data(node, context)
    given = node.entries
    if (text := read_text(node)) is not None:
        return text
    if "out" not in given and "init" not in given:
        return {name: read_c_value(item, context) for name, item in given.items()}
    trees = {}
    for key, item in given.items():
        if key == "init" or (key == "count" and "out" in given):
            trees[key] = read_c_value(item, context)
        elif type(item.data) is not str or key not in ("out", "type"):  # under a void*, which no schema describes
            context.complain(item, f"'{key:.60}' does not belong here")
        elif key == "type":
            trees[key] = _read_type(item, context)
        else:
            is_graph = isinstance(ctype, Pointer) and ctype.name == "hipGraph_t*"
            trees[key] = read_new_name(item, context, "graph" if is_graph else VALUE, rebindable=True)
    return Built(Out if "out" in given else Reference, trees)


def _read_type(node: Node, context: Context) -> Tree:
    if not node.text.endswith("*"):
        return _TYPE.read(node, context)
    if (target := node.text.rstrip("*")) not in (*_TYPES, "void"):
        context.complain(node, f"there is no C type '{target:.60}'{did_you_mean(target, (*_TYPES, 'void'))}")
    return node.text


class TypeSchemas(dict[str, Schema]):
    """The definitions of the C types that have been asked for."""

    def of(self, ctype: CType) -> Schema:
        if not isinstance(ctype, Enum | Pointer | Array | Record):
            return NUMBER.schema
        key = ctype.name.removeprefix("const ").replace("*", ".pointer").replace("[", ".").replace("]", "")
        key = "c." + key.replace(" ", "_") + (".const" if isinstance(ctype, Pointer) and ctype.const else "")
        if key not in self:
            self[key] = {}  # a linked list refers to itself
            self[key] = self._define(ctype)
        return defined(key)

    def _define(self, ctype: Enum | Pointer | Array | Record) -> Schema:
        match ctype:
            case Enum():
                return NUMBER.schema | suggested(ctype.members)
            case Array():
                return {"type": [*SCALAR_TYPES, "array"], "items": self.of(ctype.element), "maxItems": ctype.length}
            case Record():
                types = ["string", "object", *(["integer", "array"] if ctype.name == "dim3" else [])]
                fields = {name: described(self.of(each.type), each.type.name) for name, each in ctype.fields.items()}
                return {"type": types, "properties": fields, "additionalProperties": False}
        return self._pointer(ctype)

    def _pointer(self, pointer: Pointer) -> Schema:
        target = self.of(pointer.target) if pointer.target else DATA.schema
        initial = {"if": {"type": "array"}, "then": {"items": target}, "else": target}
        keys = {
            "out": _OUT,
            "init": described(initial, "What the memory holds before the call"),
            "count": described(NUMBER.schema, "The length of an array"),
            "type": {"type": "string", "description": "The C type that is pointed to"},
        }
        if pointer.const:
            del keys["out"], keys["count"]
        needed = [] if pointer.target else ["type"]
        memory = {"properties": keys, "required": needed, "additionalProperties": False}
        has_texts = pointer.name.endswith("char**")
        string = described(TEXTS.schema, "C strings") if has_texts else described({"type": SCALAR_TYPES}, "A C string")
        text = {"properties": {"text": string}, "additionalProperties": False}
        other = (
            target
            if isinstance(pointer.target, Record)
            else memory | {"required": ["init" if pointer.const else "out"]}
        )
        if not pointer.target or pointer.target.name == "char" or has_texts:
            other = {"if": {"required": ["text"]}, "then": text, "else": other}
        as_map = {"if": {"anyOf": [{"required": ["out"]}, {"required": ["init"]}]}, "then": memory, "else": other}
        return {
            "type": [*SCALAR_TYPES, "object", *(["array"] if pointer.target else [])],
            "items": target,
            "if": {"type": "object"},
            "then": as_map,
        }
