"""Streams, events, and waiting for them."""

from typing import Any

from hipspec.errors import CannotJudgeError
from hipspec.executor.run import ScenarioRun
from hipspec.executor.runtime import HOLD_FLAGS
from hipspec.expressions.exporting import Export
from hipspec.expressions.values import Address
from hipspec.hip.calls.arguments import NULL, Memory, Name, Out, integer, kind_of
from hipspec.ops.arguments.basic import NUMBER, Argument, fields, new_name, optional, whole
from hipspec.ops.common import ANY_STREAM, EVENT, STREAM
from hipspec.ops.registry import op


@op(
    "{name: side, flags: hipStreamNonBlocking}",
    fields(
        "name",
        name=Argument(new_name("stream"), "The name of the new stream"),
        flags=optional(NUMBER, "hipStreamDefault or hipStreamNonBlocking"),
        priority=optional(NUMBER, "Lower numbers go first"),
    ),
    export=Export.AS_IS,
)
def create_stream(run: ScenarioRun, name: Name, flags: object = None, priority: object = None) -> None:
    """Make a stream."""
    if priority is not None:
        run.call.in_order("hipStreamCreateWithPriority", Out(name), 0 if flags is None else flags, priority)
    elif flags is not None:
        run.call("hipStreamCreateWithFlags", stream=Out(name), flags=flags)
    else:
        run.call("hipStreamCreate", stream=Out(name))


@op(
    "finished",
    fields(
        "name",
        name=Argument(new_name("event"), "The name of the new event"),
        flags=optional(NUMBER, "Such as hipEventDisableTiming"),
    ),
    export=Export.AS_IS,
)
def create_event(run: ScenarioRun, name: Name, flags: object = None) -> None:
    """Make an event."""
    if flags is None:
        run.call("hipEventCreate", event=Out(name))
    else:
        run.call("hipEventCreateWithFlags", event=Out(name), flags=flags)


@op("{event: done, stream: s}", fields("event", event=EVENT, stream=ANY_STREAM), export=Export.AS_IS)
def record_event(run: ScenarioRun, event: object, stream: object = NULL) -> None:
    """Record an event after the work that is in a stream."""
    run.call("hipEventRecord", event=event, stream=stream)


@op("{event: done, stream: s}", fields("event", event=EVENT, stream=ANY_STREAM), export=Export.AS_IS)
def wait_event(run: ScenarioRun, event: object, stream: object = NULL) -> None:
    """Make a stream's later work wait for an event."""
    run.call("hipStreamWaitEvent", stream=stream, event=event, flags=0)


@op("s", whole("what", NUMBER), export=Export.AS_IS)
def synchronize(run: ScenarioRun, what: object) -> None:
    """Wait for a stream, an event, or `device`."""
    if run.is_device(what):
        run.call("hipDeviceSynchronize")
    elif isinstance(what, Address) and what.type and what.type.name == "hipEvent_t":
        run.call("hipEventSynchronize", event=what)
    else:
        run.call("hipStreamSynchronize", stream=integer(what, "synchronize"))


@op("s", whole("what", NUMBER), export=Export.AS_IS)
def destroy(run: ScenarioRun, what: object) -> None:
    """Destroy or free anything that the scenario created, with the function for its kind."""
    address = what.address if isinstance(what, Memory) else integer(what, "destroy")
    if address not in run.call.resources.destroyers:
        raise CannotJudgeError(f"{kind_of(what)} is nothing that HIP created for this scenario")
    run.call.in_order(run.call.resources.destroyers[address], what)


@op("s", fields("stream", stream=STREAM), export=Export.AS_IS)
def hold_stream(run: ScenarioRun, stream: object) -> None:
    """Keep a stream busy until `release_stream`, or the end of the scenario."""
    holds = run.teardown.holds
    used = sum(map(len, holds.values()))
    if used >= HOLD_FLAGS:
        raise CannotJudgeError(f"a scenario is limited to {HOLD_FLAGS} holds")
    address, release = run.hold_flag(used)
    holds[integer(stream, "stream")].append(release)
    run.call.in_order("hipStreamWaitValue32", stream, address, 1, run.call.constant("hipStreamWaitValueGte"), 2**32 - 1)


@op("s", fields("stream", stream=STREAM), can_fail=False, export=Export.AS_IS)
def release_stream(run: ScenarioRun, stream: Any) -> None:
    """Let a held stream go on. It makes no HIP call."""
    if integer(stream, "stream") not in run.teardown.holds:
        raise CannotJudgeError("this stream was never held before this step")
    run.teardown.release_stream(stream)
