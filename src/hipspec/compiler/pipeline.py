"""From a request to a binary: assemble the unit, look in the cache, and compile on a miss."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hipspec.compiler import cache, signatures
from hipspec.compiler.binary import Binary, Kernel, Variable
from hipspec.compiler.diagnostics import CompileError, CompilerUnusableError
from hipspec.compiler.request import Request
from hipspec.compiler.unit import Unit, assemble


@dataclass(frozen=True)
class Output:
    image: bytes
    lowered: Mapping[str, str]  # for each of the unit's names
    has_state: bool


class Toolchain(Protocol):
    @property
    def identity(self) -> str:
        """All that decides the output apart from the unit: compiler, architecture, fixed options. Loads no compiler."""

    @property
    def headers(self) -> Mapping[str, Path]:
        """The files that stand in for headers which the compiler lacks; `hip/hip_runtime.h` is always included."""

    def compile(self, unit: Unit) -> Output:
        """Raises `unit.error(log)`, another `CompileError`, or `CompilerUnusableError`."""


def build(request: Request, toolchain: Toolchain) -> Binary:
    unit = assemble(request, toolchain.headers)
    try:
        entry = cache.Entry(toolchain.identity, unit)
        stored = entry.read() or _compile(unit, toolchain, entry)
    except OSError as error:
        raise CompilerUnusableError(
            f"kernels cannot be compiled: {error}. HIPSPEC_CACHE and TMPDIR must be writable folders with free space."
        ) from error
    image, facts = stored
    lowered = facts["lowered"]
    answers = (lowered[probe] for probe in unit.probes)
    kernels = {name: Kernel(lowered[name], signatures.parameters(next(answers))) for name in unit.kernels}
    variables = {name: Variable(lowered[name], signatures.size(next(answers))) for name in unit.variables}
    return Binary(image, entry.image_path, kernels, variables, facts["has_state"])


def _compile(unit: Unit, toolchain: Toolchain, entry: cache.Entry) -> cache.Stored:
    with entry.lock():
        if stored := entry.read():  # another worker was compiling the same unit
            return stored
        if failure := cache.recent_failure(entry.image_path.name):
            raise CompileError(*json.loads(failure))
        try:
            output = toolchain.compile(unit)
        except CompileError as error:
            if error.log:  # the compiler's own verdict, which each row of a matrix would get again
                cache.remember_failure(entry.image_path.name, json.dumps(error.args))
            raise
        return entry.write(output.image, {"lowered": dict(output.lowered), "has_state": output.has_state})
