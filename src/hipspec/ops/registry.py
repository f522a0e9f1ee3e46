"""How an op is declared. Its schema, its reference entry and its dispatch all come from that one declaration."""

import inspect
from collections.abc import Callable
from typing import NamedTuple

from hipspec.ops.arguments.basic import Shape

Handler = Callable[..., None]


class Op(NamedTuple):
    name: str
    summary: str
    example: str
    shape: Shape  # reads the step into the handler's keyword arguments
    handler: Handler
    can_fail: bool  # whether `expect_error` makes sense


DECLARED: dict[str, Op] = {}


def op(example: str, shape: Shape, can_fail: bool = True) -> Callable[[Handler], Handler]:
    """The handler gives the name and the summary. It takes the run, and then the evaluated arguments."""

    def declare(handler: Handler) -> Handler:
        name, summary = handler.__name__, " ".join(str(inspect.getdoc(handler)).split())
        DECLARED[name] = Op(name, summary, f"{name}: {example}", shape, handler, can_fail)
        return handler

    return declare
