"""Steps in another process."""

from collections.abc import Mapping, Sequence
from functools import partial

from hipspec.cases import Step, Tree, variable_text
from hipspec.document import Node
from hipspec.errors import CannotJudgeError
from hipspec.executor.execution import Execution
from hipspec.ops.arguments.basic import STEPS, TEXT, TEXTS, Argument, Shape, fields, optional
from hipspec.ops.arguments.context import Context
from hipspec.ops.arguments.environment import ENVIRONMENT
from hipspec.ops.registry import op

MAX_PROCESSES = 32


def _read_descriptors(node: Node, context: Context) -> Tree:
    made = {each.word for each in context.pending}
    for item in node.listed():
        if item.text not in context.kinds and item.text not in made:
            context.complain(item, f"nothing is named '{item.text:.60}'")
    return TEXTS.read(node, context)


@op(
    "{steps: [hipGetDeviceCount: {count: {out: seen}}, check: seen > 0]}",
    fields(
        named=optional(TEXT, "Keeps the process until the teardown, for later steps with this name"),
        env=optional(ENVIRONMENT, "Environment variables to start it with"),
        steps=Argument(STEPS, "Taken in that process, while this one waits"),
        descriptors=optional(Shape(TEXTS.schema, _read_descriptors), "The names that hold file descriptors to pass"),
    ),
    can_fail=False,
)
def process(
    run: Execution,
    steps: Sequence[Step],
    named: str = "",
    env: Mapping[str, object] | None = None,
    descriptors: Sequence[str] = (),
) -> None:
    """Take steps in another process. Plain values pass both ways; handles, pointers and buffers do not."""
    from hipspec.executor.processes import OtherProcess

    kept = run.teardown.processes
    if named in kept and env:
        raise CannotJudgeError(f"{named} is running already, so its environment cannot change")
    if (other := kept.get(named)) is None:
        if len(kept) >= MAX_PROCESSES:
            raise CannotJudgeError(f"a scenario is limited to {MAX_PROCESSES} named processes")
        environment = {name: variable_text(value) for name, value in (env or {}).items()}
        other = OtherProcess(run, f"process {named}" if named else "another process", environment)
        if named:
            kept[named] = other
            run.teardown.first.append(partial(other.end, run))
    if named:  # a descriptor must not pass as a plain number in one step, and be taken for a file in the next
        own = (step.arguments for step in run.scenario.steps() if step.arguments.get("named") == named)
        descriptors = [name for arguments in own for name in arguments.get("descriptors", ())]
    other.take(run, steps, descriptors)
    if not named:
        other.end(run)
