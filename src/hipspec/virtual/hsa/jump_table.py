"""Builds and loads the small library that takes the place of libhsa-runtime64 and calls Python instead."""

import atexit
import ctypes
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from hipspec.errors import NoRuntimeError
from hipspec.system import libc
from hipspec.system.shared_objects import SharedObject
from hipspec.virtual.hsa.abi import HsaError, HsaStatus

SONAME = "libhsa-runtime64.so.1"
_HERE = Path(__file__).parent


class JumpTable:
    """Connects each exported function to the method of that name in one of `services`."""

    def __init__(self, services: Iterable[object], on_error: Callable[[BaseException], None]) -> None:
        self._library = _waiting_library() if libc.is_loaded(SONAME) else _load_library()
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


def shared_object() -> SharedObject:
    names = (_HERE / "exports.txt").read_text().split()
    source = (_HERE / "jump_table.c").read_text() + "".join(f"FORWARD({name})\n" for name in names)
    return SharedObject("table", source, SONAME, "ROCR_1 { global: hsa_*; hipspec_*; local: *; };\n")


def _waiting_library() -> ctypes.CDLL:
    """Gives the table that a program loaded before Python started, and that nothing serves yet."""
    library = ctypes.CDLL(SONAME)
    if not hasattr(library, "hipspec_missing") or ctypes.c_void_p.in_dll(library, "hipspec_missing"):
        raise NoRuntimeError(
            f"{SONAME} is already loaded in this process. Switch the virtual GPU on once, before HIP is loaded."
        )
    return library


def _load_library() -> ctypes.CDLL:
    table = shared_object()
    try:
        if cached := table.cached():
            return ctypes.CDLL(str(cached), mode=ctypes.RTLD_GLOBAL)
        from hipspec.system import scratch

        with scratch.folder() as folder:
            return ctypes.CDLL(str(table.provide(folder)), mode=ctypes.RTLD_GLOBAL)
    except OSError as error:
        raise NoRuntimeError(
            f"The virtual GPU cannot be built: {error}. TMPDIR must be a writable folder with free space."
        ) from error
