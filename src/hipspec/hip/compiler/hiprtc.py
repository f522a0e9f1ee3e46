"""AMD's toolchain. hiprtc runs in a child process, because it answers some inputs by killing its process."""

import os
import pickle
import re
import sys
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from hipspec.hip.compiler import cache
from hipspec.hip.compiler.cache import CompilerOutput
from hipspec.hip.compiler.diagnostics import CompileError, CompilerUnusableError, first_error, last_words
from hipspec.hip.compiler.hiprtc_child import FORK_ONLY_OPTION, Compilation, Reply
from hipspec.hip.compiler.unit import INCLUDE, STANDARD_HEADERS, Unit
from hipspec.hip.runtimes import Installation
from hipspec.hip.runtimes.loading import python_command

TIME_LIMIT = 300

_CHILD = "from hipspec.hip.compiler.hiprtc_child import serve; serve()"

# hiprtc has the contents of all these built in, but not their names.
_BUILT_IN = (
    "hip_runtime hip_runtime_api hip_common hip_cooperative_groups hip_fp16 hip_bfloat16 hip_complex hip_vector_types "
    "hip_version device_functions math_functions"
)
HEADERS = STANDARD_HEADERS | {f"hip/{name}.h": INCLUDE / "hiprtc.h" for name in _BUILT_IN.split()}
_OPTIONS = ("-std=c++17", "-gline-tables-only", "-nostdinc", "-fno-color-diagnostics")
_LIBRARIES = ("libhiprtc", "libamd_comgr", "libLLVM", "libclang-cpp")
# Clang would search these for headers, and one that appeared there later would not change the cache's key.
_SEARCH_PATHS = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
_SETTINGS = (
    "HIPRTC_COMPILE_OPTIONS_APPEND",
    "HIPRTC_LINK_OPTIONS_APPEND",
    "AMD_COMGR_DRIVER_OPTIONS_APPEND",
    "GPU_ENABLE_WGP_MODE",
    "CCC_OVERRIDE_OPTIONS",
    "LLVM_PATH",
)


@dataclass(frozen=True)
class Hiprtc:
    installation: Installation
    arch: str

    def find_header(self, name: str) -> Path | None:
        if name in HEADERS or not name.startswith("hip/"):
            return HEADERS.get(name)
        folder = self.installation.include_dir
        return folder / name if folder and os.path.isfile(folder / name) else None

    @cached_property
    def identity(self) -> str:
        folder = self.installation.library_dir
        files = [f"{folder}/{name}" for name in sorted(os.listdir(folder)) if name.startswith(_LIBRARIES)]
        stamps = [(file, cache.stamp(file)) for file in files]
        return repr((self.arch, _OPTIONS, stamps, [os.environ.get(name) for name in _SETTINGS]))

    def compile(self, unit: Unit) -> CompilerOutput:
        key = [self.identity, python_command(self.installation)]
        if failure := cache.recent_failure(key):
            raise CompilerUnusableError(*failure)
        options = (f"--offload-arch={self.arch}", *_OPTIONS)
        job = Compilation(self.installation, unit.text, dict(unit.headers), (*options, *unit.options), unit.names)
        reply = _run(job)
        if reply.image:
            return _checked(unit, reply)
        error = CompileError(reply.death) if reply.death else unit.error(reply.log)
        error.other_inputs = reply.other_inputs
        if error.file is None:
            # An empty kernel tells a broken compiler from a source or an option that it cannot take.
            trial = _run(replace(job, text="__global__ void empty() {}", headers={}, options=options, names=("empty",)))
            if not trial.image:
                unusable = CompilerUnusableError(
                    f"the hiprtc in {self.installation.root} cannot compile even an empty kernel for {self.arch}: "
                    f"{trial.death or first_error(trial.log, ())[0]}"
                )
                cache.remember_failure(key, unusable)
                raise unusable
        raise error


def _checked(unit: Unit, reply: Reply) -> CompilerOutput:
    """Refuses names that the runtime would not find; some of its look-ups abort the process."""
    from hipspec.hip.compiler import symbols

    data = symbols.data_symbols(reply.image)
    exported = {symbol.name for symbol in data if symbol.exported}
    for name in unit.kernels:
        if f"{reply.lowered[name]}.kd" not in exported:
            raise CompileError(f"'{name}' is not a kernel: it lacks __global__")
    for name in unit.variables:
        if reply.lowered[name] not in exported:
            raise CompileError(
                f"the host cannot reach '{name}': it must be __device__ or __constant__, and not static or const"
            )
    return CompilerOutput(reply.image, reply.lowered, symbols.has_state(data), reply.other_inputs)


def _run(job: Compilation) -> Reply:
    reply = _run_child(job)
    return _run_child(replace(job, has_upstream_llvm=True)) if FORK_ONLY_OPTION in reply.death else reply


def _run_child(job: Compilation) -> Reply:
    import subprocess

    from hipspec.system import scratch
    from hipspec.system.signals import describe_exit

    with scratch.folder() as folder:
        reply, dependencies = folder.path / "reply", folder.path / "dependencies"
        environment = {name: value for name, value in os.environ.items() if name not in _SEARCH_PATHS}
        # comgr leaves its temporary files behind in a crash, and searches the other two folders for headers.
        environment |= dict.fromkeys(("TMPDIR", "ROCM_PATH", "HIP_PATH"), str(folder.path))
        environment |= {"AMD_COMGR_CACHE": "0", "PYTHONEXECUTABLE": sys.executable}  # its cache would only double ours
        try:
            child = subprocess.run(
                [*python_command(job.installation), "-P", "-c", _CHILD, str(reply)],
                input=pickle.dumps(replace(job, options=(*job.options, *_listing(dependencies)))),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=environment,
                pass_fds=[folder.keeper],
                timeout=TIME_LIMIT,
            )
        except subprocess.TimeoutExpired:
            raise CompileError(f"compiling took more than {TIME_LIMIT} s") from None
        if child.returncode == 0 and reply.exists():
            answer: Reply = pickle.loads(reply.read_bytes())
            outside = (file for file in _prerequisites(dependencies) if folder.path.name not in file)
            return replace(answer, other_inputs=tuple(map(os.path.abspath, outside)))
    output = child.stdout.decode(errors="replace")
    return Reply(death=f"the compiler's process {describe_exit(child.returncode)}. {last_words(output)}".strip())


def _listing(rule: Path) -> list[str]:
    """Gives the options that make clang list what it reads. From LLVM 20 the driver ignores -MD for device code."""
    options = ("-dependency-file", str(rule), "-MT", "unit", "-sys-header-deps")
    return [word for option in options for word in ("-Xclang", option)]


def _prerequisites(rule: Path) -> list[str]:
    """Lists the files in the Make rule that clang wrote. It writes none if it stops early."""
    text = os.fsdecode(rule.read_bytes()).replace("\\\n", " ") if rule.exists() else ""
    words = re.findall(r"(?:\\ |\S)+", text)[1:]
    return [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words]
