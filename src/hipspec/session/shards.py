"""Cutting a selection into parts for several machines, and proving that their results add up to it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from hipspec.errors import UsageError
from hipspec.results import Note, Plan, Run, Status
from hipspec.session.conditions import digest

if TYPE_CHECKING:
    from hipspec.language import Scenario

_EXAMPLES = 10
_ALL_SKIPPED = Note("nothing was tested: every scenario was skipped (--allow-all-skipped accepts that)")


def cut(
    scenarios: Sequence["Scenario"], versions: Mapping[str, str], shard: int, shards: int
) -> tuple[Sequence["Scenario"], Plan]:
    """A scenario's shard depends on its id alone, so new cases move no old ones."""
    ids = _digest_ids(scenario.id for scenario in scenarios)
    plan = Plan(len(scenarios), ids, shard, shards, digest(sorted(versions.items())))
    if shards > 1:
        scenarios = [scenario for scenario in scenarios if int(digest(scenario.id), 16) % shards == shard - 1]
    return scenarios, plan


def require_a_test(run: Run, allow_all_skipped: bool) -> Run:
    """Fails a run in which everything was skipped. Of shards, only the merged run is judged so."""
    notes = tuple(note for note in run.notes if note != _ALL_SKIPPED)
    if not allow_all_skipped and not run.not_run and set(run.counts) == {Status.SKIP}:
        notes += (_ALL_SKIPPED,)
    return run if notes == run.notes else replace(run, notes=notes)


def merge(files: Sequence[tuple[str, Run]]) -> Run:
    """Join named runs. The whole is not ok unless each planned scenario has exactly one result."""
    runs = [run for _, run in files]
    plans = {}
    for file, run in files:
        if run.plan is None and run.notes:
            raise UsageError(f"{file}: {run.notes[0].message}: {run.notes[0].output}")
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
            ("ran on different targets", run.target.kind != first.target.kind),
        )
        if differs
    ]
    versions = {other.contents: file for file, other in plans.items() if other.contents and other.digest == plan.digest}
    if len(versions) > 1:
        problems.append(Note(f"{' and '.join(versions.values())} come from different versions of the cases"))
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
    started = min((run.started for run in runs if run.started), default="")
    whole = Plan(plan.count, plan.digest, contents=next(iter(versions), ""))
    return Run(first.target, results, not_run, tuple(notes), seconds, first.options, whole, started)


def _digest_ids(ids: Iterable[str]) -> str:
    return digest(sorted(ids))
