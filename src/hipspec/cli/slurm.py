"""`hipspec slurm`: run shards as a Slurm job array, and merge their results."""

import argparse
import importlib.util
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from hipspec.cli import FAILED, build_parser, merge, values
from hipspec.cli.outputs import add_output_options, open_reports
from hipspec.cli.selection import select
from hipspec.errors import UsageError
from hipspec.reports.text import counted, visible
from hipspec.reports.writing import REPORTS

_MINUTES = 60
_LONGEST_PAUSE = 30
_LOG_LINES = 5
_NOT_FOR_SHARDS = ("watch", "last_failed", "journal", *REPORTS)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--shards", type=values.count, required=True, metavar="N", help="the jobs in the array")
    add(
        "--sbatch",
        type=_sbatch_option,
        action="append",
        default=[],
        metavar="KEY[=VALUE]",
        help=f"an option of sbatch for each job, such as partition=gpu or gres=gpu:1 (default: time={_MINUTES})",
    )
    add(
        "--folder",
        type=Path,
        default=Path("hipspec-slurm"),
        metavar="DIR",
        help="for logs and results; the nodes must see it (default: %(default)s)",
    )
    add("run", nargs="+", metavar="PATH", help="after --, the paths and options of `hipspec run`")
    add_output_options(parser)


def execute(options: argparse.Namespace) -> int:
    with open_reports(options, merging=()) as reports:
        run = build_parser(["run"]).parse_args(["run", *options.run])
        reports.check()
        _check(run)
        if files := _run_shards(options):
            return merge.report(files, reports, options.allow_all_skipped or run.allow_all_skipped, options.github)
        reports.withdraw("no shard left results")
        return FAILED


def _run_shards(options: argparse.Namespace) -> list[str]:
    """Gives the result files that the shards left."""
    options.folder.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S-"), dir=options.folder)).absolute()
    files = [folder / f"{shard}.json" for shard in range(1, options.shards + 1)]
    array, logs = _submit([_command(options, file) for file in files], folder, dict(options.sbatch))
    _wait(array, f"Submitted {counted(options.shards, 'shard')} as job {array}; logs in {folder}")
    for file, log in zip(files, logs, strict=True):
        if not file.exists():
            print(visible(f"Shard {file.stem} left no results. {_ending(log)}"), file=sys.stderr)
    return [str(file) for file in files if file.exists()]


def _sbatch_option(text: str) -> tuple[str, str | bool]:
    key, equals, value = text.removeprefix("--").partition("=")
    return key.replace("-", "_"), value if equals else True


def _check(run: argparse.Namespace) -> None:
    """Whatever can be refused is, before a job waits in a queue."""
    if given := [name for name in _NOT_FOR_SHARDS if getattr(run, name)] + ["shard"] * (run.shard != (1, 1)):
        advice = "goes before the --" if given[0] in REPORTS else "does not apply to a job array"
        raise UsageError(f"--{given[0].replace('_', '-')} {advice}")
    select(run)
    if not importlib.util.find_spec("submitit"):
        raise UsageError("this needs submitit: pip install 'hipspec[slurm]'")
    if not shutil.which("srun"):
        raise UsageError("Slurm's commands are not on the PATH; run this on a login node of the cluster")


def _command(options: argparse.Namespace, file: Path) -> list[str]:
    """A job that Slurm requeues goes on from its journal."""
    own = ["--shard", f"{file.stem}/{options.shards}", "--json", str(file), "--no-github"]
    own += ["--resume", "--journal", str(file.with_suffix(".journal"))]
    own += ["--html", str(file.with_suffix(".html"))] if options.html else []  # so that it records the graphs
    return [sys.executable, "-m", "hipspec", "run", *own, *options.run]


def _submit(commands: Sequence[list[str]], folder: Path, sbatch: dict[str, str | bool]) -> tuple[str, list[Path]]:
    """Gives the id of the array, and the log of each job."""
    import submitit

    executor = submitit.SlurmExecutor(folder)
    executor.update_parameters(job_name="hipspec", time=_MINUTES, wckey=None, additional_parameters=sbatch)
    # Under srun, submitit would kill the shard before its time limit, at which Slurm lets it write what it has.
    executor.update_parameters(use_srun=False, stderr_to_stdout=True)
    try:
        jobs = executor.map_array(subprocess.call, commands)
    except submitit.core.utils.FailedJobError:  # sbatch has printed why
        raise UsageError("Slurm refused the job") from None
    return jobs[0].job_id.partition("_")[0], [job.paths.stdout for job in jobs]


def _wait(array: str, announcement: str) -> None:
    """submitit's own wait needs Slurm's accounting to notice a job that was killed, and not every cluster has that."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    started = time.monotonic()
    try:
        print(visible(announcement), flush=True)
        while _is_queued(array):
            time.sleep(min(_LONGEST_PAUSE, 1 + (time.monotonic() - started) / 10))
    except KeyboardInterrupt:
        subprocess.run(["scancel", array], check=False)
        raise


def _is_queued(array: str) -> bool:
    """A controller that does not answer has not lost its jobs."""
    queue = subprocess.run(["squeue", "--me", "--all", "--noheader", "--format=%F"], stdout=subprocess.PIPE, text=True)
    return queue.returncode != 0 or array in queue.stdout.split()


def _ending(log: Path) -> str:
    if not log.exists():
        return "It never started, or its node does not see this folder."
    return "\n  ".join([f"{log} ends with:", *log.read_text(errors="replace").splitlines()[-_LOG_LINES:]])
