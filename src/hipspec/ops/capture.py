"""Capturing the work of a stream into a graph."""

from hipspec.errors import CheckFailedError
from hipspec.executor.execution import Execution
from hipspec.executor.run import ScenarioRun
from hipspec.expressions.exporting import Export
from hipspec.expressions.values import written
from hipspec.hip.calls.arguments import NULL, Name, Out
from hipspec.ops.arguments.basic import NUMBER, Argument, fields, new_name, optional
from hipspec.ops.common import STREAM
from hipspec.ops.graphs import NEW_GRAPH
from hipspec.ops.registry import op


@op(
    "s",
    fields("stream", stream=STREAM, mode=optional(NUMBER, "By default hipStreamCaptureModeGlobal")),
    export=Export.AS_IS,
)
def begin_capture(run: ScenarioRun, stream: object, mode: object = None) -> None:
    """Record a stream's work from here on, instead of running it."""
    mode = run.call.constant("hipStreamCaptureModeGlobal") if mode is None else mode
    run.call("hipStreamBeginCapture", stream=stream, mode=mode)


@op("{name: captured, stream: s}", fields(name=NEW_GRAPH, stream=STREAM), export=Export.AS_IS)
def end_capture(run: ScenarioRun, name: Name, stream: object) -> None:
    """End a capture, and name its graph."""
    run.call("hipStreamEndCapture", stream=stream, pGraph=Out(name))


@op(
    "{name: last, stream: s}",
    fields(name=Argument(new_name("node"), "The name for the node"), stream=STREAM),
    can_fail=False,
    export=Export.WRITER,
)
def captured_node(run: Execution, name: Name, stream: object) -> None:
    """Name the node that a stream captured last."""
    asked = run.call.in_order("hipStreamGetCaptureInfo_v2", stream, Out(), NULL, Out(), Out(), Out())
    status, graph, nodes, count = asked
    if status != run.call.constant("hipStreamCaptureStatusActive"):
        raise CheckFailedError(f"the stream is not capturing: its status is {status.name}")
    if count != 1:
        raise CheckFailedError(f"the stream's next work would depend on {count} nodes, not on one")
    node = written(nodes).item(0)
    run.call.labels.forget(node)
    run.call.resources.graph_of[node] = written(graph)
    run.define(name, node)
