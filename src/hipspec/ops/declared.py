"""A step for a function that is newer than the catalogue."""

import re
from typing import Any

from hipspec.cases import Tree
from hipspec.diagnostics import did_you_mean
from hipspec.document import Node
from hipspec.executor.execution import Execution
from hipspec.hip import catalogue
from hipspec.hip.calls.caller import RETURN
from hipspec.hip.catalogue.model import CType, Function, Parameter, Record
from hipspec.ops.arguments.basic import DATA, Argument, Shape, fields, optional
from hipspec.ops.arguments.c_values import read_c_value
from hipspec.ops.arguments.context import Context
from hipspec.ops.generic import call_function
from hipspec.ops.registry import op

_PROTOTYPE = re.compile(r"\s*([\w\s*]*?[\s*])(hip\w+)\s*\((.*)\)[\s;]*", re.DOTALL)
_FIELDS = fields(
    function=Argument(Shape({"type": "string"}, lambda node, _: node.text), "Its C prototype, with named parameters"),
    with_=optional(Shape({"type": "object", "additionalProperties": DATA.schema}, lambda *_: {}), "Its arguments"),
)


class _BadPrototypeError(Exception):
    pass


def _declared(prototype: str) -> Function:
    from hipspec.hip.catalogue.generate import pxd

    if not (match := _PROTOTYPE.fullmatch(prototype)):
        raise _BadPrototypeError("function takes a prototype, such as: hipError_t hipNewThing(void* ptr, size_t size)")
    members = [] if match[3].strip() == "void" else pxd.parameters(" ".join(match[3].split()))
    if len({member.name for member in members} - {""}) != len(members):
        raise _BadPrototypeError("each parameter needs a name of its own")
    result = pxd.spelling(match[1])
    parameters = tuple(Parameter(member.name, _type(member.type)) for member in members)
    return Function(match[2], parameters, None if result == "void" else _type(result))


def _type(spelling: str) -> CType:
    try:
        ctype = catalogue.api.spelt(spelling)
    except (KeyError, ValueError):
        advice = did_you_mean(spelling, catalogue.types) or "; write int for a new enum, and void* for a new pointer"
        raise _BadPrototypeError(f"there is no C type '{spelling:.60}'{advice}") from None
    if spelling.endswith("]") or (isinstance(ctype, Record) and not _is_passed_by_value(ctype)):
        raise _BadPrototypeError(f"a {spelling} cannot be passed by value here")
    return ctype


def _is_passed_by_value(record: Record) -> bool:
    """The call layer knows how to pass only the structs that HIP is known to take so."""
    return any(each.type is record for function in catalogue.functions.values() for each in function.parameters)


def _read(node: Node, context: Context) -> Tree:
    prototype, given = node.entries["function"], node.entries["with"].entries if "with" in node.entries else {}
    try:
        function = _declared(prototype.text)
    except _BadPrototypeError as error:
        context.complain(prototype, str(error))
        return {}
    types = {each.name: each.type for each in function.parameters}
    returns = {RETURN} if function.result and not function.codes and "out" in _keys(given.get(RETURN)) else set()
    if given.keys() - returns != types.keys():
        wanted, found = (", ".join(names) or "nothing" for names in (types, given))
        context.complain(node, f"{function.name} takes {wanted}, and `with` gives {found}")
    if (known := catalogue.functions.get(function.name)) and len(known.parameters) != len(types):
        context.complain(prototype, f"{function.name} is known, and takes {len(known.parameters)} parameters")
    context.uses.add(function.name)
    arguments = {key: read_c_value(item, context, types.get(key)) for key, item in given.items()}
    return {"function": prototype.text, "arguments": arguments}


def _keys(node: Node | None) -> list[str]:
    return list(node.entries) if node and node.is_map else []


@op('{function: "hipError_t hipInit(unsigned int flags)", with: {flags: 0}}', Shape(_FIELDS.schema, _read))
def call(run: Execution, function: str, arguments: dict[str, Any]) -> None:
    """Call a function that hipspec does not know yet. The scenario is skipped where the runtime lacks it."""
    declared = _declared(function)
    if known := catalogue.functions.get(declared.name):  # the case outlives the catalogue's update
        names = {ours.name: theirs.name for ours, theirs in zip(declared.parameters, known.parameters, strict=True)}
        arguments = {names.get(name, name): value for name, value in arguments.items()}
    else:
        run.call.library.declare(declared)
    call_function(declared.name, run, **arguments)
