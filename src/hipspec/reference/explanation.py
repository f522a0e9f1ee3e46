"""What `hipspec explain` says about a name."""

import textwrap
from collections.abc import Iterable, Sequence

from hipspec import ops
from hipspec.diagnostics import did_you_mean
from hipspec.errors import UsageError
from hipspec.hip import catalogue
from hipspec.hip.catalogue import docs
from hipspec.hip.catalogue.model import Callback, CType, Enum, Handle, Pointer, Record
from hipspec.language.schema import BUFFER
from hipspec.ops.arguments.basic import fields
from hipspec.ops.nodes import KINDS
from hipspec.reference.arguments import arguments
from hipspec.reference.examples import op_example
from hipspec.reference.skeletons import function_skeleton, type_example

_MOST_NAMED = 12


def names() -> list[str]:
    types = (name for name in catalogue.types if name.isidentifier())
    return list(dict.fromkeys([*ops.DECLARED, *KINDS, "buffers", *catalogue.functions, *types, *catalogue.constants]))


class Explainer:
    """Gives paragraphs of plain text, none wider than `width` but for the examples."""

    def __init__(self, width: int) -> None:
        self._width = width

    def overview(self) -> list[str]:
        rest = f"Each of HIP's {len(catalogue.functions)} functions is an op too. Name any op, function, type or error."
        return [self._table((name, op.summary) for name, op in sorted(ops.DECLARED.items())), self._text(rest)]

    def explain(self, name: str) -> list[str]:
        if name in ops.DECLARED or name in KINDS:
            return self._op(name) + self._kind(name)
        if name == "buffers":
            return [
                "buffers: name to buffer, at the top of a case or of a section.",
                self._table(arguments(BUFFER.schema)),
            ]
        if name in catalogue.functions:
            return self._function(name)
        if name in catalogue.types:
            return self._type(name, catalogue.types[name])
        if name in catalogue.constants:
            return self._constant(name)
        raise UsageError(f"there is no op, function, type or constant '{name:.60}'{did_you_mean(name, names())}")

    def _op(self, name: str) -> list[str]:
        if not (op := ops.DECLARED.get(name)):
            return []
        return [
            self._text(f"{name}: {op.summary}"),
            self._table(arguments(op.shape.schema)),
            _example(op_example(name)),
        ]

    def _kind(self, name: str) -> list[str]:
        if not (kind := KINDS.get(name)):
            return []
        heading = f"{name}, as a kind of node in add_node: {kind.description}."
        return [self._text(heading), self._table(arguments(fields(**kind.fields).schema))]

    def _function(self, name: str) -> list[str]:
        function, doc = catalogue.functions[name], docs.describe(name)
        signature = ", ".join(f"{each.type.name} {each.name}" for each in function.parameters)
        return [
            self._text(f"{function.result.name if function.result else 'void'} {name}({signature})", "    "),
            self._text(doc.summary),
            self._table((key, about.text) for key, about in doc.parameters.items() if about.text),
            self._listed("Documented errors", doc.errors),
            _example(function_skeleton(name), "To start from"),
        ]

    def _type(self, name: str, ctype: CType) -> list[str]:
        rows: list[tuple[str, str]] = []
        match ctype:
            case Record():
                what, rows = "a struct or union", [(key, field.type.name) for key, field in ctype.fields.items()]
            case Enum():
                what, rows = "an enum", [(key, str(value)) for key, value in ctype.members.items()]
            case Callback():
                what, rows = "a callback", [(each.name, each.type.name) for each in ctype.parameters]
            case _:
                what = (
                    "a handle"
                    if isinstance(ctype, Handle)
                    else "an address"
                    if isinstance(ctype, Pointer)
                    else "a number"
                )
        takers = [
            function.name
            for function in catalogue.functions.values()
            if any(ctype in (each.type, getattr(each.type, "target", None)) for each in function.parameters)
        ]
        heading = f"{name}: {what} of {ctype.size} bytes."
        return [heading, self._table(rows), self._listed("Taken by", takers), _example(type_example(ctype))]

    def _constant(self, name: str) -> list[str]:
        value = catalogue.constants[name]
        if name in catalogue.error_codes:
            givers = [function for function in catalogue.functions if name in docs.describe(function).errors]
            example = _example(f"- synchronize: device\n  expect_error: {name}", "To expect it of a step")
            return [f"{name}: the error code {value}.", self._listed("Documented for", givers), example]
        owner = next((catalogue.types[key].name for key in catalogue.types if name in catalogue.api.members(key)), "")
        what = f"a member of {owner}" if owner else "a macro"
        return [f"{name}: {what}, with the value {value}.", _example(f"- check: {name} == {value}")]

    def _text(self, text: str, hanging: str = "") -> str:
        return textwrap.fill(text, self._width, subsequent_indent=hanging, break_long_words=False)

    def _listed(self, label: str, words: Sequence[str]) -> str:
        more = f" and {len(words) - _MOST_NAMED} more" if len(words) > _MOST_NAMED else ""
        return self._text(f"{label}: {', '.join(words[:_MOST_NAMED])}{more}", "  ") if words else ""

    def _table(self, rows: Iterable[Sequence[str]]) -> str:
        rows = list(rows)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)][:-1]
        starts = ["  " + "".join(cell.ljust(size + 2) for cell, size in zip(row, widths, strict=False)) for row in rows]
        return "\n".join(self._text(start + row[-1], " " * len(start)) for start, row in zip(starts, rows, strict=True))


def _example(text: str, label: str = "Example") -> str:
    return f"{label}:\n\n{textwrap.indent(text.rstrip(), '  ')}"
