"""Values, names and maps of them."""

import ast
import keyword
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from hipspec.cases import Built, Tree
from hipspec.diagnostics import did_you_mean
from hipspec.document import Node
from hipspec.expressions.evaluation import Expression
from hipspec.expressions.syntax import BadExpressionError, parse
from hipspec.expressions.values import DTYPES
from hipspec.hip.calls.arguments import Name
from hipspec.ops.arguments.context import VALUE, Context, Declaration

Schema = dict[str, Any]
SCALAR_TYPES = ["number", "string", "boolean"]
_DTYPE_OF = {c_name: dtype for dtype, c_name in DTYPES.items()}


class Shape(NamedTuple):
    schema: Schema
    read: Callable[[Node, Context], Tree]

    def obeying(self, rule: Schema) -> "Shape":
        return Shape(self.schema | rule, self.read)


class Argument(NamedTuple):
    shape: Shape
    description: str
    required: bool = True
    default: Callable[[Node, Context], Tree] | None = None


def optional(shape: Shape, description: str, default: Callable[[Node, Context], Tree] | None = None) -> Argument:
    return Argument(shape, description, False, default)


def defined(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def described(schema: Schema, description: str) -> Schema:
    """Adds a description, outside any `$ref`, since Draft 7 ignores whatever stands beside one."""
    return {"description": description} | ({"allOf": [schema]} if "$ref" in schema else schema)


def suggested(choices: Collection[str]) -> Schema:
    """Editors complete these, and anything else is valid too."""
    return {"anyOf": [{"enum": list(choices)}, {}]}


def read_data(node: Node, context: Context) -> Tree:
    if node.is_list:
        return [read_data(item, context) for item in node.items]
    if node.is_map:
        if (text := read_text(node)) is not None:
            return text
        return {key: read_data(item, context) for key, item in node.entries.items()}
    return context.expression(node) if type(node.data) is str else node.data


def read_text(node: Node) -> str | list[str] | None:
    """Reads `{text: ...}`, which holds one text or a list of them, as they are written."""
    if node.entries.keys() != {"text"} or any(item.is_list or item.is_map for item in node.entries["text"].listed()):
        return None
    given = node.entries["text"]
    return [item.text for item in given.items] if given.is_list else given.text


NUMBER = Shape({"type": SCALAR_TYPES}, read_data)
NUMBERS = Shape({"type": [*SCALAR_TYPES, "array"]}, read_data)
DATA = Shape({"type": [*SCALAR_TYPES, "array", "object"]}, read_data)
DIMENSIONS = Shape(
    {"type": ["integer", "string", "array"], "items": NUMBER.schema, "minItems": 1, "maxItems": 3}, read_data
)
TEXT = Shape({"type": SCALAR_TYPES, "minLength": 1}, lambda node, _: node.text)
TEXTS = Shape(
    {"type": [*SCALAR_TYPES, "array"], "items": TEXT.schema, "minLength": 1, "minItems": 1},
    lambda node, _: [item.text for item in node.listed()],
)
STEPS = Shape(defined("steps"), lambda node, context: context.read_steps(node, context))


def handle(kind: str) -> Shape:
    """A name of another kind is surely a mistake. A step that means to make it can call the function itself."""

    def read(node: Node, context: Context) -> Tree:
        tree = read_data(node, context)
        for item in tree if isinstance(tree, list) else [tree]:
            if (found := context.kind_of(item)) not in (kind, VALUE):
                context.complain(node, f"'{item.text:.60}' is no {kind}: its kind is {found}")
        return tree

    return Shape({"type": ["integer", "string"]}, read)


def handles(kind: str) -> Shape:
    one = handle(kind)
    return Shape({"type": ["string", "array"], "items": one.schema}, one.read)


def word(choices: Collection[str], what: str) -> Shape:
    """Reads one of the choices, or an expression that gives one."""

    def read(node: Node, context: Context) -> Tree:
        text = node.text
        if text in choices and text not in context.matrix:
            return text
        if text.isidentifier() and context.kinds.get(text) != VALUE:
            context.complain(node, f"there is no {what} '{text:.60}'{advice(text) or listing}")
            return None
        # A row may hold another word on purpose, for a step that its `when` leaves out.
        for item in context.matrix.get(text, ()):
            if item.text not in choices and advice(item.text):
                context.complain(item, f"there is no {what} '{item.text:.60}'{advice(item.text)}")
        return context.expression(node)

    def advice(text: str) -> str:
        return did_you_mean(_DTYPE_OF.get(text, text), choices)

    listing = f"; choose from {', '.join(choices)}" if len(choices) < 20 else ""
    return Shape({"type": "string"} | suggested(choices), read)


def new_name(kind: str) -> Shape:
    return Shape({"type": "string"}, lambda node, context: read_new_name(node, context, kind))


def read_new_name(node: Node, context: Context, kind: str, rebindable: bool = False) -> Tree:
    name, position = read_indexed(node, context)
    if position:
        context.pending.append(Declaration(name, VALUE, node))
        return Built(Name, {"word": name, "position": position})
    if kind == "graph" and name not in context.graphs:
        context.graphs.append(name)
    context.pending.append(Declaration(name, VALUE if rebindable else kind, node))
    return Name(name)


def read_indexed(node: Node, context: Context) -> tuple[str, Expression | None]:
    match _parsed(node.text):
        case ast.Subscript(value=ast.Name(id=name), slice=index):
            return name, context.expression(node, ast.unparse(index))
    return read_word(node, context), None


def read_word(node: Node, context: Context) -> str:
    match _parsed(node.text):
        case ast.Name(id=name) if name not in ("nullptr", "true", "false") and node.text.isidentifier():
            return name
    reason = "is a reserved word" if node.text.isidentifier() else "is no name: use letters, digits and _"
    context.complain(node, f"'{node.text:.60}' {reason}")
    return node.text


def _parsed(text: str) -> ast.expr | None:
    try:
        return parse(text).tree
    except BadExpressionError:
        return None


def only_graph(node: Node, context: Context) -> Tree:
    graphs = [name for name in context.graphs if name in context.kinds]
    if len(graphs) == 1:
        return Expression(graphs[0]) if _parsed(graphs[0]) else None  # a bad name has had its complaint
    if graphs or not context.lost_names:
        found = f"there are {', '.join(graphs)}" if graphs else "no step before this has named one"
        context.complain(node, f"say which `graph`: {found}")
    return None


def fields(bare: str | None = None, /, **declared: Argument) -> Shape:
    """Describes a map, read in this order. `bare` names the field that may be given alone.

    A field such as `in_` is written without its underscore.
    """
    keys = {name: name[:-1] if keyword.iskeyword(name[:-1]) and name.endswith("_") else name for name in declared}
    schema: Schema = {
        "type": "object",
        "properties": {keys[name]: described(each.shape.schema, each.description) for name, each in declared.items()},
        "required": [keys[name] for name, field in declared.items() if field.required],
        "additionalProperties": False,
    }
    if bare:
        schema = {"if": {"type": "object"}, "then": schema, "else": declared[bare].shape.schema, "bare": bare}

    def read(node: Node, context: Context) -> dict[str, Tree]:
        given = node.entries if node.is_map else {str(bare): node}
        trees = {}
        for name, field in declared.items():
            if keys[name] in given:
                trees[name] = field.shape.read(given[keys[name]], context)
            elif field.default:
                trees[name] = field.default(node, context)
        return trees

    return Shape(schema, read)


def one_of(names: Collection[str], how: str = "oneOf") -> Schema:
    """Requires one of the keys in a map. With `anyOf`, several may be given."""
    message = f"give {'exactly' if how == 'oneOf' else 'at least'} one of {', '.join(names)}"
    return {"allOf": [{how: [{"required": [name]} for name in names], "errorMessage": message}]}


def whole(name: str, shape: Shape) -> Shape:
    """Reads the single value that an op takes."""
    return Shape(shape.schema, lambda node, context: {name: shape.read(node, context)})
