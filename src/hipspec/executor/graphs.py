"""Reads a graph back from the runtime."""

from hipspec.errors import CheckFailedError
from hipspec.expressions.values import Address, written
from hipspec.hip.calls.arguments import NULL, Out
from hipspec.hip.calls.caller import Caller

NODE_TYPES = {
    "empty": "hipGraphNodeTypeEmpty",
    "memset": "hipGraphNodeTypeMemset",
    "memcpy": "hipGraphNodeTypeMemcpy",
    "kernel": "hipGraphNodeTypeKernel",
    "host": "hipGraphNodeTypeHost",
    "child": "hipGraphNodeTypeGraph",
    "event_record": "hipGraphNodeTypeEventRecord",
    "event_wait": "hipGraphNodeTypeWaitEvent",
    "alloc": "hipGraphNodeTypeMemAlloc",
    "free": "hipGraphNodeTypeMemFree",
}
_KINDS = {constant: kind for kind, constant in NODE_TYPES.items()}


def nodes(call: Caller, graph: object) -> list[Address]:
    return _arrays(call, "hipGraphGetNodes", graph, 1)[0]


def roots(call: Caller, graph: object) -> list[Address]:
    return _arrays(call, "hipGraphGetRootNodes", graph, 1)[0]


def edges(call: Caller, graph: object) -> list[tuple[Address, Address]]:
    return list(zip(*_arrays(call, "hipGraphGetEdges", graph, 2), strict=True))


def kind(call: Caller, node: Address) -> str:
    name: str = written(call("hipGraphNodeGetType", node=node, pType=Out())).name
    return _KINDS.get(name, name)


def _arrays(call: Caller, function: str, graph: object, how_many: int) -> list[list[Address]]:
    count = written(call.in_order(function, graph, *[NULL] * how_many, Out()))
    if not count:
        return [[]] * how_many
    *arrays, filled = call.in_order(function, graph, *(Out(count=count) for _ in range(how_many)), Out(init=count))
    if filled != count:
        raise CheckFailedError(f"{function} counted {count}, and then gave {filled}")
    return [list(map(written, array)) for array in arrays]
