"""AMD's toolchain. hiprtc runs in a child process, because it answers some inputs by killing its process."""

import os
import pickle
import signal
import sys
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from hipspec.compiler import cache
from hipspec.compiler.diagnostics import CompileError, CompilerUnusableError, first_error, last_words
from hipspec.compiler.hiprtc_child import Job, Reply
from hipspec.compiler.pipeline import Output
from hipspec.compiler.unit import INCLUDE, STANDARD_HEADERS, Unit
from hipspec.runtimes import Installation

TIME_LIMIT = 300

_CHILD = "from hipspec.compiler.hiprtc_child import serve; serve()"

# hiprtc has the contents of all these built in, but not their names.
_BUILT_IN = (
    "hip_runtime hip_runtime_api hip_common hip_cooperative_groups hip_fp16 hip_bfloat16 hip_complex hip_vector_types "
    "device_functions math_functions"
)
_HEADERS = STANDARD_HEADERS | {f"hip/{name}.h": INCLUDE / "hiprtc.h" for name in _BUILT_IN.split()}
# -nostdlibinc: the machine's own headers would change the result without changing the cache's key.
_OPTIONS = ("-std=c++17", "-gline-tables-only", "-nostdlibinc", "-fno-color-diagnostics")
_LIBRARIES = ("hiprtc", "hiprtc-builtins", "amd_comgr")
_SETTINGS = (
    "HIPRTC_COMPILE_OPTIONS_APPEND",
    "HIPRTC_LINK_OPTIONS_APPEND",
    "AMD_COMGR_DRIVER_OPTIONS_APPEND",
    "GPU_ENABLE_WGP_MODE",
)


@dataclass(frozen=True)
class Hiprtc:
    installation: Installation
    arch: str

    @property
    def headers(self) -> dict[str, Path]:
        return _HEADERS

    @cached_property
    def identity(self) -> str:
        files = [(path, path.stat()) for name in _LIBRARIES if (path := self.installation.library(name))]
        stamps = [(str(path), status.st_size, status.st_mtime_ns) for path, status in files]
        return repr((self.arch, _OPTIONS, stamps, [os.environ.get(name) for name in _SETTINGS]))

    def compile(self, unit: Unit) -> Output:
        key = [self.identity, _python_command()]
        if reason := cache.recent_failure(key):
            raise CompilerUnusableError(reason)
        options = (f"--offload-arch={self.arch}", *_OPTIONS)
        job = Job(self.installation, unit.text, dict(unit.headers), (*options, *unit.options), unit.names)
        reply = _run(job)
        if reply.image:
            return _checked(unit, reply)
        error = CompileError(reply.death) if reply.death else unit.error(reply.log)
        if error.file is None:
            # An empty kernel tells a broken compiler from a source or an option that it cannot take.
            trial = _run(replace(job, text="__global__ void empty() {}", headers={}, options=options, names=("empty",)))
            if not trial.image:
                reason = (
                    f"the hiprtc in {self.installation.root} cannot compile even an empty kernel for {self.arch}: "
                    f"{trial.death or first_error(trial.log, ())[0]}"
                )
                cache.remember_failure(key, reason)
                raise CompilerUnusableError(reason)
        raise error


def _checked(unit: Unit, reply: Reply) -> Output:
    """Refuses names that the runtime would not find; some of its look-ups abort the process."""
    from hipspec.compiler import symbols

    data = symbols.data_symbols(reply.image)
    exported = {symbol.name for symbol in data if symbol.exported}
    for name in unit.kernels:
        if f"{reply.lowered[name]}.kd" not in exported:
            raise CompileError(f"'{name}' is not a kernel: it lacks __global__", reply.log)
    for name in unit.variables:
        if reply.lowered[name] not in exported:
            raise CompileError(
                f"the host cannot reach '{name}': it must be __device__ or __constant__, and not static or const"
            )
    return Output(reply.image, reply.lowered, symbols.has_state(data))


def _run(job: Job) -> Reply:
    import subprocess
    import tempfile

    with tempfile.TemporaryDirectory(prefix="hipspec-") as scratch:
        reply = Path(scratch, "reply")
        try:
            child = subprocess.run(
                [*_python_command(), "-P", "-c", _CHILD, str(reply)],
                input=pickle.dumps(job),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                # A crash leaves comgr's temporary files behind, and its own cache would only double ours.
                env=os.environ | {"TMPDIR": scratch, "AMD_COMGR_CACHE": "0", "PYTHONEXECUTABLE": sys.executable},
                timeout=TIME_LIMIT,
            )
        except subprocess.TimeoutExpired:
            raise CompileError(f"compiling took more than {TIME_LIMIT} s") from None
        if child.returncode == 0 and reply.exists():
            answer: Reply = pickle.loads(reply.read_bytes())
            return answer
    output = child.stdout.decode(errors="replace")
    code = child.returncode
    ending = f"was killed by signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exited with code {code}"
    return Reply(death=f"the compiler's process {ending}. {last_words(output)}".strip())


def _python_command() -> list[str]:
    """Starts Python as this process was started: through the same dynamic loader and its options, if one was named."""
    program = os.path.realpath("/proc/self/exe")
    if not os.path.basename(program).startswith("ld-"):
        return [sys.executable]
    arguments = os.fsdecode(Path("/proc/self/cmdline").read_bytes()).split("\0")[:-1]
    # A loader finds Python's libraries only from its real file. PYTHONEXECUTABLE then keeps the virtual environment.
    return [program, *arguments[1 : -len(sys.orig_argv)], os.path.realpath(sys.executable)]
