"""One verdict from running a scenario with several seeds."""

import contextlib
from collections.abc import Generator, Iterable
from dataclasses import replace

from hipspec.pool.jobs import Job
from hipspec.pool.pool import Pool
from hipspec.pool.retries import MOST_RETRIES
from hipspec.results import Result, Status


def run_repeatedly(pool: Pool, jobs: Iterable[Job], times: int) -> Generator[Result, None, None]:
    """Seeds count up from each job's own. The first with which the steps do not pass gives the result."""
    passed: dict[str, tuple[int, float]] = {}  # how many seeds so far, and their seconds
    with contextlib.closing(pool.run(jobs, MOST_RETRIES)) as outcomes:
        for job, result in outcomes:
            count, seconds = passed.pop(result.id, (0, 0.0))
            if job.seed is not None and count + 1 < times and result.status in (Status.PASS, Status.XPASS):
                passed[result.id] = count + 1, seconds + result.seconds
                pool.add(replace(job, seed=job.seed + 1))
                continue
            if count:
                result = replace(result, seconds=seconds + result.seconds)
                if result.status is Status.SKIP:
                    result = replace(result, status=Status.FAIL, message=f"skipped with one seed: {result.message}")
                if result.status not in (Status.PASS, Status.XPASS):
                    history = ("only sometimes", f"seed {job.seed} gave this, after {count} that passed")
                    result = replace(result, details=(*result.details, history), race=True)
            yield result
