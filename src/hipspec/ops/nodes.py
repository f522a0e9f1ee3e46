"""Adding and changing the nodes of a graph."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hipspec.executor.run import ScenarioRun
from hipspec.expressions.exporting import Export
from hipspec.expressions.values import Unwritten
from hipspec.hip.calls.arguments import NULL, Name, Out
from hipspec.ops.arguments.basic import NUMBER, Argument, fields, handle, handles, new_name, one_of, optional
from hipspec.ops.arguments.context import VALUE
from hipspec.ops.buffers import MEMCPY_FIELDS, MEMSET_FIELDS, memcpy_arguments, memset_parameters
from hipspec.ops.common import EVENT, GRAPH, NODE, flattened
from hipspec.ops.launch import KERNEL_FIELDS, kernel_parameters
from hipspec.ops.registry import op


class NodeKind(NamedTuple):
    description: str
    fields: dict[str, Argument]
    arguments: Callable[..., tuple[Any, ...]]  # those that HIP's functions for this kind end with
    add: str
    setter: str | None = None  # what follows hipGraph or hipGraphExec


def _allocation(run: ScenarioRun, out: Name, bytes: object, device: object = 0) -> tuple[Out]:
    constant = run.call.constant
    location = {"type": constant("hipMemLocationTypeDevice"), "id": device}
    pool = {"allocType": constant("hipMemAllocationTypePinned"), "location": location}
    run.define(out, Unwritten(str(out)))
    return (Out(init={"poolProps": pool, "bytesize": bytes}),)


KINDS = {
    "empty": NodeKind("A node that does nothing", {}, lambda run: (), "EmptyNode"),
    "memset": NodeKind(
        "Sets each element of a buffer",
        MEMSET_FIELDS,
        lambda run, **fill: (memset_parameters(**fill),),
        "MemsetNode",
        "MemsetNodeSetParams",
    ),
    "memcpy": NodeKind("Copies a buffer", MEMCPY_FIELDS, memcpy_arguments, "MemcpyNode1D", "MemcpyNodeSetParams1D"),
    "kernel": NodeKind(
        "Launches a kernel",
        KERNEL_FIELDS,
        lambda run, **kernel: (kernel_parameters(run, **kernel),),
        "KernelNode",
        "KernelNodeSetParams",
    ),
    "host": NodeKind(
        "Calls a host function",
        {"function": Argument(handle("callback"), "The callback"), "data": optional(NUMBER, "Its userData")},
        lambda run, function, data=NULL: ({"fn": function, "userData": data},),
        "HostNode",
        "HostNodeSetParams",
    ),
    "child": NodeKind(
        "Runs a copy of another graph",
        {"graph": Argument(handle("graph"), "The graph to copy")},
        lambda run, graph: (graph,),
        "ChildGraphNode",
        "ChildGraphNodeSetParams",
    ),
    "event_record": NodeKind(
        "Records an event", {"event": EVENT}, lambda run, event: (event,), "EventRecordNode", "EventRecordNodeSetEvent"
    ),
    "event_wait": NodeKind(
        "Waits for an event", {"event": EVENT}, lambda run, event: (event,), "EventWaitNode", "EventWaitNodeSetEvent"
    ),
    "alloc": NodeKind(
        "Allocates device memory",
        {
            "out": Argument(new_name(VALUE), "A name for the address"),
            "bytes": Argument(NUMBER, "The size"),
            "device": optional(NUMBER, "The device; 0 by default"),
        },
        _allocation,
        "MemAllocNode",
    ),
    "free": NodeKind(
        "Frees an allocation", {"ptr": Argument(NUMBER, "Its address")}, lambda run, ptr: (ptr,), "MemFreeNode"
    ),
}
_KIND_FIELDS = {name: optional(fields(**kind.fields), kind.description) for name, kind in KINDS.items()}
_SETTABLE = {name: field for name, field in _KIND_FIELDS.items() if KINDS[name].setter}


@op(
    "{name: fill, after: [a], memset: {dst: data, value: 7}}",
    fields(
        name=Argument(new_name("node"), "The name of the new node"),
        graph=GRAPH,
        after=optional(handles("node"), "The nodes that it waits for"),
        **_KIND_FIELDS,
    ).obeying(one_of(KINDS)),
    export=Export.AS_IS,
)
def add_node(run: ScenarioRun, name: Name, graph: object, after: object = (), **kind: dict[str, Any]) -> None:
    """Add a node of one kind to a graph."""
    [(chosen, given)] = kind.items()
    parents, arguments = flattened(after), KINDS[chosen].arguments(run, **given)
    function = f"hipGraphAdd{KINDS[chosen].add}"
    results = run.call.in_order(function, Out(name), graph, parents or NULL, len(parents), *arguments)
    if chosen == "alloc":
        run.define(given["out"], results[1].field("dptr"))


@op(
    "{node: fill, memset: {dst: data, value: 8}}",
    fields(
        node=NODE,
        exec=optional(handle("executable graph"), "Change the node in this executable graph, and not in its graph"),
        **_SETTABLE,
    ).obeying(one_of(_SETTABLE) | {"dependencies": {"child": ["exec"]}}),
    export=Export.AS_IS,
)
def set_params(run: ScenarioRun, node: object, exec: object = None, **kind: dict[str, Any]) -> None:
    """Replace what a node does."""
    [(chosen, given)] = kind.items()
    setter, arguments = KINDS[chosen].setter, KINDS[chosen].arguments(run, **given)
    if exec is None:
        run.call.in_order(f"hipGraph{setter}", node, *arguments)
    else:
        run.call.in_order(f"hipGraphExec{setter}", exec, node, *arguments)


@op("a", fields("node", node=NODE), export=Export.AS_IS)
def destroy_node(run: ScenarioRun, node: object) -> None:
    """Remove a node and its edges."""
    run.call("hipGraphDestroyNode", node=node)
