"""Chooses the moves of a random program."""

import itertools
import random
from collections.abc import Sequence
from typing import Any

from hipspec.fuzz.graphs import ELEMENTS, MEMORY_OF, Graph, NodeWork
from hipspec.fuzz.queues import FAR_BUFFER
from hipspec.fuzz.script import Move, Script
from hipspec.fuzz.timeline import FAR_STREAM, NULL_STREAM, STREAMS

_ALWAYS = {"create_graph": 1, "add_node": 8, "instantiate": 3, "launch_graph": 5, "run_graph": 2}
_SOMETIMES = {
    "add_edge": 2,
    "remove_edge": 3,
    "destroy_node": 2,
    "set_params": 4,
    "clone_graph": 2,
    "destroy": 1,
    "set_exec_params": 5,
    "set_enabled": 3,
    "update": 5,
    "begin_capture": 2,
    "queue_graph": 6,
    "enqueue": 6,
}
_WITH_POOLS = {"allocate": 6, "release": 6, "enqueue": 12, "create_pool": 1, "trim_pool": 1}
_WITH_TWO_DEVICES = {"enqueue": 12}
_WHILE_BUSY = {"synchronize": 1, "wait": 1}
_WHILE_CAPTURING = {"capture": 5, "join": 4, "end_capture": 1}
_KINDS = ("kernel", "memset", "memcpy", "empty", "child")
_FEWEST_MOVES, _MOST_MOVES = 8, 50


def random_program(rng: random.Random) -> Script:
    return _Chooser(rng).program()


class _Chooser:
    """Each program does without some moves and kinds of node, so that one common bug cannot hide all the others."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._numbers = itertools.count(1)
        self._script = Script([Move("create_graph", ("g0",))])
        self._weights = _ALWAYS | {name: weight for name, weight in _SOMETIMES.items() if rng.random() < 0.5}
        self._kinds = rng.sample(_KINDS, rng.randint(1, len(_KINDS)))
        self._buffers = [name for name, memory in MEMORY_OF.items() if memory == "device" or rng.random() < 0.5]
        if rng.random() < 1 / 4:
            self._weights |= _WITH_POOLS
        if rng.random() < 1 / 4:
            self._weights |= _WITH_TWO_DEVICES
            self._script.make(Move("second_device", ()))
        self._launch_streams = self._script.streams if rng.random() < 0.5 else [*STREAMS, NULL_STREAM]
        if self._weights.keys() & {"enqueue", "queue_graph"} and rng.random() < 1 / 3:  # streams alone, with no graph
            self._weights = {"enqueue": 6} | {
                name: self._weights[name] for name in _WITH_POOLS if name in self._weights
            }

    def program(self) -> Script:
        script, length = self._script, self._rng.randint(_FEWEST_MOVES, _MOST_MOVES)
        while len(script.moves) < length or script.capturing:
            weights = self._weights | (_WHILE_BUSY if script.timeline.busy_streams() else {})
            weights = _WHILE_CAPTURING if script.capturing else weights
            [name] = self._rng.choices(list(weights), list(weights.values()))
            self._make(Move(name, self._arguments(name)))
        for executable in script.executables:
            self._make(Move("launch_graph", (executable, STREAMS[0])))
        return script

    def _make(self, move: Move) -> None:
        """First adds the edges and waits that leave only one possible result."""
        script = self._script
        match move:
            case ("instantiate", (name, _)):
                self._order(name)
            case ("run_graph", (name, stream)):
                self._order(name)
                self._clear(NodeWork("child", child=script.graphs.get(name)), stream)
            case ("launch_graph" | "queue_graph", (name, stream)):
                self._clear(NodeWork("child", child=script.executables.get(name)), stream)
            case ("enqueue", (stream, work)):
                self._clear(work, stream)
            case ("release", (stream, name)):
                self._clear(NodeWork("memset", name), stream)
        script.make(move)

    def _clear(self, work: NodeWork, stream: str) -> None:
        for other in self._script.timeline.obstacles(work, stream):
            if not self._script.make(Move("wait", (stream, other))):
                self._script.make(Move("synchronize", (other,)))

    def _arguments(self, move: str) -> tuple[Any, ...]:
        """They need not be allowed: the script has the last word."""
        rng, script, number = self._rng, self._script, next(self._numbers)
        name, executable = self._any(script.graphs, ""), self._any(script.executables, "")
        graph, made = script.graphs.get(name, Graph()), script.executables.get(executable, Graph())
        node, made_node = self._any(graph.nodes, 0), self._any(made.nodes, 0)
        stream, launch_stream = rng.choice(script.streams), rng.choice(self._launch_streams)
        parents = tuple(rng.sample(list(graph.nodes), min(len(graph.nodes), rng.randint(0, 2))))
        choices: dict[str, tuple[Any, ...]] = {
            "create_graph": (f"g{number}",),
            "add_node": (name, number, self._work(), parents),
            "destroy_node": (name, node),
            "add_edge": (name, node, self._any(graph.nodes, 0)),
            "remove_edge": (name, *self._any(graph.edges, (0, 0))),
            "set_params": (name, node, self._work(graph.nodes.get(node))),
            "clone_graph": (name, f"g{number}"),
            "destroy": (rng.choice([name, executable]),),
            "run_graph": (name, launch_stream),
            "instantiate": (name, f"x{number}"),
            "launch_graph": (executable, launch_stream),
            "queue_graph": (executable, launch_stream),
            "set_exec_params": (executable, made_node, self._work(made.nodes.get(made_node))),
            "set_enabled": (executable, made_node, made_node in made.disabled),
            "update": (executable, name),
            "begin_capture": (f"g{number}",),
            "capture": (rng.choice(STREAMS), number, self._work()),
            "join": tuple(rng.sample(STREAMS, 2)),
            "end_capture": (),
            "enqueue": (stream, self._stream_work()),
            "wait": tuple(rng.sample(script.streams, 2)),
            "synchronize": (stream,),
            "create_pool": (rng.random() < 0.5,),
            "trim_pool": (),
            "allocate": (stream, f"t{number}", rng.randint(1, 99)),
            "release": (stream, self._any(script.pooled, "")),
        }
        return choices[move]

    def _stream_work(self) -> NodeWork:
        """Only work outside graphs uses memory that is on another device, or that will be freed."""
        others = self._script.pooled + [FAR_BUFFER] * (FAR_STREAM in self._script.streams)
        return self._work(NodeWork(self._rng.choice(_KINDS[:3])), others)

    def _work(self, like: NodeWork | None = None, others: Sequence[str] = ()) -> NodeWork:
        rng, buffers = self._rng, [*self._buffers, *others]
        kind = like.kind if like else rng.choice(self._kinds)
        (dst, src), value, count = rng.sample(buffers, 2), rng.randint(1, 99), rng.randint(1, ELEMENTS)
        if kind == "memset":
            return NodeWork(
                kind, rng.choice([name for name in buffers if MEMORY_OF.get(name) != "pinned"]), value=value
            )
        if kind in ("memcpy", "kernel"):
            return NodeWork(kind, dst, src, value, count)
        return NodeWork(kind, src=self._any(self._script.graphs, "") if kind == "child" else "")

    def _order(self, name: str) -> None:
        """Adds edges until the graph has only one possible result."""
        while name in self._script.graphs and (races := self._script.graphs[name].races()):
            self._script.make(Move("add_edge", (name, *self._rng.sample(self._rng.choice(races), 2))))

    def _any(self, items: Any, otherwise: Any) -> Any:
        return self._rng.choice(list(items)) if items else otherwise
