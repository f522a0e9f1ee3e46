"""Environment variables, for a scenario or for one of its processes."""

import re
from unicodedata import normalize

from hipspec.cases import Tree
from hipspec.diagnostics import did_you_mean
from hipspec.document import Node
from hipspec.ops.arguments.basic import SCALAR_TYPES, Shape
from hipspec.ops.arguments.context import Context

_WORD = re.compile(r"\w+")


def _read(node: Node, context: Context) -> Tree:
    for name, key in node.keys.items():
        if not (name.isidentifier() and name.isascii()):
            context.complain(key, f"'{name:.60}' is no name of a variable: use letters, digits and _")
    return {name: _value(item, context) for name, item in node.entries.items()}


def _value(node: Node, context: Context) -> Tree:
    """A value is text as it is written, unless it is one of the case's names."""
    if node.text in context.kinds and not node.style:
        return context.expression(node)
    if "\0" in node.text:
        context.complain(node, "a variable holds no NUL character")
    elif not node.style and (used := context.kinds.keys() & _WORD.findall(normalize("NFKC", node.text))):
        context.complain(node, f"a variable takes '{min(used):.60}' alone, and no expression. Text takes quotes.")
    elif not node.style and node.text.isidentifier() and (advice := did_you_mean(node.text, context.matrix)):
        context.complain(node, f"the matrix has no '{node.text:.60}'{advice} Text takes quotes.")
    return node.text


ENVIRONMENT = Shape({"type": "object", "additionalProperties": {"type": SCALAR_TYPES}, "minProperties": 1}, _read)
