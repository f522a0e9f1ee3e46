"""How an op is declared. Its schema, reference entry, dispatch and export all come from that one declaration."""

import inspect
from collections.abc import Callable
from typing import NamedTuple

from hipspec.expressions.exporting import Export
from hipspec.ops.arguments.basic import Shape

Handler = Callable[..., None]


class Op(NamedTuple):
    name: str
    summary: str
    example: str
    shape: Shape  # reads the step into the handler's keyword arguments
    handler: Handler
    can_fail: bool  # whether `expect_error` makes sense
    export: Export


DECLARED: dict[str, Op] = {}


def op(
    example: str, shape: Shape, can_fail: bool = True, export: Export = Export.REFUSED
) -> Callable[[Handler], Handler]:
    """Declares an op, whose name and summary are its handler's. That takes the run, and then the evaluated arguments.

    A handler that needs no more than a `ScenarioRun` may export `AS_IS`. One that takes an `Execution` may not.
    """

    def declare(handler: Handler) -> Handler:
        name, summary = handler.__name__, " ".join(str(inspect.getdoc(handler)).split())
        DECLARED[name] = Op(name, summary, f"{name}: {example}", shape, handler, can_fail, export)
        return handler

    return declare
