"""Builds and loads the small library that takes the place of libhsa-runtime64 and calls Python instead."""

import atexit
import contextlib
import ctypes
import os
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from hipspec.errors import NoRuntimeError
from hipspec.system import cache_files, libc
from hipspec.virtual.hsa.abi import HsaError, HsaStatus

SONAME = "libhsa-runtime64.so.1"
_HERE = Path(__file__).parent


class JumpTable:
    """Connects each exported function to the method of that name in one of `services`."""

    def __init__(self, services: Iterable[object], on_error: Callable[[BaseException], None]) -> None:
        if libc.is_loaded(SONAME):
            raise NoRuntimeError(
                f"{SONAME} is already loaded in this process. Switch the virtual GPU on once, before HIP is loaded."
            )
        self._library = _load_library()
        self._on_error = on_error
        self._connect("missing", self._missing, [ctypes.c_char_p])
        for service in services:
            for name in dir(service):
                if name.startswith("hsa_"):
                    method = getattr(service, name)
                    self._connect(name, method, _parameter_types(method))
        atexit.register(self._library.hipspec_leave_python)

    def _connect(self, name: str, method: Callable[..., int | None], parameter_types: list[Any]) -> None:
        def serve(*arguments: object) -> int:
            try:
                return method(*arguments) or 0
            except HsaError as refusal:
                return refusal.status
            except BaseException as error:  # ctypes would drop it and hand the runtime an arbitrary result
                self._on_error(error)
                return HsaStatus.ERROR

        callback = ctypes.CFUNCTYPE(ctypes.c_int64, *parameter_types)(serve)
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(callback))  # HIP's threads may call it while Python shuts down
        ctypes.c_void_p.in_dll(self._library, f"hipspec_{name}").value = ctypes.cast(callback, ctypes.c_void_p).value

    def _missing(self, name: bytes) -> None:
        raise NotImplementedError(f"the HSA function {name.decode()}")


def _parameter_types(method: Callable[..., object]) -> list[Any]:
    annotations = [annotation for name, annotation in method.__annotations__.items() if name != "return"]
    return [ctypes.c_uint64 if annotation is int else annotation.__metadata__[0] for annotation in annotations]


def _load_library() -> ctypes.CDLL:
    names = (_HERE / "exports.txt").read_text().split()
    source = (_HERE / "jump_table.c").read_text() + "".join(f"FORWARD({name})\n" for name in names)
    cached = cache_files.locate("virtual", f"table-{os.uname().machine}-{zlib.crc32(source.encode()):08x}.so")
    # The loader ignores the checksum at the end, and would crash on a damaged file.
    if cache_files.verified(cache_files.read(cached)):
        with contextlib.suppress(OSError):  # the cache may be on a file system that forbids running code
            return ctypes.CDLL(str(cached), mode=ctypes.RTLD_GLOBAL)
    try:
        return _build_and_load(source, cached)
    except OSError as error:
        raise NoRuntimeError(
            f"The virtual GPU cannot be built: {error}. TMPDIR must be a writable folder with free space."
        ) from error


def _build_and_load(source: str, cached: Path | None) -> ctypes.CDLL:
    from hipspec.system import scratch

    with scratch.folder() as folder:
        built = _compile(source, folder.path, folder.keeper)
        if cache_files.write(cached, cache_files.with_checksum(built.read_bytes())):
            with contextlib.suppress(OSError):
                return ctypes.CDLL(str(cached), mode=ctypes.RTLD_GLOBAL)
        return ctypes.CDLL(str(built), mode=ctypes.RTLD_GLOBAL)


def _compile(source: str, folder: Path, keeper: int) -> Path:
    import subprocess

    (folder / "table.c").write_text(source)
    (folder / "versions").write_text("ROCR_1 { global: hsa_*; hipspec_*; local: *; };\n")
    link_options = f"-Wl,-soname,{SONAME},--version-script,versions"
    command = ["cc", "-O1", "-shared", "-fPIC", "-pthread", link_options, "table.c", "-o", "table.so"]
    environment = os.environ | {"TMPDIR": str(folder)}
    advice = "Install a working C compiler as `cc` (Debian and Ubuntu: apt install gcc) and run again."
    try:
        subprocess.run(command, cwd=folder, env=environment, pass_fds=[keeper], check=True, capture_output=True)
    except OSError as error:
        raise NoRuntimeError(f"The virtual GPU needs a C compiler once, and found none. {advice}") from error
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace")
        raise NoRuntimeError(f"`cc` could not build the virtual GPU:\n{said}{advice}") from error
    return folder / "table.so"
