"""Host functions for the runtime to call."""

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

from hipspec.calls.arguments import HostFunction, Name
from hipspec.calls.unpacking import typed
from hipspec.cases import Step, Tree
from hipspec.catalogue.model import Callback, Enum
from hipspec.document import Node
from hipspec.errors import CheckFailedError
from hipspec.ops.registry import op
from hipspec.running.run import Run
from hipspec.running.stops import StoppedError
from hipspec.shapes.basic import STEPS, Field, Shape, fields, new_name, optional
from hipspec.shapes.context import VALUE, Context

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
        name=Field(new_name("callback"), "The name of the new callback"),
        steps=optional(Shape(STEPS.schema, _read_body), "Taken at each call, with the C parameters as names"),
    ),
    can_fail=False,
)
def create_callback(run: Run, name: Name, steps: Sequence[Step] = ()) -> None:
    """Make a host function. Each call of it is added to the list `callbacks`."""
    leftovers, at_creation = run.leftovers, run.fork() if steps else None

    def called(parameters: dict[str, Any]) -> None:
        if at_creation:
            inner = at_creation.fork()
            inner.scope.update(parameters)
            try:
                inner.take(steps)
            except Exception as error:
                if isinstance(error, StoppedError):
                    run.progress.stopped(error)
                leftovers.failures.append(error)
            run.announce()
        leftovers.callbacks_run.append(callback)

    def require_a_call() -> None:
        if at_creation and callback not in leftovers.callbacks_run:
            error = CheckFailedError(f"{name} was never called, so its steps never ran")
            raise StoppedError(error, at_creation.locations, at_creation.covering)

    callback = HostFunction(_thunk(run, "hipHostFn_t", called))
    callback.variants = {"hipStreamCallback_t": _thunk(run, "hipStreamCallback_t", called)}
    leftovers.last_checks.append(require_a_call)
    run.define(name, callback)


def _thunk(run: Run, type_name: str, called: Callable[[dict[str, Any]], None]) -> int:
    declared = run.machine.backend.type(type_name)
    assert isinstance(declared, Callback)
    parameters = declared.parameters

    def receive(*numbers: int) -> None:
        called({each.name: typed(each.type, number) for each, number in zip(parameters, numbers, strict=True)})

    types = [ctypes.c_int if isinstance(each.type, Enum) else ctypes.c_uint64 for each in parameters]
    _thunks.append(thunk := ctypes.CFUNCTYPE(None, *types)(receive))
    return ctypes.cast(thunk, ctypes.c_void_p).value or 0
