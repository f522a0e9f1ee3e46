"""`hipspec record`: writes what a HIP program does as a case."""

import argparse
import math
import shlex
import sys
import time
from pathlib import Path

from hipspec.cli import FAILED, OK, exec, values
from hipspec.errors import UsageError
from hipspec.hip.runtimes import store
from hipspec.hip.target import DEFAULT_TIMEOUT
from hipspec.native import binaries, sources
from hipspec.native.settings import Settings
from hipspec.pool.pool import Pool
from hipspec.record import running
from hipspec.record.job import CAVEAT, RECORDING, RecordJob, Verdict, choose_process
from hipspec.record.log import Started
from hipspec.record.writing.source import Source
from hipspec.reports.console import Screen
from hipspec.reports.text import counted, one_line
from hipspec.session.setup import make_setup
from hipspec.system.files import Output


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("recording").add_argument
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="CASE",
        help="the case; its data goes into a folder beside it",
    )
    add("--no-run", action="store_true", help="do not run the case to see whether it reproduces the program")
    add(
        "--timeout",
        type=values.seconds,
        default=DEFAULT_TIMEOUT,
        metavar="S",
        help="seconds after which a HIP call counts as hanging (default: %(default)g)",
    )
    exec.configure(parser)


def execute(options: argparse.Namespace) -> int:
    Output(options.output, RECORDING).check([options.program])
    settings = exec.make_settings(options)
    command = exec.make_command(options, settings)
    source = Source(Path(options.program)) if options.program.endswith(sources.SUFFIXES) else None
    start = time.monotonic()
    recording = running.record(command, settings, options.timeout)
    if not recording.processes:
        raise UsageError(f"{options.program} made no HIP call that can be recorded; calls through dlsym are not seen")
    history = choose_process(recording)
    # A hang has used up the timeout already, and a program that is slow needs more.
    seconds = 4 * (time.monotonic() - start - options.timeout * history.has_hung)
    timeout = math.ceil(seconds + options.timeout) if history.has_hung or seconds > DEFAULT_TIMEOUT else None
    title = f"What {shlex.join([Path(options.program).name, *command[1:]])} does"
    with _open_pool(settings, history.started) as pool:
        job = RecordJob(
            recording, history, pool, options.output, one_line(title), source, options.flags, options.seed, timeout
        )
        verdict = job.run(verifies=not options.no_run)
    _report(job, verdict, was_run=not options.no_run)
    return OK if verdict.agrees or options.no_run else FAILED


def _report(job: RecordJob, verdict: Verdict, was_run: bool) -> None:
    screen, case = Screen(sys.stderr), verdict.case
    size = f"{counted(len(job.history.calls), 'call')} as {counted(len(case.steps), 'step')}"
    beside = f", and {counted(len(case.files.contents), 'file')} beside it" * bool(case.files.contents)
    for line in (f"Wrote {job.output}: {size}{beside}.", CAVEAT, *job.notes(case)):
        screen.line(one_line(line))
    for gap in case.gaps:
        screen.line((one_line(f"Not stated: {gap}."), "yellow"))
    colour = "red" if was_run and not verdict.agrees else "yellow" if case.gaps or not was_run else "green"
    screen.line((one_line(verdict.sentence), colour))


def _open_pool(settings: Settings, started: Started) -> Pool:
    """Opens the runtime and the device that the program had."""
    major = binaries.hip_major(started.library.encode(errors="replace"))
    rocm = settings.rocm or (store.pinned_with_compiler(major) if major and settings.emulated else None)
    return Pool(make_setup(target="virtual" if settings.emulated else "amd", arch=started.arch, rocm=rocm, workers=1))
