"""Making and running whole graphs."""

from typing import Any

from hipspec.executor.run import ScenarioRun
from hipspec.expressions.exporting import Export
from hipspec.hip.calls.arguments import NULL, Name, Out
from hipspec.ops.arguments.basic import NUMBER, Argument, fields, handle, new_name, optional
from hipspec.ops.common import ANY_STREAM, GRAPH
from hipspec.ops.registry import op

NEW_GRAPH = Argument(new_name("graph"), "The name of the new graph")


@op("g", fields("name", name=NEW_GRAPH), export=Export.AS_IS)
def create_graph(run: ScenarioRun, name: Name) -> None:
    """Make an empty graph."""
    run.call("hipGraphCreate", pGraph=Out(name), flags=0)


@op("{name: copy, graph: g}", fields("name", graph=GRAPH, name=NEW_GRAPH), export=Export.AS_IS)
def clone_graph(run: ScenarioRun, name: Name, graph: object) -> None:
    """Copy a graph."""
    run.call("hipGraphClone", pGraphClone=Out(name), originalGraph=graph)


@op(
    "{name: runnable, graph: g}",
    fields(
        "name",
        name=Argument(new_name("executable graph"), "The name of the executable graph"),
        graph=GRAPH,
        flags=optional(NUMBER, "Flags for hipGraphInstantiateWithFlags"),
    ),
    export=Export.AS_IS,
)
def instantiate(run: ScenarioRun, name: Name, graph: object, flags: object = None) -> None:
    """Make an executable graph."""
    _instantiate(run, Out(name), graph, flags)


@op(
    "runnable",
    fields("exec", exec=Argument(handle("executable graph"), "What to launch"), stream=ANY_STREAM),
    export=Export.AS_IS,
)
def launch_graph(run: ScenarioRun, exec: object, stream: object = NULL) -> None:
    """Launch an executable graph, and do not wait for it."""
    run.call("hipGraphLaunch", graphExec=exec, stream=stream)


@op("g", fields("graph", graph=GRAPH, stream=ANY_STREAM), export=Export.AS_IS)
def run_graph(run: ScenarioRun, graph: object, stream: object = NULL) -> None:
    """Instantiate a graph, launch it and wait for it."""
    executable = _instantiate(run, Out(), graph, None)
    launch_graph(run, executable, stream)
    run.call("hipStreamSynchronize", stream=stream)
    run.call("hipGraphExecDestroy", graphExec=executable)


def _instantiate(run: ScenarioRun, result: Out, graph: object, flags: object) -> Any:
    if flags is None:
        return run.call.in_order("hipGraphInstantiate", result, graph, NULL, NULL, 0)
    return run.call("hipGraphInstantiateWithFlags", pGraphExec=result, graph=graph, flags=flags)
