"""Every op: the friendly ones that these modules declare, and one for each HIP function."""

from hipspec.hip import catalogue
from hipspec.ops import (  # noqa: F401 (each declares its ops)
    buffers,
    callbacks,
    capture,
    checks,
    control,
    declared,
    edges,
    graphs,
    images,
    launch,
    nodes,
    processes,
    streams,
)
from hipspec.ops.generic import generic_op
from hipspec.ops.registry import DECLARED, Handler, Op

__all__ = ["DECLARED", "HANDLERS", "Op", "find"]


def find(name: str) -> Op | None:
    return generic_op(name) if name in catalogue.functions else DECLARED.get(name)


class _Handlers(dict[str, Handler]):
    def __missing__(self, name: str) -> Handler:
        return self.setdefault(name, generic_op(name).handler)


HANDLERS = _Handlers({name: op.handler for name, op in DECLARED.items()})
