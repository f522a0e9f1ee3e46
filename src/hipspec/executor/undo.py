"""Undoes what a scenario changed for the whole process, and verifies that, so that its worker can go on."""

from collections.abc import Callable, Iterable

from hipspec.executor.execution import Execution
from hipspec.executor.stops import VERDICTS
from hipspec.expressions.values import Address
from hipspec.hip.calls.arguments import Out
from hipspec.hip.calls.caller import Caller
from hipspec.hip.calls.effects import ProcessChange

_WATERMARKS = ("UsedMemHigh", "ReservedMemHigh")
_USAGE = ("UsedMemCurrent", "ReservedMemCurrent", *_WATERMARKS)


def undo(changes: Iterable[ProcessChange], run: Execution) -> bool:
    """Says whether the process is now as it was."""
    call = Caller(run.runtime.library)
    try:
        return all(_UNDO[change](call, run) for change in changes)
    except VERDICTS:
        return False


def _capture_mode(call: Caller, run: Execution) -> bool:
    default = call.constant("hipStreamCaptureModeGlobal")
    call("hipThreadExchangeStreamCaptureMode", mode=Out(init=default))
    return bool(call("hipThreadExchangeStreamCaptureMode", mode=Out(init=default)) == default)


def _failed_capture(call: Caller, run: Execution) -> bool:
    if not run.runtime.backend.recovers_from_captures:
        return False
    call("hipFree", ptr=call("hipMalloc", ptr=Out(), size=1))  # refused while any capture goes on
    status = call.in_order("hipStreamIsCapturing", Address(0), Out())
    return bool(status == call.constant("hipStreamCaptureStatusNone"))


def _graph_memory(call: Caller, run: Execution) -> bool:
    def is_empty(device: int) -> bool:
        call("hipDeviceGraphMemTrim", device=device)
        return _reset_usage(call, "hipDevice{}GraphMemAttribute", "hipGraphMemAttr", device)

    return all(map(is_empty, range(run.runtime.device_count)))


def _default_pool(call: Caller, run: Execution) -> bool:
    def is_empty(device: int) -> bool:
        pool = call.in_order("hipDeviceGetDefaultMemPool", Out(), device)
        call.in_order("hipMemPoolTrimTo", pool, 0)
        return _reset_usage(call, "hipMemPool{}Attribute", "hipMemPoolAttr", pool)

    return all(map(is_empty, range(run.runtime.device_count)))


def _reset_usage(call: Caller, functions: str, prefix: str, owner: int) -> bool:
    for name in _WATERMARKS:
        call.in_order(functions.format("Set"), owner, call.constant(prefix + name), Out(type="uint64", init=0))
    return all(
        call.in_order(functions.format("Get"), owner, call.constant(prefix + name), Out(type="uint64")) == 0
        for name in _USAGE
    )


def _kernel_settings(call: Caller, run: Execution) -> bool:
    if run.loaded:
        run.runtime.unload(run.loaded)
    return True


_UNDO: dict[ProcessChange, Callable[[Caller, Execution], bool]] = {
    ProcessChange.CAPTURE_MODE: _capture_mode,
    ProcessChange.DEFAULT_POOL: _default_pool,
    ProcessChange.FAILED_CAPTURE: _failed_capture,
    ProcessChange.GRAPH_MEMORY: _graph_memory,
    ProcessChange.KERNEL_SETTINGS: _kernel_settings,
}
