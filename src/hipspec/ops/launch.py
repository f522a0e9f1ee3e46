"""Launching a kernel. A kernel node takes the same arguments."""

from typing import Any

from hipspec.cases import Tree
from hipspec.document import Node
from hipspec.errors import CannotJudgeError
from hipspec.executor.run import ScenarioRun
from hipspec.expressions.comparison import truth
from hipspec.expressions.exporting import Export
from hipspec.hip.calls.arguments import NULL, KernelAddress, kind_of
from hipspec.ops.arguments.basic import DIMENSIONS, NUMBER, Argument, Shape, fields, optional, read_data
from hipspec.ops.arguments.context import Context
from hipspec.ops.common import ANY_STREAM
from hipspec.ops.registry import op


def _read_kernel(node: Node, context: Context) -> Tree:
    """Reads a bare word as a kernel's name, though a buffer or a node may have that name too."""
    is_expression = context.kinds.get(node.text) == "kernel" or node.text.endswith((")", "]"))
    return context.expression(node, None if is_expression else f"function({node.text!r})")


KERNEL_FIELDS = {
    "function": Argument(Shape({"type": "string"}, _read_kernel), "The kernel's name in C++, such as add<int>"),
    "grid": Argument(DIMENSIONS, "Blocks: a number, or a list of up to three"),
    "block": Argument(DIMENSIONS, "Threads in a block: a number, or a list of up to three"),
    "args": optional(Shape({"type": "array"}, read_data), "Packed by the kernel's own signature"),
    "shared_bytes": optional(NUMBER, "Dynamic shared memory for each block"),
}


def kernel_parameters(
    run: ScenarioRun, function: Any, grid: object, block: object, args: Any = (), shared_bytes: object = 0
) -> dict[str, Any]:
    """Gives the fields of a hipKernelNodeParams."""
    if not isinstance(function, KernelAddress):
        raise CannotJudgeError(f"function takes a kernel, not {kind_of(function)}")
    packed = run.program.parameters(function, args)
    return {
        "func": function,
        "gridDim": grid,
        "blockDim": block,
        "kernelParams": packed,
        "sharedMemBytes": shared_bytes,
    }


@op(
    '{function: "fill<int>", grid: 1, block: 64, args: [data, 7, 64]}',
    fields(
        **KERNEL_FIELDS,
        stream=ANY_STREAM,
        cooperative=optional(NUMBER, "Whether the whole grid may synchronise"),
    ),
    export=Export.AS_IS,
)
def launch(run: ScenarioRun, stream: object = NULL, cooperative: object = False, **kernel: object) -> None:
    """Launch a kernel, and do not wait for it."""
    function = "hipLaunchCooperativeKernel" if truth(cooperative) else "hipLaunchKernel"
    run.call.in_order(function, *kernel_parameters(run, **kernel).values(), stream)
