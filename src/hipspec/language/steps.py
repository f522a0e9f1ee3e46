"""Reads lists of steps."""

import re
from collections.abc import Collection

from hipspec import ops
from hipspec.cases import Step, Tree
from hipspec.document import Node
from hipspec.executor.run import ANY_ERROR
from hipspec.hip import catalogue
from hipspec.hip.calls.caller import SUCCESS
from hipspec.language.conditions import read_xfails
from hipspec.ops.arguments.basic import read_data, word
from hipspec.ops.arguments.context import VALUE, Context

MODIFIERS = ("when", "expect_error", "xfail")
MAX_REUSED_NODES = 50_000  # the values of a block count each time that it is used
MAX_NESTING = 32
ERRORS = [ANY_ERROR, *catalogue.error_codes]
_ERROR = word(ERRORS, "error")


class StepReader:
    def __init__(self, invalid: Collection[Node]) -> None:
        self._invalid = invalid
        self._reused = 0
        self._depth = 0

    def __call__(self, node: Node, context: Context) -> tuple[Step, ...]:
        if context.blocks_in_use and node is context.blocks[context.blocks_in_use[-1]].entries["steps"]:
            self._reused += node.size
        if self._reused > MAX_REUSED_NODES:
            context.problems.refuse(
                node.location, f"the uses of blocks are past the limit of {MAX_REUSED_NODES} values"
            )
        if self._depth >= MAX_NESTING:
            context.problems.refuse(node.location, f"steps are nested past the limit of {MAX_NESTING} levels")
        outer = context.pending, context.uncertain
        self._depth += 1
        steps = [self._step(item, context, outer[1] or self._depth > 1) for item in node.items]
        self._depth -= 1
        context.pending, context.uncertain = outer
        return tuple(step for step in steps if step)

    def _step(self, node: Node, context: Context, uncertain: bool) -> Step | None:
        if node in self._invalid:
            # It may have meant to create any of these, and each would otherwise be a complaint of its own.
            context.kinds = dict.fromkeys(re.findall(r"\w+", str(node.data)), VALUE) | context.kinds
            context.lost_names = True
            return None
        given = node.entries
        name = next(key for key in given if key not in MODIFIERS)
        op = ops.find(name)
        assert op is not None
        context.uses.add(name)
        context.pending, context.uncertain = [], uncertain or "when" in given or "expect_error" in given
        when = read_data(given["when"], context) if "when" in given else None
        expected = _expectation(given["expect_error"], context) if "expect_error" in given else None
        if "expect_error" in given and not op.can_fail:
            context.complain(node.keys["expect_error"], f"{name} has no error to expect")
        xfail = read_xfails(given.get("xfail"), context)
        graphs = len(context.graphs)
        arguments = op.shape.read(given[name], context)
        if isinstance(expected, str) and expected != SUCCESS:
            del context.graphs[graphs:]
        for declaration in context.pending:
            context.declare(*declaration)
        return Step(name, arguments, node.location, when, expected, xfail, node.data)


def _expectation(node: Node, context: Context) -> Tree:
    if node.is_map:
        return {platform: _expectation(item, context) for platform, item in node.entries.items()}
    return [_expectation(item, context) for item in node.items] if node.is_list else _ERROR.read(node, context)
