"""Starts a command, passes signals on to it, and gives its end, which is never 0 after a fault or without the GPU."""

import ctypes
import os
import shutil
import signal
import sys
import sysconfig
from collections.abc import Callable, Sequence
from pathlib import Path

from hipspec.errors import NoRuntimeError, UsageError
from hipspec.native import binaries, launch
from hipspec.native.settings import Settings
from hipspec.system import scratch
from hipspec.system.shared_objects import SharedObject
from hipspec.virtual import DEFAULT_VARIABLES
from hipspec.virtual.hsa import jump_table

_HERE = Path(__file__).parent
_PASSED_ON = {signal.Signals[f"SIG{name}"] for name in "HUP INT QUIT TERM USR1 USR2 ALRM ABRT".split()}  # noqa: SIM905
_PR_SET_PDEATHSIG = 1


def run(
    command: Sequence[str],
    settings: Settings,
    preloads: Sequence[SharedObject] = (),
    on_signal: Callable[[int], None] = lambda number: None,
) -> int:
    """Gives the command's exit code, or minus the signal that ended it.

    Each of its HIP processes loads `preloads`, which may call `hipspec_start_python()` of embedding.c.
    `on_signal` is told of the signals that this process gets meanwhile, which have no other effect on it.
    """
    if "HIPSPEC_FAILURES" in os.environ:
        raise UsageError(f"this already runs under `hipspec exec`. Start {command[0]} directly.")
    program = _find(command[0])
    with scratch.folder() as folder:
        audit, embedding = map(_shared_object, ("audit", "embedding"))
        failures, users = Path(settings.failures or folder.path / "failures"), folder.path / "users"
        settings = settings._replace(
            audit=str(audit.provide(folder)),
            table=str(jump_table.shared_object().provide(folder)) if settings.emulated else "",
            preloads=tuple(str(library.provide(folder)) for library in (embedding, *preloads)),
            failures=str(failures),
        )
        if ":" in settings.audit:  # the loader would warn, and run the program on whatever it finds
            raise NoRuntimeError(f"the loader cannot use {settings.audit}. Set HIPSPEC_CACHE to a path with no colon.")
        loader: list[str] = []
        variables = _variables(settings) | {"HIPSPEC_USERS": str(users)}
        if names := binaries.dynamic_names(program):  # else it is a script, or linked statically
            loader, chosen = launch.prepare(settings, program.resolve(), names)
            program, variables = program.resolve(), variables | chosen
        code = _start_and_wait(program, command, loader, variables, on_signal)
        if code == 0 and failures.exists():
            first = failures.read_text(errors="replace").removeprefix("hipspec: ").splitlines()[0]
            print(f"hipspec: {command[0]} exited with 0, but one of its processes failed: {first}", file=sys.stderr)
            return 1
        if code == 0 and settings.emulated:
            _confirm_use(command[0], program, users)
    return code


def _shared_object(name: str) -> SharedObject:
    return SharedObject(name, "".join((_HERE / f"{part}.c").read_text() for part in ("notes", name)))


def _confirm_use(name: str, program: Path, users: Path) -> None:
    """Keeps a command whose processes escaped the loader's audit from looking like a pass on the virtual GPU."""
    if not users.exists():
        raise NoRuntimeError(
            f"{name} exited with 0, but none of its processes loaded HIP on the virtual GPU. A program that is linked "
            "statically, is setuid, or is started with a cleared environment cannot reach it."
        )
    programs = os.fsdecode(users.read_bytes()).splitlines()
    if str(program) not in programs:  # some of its children may still have escaped
        count = "1 process" if len(programs) == 1 else f"{len(programs)} processes"
        print(f"hipspec: {count} loaded HIP on the virtual GPU.", file=sys.stderr)


def _find(name: str) -> Path:
    if found := shutil.which(name):
        return Path(found).absolute()
    if os.path.isfile(name):
        raise UsageError(f"write ./{name} to run it." if os.access(name, os.X_OK) else f"{name} is not executable.")
    raise UsageError(f"there is no program {name}.")


def _variables(settings: Settings) -> dict[str, str]:
    """Gives what all processes of the command inherit."""
    # The runtime reads its variables before its first HSA call, and numpy's OpenBLAS starts a thread for each core.
    defaults = DEFAULT_VARIABLES | {"OPENBLAS_NUM_THREADS": "1"} if settings.emulated else {}
    # AddressSanitizer refuses to come after a preloaded library, and takes Python's memory for leaks.
    sanitizer = f"verify_asan_link_order=0:detect_leaks=0:{os.environ.get('ASAN_OPTIONS', '')}"
    return {name: os.environ.get(name, value) for name, value in defaults.items()} | {
        "LD_AUDIT": settings.audit,
        "ASAN_OPTIONS": sanitizer,
        "HIPSPEC_FAILURES": settings.failures,
        "HIPSPEC_PYTHON": sys.executable,
        "HIPSPEC_LIBPYTHON": _libpython(),
        "HIPSPEC_LAUNCH": settings.script("hipspec.native.launch"),
        "HIPSPEC_INSIDE": settings.script("hipspec.native.inside"),
    }


def _libpython() -> str:
    """Gives this Python's shared library, which a statically linked interpreter often has beside it, or nothing."""
    name = f"libpython{sysconfig.get_config_var('LDVERSION')}.so.1.0"
    folders = (Path(sys.base_prefix, "lib"), Path(sysconfig.get_config_var("LIBDIR")))
    return next((str(folder / name) for folder in folders if (folder / name).exists()), "")


def _start_and_wait(
    program: Path,
    command: Sequence[str],
    loader: Sequence[str],
    variables: dict[str, str],
    on_signal: Callable[[int], None],
) -> int:
    awaited = {*_PASSED_ON, signal.SIGCHLD}
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # if it is ignored, the child's status is lost
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    if not (child := os.fork()):
        try:
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            launch.start(program, command, loader, variables)
        except OSError as error:
            print(f"hipspec: cannot run {command[0]}: {error.strerror}", file=sys.stderr, flush=True)
        finally:
            os._exit(2)
    try:
        while not (ended := os.waitpid(child, os.WNOHANG))[0]:
            received = signal.sigwaitinfo(awaited)
            on_signal(received.si_signo)
            if received.si_signo in _PASSED_ON and received.si_code <= 0:  # a terminal signals the child itself
                os.kill(child, received.si_signo)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return os.waitstatus_to_exitcode(ended[1])
