"""Any HIP function as a step, with all of its C parameters by name."""

from functools import cache, partial
from typing import Any

from hipspec.cases import Tree
from hipspec.document import Node
from hipspec.executor.run import ScenarioRun
from hipspec.expressions.exporting import Export
from hipspec.hip import catalogue
from hipspec.hip.calls.caller import RETURN
from hipspec.ops.arguments.basic import Schema, Shape, described
from hipspec.ops.arguments.c_values import RESULT, TypeSchemas, read_c_value
from hipspec.ops.arguments.context import Context
from hipspec.ops.registry import Op


@cache
def generic_op(name: str) -> Op:
    """Gives the op without its schema and summary, which running never needs: see `generic_schema`."""
    function = catalogue.functions[name]
    types = {parameter.name: parameter.type for parameter in function.parameters}

    def read(node: Node, context: Context) -> dict[str, Tree]:
        given = node.entries
        return {key: read_c_value(given[key], context, types.get(key)) for key in [*types, RETURN] if key in given}

    return Op(name, "", "", Shape({}, read), partial(call_function, name), function.codes is not None, Export.AS_IS)


def call_function(name: str, run: ScenarioRun, /, **arguments: Any) -> None:
    returned = arguments.pop(RETURN, None)
    run.call(name, **arguments)
    if returned and run.call.last:
        run.define(returned.out, run.call.last.results[RETURN])


def generic_schema(name: str, types: TypeSchemas) -> Schema:
    from hipspec.hip.catalogue import docs

    function, doc = catalogue.functions[name], docs.describe(name)
    properties = {
        each.name: described(types.of(each.type), f"{each.type.name}: {doc.parameters[each.name].text}".rstrip(": "))
        for each in function.parameters
    }
    required = list(properties)
    if function.result and not function.codes:
        properties[RETURN] = described(RESULT, f"The {function.result.name} that it returns")
    schema = {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
    return described(schema, doc.summary)
