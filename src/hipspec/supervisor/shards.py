"""Cutting a selection into parts for several machines, and proving that their results add up to it."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from hipspec.errors import UsageError
from hipspec.results import Note, Plan, Run

if TYPE_CHECKING:
    from hipspec.language import Scenario

_EXAMPLES = 10


def digest(*parts: object) -> str:
    """The same on every machine and in every process, for anything whose `repr` is."""
    return hashlib.blake2b(ascii(parts).encode(), digest_size=12).hexdigest()


def cut(scenarios: Sequence["Scenario"], shard: int, shards: int) -> tuple[Sequence["Scenario"], Plan]:
    """A scenario's shard depends on its id alone, so new cases move no old ones."""
    plan = Plan(len(scenarios), _digest_ids(scenario.id for scenario in scenarios), shard, shards)
    if shards > 1:
        scenarios = [scenario for scenario in scenarios if int(digest(scenario.id), 16) % shards == shard - 1]
    return scenarios, plan


def merge(files: Sequence[tuple[str, Run]]) -> Run:
    """Join named runs. The whole is not fine unless each planned scenario has exactly one result."""
    runs = [run for _, run in files]
    plans = {}
    for file, run in files:
        if run.plan is None:
            raise UsageError(f"{file} does not say what was planned; merge takes files from `hipspec run --json`")
        plans[file] = run.plan
    first_file, first = files[0]
    plan = plans[first_file]
    problems = [
        Note(f"{file} and {first_file} {difference}")
        for file, run in files
        for difference, differs in (
            ("come from different selections", plans[file].digest != plan.digest),
            ("ran on different targets", _kind_of_target(run) != _kind_of_target(first)),
        )
        if differs
    ]
    results = sorted((result for run in runs for result in run.results), key=lambda result: result.file)
    counts = Counter(result.id for result in results)
    if repeated := [identifier for identifier, count in counts.items() if count > 1]:
        problems.append(Note(f"scenarios with more than one result: {len(repeated)}", "\n".join(repeated[:_EXAMPLES])))
    if _digest_ids(counts) != plan.digest:
        present = {other.shard for other in plans.values()}
        absent = [f"{shard}/{plan.shards}" for shard in range(1, min(plan.shards, 10_000) + 1) if shard not in present]
        message = f"the results are not those of the plan: {len(counts)} scenarios have one, and {plan.count} must"
        problems.append(Note(message + (f"; shards missing: {', '.join(absent)}" if absent else "")))
    not_run = tuple(identifier for run in runs for identifier in run.not_run if identifier not in counts)
    notes = dict.fromkeys([*(note for run in runs for note in run.notes), *problems])
    seconds = max(run.seconds for run in runs)
    return Run(first.target, results, not_run, tuple(notes), seconds, first.options, Plan(plan.count, plan.digest))


def _digest_ids(ids: Iterable[str]) -> str:
    return digest(sorted(ids))


def _kind_of_target(run: Run) -> tuple[str, ...]:
    return run.target.name, run.target.arch, run.target.runtime
