"""Rewrites a capture as steps that add its nodes, so that its streams and events can go and each node can be emptied.

This is a guess at a draft that does the same. It needs a runtime without the bug to say that it still asks for the
right thing.
"""

from typing import Any

from hipspec.fuzz.shrink.drafts import Draft, listed, op_of

_KINDS = {"launch": "kernel", "memcpy": "memcpy", "memset": "memset"}
_BARE = {"begin_capture": "stream", "end_capture": "name", "captured_node": "name"}


def uncaptured(draft: Draft) -> Draft:
    steps = listed(draft, "steps")
    while {"begin_capture", "end_capture"} <= set(ops := [op_of(step) for step in steps]):
        first, last = ops.index("begin_capture"), ops.index("end_capture")
        if last < first:
            break
        steps = [*steps[:first], *_built(steps[first : last + 1], first), *steps[last + 1 :]]
    return draft | {"steps": steps} if steps else draft


def _built(capture: list[Draft], start: int) -> list[Draft]:
    """Each new step gets a `when`, since a name may be created twice only by steps that might not run."""
    begin, *steps, end = capture
    graph = _arguments(end).get("name")
    waits_for: dict[str, list[Draft]] = {str(_arguments(begin).get("stream")): []}  # for each stream and event
    built: list[Draft] = [{"create_graph": graph, "when": True}]
    for number, step in enumerate(steps, start):
        op, given = op_of(step), _arguments(step)
        stream, event = str(given.pop("stream", None)), str(given.get("event"))
        if op == "wait_event" and event in waits_for:
            known = waits_for.get(stream, [])
            waits_for[stream] = known + [node for node in waits_for[event] if node not in known]
        elif op == "record_event" and stream in waits_for:
            waits_for[event] = waits_for[stream]
        elif op == "captured_node" and waits_for.get(stream):
            waits_for[stream][0]["name"] = given.get("name")
        elif op in _KINDS and stream in waits_for:
            after = {"after": [node["name"] for node in waits_for[stream]]} if waits_for[stream] else {}
            waits_for[stream] = [{"name": f"node_{number}", "graph": graph, **after, _KINDS[op]: given}]
            built.append({"add_node": waits_for[stream][0], "when": step.get("when", True)})
        else:
            built.append(step)
    return built


def _arguments(step: Draft) -> dict[str, Any]:
    given = step[op := op_of(step)]
    return dict(given) if isinstance(given, dict) else {_BARE.get(op, "event"): given}
