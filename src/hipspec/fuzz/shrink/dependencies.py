"""Finds what a failing step's expectation cannot depend on, for when no runtime can say that a smaller case is right.

It knows nothing of what a HIP function does. Steps that share a name stay or go together, and in doubt they stay.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hipspec.cases import Case, Scenario, Step, Tree, every_step
from hipspec.expressions.evaluation import Expression
from hipspec.expressions.syntax import called
from hipspec.fuzz.shrink.drafts import Draft, Place, render, step_places
from hipspec.fuzz.shrink.search import definitions
from hipspec.hip import catalogue
from hipspec.hip.calls.arguments import Name

_WAITING = ("hold_stream", "hipStreamWaitValue", "hipStreamBatchMemOp", "hipGraphAddBatchMemOpNode")
_MODULE = "the module"  # a name for what all kernels share: their variables
_USE_THE_MODULE = ("function", "symbol", "kernel_params", "kernel_extra", "code_object", "code_object_file")
# These touch only what they name. Any other step may change the process, or order work through the null stream.
_LOCAL = (
    *("let", "create_stream", "create_event", "create_graph", "create_callback", "clone_graph", "instantiate"),
    *("add_node", "destroy_node", "set_params", "add_edge", "remove_edge", "check_graph"),
)
_LOCAL_ON_A_STREAM = ("memset", "memcpy", "launch", "launch_graph", "run_graph", "record_event", "wait_event")


@dataclass
class _Group:
    names: set[str]
    steps: dict[Place, Step] = field(default_factory=dict)


def waits_for_a_value(case: Case) -> bool:
    """Says whether the case may rightly wait for ever once it is changed or cut short."""
    return any(name.startswith(_WAITING) for name in case.uses)


def outermost(draft: Draft, scenario: Scenario) -> dict[Place, Step]:
    places = [place for place in step_places(draft) if place.count("steps") == 1 and place[0] != "blocks"]
    places.sort(key=lambda place: place[0] == "sections")
    return dict(zip(places, (step for part in scenario.parts for step in part.steps), strict=True))


def unrelated(draft: Draft, scenario: Scenario, failing: Place) -> list[list[Place]]:
    """Gives the groups of steps that can be removed, each only as a whole."""
    steps = outermost(draft, scenario)
    buffers = {name for part in scenario.parts for step in part.buffers for name in _created(step.arguments)}
    own = {_MODULE, *buffers, *(name for step in steps.values() for name in _created(step))}
    groups: list[_Group] = []
    for place, step in steps.items():
        group = _Group(own.intersection(_used(step)) | set(_created(step)), {place: step})
        for other in [other for other in groups if other.names & group.names]:
            group = _Group(other.names | group.names, other.steps | group.steps)
            groups.remove(other)
        groups.append(group)
    streams = {name for step in steps.values() if step.op == "create_stream" for name in _created(step)}
    spare = [
        group
        for group in groups
        if failing not in group.steps and all(_is_local(step, streams) for step in group.steps.values())
    ]
    kept = every_step(step for group in groups if group not in spare for step in group.steps.values())
    return [] if any(_sees_everything(step, own) for step in kept) else [list(group.steps) for group in spare]


def unused(draft: Draft, scenario: Scenario) -> list[Place]:
    """Lists the definitions that nothing mentions. A valid draft is no proof, since kernels are found at run time."""
    words = re.findall(r"\w+", render(draft))
    has_kernels = _MODULE in _used([(part.let, part.buffers, part.steps) for part in scenario.parts])
    return [
        place
        for place in definitions(draft)
        if (not has_kernels if len(place) == 1 else words.count(str(place[-1])) == 1)
    ]


def _is_local(step: Step, streams: set[str]) -> bool:
    def is_own_stream(key: str) -> bool:
        return getattr(step.arguments.get(key), "name", None) in streams

    if step.op == "synchronize":
        return is_own_stream("what")
    return step.op in _LOCAL or (step.op in _LOCAL_ON_A_STREAM and is_own_stream("stream"))


def _sees_everything(step: Step, own: set[str]) -> bool:
    """An error, what was printed, or an answer about no object in particular may come from any earlier step."""
    used = set(_used(step))
    asks = step.op in catalogue.functions and any(_created(step)) and not used & own
    return asks or step.expect_error is not None or step.op == "check_output" or "callbacks" in used


def _parts(tree: Tree) -> Iterator[Tree]:
    yield tree
    for item in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list | tuple) else ():
        yield from _parts(item)


def _created(tree: Tree) -> Iterator[str]:
    for part in _parts(tree):
        if isinstance(part, Name):
            yield part.word
        elif isinstance(part, dict):
            yield from (binding.word for binding in part.get("bindings", ()))
            yield from (part[key] for key in ("word", "for_") if isinstance(part.get(key), str))


def _used(tree: Tree) -> Iterator[str]:
    for part in _parts(tree):
        if isinstance(part, Expression):
            yield from part.syntax.names
            yield from (_MODULE for call in part.syntax.calls if called(call) in _USE_THE_MODULE)
