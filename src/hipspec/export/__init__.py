"""Writes a scenario as a standalone C++ program: its ops run on a call layer that writes instead of calling."""

import math
import re
import shlex

from hipspec.cases import Scenario
from hipspec.executor.stops import StoppedError
from hipspec.export import support
from hipspec.export.dialects import Cuda, Hip
from hipspec.export.listing import comment, indented
from hipspec.export.run import Assumed, WritingRun
from hipspec.export.sources import kernel_text
from hipspec.export.steps import HANDLERS
from hipspec.export.symbols import quoted

__all__ = ["Assumed", "Cuda", "Hip", "RefusedError", "export"]

_MANY_DEVICES = 4
_HEADERS = {
    "algorithm": r"std::(count|unique|sort|find|clamp|max)",
    "atomic": "std::atomic",
    "cassert": r"\bassert\(",
    "cmath": "",
    "cstdint": "",
    "cstdio": "",
    "cstdlib": "",
    "cstring": "",
    "fstream": "std::ifstream",
    "mutex": "std::mutex",
    "sstream": "std::istringstream",
    "string": "",
    "thread": "std::thread",
    "vector": "",
    "unistd.h": "",
}


class RefusedError(Exception):
    """The message says which step has no faithful form, and why."""


def export(scenario: Scenario, dialect: Hip, assumed: Assumed, timeout: float) -> str:
    if scenario.case.program and scenario.case.program.as_written:
        raise RefusedError("`as_written` is about the run-time compiler, which an exported program does not use")
    if scenario.case.program and scenario.case.program.code_objects:
        raise RefusedError(f"{scenario.case.file}: its kernels are code objects, and a program needs their source")
    run = WritingRun(scenario, dialect, HANDLERS, assumed)
    try:
        run.write()
    except StoppedError as stop:
        advice = "; give --device-count N" * _needs_device_count(scenario, dialect, assumed, stop)
        raise RefusedError(": ".join(map(str, (*stop.locations[:1], stop.error))) + advice) from None
    listing, case, cuda = run.listing, scenario.case, isinstance(dialect, Cuda)
    body = ["void run() {", *indented([*listing.prologue, *listing.lines]), "}"]
    own = "\n".join([*listing.declarations, "", *listing.functions, *body])
    shared = "\n\n".join(support.needed(support.COMMON + (support.CUDA_ADAPTERS if cuda else []), own))
    if cuda:
        shared = re.sub(r"\bhip(GetErrorName|Error_t|GraphNode_t)\b", r"cuda\1", shared)
    kernels = kernel_text(case.program, cuda) if case.program else ""
    uses_driver = cuda and bool(re.search(r"\b(cu[A-Z]\w+\(|CU[A-Za-z_])", re.sub('//.*|".*?"', "", shared + own)))
    uses_code_object = "program_path" in shared
    start = [f"alarm({math.ceil(case.timeout or timeout)});  // so that a hang ends as a failure"]
    start += [line for variable in scenario.environment.items() for line in _required(*variable)]
    start += ["scenario::program_path = argv[0];"] * uses_code_object
    start += ["cudaSetDevice(0);  // the driver needs a context"] * uses_driver
    start += ["scenario::run();", 'fputs("PASSED\\n", stderr);', "return 0;"]
    headers = ["cuda.h"] * uses_driver + ["cuda_runtime.h" if cuda else "hip/hip_runtime.h"]
    headers += ["hip/hip_ext.h"] * bool(re.search(r"\(hip(Ext|Hcc)ModuleLaunchKernel\(", own))
    headers += [name for name, sign in _HEADERS.items() if re.search(sign, shared + kernels)]
    parts = [
        "\n".join(_heading(scenario, dialect, uses_driver, uses_code_object)),
        "\n".join(f"#include <{name}>" for name in headers),
        kernels,
        "namespace scenario {",
        shared,
        own,
        "}  // namespace scenario",
        "\n".join(["int main(int, char** argv) {", *indented(start), "}"]),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _required(name: str, value: str) -> list[str]:
    """The runtime may have read its variables before `main`, so the program cannot set them itself."""
    differs = f'!getenv("{name}") || strcmp(getenv("{name}"), {quoted(value)})'
    return [f"if ({differs}) return fputs({quoted(f'SKIPPED: set {name}={value}{chr(10)}')}, stderr), 77;"]


def _needs_device_count(scenario: Scenario, dialect: Hip, assumed: Assumed, stop: StoppedError) -> bool:
    """Tells whether the refusal goes away with a known number of devices."""
    if assumed.device_count or "device_count" not in scenario.case.uses:
        return False
    try:
        WritingRun(scenario, dialect, HANDLERS, assumed._replace(device_count=_MANY_DEVICES)).write()
    except StoppedError as other:
        return other.locations != stop.locations
    return True


def _heading(scenario: Scenario, dialect: Hip, uses_driver: bool, uses_code_object: bool) -> list[str]:
    cuda = isinstance(dialect, Cuda)
    compiler, file = (
        ("nvcc -std=c++17 -arch=native", "scenario.cu") if cuda else ("hipcc -std=c++17 -O3", "scenario.cpp")
    )
    if program := scenario.case.program:
        compiler = " ".join([compiler, *map(shlex.quote, program.on(dialect.platform).options)])
    variables = [f"{name}={shlex.quote(value)}" for name, value in scenario.environment.items()]
    lines = [scenario.case.title, f"Exported by hipspec from {scenario.id}"]
    lines += [f"Origin: {origin}" for origin in scenario.origin]
    lines += ["", f"  {compiler} {file} -o scenario{' -lcuda' * uses_driver}"]
    lines += [f"  {compiler} {'-fatbin' if cuda else '--genco'} {file} -o scenario.co"] * uses_code_object
    lines += [f"  {' '.join([*variables, './scenario'])}", ""]
    lines += [
        "Exits 0 if the runtime does what the case says, and 77 if the case cannot apply.",
    ]
    return [comment(line) for line in lines]
