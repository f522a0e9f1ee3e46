"""Changes the expectations of cases one at a time, and counts the changes that some scenario notices.

python tests/suite/mutation.py cases [--sample N] [the target options of hipspec run]
"""

import argparse
import ast
import copy
import random
import sys
from dataclasses import dataclass, replace

from hipspec.cases import Scenario, Step
from hipspec.cli.selection import add_selection_options, select
from hipspec.cli.targets import add_target_options, open_pool
from hipspec.expressions.evaluation import Expression
from hipspec.pool.jobs import Job
from hipspec.results import Result, Status

ALWAYS_FALSE = "1 == 2"
OPPOSITES = {
    ast.NotEq: ast.Eq,
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}


def text_of(tree):
    return f"[{', '.join(map(text_of, tree))}]" if isinstance(tree, list) else getattr(tree, "text", repr(tree))


def nudged(node, is_text):
    """A nearby value of the same kind."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return ast.Constant(node.value + "x")
    if isinstance(node, ast.List | ast.Tuple):
        return type(node)([*node.elts[:-1], nudged(node.elts[-1], is_text)] if node.elts else [ast.Constant(1)])
    if is_text:
        return ast.Subscript(node, ast.Slice(upper=ast.Constant(-1)))
    return ast.BinOp(node, ast.Add(), ast.Constant(1))


def changed_conditions(text, is_text):
    """Each comparison in turn: an equality gets another value, and any other its opposite."""
    root = ast.parse(" ".join(text.split()), mode="eval").body
    nodes = list(ast.walk(root))
    # One inside a call or a choice only helps to compute a value.
    inner = {id(part) for node in nodes if isinstance(node, ast.Compare) for part in ast.walk(node) if part is not node}
    places = [
        (index, link)
        for index, node in enumerate(nodes)
        if isinstance(node, ast.Compare) and id(node) not in inner
        for link in range(len(node.ops))
    ]
    for index, link in places:
        changed = copy.deepcopy(root)
        comparison = list(ast.walk(changed))[index]
        if isinstance(comparison.ops[link], ast.Eq):
            comparison.comparators[link] = nudged(comparison.comparators[link], is_text)
        else:
            comparison.ops[link] = OPPOSITES[type(comparison.ops[link])]()
        yield ast.unparse(changed)
    if not places:
        yield f"not ({text})"


def changed_errors(codes, platform):
    """A wrong code in place of the right ones. Where any will do, the wrong answer is success."""
    own = codes.get(platform) if isinstance(codes, dict) else codes
    return "hipSuccess" if own == "any" else "hipErrorProfilerDisabled"


def changed_arguments(op, arguments, is_text):
    for key, tree in arguments.items():
        if op == "check":
            for text in changed_conditions(tree[0].text, is_text):
                yield f"check: {text}", {key: (Expression(text),)}
        elif key == "equals":
            size = f"len(ravel({arguments['buffer'].text}))"
            value = f"ravel({text_of(tree)})"
            exact = arguments.keys().isdisjoint(("rtol", "atol"))
            # Past 2 ** 53, adding 1 to a float changes nothing.
            step = f"where({value} + 1 != {value}, 1, {value} // 2 ** 20)" if exact else f"(1 + abs({value}))"
            yield "the last element", {key: Expression(f"{value} + (arange({size}) == {size} - 1) * {step}")}
        elif key in ("node_count", "edge_count"):
            yield key, {key: Expression(f"({text_of(tree)}) + 1")}
        elif key == "edges" and tree:
            yield "an edge less", {key: [*tree[:-1], tree[-1][:-1]]}
            yield "an edge reversed", {key: [*tree[:-1], tree[-1][::-1]]}
        elif key in ("nodes", "roots", "kinds", "lines") and isinstance(tree, list) and tree:
            yield f"one less in {key}", {key: tree[:-1]}
        elif key in ("nodes", "roots", "edges", "kinds", "lines"):
            extra = {"edges": [1, 2], "kinds": "empty", "lines": "x"}.get(key, 1)
            yield f"one more in {key}", {key: [*([tree] if tree else []), extra]}
        elif key == "contains":
            yield "another text", {key: [*tree[:-1], tree[-1] + "?"]}


def mutations(step, platform, is_text=False):
    if step.expect_error is not None:
        yield "another error", step._replace(expect_error=changed_errors(step.expect_error, platform))
    if step.op.startswith("check"):
        for what, changes in changed_arguments(step.op, step.arguments, is_text):
            yield what, step._replace(arguments=step.arguments | changes)


def steps_in(steps, guarded=False):
    """Each step, and whether a `when` stands on it or around it."""
    for step in steps:
        inside = guarded or step.when is not None
        yield step, inside
        yield from steps_in(step.arguments.get("steps", ()), inside)


def rewritten(scenarios, change):
    """Copies of one case's scenarios, with each step, at any depth, replaced by those that `change` gives for it."""

    def within(step):
        inner = step.arguments.get("steps")
        return step._replace(arguments=step.arguments | {"steps": changed(inner)}) if inner else step

    def changed(steps):
        return tuple(new for step in steps for new in change(within(step)))

    case = replace(scenarios[0].case, scenarios=[])
    case.body = replace(case.body, steps=changed(case.body.steps))
    for index, scenario in enumerate(scenarios):
        section = scenario.section and replace(scenario.section, steps=changed(scenario.section.steps))
        case.scenarios.append(Scenario(case, index, section, scenario.row))
    return case.scenarios


def failing(step):
    """A step that always fails, in the place of this one."""
    return Step("check", {"conditions": (Expression(ALWAYS_FALSE),)}, step.location, step.when)


@dataclass(eq=False)
class Mutant:
    what: str
    step: Step
    scenarios: list[Scenario]  # the passing ones that hold the step
    for_text: Step  # the same change, should the values prove to be text
    result: Result | None = None

    def copies(self):
        unmarked = self.step._replace(xfail=())  # a race that happened to pass would cover the change
        return rewritten(self.scenarios, lambda step: [unmarked if step.location == unmarked.location else step])

    def hangs(self):
        return self.result is not None and self.result.status is Status.TIMEOUT

    def probe(self):
        """Fails wherever the step is taken at all."""
        return replace(self, step=failing(self.step))


def uncaught(mutants, pool):
    """Only a `fail` at the changed step counts: an `error` would say that the change made no sense."""
    for part in (slice(1), slice(1, None)):  # most need just their first scenario
        owners = {scenario: each for each in mutants if not each.hangs() for scenario in each.copies()[part]}
        caught = set()
        for job, result in pool.run(map(Job, owners)):
            mutant = owners[job.scenario]
            mutant.result = result
            if result.status is Status.FAIL and result.locations[:1] == (mutant.step.location,):
                caught.add(mutant)
        mutants = [each for each in mutants if each not in caught]
    return mutants


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_selection_options(parser)
    add_target_options(parser)
    parser.add_argument("--sample", type=int, help="try only this many scenarios, drawn with a fixed seed")
    parser.set_defaults(timeout=10)
    options = parser.parse_args()
    with open_pool(options) as pool:
        scenarios = select(options)
        if options.sample:
            scenarios = sorted(random.Random(0).sample(scenarios, options.sample), key=scenarios.index)
        passing = {job.scenario for job, result in pool.run(map(Job, scenarios)) if result.status is Status.PASS}
        holders, guarded = {}, set()
        for scenario in filter(passing.__contains__, scenarios):
            steps = [each for part in scenario.parts for each in steps_in(part.steps)]
            guarded |= {step.location for step, is_guarded in steps if is_guarded}
            for location, step in {step.location: step for step, _ in steps}.items():
                holders.setdefault((scenario.case, location), (step, []))[1].append(scenario)
        platform = "nvidia" if pool.info().name == "nvidia" else "amd"
        mutants = [
            Mutant(what, changed, held, for_text)
            for step, held in holders.values()
            for (what, changed), (_, for_text) in zip(
                mutations(step, platform), mutations(step, platform, is_text=True), strict=True
            )
        ]
        missed = uncaught(mutants, pool)
        texts = [each for each in missed if "expected numbers" in each.result.message]
        missed = [each for each in missed if each not in texts]
        missed += uncaught([replace(each, step=each.for_text) for each in texts], pool)
        probes = {each.probe(): each for each in missed if each.step.location in guarded}
        ruled_out = {probes[probe] for probe in uncaught(list(probes), pool)}
    survivors = [each for each in missed if each not in ruled_out]
    tried = len(mutants) - len(ruled_out)
    for each in survivors:
        print(f"{each.step.location}: not caught: {each.what} ({each.result.status.value})")
    print(f"{len(ruled_out)} changes are in steps that `when` rules out on this target")
    print(f"{tried - len(survivors)} of {tried} changes were caught")
    return int(not tried or len(survivors) > 0.02 * tried)


if __name__ == "__main__":
    sys.exit(main())
