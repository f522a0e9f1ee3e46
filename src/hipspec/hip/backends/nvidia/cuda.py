"""CUDA's three libraries, made to act as the single runtime that a HIP program sees.

Most calls go to cuda-bindings' C layer, for the driver or for the runtime that is linked into it. That layer cannot
register or launch a kernel, so calls on registered code go to the shared libcudart. All three share the driver's state.
"""

import ctypes
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import Path

from hipspec.errors import UnsupportedError
from hipspec.hip import capsules
from hipspec.hip.backends import native
from hipspec.hip.catalogue.model import Parameter
from hipspec.hip.catalogue.store import Api

MAPPING = Path(__file__).with_name("mapping.json")

Call = Callable[..., int]


class CudaLibraries:
    """`cuda[name]` is a mapped function: a HIP function's counterpart, or one that the adapters need."""

    def __init__(self) -> None:
        self.api = Api.load(MAPPING)
        self.stubs: set[int] = set()
        self._layers = {library: import_module(f"cuda.bindings.cy{library}") for library in ("runtime", "driver")}
        self._calls: dict[str, Call] = {}
        self._attached = threading.local()

    def __getitem__(self, name: str) -> Call:
        if name not in self._calls:
            self._calls[name] = self._call(name)
        return self._calls[name]

    @cached_property
    def shared(self) -> ctypes.CDLL:
        return ctypes.CDLL(library_path("cudart"))

    def last_error(self, function: str) -> int:
        """Each runtime keeps its own. The linked one's is the later, since an error in the shared one clears it."""
        linked, shared = self[function](), int(self.shared[function]())
        return linked or shared

    def resolve(self, kernel: ctypes.c_uint64) -> int:
        """Replaces a stub by its function in the current context, and leaves any other value alone."""
        return self["cudaGetFuncBySymbol"](ctypes.addressof(kernel), kernel.value) if kernel.value in self.stubs else 0

    def reset_device(self) -> int:
        self._attached = threading.local()  # the context is gone, for every thread
        return self["cudaDeviceReset"]()

    def attach(self) -> int:
        """Makes the device's context current on this thread. The runtime does that unasked, but not the driver."""
        device = ctypes.c_int()
        code = self["cudaGetDevice"](ctypes.addressof(device)) or self["cudaSetDevice"](device.value)
        self._attached.done = not code
        return code

    def _call(self, name: str) -> Call:
        route = self.api.route(name)
        assert route is not None
        function = self.api.functions[name]
        parameters = list(function.parameters)
        for position in route.nulls:
            parameters.insert(position, Parameter("", self.api.types["void*"]))
        address = self._address(route.library, route.name)
        call = native.invoker(address, replace(function, parameters=tuple(parameters)))
        if route.nulls:
            call = _with_nulls(call, route.nulls)
        if route.library == "driver":
            return self._in_context(call)
        return self._with_one_last_error(call) if route.library == "shared" else call

    def _address(self, library: str, name: str) -> int:
        try:
            if library == "shared":
                return int(ctypes.cast(self.shared[name], ctypes.c_void_p).value or 0)
            return capsules.address(self._layers.get(library) or import_module(f"cuda.bindings.cy{library}"), name)
        except (AttributeError, KeyError):
            raise UnsupportedError(f"the installed CUDA lacks {name}") from None

    def _in_context(self, call: Call) -> Call:
        def in_context(*arguments: object) -> int:
            if not getattr(self._attached, "done", False):
                self.attach()  # if that fails, so does the call, with the driver's own error
            return call(*arguments)

        return in_context

    def _with_one_last_error(self, call: Call) -> Call:
        def with_one_last_error(*arguments: object) -> int:
            if code := call(*arguments):
                self["cudaGetLastError"]()
            return code

        return with_one_last_error


def library_path(name: str) -> str:
    """Finds a CUDA library in NVIDIA's wheels or in a toolkit."""
    from cuda.pathfinder import load_nvidia_dynamic_lib

    return str(load_nvidia_dynamic_lib(name).abs_path)


def _with_nulls(call: Call, positions: tuple[int, ...]) -> Call:
    def with_nulls(*given: object) -> int:
        arguments = list(given)
        for position in positions:
            arguments.insert(position, 0)
        return call(*arguments)

    return with_nulls
