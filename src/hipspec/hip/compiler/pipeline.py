"""From a request to a binary: assemble the unit, look in the cache, and compile on a miss."""

from pathlib import Path
from typing import Protocol

from hipspec.hip.compiler import cache, signatures
from hipspec.hip.compiler.binary import Binary, DeviceVariable, KernelSignature
from hipspec.hip.compiler.cache import CompilerOutput
from hipspec.hip.compiler.diagnostics import CompileError, CompilerUnusableError
from hipspec.hip.compiler.request import Request
from hipspec.hip.compiler.unit import Unit, assemble


class Toolchain(Protocol):
    @property
    def identity(self) -> str:
        """Names the compiler, architecture and fixed options, which with the unit decide the output. Loads nothing."""

    def find_header(self, name: str) -> Path | None:
        """Gives one of HIP's headers, or the file that stands in for a header which the compiler lacks."""

    def compile(self, unit: Unit) -> CompilerOutput:
        """Raises `unit.error(log)`, another `CompileError`, or `CompilerUnusableError`."""


def build(request: Request, toolchain: Toolchain) -> Binary:
    unit = assemble(request, toolchain.find_header)
    entry = cache.CacheEntry(toolchain.identity, unit)
    output = entry.read() or _compile(unit, toolchain, entry)
    lowered = output.lowered
    answers = (lowered[probe] for probe in unit.probes)
    kernels = {name: KernelSignature(lowered[name], signatures.parameters(next(answers))) for name in unit.kernels}
    variables = {name: DeviceVariable(lowered[name], signatures.size(next(answers))) for name in unit.variables}
    return Binary(entry.key, output.image, entry.image_path, kernels, variables, output.has_state)


def _compile(unit: Unit, toolchain: Toolchain, entry: cache.CacheEntry) -> CompilerOutput:
    with entry.lock():
        if output := entry.read():  # another worker was compiling the same unit
            return output
        if failure := cache.recent_failure(entry.key):
            raise CompileError(*failure)
        try:
            output = toolchain.compile(unit)
        except CompileError as error:
            if error.log:  # the compiler's own verdict, which each row of a matrix would get again
                cache.remember_failure(entry.key, error, error.other_inputs)
            raise
        except OSError as error:
            raise CompilerUnusableError(
                f"kernels cannot be compiled: {error}. TMPDIR must be a writable folder with free space."
            ) from error
        entry.write(output)
        return output
