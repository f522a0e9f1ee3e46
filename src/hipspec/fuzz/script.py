"""Turns moves into the steps of a case, with the checks that follow from them.

Each public method of `Script` and `QueuedWork` is a move. One that is not allowed at its point raises before it changes
anything and is left out, so any part of a program is a right program too. That is what makes shrinking safe.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hipspec.fuzz.graphs import MEMORY_OF, SOURCE, Graph, NodeWork, first_contents
from hipspec.fuzz.queues import NotAllowedError, QueuedWork, as_node, buffer, queued, require, waiting
from hipspec.fuzz.shrink.drafts import Draft
from hipspec.fuzz.timeline import STREAMS

_CAPTURE_MOVES = ("capture", "join", "end_capture")
_MOST_LEAVES_IN_A_CHILD = 8


class Move(NamedTuple):
    name: str
    arguments: tuple[Any, ...]


@dataclass
class Capture:
    name: str
    graph: Graph = field(default_factory=Graph)
    frontiers: dict[str, list[int]] = field(default_factory=lambda: {STREAMS[0]: []})  # what each stream waits for


class Script(QueuedWork):
    def __init__(self, moves: Iterable[Move] = ()) -> None:
        super().__init__()
        self.moves: list[Move] = []
        self.graphs: dict[str, Graph] = {}
        self.executables: dict[str, Graph] = {}
        self.origins: dict[str, str] = {}  # the graph whose handles name an executable's nodes
        self.capturing: Capture | None = None
        self.launched: set[str] = set()  # what sets its launches apart, so that a bug of one kind hides no other
        for move in moves:
            self.make(move)

    def make(self, move: Move) -> bool:
        try:
            require((move.name in _CAPTURE_MOVES) == bool(self.capturing))
            getattr(self, move.name)(*move.arguments)
        except NotAllowedError:
            return False
        self.moves.append(move)
        return True

    def draft(self) -> Draft:
        buffers = {name: buffer(MEMORY_OF[name]) | {"init": values} for name, values in first_contents().items()}
        ending = _ending(self.capturing) if self.capturing else [_structure(*named) for named in self.graphs.items()]
        steps = self._steps + ending + self._last_waits()
        return {"title": "A generated program", "source": SOURCE, "buffers": buffers, "steps": steps}

    def create_graph(self, name: str) -> None:
        self.graphs[name] = Graph()
        self._step("create_graph", name)

    def add_node(self, name: str, node: int, work: NodeWork, after: tuple[int, ...]) -> None:
        graph = self._graph(name)
        require(work.src != name)
        work, parents = self._resolved(work), [parent for parent in after if parent in graph.nodes]
        graph.nodes[node] = work
        graph.edges += [(parent, node) for parent in parents]
        waits = {"after": [_node(name, parent) for parent in parents]} if parents else {}
        self._edit(name, "add_node", {"name": _node(name, node), "graph": name, **waits, **as_node(work)})

    def destroy_node(self, name: str, node: int) -> None:
        graph = self._graph(name, node)
        del graph.nodes[node]
        graph.edges = [edge for edge in graph.edges if node not in edge]
        self._edit(name, "destroy_node", _node(name, node))

    def add_edge(self, name: str, tail: int, head: int) -> None:
        graph = self._graph(name, tail, head)
        require(tail != head and (tail, head) not in graph.edges and head not in graph.ancestors()[tail])
        graph.edges.append((tail, head))
        self._edit(name, "add_edge", {"graph": name, "edges": _edge(name, tail, head)})

    def remove_edge(self, name: str, tail: int, head: int) -> None:
        graph = self._graph(name)
        require((tail, head) in graph.edges)
        graph.edges.remove((tail, head))
        self._edit(name, "remove_edge", {"graph": name, "edges": _edge(name, tail, head)})

    def set_params(self, name: str, node: int, work: NodeWork) -> None:
        graph = self._graph(name, node)
        require(work.dst and work.form == graph.nodes[node].form)
        graph.nodes[node] = work
        self._step("set_params", {"node": _node(name, node), **as_node(work)})

    def clone_graph(self, name: str, clone: str) -> None:
        self.graphs[clone] = graph = self._graph(name).copy()
        self._step("clone_graph", {"name": clone, "graph": name})
        for node in graph.nodes:
            found = {"pNode": {"out": _node(clone, node)}, "originalNode": _node(name, node), "clonedGraph": clone}
            self._step("hipGraphNodeFindInClone", found)
        self._steps.append(_structure(clone, graph))

    def destroy(self, name: str) -> None:
        require(self.graphs.pop(name, None) or self.executables.pop(name, None))
        self._step("destroy", name)

    def run_graph(self, name: str, stream: str) -> None:
        self._launch(self._graph(name), stream)
        self.timeline.finish(stream)
        self._step("run_graph", {"graph": name, "stream": stream})
        self._steps += self._checks(everything=not self.timeline.busy_streams())

    def instantiate(self, name: str, executable: str) -> None:
        self.executables[executable], self.origins[executable] = self._graph(name).copy(), name
        self._step("instantiate", {"name": executable, "graph": name})

    def queue_graph(self, executable: str, stream: str) -> None:
        self._launch(self._executable(executable), stream)
        self._step("launch_graph", {"exec": executable, "stream": stream})

    def launch_graph(self, executable: str, stream: str) -> None:
        self.queue_graph(executable, stream)
        self.synchronize(stream)

    def set_exec_params(self, executable: str, node: int, work: NodeWork) -> None:
        graph, work = self._executable(executable, node), self._resolved(work)
        require(work.kind != "empty" and work.form == graph.nodes[node].form)
        graph.nodes[node] = work
        self._step("set_params", {"node": _node(self.origins[executable], node), "exec": executable, **as_node(work)})

    def set_enabled(self, executable: str, node: int, enabled: bool) -> None:
        graph = self._executable(executable, node)
        require(graph.nodes[node].dst)
        graph.disabled = graph.disabled - {node} if enabled else graph.disabled | {node}
        handle = _node(self.origins[executable], node)
        self._step("hipGraphNodeSetEnabled", {"hGraphExec": executable, "hNode": handle, "isEnabled": int(enabled)})

    def update(self, executable: str, name: str) -> None:
        graph, source = self._executable(executable), self._graph(name)
        require(graph.topology is source.topology)
        graph.nodes = dict(source.nodes)
        results = {"hErrorNode_out": {"out": "culprit"}, "updateResult_out": {"out": "verdict"}}
        self._step("hipGraphExecUpdate", {"hGraphExec": executable, "hGraph": name, **results})

    def begin_capture(self, name: str) -> None:
        self.capturing = Capture(name)
        self._step("begin_capture", STREAMS[0])

    def capture(self, stream: str, node: int, work: NodeWork) -> None:
        assert self.capturing
        graph, frontiers = self.capturing.graph, self.capturing.frontiers
        require(stream in frontiers and work.dst)
        graph.nodes[node] = work
        graph.edges += [(parent, node) for parent in frontiers[stream]]
        frontiers[stream] = [node]
        self._steps.append(queued(work, stream))
        self._step("captured_node", {"name": _node(self.capturing.name, node), "stream": stream})

    def join(self, waiter: str, stream: str) -> None:
        assert self.capturing
        frontiers, ancestors = self.capturing.frontiers, self.capturing.graph.ancestors()
        require(stream in frontiers and stream != waiter)
        joined = list(dict.fromkeys(frontiers.get(waiter, []) + frontiers[stream]))
        require(not any(ancestors[node].intersection(joined) for node in joined))  # a runtime may drop such an edge
        frontiers[waiter] = joined
        self._steps += waiting(waiter, stream)

    def end_capture(self) -> None:
        assert self.capturing
        self._steps += _ending(self.capturing)
        self.graphs[self.capturing.name], self.capturing = self.capturing.graph, None

    def _graph(self, name: str, *nodes: int) -> Graph:
        require(name in self.graphs and all(node in self.graphs[name].nodes for node in nodes))
        return self.graphs[name]

    def _executable(self, name: str, *nodes: int) -> Graph:
        require(name in self.executables)
        for node in nodes:
            require(node in self.executables[name].nodes)
            self._graph(self.origins[name], node)
        return self.executables[name]

    def _resolved(self, work: NodeWork) -> NodeWork:
        """A child is a copy of the graph `src` as it is now."""
        if work.kind != "child":
            return work
        child = replace(work, child=self._graph(work.src).copy())
        require(not self._graph(work.src).races() and len(list(child.leaves())) <= _MOST_LEAVES_IN_A_CHILD)
        return child

    def _edit(self, name: str, op: str, arguments: Any) -> None:
        self.graphs[name].topology = object()
        self._steps += [{op: arguments}, _structure(name, self.graphs[name])]

    def _launch(self, graph: Graph, stream: str) -> None:
        require(not graph.races())
        self._queue(NodeWork("child", child=graph.copy()), stream)
        self.launched |= {"graph", "several_roots"} if len(graph.roots()) > 1 else {"graph"}


def _node(graph: str, node: int) -> str:
    return f"{graph}_n{node}"


def _edge(graph: str, tail: int, head: int) -> str:
    return f"{_node(graph, tail)} -> {_node(graph, head)}"


def _ending(capture: Capture) -> list[Draft]:
    origin, *others = capture.frontiers
    joins = [step for stream in others for step in waiting(origin, stream)]
    return [*joins, {"end_capture": {"name": capture.name, "stream": origin}}, _structure(capture.name, capture.graph)]


def _structure(name: str, graph: Graph) -> Draft:
    structure = {
        "graph": name,
        "nodes": [_node(name, node) for node in graph.nodes],
        "edges": [_edge(name, *edge) for edge in graph.edges],
        "roots": [_node(name, node) for node in graph.roots()],
    }
    return {"check_graph": structure}
