"""The process in which hiprtc runs: it reads one job from standard input and writes the reply to the named file."""

import ctypes
import os
import pickle
import resource
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from hipspec.errors import NoRuntimeError
from hipspec.hip.runtimes import Installation
from hipspec.hip.runtimes.loading import c_function, load_compiler

FORK_ONLY_OPTION = "-relink-builtin-bitcode-postop"


@dataclass(frozen=True)
class Compilation:
    installation: Installation
    text: str
    headers: dict[str, str]
    options: tuple[str, ...]
    names: tuple[str, ...]
    has_upstream_llvm: bool = False


@dataclass(frozen=True)
class Reply:
    log: str = ""
    image: bytes = b""  # empty if it failed
    lowered: dict[str, str] = field(default_factory=dict)
    death: str = ""  # how the process ended, if it gave no reply
    other_inputs: tuple[str, ...] = ()


class _RefusedError(Exception):
    pass


def serve() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    job: Compilation = pickle.load(sys.stdin.buffer)
    try:
        load_compiler(job.installation)
        if job.has_upstream_llvm:
            _drop_fork_only_option(job.installation)
        reply = _compile(job)
    except (NoRuntimeError, _RefusedError) as error:
        reply = Reply(log=f"error: {error}")
    Path(sys.argv[1]).write_bytes(pickle.dumps(reply))
    os._exit(0)  # LLVM's destructors only cost time


def _drop_fork_only_option(installation: Installation) -> None:
    """Overwrites the option in comgr's memory with one that comgr passes anyway.

    comgr 6.1 passes an option that only AMD's fork of LLVM has. conda-forge links it with upstream's, which exits.
    """
    option, library = FORK_ONLY_OPTION.encode() + b"\0", os.fsencode(installation.library("amd_comgr") or "")
    mappings = [line.split() for line in Path("/proc/self/maps").read_bytes().splitlines() if line.endswith(library)]
    with open("/proc/self/mem", "r+b", buffering=0) as memory:  # it writes to read-only pages too
        for addresses, permissions, *_ in mappings:
            start, end = (int(address, 16) for address in addresses.split(b"-"))
            if permissions.startswith(b"r") and (offset := ctypes.string_at(start, end - start).find(option)) >= 0:
                os.pwrite(memory.fileno(), b"-amdgpu-internalize-symbols\0", start + offset)


def _compile(job: Compilation) -> Reply:
    program = ctypes.c_void_p()
    headers = (len(job.headers), _strings(job.headers.values()), _strings(job.headers))
    _call("hiprtcCreateProgram", ctypes.byref(program), _encode(job.text), b"unit.hip", *headers)
    for name in job.names:
        _call("hiprtcAddNameExpression", program, _encode(name))
    failed = c_function("cyhiprtc", "hiprtcCompileProgram")(program, len(job.options), _strings(job.options))
    log = _read(program, "hiprtcGetProgramLog").rstrip(b"\0").decode(errors="replace")
    if failed:
        return Reply(log)
    return Reply(log, _read(program, "hiprtcGetCode"), {name: _lowered(program, name) for name in job.names})


def _read(program: ctypes.c_void_p, getter: str) -> bytes:
    size = ctypes.c_size_t()
    _call(f"{getter}Size", program, ctypes.byref(size))
    content = ctypes.create_string_buffer(size.value + 1)
    if size.value:
        _call(getter, program, content)
    return content.raw[: size.value]


def _lowered(program: ctypes.c_void_p, name: str) -> str:
    """Empty for something that the code object does not export."""
    lowered = ctypes.c_char_p()
    c_function("cyhiprtc", "hiprtcGetLoweredName")(program, _encode(name), ctypes.byref(lowered))
    return (lowered.value or b"").decode()


def _call(function: str, *arguments: object) -> None:
    if status := c_function("cyhiprtc", function)(*arguments):
        raise _RefusedError(f"{function} returned {status}")


def _encode(text: str) -> bytes:
    return text.encode(errors="replace")


def _strings(texts: Iterable[str]) -> "ctypes.Array[ctypes.c_char_p]":
    encoded = [_encode(text) for text in texts]
    return (ctypes.c_char_p * len(encoded))(*encoded)
