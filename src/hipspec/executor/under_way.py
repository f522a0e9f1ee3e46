"""Reads from a thread's stack which HIP call it is in, so that no call pays for a crash that may never come."""

from traceback import walk_stack
from types import FrameType
from typing import NamedTuple

from hipspec.executor.execution import Execution, _either
from hipspec.hip.calls.caller import SUCCESS, Caller, CallRecord
from hipspec.results import Call


class CallUnderWay(NamedTuple):
    caller: Caller
    record: CallRecord
    expected: str  # the codes that its step allows

    def described(self) -> Call:
        return self.record.described(self.caller.labels, self.caller.site())


def call_under_way(top: FrameType) -> CallUnderWay | None:
    """Gives the innermost call that has not returned."""
    frames = (frame for frame, _ in walk_stack(top))
    for frame in frames:
        record = frame.f_code is Caller.__call__.__code__ and frame.f_locals.get("call")
        if record and record.code is None:
            step = next((outer.f_locals for outer in frames if outer.f_code is Execution._take.__code__), {})
            return CallUnderWay(frame.f_locals["self"], record, _either(step.get("expected", [SUCCESS])))
    return None
