"""`hipspec record`: writes what a HIP program does as a case."""

import argparse
import gc
import math
import os
import re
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
from hipspec.record.job import CAVEAT, RECORDING, RecordJob
from hipspec.record.judging import NOT_RUN, Judgement, is_hang
from hipspec.record.log import ProcessStarted
from hipspec.record.running import Recording
from hipspec.record.writing.case import RecordedCase
from hipspec.record.writing.history import History
from hipspec.record.writing.source import ProgramSource
from hipspec.reports.console import Screen
from hipspec.reports.text import counted, one_line
from hipspec.session.setup import make_setup
from hipspec.system.files import Output

_TIME_TO_SPARE = 4
_FLAGS_OF_KERNELS = re.compile(r"-(D|U|std=|O|f|m)")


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
    if options.output.suffix not in (".yaml", ".yml"):
        raise UsageError(f"--output takes a file whose name ends in .yaml, which {options.output} is not")
    Output(options.output, RECORDING).check([options.program])
    settings = exec.make_settings(options)
    command = exec.make_command(options, settings)
    source = ProgramSource(Path(options.program)) if options.program.endswith(sources.SUFFIXES) else None
    gc.disable()  # a long log makes millions of objects, and no garbage
    start = time.monotonic()
    recording = running.record(command, settings, options.timeout)
    if not recording.processes:
        raise UsageError(f"{options.program} made no HIP call that can be recorded; calls through dlsym are not seen")
    history = recording.main_process()
    settings_of_case = _settings_of_case(options, command, recording, history, time.monotonic() - start)
    with _open_pool(settings, history.started) as pool:
        job = RecordJob(recording, history, pool, options.output, source, settings_of_case, options.seed)
        case, verdict = job.run(verifies=not options.no_run)
    _report(job, case, verdict)
    return OK if verdict.agrees or options.no_run else FAILED


def _settings_of_case(
    options: argparse.Namespace, command: list[str], recording: Recording, history: History, seconds: float
) -> dict[str, object]:
    needed = _TIME_TO_SPARE * (seconds - options.timeout * history.has_hung)
    if is_hang(recording, history):  # the case then takes all of its time
        timeout = math.ceil(needed + options.timeout if history.has_hung else seconds)
    else:
        timeout = math.ceil(needed) * (needed > DEFAULT_TIMEOUT)
    flags = [flag for flag in options.flags if _FLAGS_OF_KERNELS.match(flag)]
    words = [Path(options.program).name, *command[1:]]
    settings = {
        "title": one_line(
            f"What {shlex.join(Path(word).name if os.path.isabs(word) else word for word in words)} does"
        ),
        "timeout": timeout,
        "env": history.started.variables,
        "compiler": flags and {"options": flags},
        "allow_races": "the program was recorded with --allow-races" * options.allow_races,
    }
    return {key: value for key, value in settings.items() if value}


def _report(job: RecordJob, case: RecordedCase, verdict: Judgement) -> None:
    screen, was_run = Screen(sys.stderr), verdict is not NOT_RUN
    size = f"{counted(len(job.history.calls), 'call')} as {counted(len(case.steps), 'step')}"
    beside = f", and {counted(len(case.files.contents), 'file')} beside it" * bool(case.files.contents)
    for line in (f"Wrote {job.output}: {size}{beside}.", CAVEAT, *job.notes(case)):
        screen.line(one_line(line))
    for gap in case.gaps:
        screen.line((one_line(f"Not stated: {gap}."), "yellow"))
    colour = "red" if was_run and not verdict.agrees else "yellow" if case.gaps or not was_run else "green"
    screen.line((one_line(verdict.sentence), colour))


def _open_pool(settings: Settings, started: ProcessStarted) -> Pool:
    """Opens the runtime and the device that the program had."""
    major = binaries.hip_major(started.library.encode(errors="replace"))
    rocm = settings.rocm or (store.pinned_with_compiler(major) if major and settings.emulated else None)
    return Pool(make_setup(target="virtual" if settings.emulated else "amd", arch=started.arch, rocm=rocm, workers=1))
