"""`hipspec doctor`: say what this machine has, try a kernel on each target, and explain each problem."""

import argparse
import shutil
from pathlib import Path

from hipspec.cli import FAILED, NO_RUNTIME, OK
from hipspec.cli.targets import add_target_options, make_setup
from hipspec.errors import NoRuntimeError
from hipspec.hip.runtimes import DEFAULT_VERSION, Installation, choose_target, machine, store
from hipspec.hip.target import TARGETS
from hipspec.pool.jobs import Job
from hipspec.pool.pool import Pool
from hipspec.reports.console import Screen
from hipspec.reports.text import counted
from hipspec.results import Status
from hipspec.session.selection import Selection
from hipspec.system import paths

_TRIAL = Path(__file__).with_suffix(".yaml")
_VERDICTS = {OK: ("works", "green"), FAILED: ("works only in part", "yellow"), NO_RUNTIME: ("cannot run", "red")}

Facts = list[tuple[str, str]]


def configure(parser: argparse.ArgumentParser) -> None:
    add_target_options(parser)


def execute(options: argparse.Namespace) -> int:
    """The exit code is that of the target which `hipspec run` would use with the same options."""
    screen = Screen()
    chosen = choose_target(options.target)
    screen.line(("This machine", "bold"))
    _print(screen, _machine_facts())

    codes = {}
    for target in dict.fromkeys([chosen, *TARGETS] if options.target == "auto" else [chosen]):
        own_options = options if target == chosen else _defaults(target)
        codes[target], facts = _examine(target, own_options)
        screen.line()
        screen.line((f"Target {target} ", "bold"), _VERDICTS[codes[target]])
        _print(screen, facts)
    return codes[chosen]


def _print(screen: Screen, facts: Facts) -> None:
    for label, text in facts:
        screen.line((f"  {label:<12}", "dim"), text.replace("\n", "\n" + " " * 14))


def _machine_facts() -> Facts:
    why = "the machine has an AMD GPU" if machine.has_amd_gpu() else "the machine has no AMD GPU"
    return [
        ("AMD GPUs", ", ".join(machine.amd_gpus()) or "none on the PCI bus"),
        ("installed", _listed(machine.installations())),
        ("fetched", _listed(list(store.fetched().values()))),
        ("C compiler", shutil.which("cc") or "none; the virtual GPU needs `cc` once, so install gcc or clang"),
        ("cache", str(paths.cache(""))),
        ("auto picks", f"{choose_target('auto')}, because {why}"),
    ]


def _listed(installations: list[Installation]) -> str:
    return "\n".join(f"HIP {installation.version} in {installation.root}" for installation in installations) or "none"


def _defaults(target: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    add_target_options(parser)
    return parser.parse_args(["--target", target])


def _examine(target: str, options: argparse.Namespace) -> tuple[int, Facts]:
    version = options.rocm or (DEFAULT_VERSION if TARGETS[target].emulated else "")
    if store.is_version(version) and version not in store.fetched():
        advice = (
            f"ROCm {version} is not fetched yet. The first run fetches it, as does `hipspec runtime fetch {version}`."
        )
        return NO_RUNTIME, [("problem", advice)]
    try:
        with Pool(make_setup(options)) as pool:
            result = pool.judge(Job(Selection.of([_TRIAL]).scenarios()[0]))
            info = pool.info()
    except NoRuntimeError as error:
        return NO_RUNTIME, [("problem", str(error))]

    facts = [
        ("runtime", f"{info.runtime}, {info.path}"),
        ("devices", f"{counted(info.device_count, 'device')}: {info.device} ({info.arch})"),
    ]
    compiler = TARGETS[target].compiler
    if result.status is Status.PASS:
        return OK, [*facts, ("kernels", f"a kernel from {compiler} ran and gave the right result")]
    advice = "Cases without kernels may still run. For the others, repair this runtime or choose another."
    return FAILED, [*facts, ("problem", f"a trial kernel ended as {result.status}: {result.message}\n{advice}")]
