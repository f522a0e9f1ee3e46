"""Writes a call as a short op, where that op makes exactly the same call."""

from typing import Any

from hipspec.hip.calls.resources import effects_of
from hipspec.ops.nodes import KINDS
from hipspec.record.log import DeviceSymbol, KernelArguments, New, OutArgument, Ref, Thing
from hipspec.record.writing.formulas import Step, formula, joined
from hipspec.record.writing.history import Made
from hipspec.record.writing.values import Values

_NULL = "nullptr"
_ADDERS = {f"hipGraphAdd{kind.add}": name for name, kind in KINDS.items()}
_SETTERS = {f"hipGraph{form}{kind.setter}": name for name, kind in KINDS.items() for form in ("", "Exec")}


class _NoShortFormError(Exception):
    pass


def _require(condition: object) -> None:
    if not condition:
        raise _NoShortFormError


class ShortOps:
    def __init__(self, values: Values, has_one_graph: bool) -> None:
        self._values = values
        self._has_one_graph = has_one_graph
        self._destroyers: dict[Thing, str | None] = {}

    def step(self, made: Made) -> Step | None:
        if made.created:
            self._destroyers[made.created] = effects_of(made.call.function).destroyer
        try:
            return self._step(made, made.call.function, list(made.call.arguments.values()))
        except _NoShortFormError:
            return None

    def _step(self, made: Made, function: str, given: list[Any]) -> Step | None:
        def new(kind: str, out: Any) -> Thing:
            _require(type(out) is OutArgument and (made.created or not made.succeeded))
            return made.created or Thing(kind)

        match function, given:
            case "hipLaunchKernel" | "hipLaunchCooperativeKernel", [kernel, grid, block, arguments, shared, stream]:
                cooperative = {"cooperative": True} if "Cooperative" in function else {}
                return {"launch": self._kernel(kernel, grid, block, arguments, shared) | self._on(stream) | cooperative}
            case "hipMemcpy", _:
                return {"memcpy": self._copy(*given)}
            case "hipMemcpyAsync", [*copy, stream]:
                return {"memcpy": self._copy(*copy) | {"stream": self._stream(stream)}}
            case "hipDeviceSynchronize", _:
                return {"synchronize": "device"}
            case "hipStreamSynchronize", [stream]:
                return {"synchronize": self._stream(stream)}
            case "hipEventSynchronize", [event]:
                return {"synchronize": self._handle(event, "event")}
            case "hipStreamCreate" | "hipStreamCreateWithFlags" | "hipStreamCreateWithPriority", [out, *rest]:
                return _bare(
                    "create_stream", name=new("stream", out), **dict(zip(("flags", "priority"), rest, strict=False))
                )
            case "hipEventCreate" | "hipEventCreateWithFlags", [out, *rest]:
                return _bare("create_event", name=new("event", out), **dict(zip(["flags"], rest, strict=False)))
            case ("hipEventRecord", [event, stream]) | ("hipStreamWaitEvent", [stream, event, 0]):
                op = "record_event" if function == "hipEventRecord" else "wait_event"
                return _bare(op, event=self._handle(event, "event"), **self._on(stream))
            case "hipStreamBeginCapture", [stream, mode]:
                modes = {} if mode == "hipStreamCaptureModeGlobal" else {"mode": mode}
                return _bare("begin_capture", stream=self._stream(stream), **modes)
            case "hipStreamEndCapture", [stream, out]:
                return {"end_capture": {"name": new("graph", out), "stream": self._stream(stream)}}
            case "hipGraphCreate", [out, 0]:
                return {"create_graph": new("graph", out)}
            case "hipGraphClone", [out, graph]:
                return {"clone_graph": {"name": new("graph", out), "graph": self._handle(graph, "graph")}}
            case "hipGraphInstantiate", [out, graph, "nullptr", "nullptr", 0]:
                return _bare("instantiate", name=new("exec", out), **self._in(graph))
            case "hipGraphInstantiateWithFlags", [out, graph, flags]:
                return _bare("instantiate", name=new("exec", out), **self._in(graph), flags=flags)
            case "hipGraphLaunch", [executable, stream]:
                return _bare("launch_graph", exec=self._handle(executable, "exec"), **self._on(stream))
            case "hipGraphDestroyNode", [node]:
                return {"destroy_node": self._handle(node, "node")}
            case "hipGraphAddDependencies" | "hipGraphRemoveDependencies", [graph, list(tails), list(heads), count]:
                _require(len(tails) == len(heads) == count > 0)
                op = "add_edge" if "Add" in function else "remove_edge"
                return _bare(op, edges=self._chains(tails, heads), **self._in(graph, tails[0]))
            case _, [out, graph, parents, int(count), *rest] if function in _ADDERS:
                _require(parents == _NULL if count == 0 else type(parents) is list and len(parents) == count)
                after = {"after": [self._handle(each, "node") for each in parents]} if count else {}
                kind = _ADDERS[function]
                return {
                    "add_node": {
                        "name": new("node", out),
                        **self._in(graph),
                        **after,
                        kind: self._node(kind, rest, made),
                    }
                }
            case _, [first, *rest] if function in _SETTERS:
                executable = {"exec": self._handle(first, "exec")} if "Exec" in function else {}
                node, kind = rest.pop(0) if executable else first, _SETTERS[function]
                return {
                    "set_params": {"node": self._handle(node, "node"), **executable, kind: self._node(kind, rest, made)}
                }
            case _, [Ref(thing, address)] if self._destroyers.get(thing) == function and address == thing.start:
                return {"destroy": self._values.name(thing)}
        return None

    def _node(self, kind: str, given: list[Any], made: Made) -> dict[str, Any]:
        match kind, given:
            case "empty", []:
                return {}
            case "memcpy", _:
                return self._copy(*given)
            case "kernel", [{"func": kernel, "gridDim": grid, "blockDim": block, **rest}] if "extra" not in rest:
                return self._kernel(kernel, grid, block, rest.get("kernelParams"), rest.get("sharedMemBytes", 0))
            case "memset", [{"dst": dst, "elementSize": size, "width": width, "height": 1, **rest}] if (
                "pitch" not in rest
            ):
                buffer = self._values.whole_buffer(dst, size * width)
                dtype, value = self._values.buffers.dtype(buffer or Thing("")), rest.get("value", 0)
                _require(buffer and dtype.itemsize == size <= 4 and (value == 0 or dtype.kind in "iu"))
                _require(value < 1 << 8 * size - (dtype.kind == "i"))
                return {"dst": self._values.argument(dst), "value": value}
            case "host", [{"fn": callback, **rest}]:
                data = {"data": self._values.argument(rest["userData"])} if rest else {}
                return {"function": self._handle(callback, "callback"), **data}
            case "child", [graph]:
                return {"graph": self._handle(graph, "graph")}
            case "event_record" | "event_wait", [event]:
                return {"event": self._handle(event, "event")}
            case "free", [Ref() as pointer]:
                return {"ptr": self._values.argument(pointer)}
            case "alloc", [OutArgument({"poolProps": pool, "bytesize": size, **rest})] if rest.keys() <= {"dptr"}:
                address, location = made.results.get("pNodeParams", {}).get("dptr"), pool.get("location", {})
                _require(type(address) is New and location.get("type") == "hipMemLocationTypeDevice")
                _require(pool == {"allocType": "hipMemAllocationTypePinned", "location": location})
                return {"out": address.thing, "bytes": size} | ({"device": location["id"]} if "id" in location else {})
        raise _NoShortFormError

    def _kernel(self, kernel: Any, grid: Any, block: Any, arguments: Any, shared: Any) -> dict[str, Any]:
        _require(type(kernel) is DeviceSymbol and kernel.signature and type(arguments) is KernelArguments)
        written = {"function": self._values.symbol(kernel), "grid": grid, "block": block}
        optional = {"args": self._values.kernel_values(arguments), "shared_bytes": shared}
        return written | {name: value for name, value in optional.items() if value}

    def _copy(self, dst: Any, src: Any, size: int, kind: Any) -> dict[str, Any]:
        written = {"dst": self._values.argument(dst), "src": self._values.argument(src)}
        to, source = (self._values.whole_buffer(side, size) for side in (dst, src))
        if not (to and source):
            return written | {"bytes": size, "kind": kind}
        places = ["Device" if each.kind == "device" else "Host" for each in (source, to) if each.kind != "managed"]
        usual = f"hipMemcpy{'To'.join(places)}" if len(places) == 2 else "hipMemcpyDefault"
        return written if kind == usual else written | {"kind": kind}

    def _chains(self, tails: list[Any], heads: list[Any]) -> Any:
        chains: list[list[Any]] = []
        for tail, head in zip(tails, heads, strict=True):
            if not chains or chains[-1][-1] != tail:
                chains.append([tail])
            chains[-1].append(head)
        written = [formula(joined(" -> ", [self._handle(each, "node") for each in chain])) for chain in chains]
        return written[0] if len(written) == 1 else written

    def _handle(self, value: Any, kind: str) -> Any:
        _require(type(value) is Ref and value.thing.kind == kind)
        return self._values.name(value.thing)

    def _stream(self, value: Any) -> Any:
        return value if type(value) is str else self._handle(value, "stream")

    def _on(self, stream: Any) -> dict[str, Any]:
        return {} if stream == _NULL else {"stream": self._stream(stream)}

    def _in(self, graph: Any, node: Any = None) -> dict[str, Any]:
        """Edges need no graph if it is that of their first node."""
        name = self._handle(graph, "graph")
        is_implied = type(node) is Ref and node.thing.owner is graph.thing if node else self._has_one_graph
        return {} if is_implied else {"graph": name}


def _bare(op: str, **arguments: Any) -> Step:
    return {op: next(iter(arguments.values())) if len(arguments) == 1 else arguments}
