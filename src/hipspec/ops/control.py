"""Names, loops, threads and blocks."""

import ast
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Barrier, get_native_id
from typing import Any, NamedTuple

import numpy as np

from hipspec.cases import Step, Tree, evaluate
from hipspec.diagnostics import did_you_mean
from hipspec.document import Node
from hipspec.errors import CannotJudgeError
from hipspec.executor.execution import Execution
from hipspec.executor.run import MAX_TURNS, ScenarioRun
from hipspec.executor.stops import StoppedError
from hipspec.expressions import accidents
from hipspec.expressions.evaluation import Expression
from hipspec.expressions.exporting import Export
from hipspec.expressions.values import Stored, contents
from hipspec.hip.calls.arguments import Name, integer, kind_of
from hipspec.ops.arguments.basic import (
    DATA,
    NUMBER,
    NUMBERS,
    STEPS,
    TEXT,
    Argument,
    Shape,
    fields,
    one_of,
    optional,
    read_data,
    read_indexed,
    read_word,
)
from hipspec.ops.arguments.context import VALUE, Context
from hipspec.ops.registry import op

MAX_THREADS = 256
VALUES = {"type": "object", "additionalProperties": DATA.schema, "minProperties": 1}


class LetBinding(NamedTuple):
    word: str
    position: Tree  # None for a plain name
    value: Tree


def read_binding(key: Node, value: Node, context: Context) -> LetBinding:
    (word, position), tree = read_indexed(key, context), read_data(value, context)
    is_kernel = position is None and context.kind_of(tree) == "kernel"
    context.declare(word, "kernel" if is_kernel else VALUE, key, rebindable=True)
    return LetBinding(word, position, tree)


def _read_bindings(node: Node, context: Context) -> Tree:
    return {"bindings": tuple(read_binding(node.keys[key], value, context) for key, value in node.entries.items())}


@op("{total: sum(data)}", Shape(VALUES, _read_bindings), can_fail=False, export=Export.WRITER)
def let(run: Execution, bindings: Sequence[LetBinding]) -> None:
    """Name values, in order. A buffer's contents are copied as they are now. A name with an index builds a list."""
    for word, position, tree in bindings:
        value = let_value(run, tree, partial(_judged, run))
        run.define(Name(word, evaluate(position, run.scope)), _frozen(contents(value)))


def let_value(run: ScenarioRun, tree: Tree, judged: Callable[[Expression], Any]) -> Any:
    """A check may rely on the value, so `judged` evaluates whatever could be true by accident."""
    if type(tree) is list:
        return [let_value(run, item, judged) for item in tree]
    if type(tree) is dict:
        return {key: let_value(run, item, judged) for key, item in tree.items()}
    return judged(tree) if type(tree) is Expression and tree.syntax.has_conditions else evaluate(tree, run.scope)


def _judged(run: ScenarioRun, expression: Expression) -> Any:
    parts: dict[ast.expr, Any] = {}
    value = expression.evaluate(run.scope, parts)
    accidents.check_logic(parts, run.scope)
    accidents.check_order(accidents.ordered_operands(expression.syntax.tree, choices=False), parts)
    return value


def _frozen(value: object) -> Any:
    if type(value) is list:
        return [_frozen(item) for item in value]
    return value.copy() if isinstance(value, np.ndarray) and value.base is not None else value


@op(
    "{when: device_count < 1, reason: it needs a device}",
    fields(when=optional(NUMBER, "By default always"), reason=Argument(TEXT, "Why the scenario cannot apply")),
    can_fail=False,
    export=Export.AS_IS,
)
def skip(run: ScenarioRun, reason: str, when: object = True) -> None:
    """End the scenario as skipped, for a condition that only earlier steps can tell."""
    run.skip_if(when, reason)


def _read_variable(node: Node, context: Context) -> Tree:
    name = read_word(node, context)
    context.declare(name, VALUE, node)
    return name


def _loop(limit: int) -> Shape:
    times = {"type": ["integer", "string"], "minimum": 1, "maximum": limit}
    return fields(
        times=optional(Shape(times, read_data), "How many turns"),
        in_=optional(NUMBERS.obeying({"minItems": 1}), "A value for each turn"),
        for_=optional(Shape({"type": "string"}, _read_variable), "The name for the turn's value, or its number from 0"),
        steps=Argument(STEPS, "Taken in each turn"),
    ).obeying(one_of(["times", "in"]) | {"dependencies": {"in": ["for"]}})


def loop_turns(limit: int, times: object = None, in_: object = None) -> Sequence[Any]:
    turns = in_.read() if isinstance(in_, Stored) else in_
    if times is not None:
        turns = range(min(integer(times, "times"), limit + 1))
    elif not isinstance(turns, list | tuple | np.ndarray):
        raise CannotJudgeError(f"`in` takes a list, not {kind_of(turns)}")
    if not 1 <= len(turns) <= limit:
        raise CannotJudgeError(f"there must be from 1 to {limit} turns; for none, use `when`")
    return turns.tolist() if isinstance(turns, np.ndarray) else list(turns)


@op(
    '{for: i, in: arange(3), steps: [create_event: "events[i]"]}',
    _loop(MAX_TURNS),
    can_fail=False,
    export=Export.WRITER,
)
def repeat(run: ScenarioRun, steps: Sequence[Step], for_: str | None = None, **turns: object) -> None:
    """Take steps several times."""
    for value in loop_turns(MAX_TURNS, **turns):
        if for_:
            run.scope[for_] = value
        run.take(steps)


@op("{times: 2, steps: [synchronize: s]}", _loop(MAX_THREADS), can_fail=False, export=Export.WRITER)
def threads(run: Execution, steps: Sequence[Step], for_: str | None = None, **turns: object) -> None:
    """Take steps on several new host threads at once, and wait for them all."""
    values = loop_turns(MAX_THREADS, **turns)
    start = Barrier(len(values))
    tasks: list[Path] = []

    def turn(other: Execution, value: object) -> None:
        tasks.append(Path(f"/proc/self/task/{get_native_id()}"))
        if for_:
            other.scope[for_] = value
        start.wait()
        try:
            other.take(steps)
        except StoppedError as stop:
            run.progress.stopped(stop)  # only one can be raised, and the worst must count
            raise

    with run.threads(len(values)) as others:
        with ThreadPoolExecutor(len(values)) as pool:
            ends = [pool.submit(turn, *each) for each in zip(others, values, strict=True)]
        # Python's join returns before C++ destructors run, and one of those finishes the thread's own stream.
        while any(task.exists() for task in tasks):
            time.sleep(0.0002)
        for end in ends:
            end.result()


_USE = fields(
    "block",
    block=Argument(TEXT, "The name of the block"),
    with_=optional(Shape(VALUES, read_data), "A value for each of its parameters"),
)


def _read_use(node: Node, context: Context) -> Tree:
    given = _USE.read(node, context)
    name, values = given["block"], given.get("with_", {})
    if name not in context.blocks:
        context.complain(node, f"there is no block '{name:.60}'{did_you_mean(name, context.blocks)}")
        return {}
    block = context.blocks[name]
    parameters = (
        [read_word(item, context) for item in block.entries["parameters"].items] if "parameters" in block.data else []
    )
    if name in context.blocks_in_use:
        context.complain(node, f"the block {name} uses itself")
        return {}
    if set(parameters) != set(values):
        wanted, found = (", ".join(names) or "nothing" for names in (parameters, values))
        context.complain(node, f"the block {name} takes {wanted}, and `with` gives {found}")
        return {}
    hidden = {parameter: context.kinds[parameter] for parameter in parameters if parameter in context.kinds}
    context.kinds |= {parameter: context.kind_of(tree) for parameter, tree in values.items()}
    context.blocks_in_use.append(name)
    steps = STEPS.read(block.entries["steps"], context)
    context.blocks_in_use.pop()
    context.kinds = {word: kind for word, kind in context.kinds.items() if word not in values} | hidden
    return {"steps": steps, "values": values}


@op("{block: fill_node, with: {value: 7}}", Shape(_USE.schema, _read_use), can_fail=False, export=Export.AS_IS)
def use(run: ScenarioRun, steps: Sequence[Step], values: dict[str, Any]) -> None:
    """Take the steps of a block."""
    hidden = {name: run.scope[name] for name in values if name in run.scope}
    run.scope.update(values)
    run.take(steps)
    for name in values:
        del run.scope[name]
    run.scope.update(hidden)
