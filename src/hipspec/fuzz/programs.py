"""Random programs of graphs, captures, streams, memory pools and two devices, which check themselves."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from hipspec.fuzz.findings import Finding, Standing
from hipspec.fuzz.graphs import NodeWork
from hipspec.fuzz.moves import random_program
from hipspec.fuzz.script import Move, Script
from hipspec.fuzz.shrink.drafts import Draft, at, op_of, step_places
from hipspec.fuzz.shrink.judging import Judge, Outcome
from hipspec.fuzz.shrink.search import OutOfTimeError, check_time, definitions, fewest
from hipspec.fuzz.shrink.shrinker import Shrinker
from hipspec.results import Cause

# No other step's right result depends on these, other than by a name.
_ASIDES = ("check_graph", "check_buffer", "captured_node", "hipGraphNodeFindInClone", "create_stream", "create_event")
# Nearly every program has these, so they say nothing about a cause.
_ORDINARY = (
    *("create_graph", "add_node", "add_edge", "end_capture"),
    *("instantiate", "launch_graph", "run_graph", "synchronize"),
)
# Any work can race, so these say nothing about the cause of a race.
_ANY_WORK = {"enqueue", "queue_graph", "wait", "kernel", "memcpy", "memset"}
_EDITS = ("create_graph", "add_node", "remove_edge", "destroy_node", "set_params")
_PLAIN_WORK = (NodeWork("empty"), NodeWork("memset", "a"))  # the generator itself never sets zero
_SEEDS = 1_000_000


@dataclass(frozen=True)
class GraphProgram:
    number: int  # from which its moves follow
    seed: int
    original = None

    @cached_property
    def script(self) -> Script:
        return random_program(random.Random(self.number))

    @cached_property
    def draft(self) -> Draft:
        return self.script.draft()

    def went_wrong(self, outcome: Outcome) -> bool:
        return outcome.failed

    def suspects(self, outcome: Outcome) -> frozenset[str]:
        return _cause(outcome, self.script)

    def shrunk(self, outcome: Outcome, judge: Judge, deadline: float) -> Finding:
        script, best, tried = self.script, outcome, set()

        def still_fails(moves: list[Move]) -> bool:
            nonlocal script, best
            check_time(deadline)
            shorter = Script(moves)
            if (key := tuple(shorter.moves)) == tuple(script.moves):
                return True
            if key in tried:
                return False
            tried.add(key)
            if (found := judge(shorter.draft())).symptom == outcome.symptom:
                script, best = shorter, found
            return best is found

        with suppress(OutOfTimeError):
            before = None
            while before != (before := script.moves):
                fewest(script.moves, still_fails)
                plainer = (moves for moves in _plainer(script.moves) if Script(moves).moves != script.moves)
                any(map(still_fails, plainer))
        features = _features(script)
        title = f"A program with {', '.join(features) or 'nothing else'} gives the right result"
        name = " ".join(["race" if outcome.result.cause is Cause.RACE else outcome.result.status, *features])
        cause = _cause(outcome, script)
        return Finding(Standing.FINDING, name, title, cause, _tidied(best, judge, deadline))


def programs(seed: int) -> Iterator[GraphProgram]:
    rng = random.Random(seed)
    while True:
        yield GraphProgram(rng.getrandbits(64), rng.randrange(_SEEDS))


def _plainer(moves: list[Move]) -> Iterator[list[Move]]:
    """Gives programs with one move made plainer, so that what plays no part is not taken for the cause."""
    begun = 0
    for index, (name, arguments) in enumerate(moves):
        before, after = moves[:index], moves[index + 1 :]
        if name == "begin_capture":
            begun = index
        elif name == "end_capture":
            yield [*moves[:begun], *_built(moves[: index + 1], moves[begun].arguments[0]), *after]
        elif name == "clone_graph":
            yield [*before, *_built(moves[: index + 1], arguments[1]), *after]
        elif name in _EDITS[2:]:
            others = [move for move in before if not (move.name in _EDITS and move.arguments[0] == arguments[0])]
            yield [*others, *_built(moves[: index + 1], arguments[0]), *after]
        elif name == "queue_graph":
            yield [*before, Move("launch_graph", arguments), *after]
        elif name in ("add_node", "capture") and arguments[2] not in _PLAIN_WORK:
            for work in _PLAIN_WORK:
                yield [*before, Move(name, (*arguments[:2], work, *arguments[3:])), *after]


def _built(moves: list[Move], name: str) -> Iterator[Move]:
    """Makes node by node the graph that these moves leave."""
    graph = Script(moves).graphs[name]
    yield Move("create_graph", (name,))
    for node in graph.ancestors():
        parents = tuple(tail for tail, head in graph.edges if head == node)
        yield Move("add_node", (name, node, replace(graph.nodes[node], child=None), parents))


def _cause(outcome: Outcome, script: Script) -> frozenset[str]:
    symptom = {word.replace("run_graph", "launch_graph") for word in outcome.symptom}
    return frozenset(symptom.union(_features(script)) - (_ANY_WORK if outcome.result.cause is Cause.RACE else set()))


def _features(script: Script) -> list[str]:
    moves = {move.name for move in script.moves if move.name not in _ORDINARY} | script.launched
    works = [each for move in script.moves for each in move.arguments if isinstance(each, NodeWork)]
    return sorted(moves) + sorted({work.kind for work in works if work not in _PLAIN_WORK})


def _tidied(outcome: Outcome, judge: Judge, deadline: float) -> Outcome:
    """Without the checks that pass, and the names that nothing uses."""
    asides = [place for place in step_places(outcome.draft) if op_of(at(outcome.draft, place)) in _ASIDES]
    return Shrinker(outcome, judge, deadline).remove(definitions(outcome.draft) + asides)
