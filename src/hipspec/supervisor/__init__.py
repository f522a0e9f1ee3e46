"""Runs scenarios in worker processes, so that a crash or a hang costs one scenario.

with Pool(Setup(target)) as pool:
    result = pool.judge(Job(scenario))
    for job, result in pool.run(jobs):
        ...
"""

from hipspec.supervisor.jobs import Job, Setup
from hipspec.supervisor.pool import Pool

__all__ = ["Job", "Pool", "Setup"]
