"""Host functions for the runtime to call."""

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

from hipspec.cases import Step, Tree
from hipspec.document import Node
from hipspec.errors import CheckFailedError
from hipspec.executor.execution import Execution
from hipspec.executor.stops import StoppedError
from hipspec.expressions.exporting import Export
from hipspec.hip.calls.arguments import HostFunction, Name
from hipspec.hip.calls.unpacking import typed
from hipspec.hip.catalogue.model import Callback, Enum
from hipspec.ops.arguments.basic import STEPS, Argument, Shape, fields, new_name, optional
from hipspec.ops.arguments.context import VALUE, Context
from hipspec.ops.registry import op

_PARAMETERS = ("userData", "stream", "status")
_thunks: list[object] = []  # never freed: the runtime may call one at any time, as it does a user object's destructor


def _read_body(node: Node, context: Context) -> Tree:
    with context.inner():
        context.kinds |= dict.fromkeys(_PARAMETERS, VALUE)
        return STEPS.read(node, context)


@op(
    "on_done",
    fields(
        "name",
        name=Argument(new_name("callback"), "The name of the new callback"),
        steps=optional(Shape(STEPS.schema, _read_body), "Taken at each call, with the C parameters as names"),
    ),
    can_fail=False,
    export=Export.WRITER,
)
def create_callback(run: Execution, name: Name, steps: Sequence[Step] = ()) -> None:
    """Make a host function. Each call of it is added to the list `callbacks`."""
    teardown, at_creation = run.teardown, run.fork() if steps else None

    def called(parameters: dict[str, Any]) -> None:
        if at_creation:
            inner = at_creation.fork()
            inner.callback = str(name)
            inner.scope.update(parameters)
            try:
                inner.take(steps)
            except Exception as error:
                if isinstance(error, StoppedError):
                    run.progress.stopped(error)
                teardown.failures.append(error)
            run.announce()
        teardown.callbacks_run.append(callback)

    def require_a_call() -> None:
        if at_creation and callback not in teardown.callbacks_run:
            error = CheckFailedError(f"{name} was never called, so its steps never ran")
            raise StoppedError(error, at_creation.locations, at_creation.covering)

    callback = HostFunction(_thunk(run, "hipHostFn_t", called))
    callback.variants = {"hipStreamCallback_t": _thunk(run, "hipStreamCallback_t", called)}
    teardown.last_checks.append(require_a_call)
    run.define(name, callback)


def _thunk(run: Execution, type_name: str, called: Callable[[dict[str, Any]], None]) -> int:
    declared = run.runtime.backend.type(type_name)
    assert isinstance(declared, Callback)
    parameters = declared.parameters

    def receive(*numbers: int) -> None:
        called({each.name: typed(each.type, number) for each, number in zip(parameters, numbers, strict=True)})

    types = [ctypes.c_int if isinstance(each.type, Enum) else ctypes.c_uint64 for each in parameters]
    _thunks.append(thunk := ctypes.CFUNCTYPE(None, *types)(receive))
    return ctypes.cast(thunk, ctypes.c_void_p).value or 0
