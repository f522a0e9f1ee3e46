"""Compiles a source file into a program, and keeps it until the source or a header of the user's changes."""

import hashlib
import json
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from hipspec.errors import NoRuntimeError, UsageError
from hipspec.hip import runtimes
from hipspec.hip.runtimes import Installation, store
from hipspec.hip.target import DEFAULT_ARCH
from hipspec.native.settings import Settings
from hipspec.system import cache_files, paths

SUFFIXES = (".hip", ".cpp", ".cc", ".cxx")
_SEARCH_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH")


def build(source: Path, settings: Settings, flags: Sequence[str] = ()) -> Path:
    """Gives the program. The compiler's messages go to standard error."""
    text = source.read_bytes()
    compiler = _compiler(runtimes.locate(settings.rocm, settings.emulated))
    arch = (settings.arch or DEFAULT_ARCH) if settings.emulated else "native"
    # Other files among the flags are sources of HIP too, unless they are objects or libraries.
    linked = [flag for flag in flags if re.search(r"^-l|\.(o|a|so)$", flag)]
    options = [f"--offload-arch={arch}", "-O3", "-gline-tables-only", *(flag for flag in flags if flag not in linked)]
    command = [*compiler, "-x", "hip", *options, str(source.absolute())]
    search = [*flags, *(f"{name}={os.environ[name]}" for name in _SEARCH_VARIABLES if name in os.environ)]
    folder = paths.cache("programs") / _digest(json.dumps([command, search, search and os.getcwd()]).encode())
    program, record = folder / source.stem, folder / ".inputs"
    # The compiler lists no source, library or system header, so a program that names any is built each time.
    stands_alone = all(re.match(r"-(?!l|L|Wl,|isystem)", flag) for flag in flags)
    if stands_alone and _is_unchanged(record):
        return program
    partial = folder / f".partial-{os.urandom(6).hex()}"
    partial.mkdir(parents=True)
    try:
        link = [*(f"-Wl,{flag}" for flag in linked), "-Wl,--as-needed,-lhiprtc,--no-as-needed"]
        # With -MMD, the host's pass would overwrite the list of the device's.
        listing = ["-Xclang", "-header-include-file", "-Xclang", str(partial / "headers")]
        _compile([*command, *link, *listing], partial / "program", source)
        outputs = {partial / "program": program}
        if b"--genco" in text:  # an exported program then loads its own kernels from PROGRAM.co
            _compile([*command, "--cuda-device-only", "-Qunused-arguments"], partial / "code", source)
            outputs[partial / "code"] = Path(f"{program}.co")
        files = [*_headers(partial / "headers"), *(str(built.replace(final)) for built, final in outputs.items())]
        digests = {file: _digest(cache_files.read(Path(file))) for file in files}
        cache_files.write(record, json.dumps(digests | {str(source.absolute()): _digest(text)}).encode())
    finally:
        shutil.rmtree(partial)
    return program


def _compiler(runtime: Installation) -> list[str]:
    """Gives the installation's own clang, or else the pinned one. hipcc would pass the arguments through a shell."""
    own = runtime.root / "llvm/bin/clang++"
    if own.exists():
        return [str(own), f"--rocm-path={runtime.root}"]
    if not (version := store.pinned_with_compiler(runtime.major or 0)):
        raise NoRuntimeError(f"no compiler is pinned for HIP {runtime.version}. Build the program, and run that.")
    prefix = store.fetch_compiler(version).root / "usr"
    [llvm] = prefix.glob("lib/llvm-*")
    [bitcode] = llvm.glob("lib/clang/*/amdgcn/bitcode")
    command = [str(llvm / "bin/clang++"), f"--rocm-path={prefix}", f"--rocm-device-lib-path={bitcode}"]
    return command + ["-mcode-object-version=5"] * (runtime.major == 6)  # the newest that all of HIP 6 loads


def _compile(command: Sequence[str], output: Path, source: Path) -> None:
    if subprocess.run([*command, "-o", output], stdin=subprocess.DEVNULL, stdout=2).returncode or not output.exists():
        raise UsageError(f"{source} does not compile.")


def _headers(listing: Path) -> list[str]:
    lines = os.fsdecode(listing.read_bytes()).splitlines()
    return [os.path.abspath(re.sub(r"\\(.)", r"\1", line)) for line in lines]


def _is_unchanged(record: Path) -> bool:
    try:
        digests = json.loads(record.read_bytes())
    except (OSError, ValueError):
        return False
    return all(digest and _digest(cache_files.read(Path(file))) == digest for file, digest in digests.items())


def _digest(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()[:32]
