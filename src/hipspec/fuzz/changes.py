"""The ways to spoil one argument of a valid step."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from hipspec.fuzz.shrink.drafts import Draft, Place, op_of
from hipspec.hip import catalogue
from hipspec.hip.catalogue.model import Callback, CType, Enum, Handle, Pointer, Record, Scalar

DESTROYED = "destroyed"
KINDS = ("null", "zero", "negative", "huge", "foreign", DESTROYED)
_BAD = "bad_handle"
_FAR_OUT = 0x7FFF0000
_CHOICE = re.compile(r"flags?|.*device(id)?|dev|ordinal|id", re.IGNORECASE)  # integers with few valid values

_OTHER_GRAPH = {"create_graph": "other_graph"}
_OTHER_NODE = [_OTHER_GRAPH, {"add_node": {"name": _BAD, "graph": "other_graph", "empty": {}}}]
_OTHER_EXEC = [_OTHER_GRAPH, {"instantiate": {"name": _BAD, "graph": "other_graph"}}]
_POOL = {"allocType": "hipMemAllocationTypePinned", "location": {"type": "hipMemLocationTypeDevice", "id": 0}}
# Steps that make a handle which has nothing to do with the other arguments.
_MAKERS: dict[str, list[Any]] = {
    "hipGraph_t": [{"create_graph": _BAD}],
    "hipGraphNode_t": _OTHER_NODE,
    "hipGraphExec_t": _OTHER_EXEC,
    "hipStream_t": [{"create_stream": _BAD}],
    "hipEvent_t": [{"create_event": _BAD}],
    "hipMemPool_t": [{"hipMemPoolCreate": {"mem_pool": {"out": _BAD}, "pool_props": _POOL}}],
    "hipModule_t": [{"hipModuleLoadData": {"module": {"out": _BAD}, "image": "code_object()"}}],
}
# What the fields of hipspec's own ops turn into.
_FIELD_TYPES = {
    "graph": "hipGraph_t",
    "node": "hipGraphNode_t",
    "exec": "hipGraphExec_t",
    "stream": "hipStream_t",
    "event": "hipEvent_t",
    "mode": "hipStreamCaptureMode",
    "kind": "hipMemcpyKind",
    "flags": "unsigned int",
    **dict.fromkeys(("dst", "src", "ptr"), "void*"),
    **dict.fromkeys(("grid", "block"), "dim3"),
    **dict.fromkeys(("bytes", "count"), "size_t"),
}
_BARE_FIELDS = {
    "destroy_node": "node",
    "launch_graph": "exec",
    "run_graph": "graph",
    "begin_capture": "stream",
    "record_event": "event",
    "wait_event": "event",
}
_CALLING_OPS = (
    *_BARE_FIELDS,
    *("add_node", "set_params", "clone_graph", "instantiate", "end_capture", "launch", "memcpy", "memset"),
    *("create_stream", "create_event"),
)


class Mutation(NamedTuple):
    place: Place  # within the step
    how: str  # one of KINDS
    value: Any
    before: tuple[Draft, ...] = ()  # the steps that make the value

    @property
    def fault(self) -> str:
        return "out of range" if self.how in ("negative", "huge") else self.how

    @property
    def argument(self) -> str:
        return ".".join(str(key) for key in self.place[1:] if key != "init") or "its argument"


def changes(step: Draft) -> Iterator[Mutation]:
    op = op_of(step)
    given = step[op]
    if op in catalogue.functions:
        function = catalogue.functions[op]
        if function.result and function.result.name == "hipError_t":
            for parameter in function.parameters:
                yield from _of_value(parameter.type, given[parameter.name], (op, parameter.name))
    elif op in _CALLING_OPS and isinstance(given, dict):
        yield from _of_fields(given, (op,))
    elif op in _BARE_FIELDS:
        yield from _of_value(catalogue.types[_FIELD_TYPES[_BARE_FIELDS[op]]], given, (op,))


def _of_fields(given: Draft, place: Place) -> Iterator[Mutation]:
    for key, value in given.items():
        if key in _FIELD_TYPES:
            yield from _of_value(catalogue.types[_FIELD_TYPES[key]], value, (*place, key))
        elif isinstance(value, dict):
            yield from _of_fields(value, (*place, key))


def _of_value(ctype: CType, value: Any, place: Place) -> Iterator[Mutation]:
    if isinstance(ctype, Pointer | Handle | Callback) and value != "nullptr":
        yield Mutation(place, "null", "nullptr")
    is_number = isinstance(ctype, Scalar) and ctype.kind in ("signed", "unsigned")
    if (is_number or ctype.name == "dim3") and value != 0:
        yield Mutation(place, "zero", 0)
    if isinstance(ctype, Enum) or (is_number and ctype.size >= 4 and _CHOICE.fullmatch(str(place[-1]))):
        yield Mutation(place, "huge", _FAR_OUT)
        yield Mutation(place, "negative", -1)
    if making := _MAKERS.get(ctype.name):
        destroy = {"destroy_node" if ctype.name == "hipGraphNode_t" else "destroy": _BAD}
        yield Mutation(place, "foreign", _BAD, tuple(making))
        yield Mutation(place, DESTROYED, _BAD, (*making, destroy))
    yield from _of_parts(ctype, value, place)


def _of_parts(ctype: CType, value: Any, place: Place) -> Iterator[Mutation]:
    if isinstance(ctype, Record) and isinstance(value, dict):
        for name in (name for name in value if name in ctype.fields):
            yield from _of_value(ctype.fields[name].type, value[name], (*place, name))
    elif isinstance(ctype, Pointer) and ctype.target:
        if isinstance(value, list) and value:
            yield from _of_value(ctype.target, value[0], (*place, 0))
        elif isinstance(value, dict) and "init" in value:
            given, inner = value["init"], (*place, "init")
            yield from (
                _of_parts(ctype, given, inner) if isinstance(given, list) else _of_value(ctype.target, given, inner)
            )
        else:
            yield from _of_parts(ctype.target, value, place)
