"""What the call layer needs from a vendor's runtime. Every name is HIP's; every layout and value is the vendor's."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from hipspec.hip.catalogue.model import CType, Function
from hipspec.hip.target import Target

if TYPE_CHECKING:
    from hipspec.hip.compiler import Binary, Request


@dataclass(frozen=True)
class Binding:
    """A function, ready to call.

    `function` has HIP's parameters in HIP's order, with the types that this runtime takes. Where it returns an error
    code, its result is an `Enum` whose members give this function's codes under their HIP names.
    `invoke` takes an int or float for each scalar, enum and pointer, and `bytes` for a struct. It releases the GIL.
    """

    function: Function
    invoke: Callable[..., Any]


class Registration(Protocol):
    """Kernels that the runtime knows as it knows those of a compiled program."""

    def stub(self, kernel: str) -> int: ...
    def symbol(self, variable: str) -> int: ...
    def unregister(self) -> None: ...


class Backend(Protocol):
    """`bind`, `type`, `constant` and a registration's methods raise `UnsupportedError` for what the runtime lacks."""

    target: Target
    has_slow_fills: bool  # it learns of a fill's end on another thread, which takes longer than a small copy does
    recovers_from_captures: bool  # a capture that ends with an error leaves nothing behind in it
    unmaps_idle_memory: bool  # it gives back a whole block when the last allocation in it is freed

    @property
    def arch(self) -> str:
        """Gives that of device 0. It is empty if there is none, which only a target that needs no device allows."""

    @property
    def platform(self) -> str:
        """`amd` or `nvidia`."""

    @property
    def library(self) -> str:
        """Gives the path of the runtime library in use."""

    def runtime_version(self) -> str:
        """Gives a text for reports, such as `HIP 6.3.42134` or `CUDA 13.0 (driver 580.159)`."""

    def release(self) -> tuple[int, ...]:
        """Gives the vendor's own version, with which `last_seen` is compared."""

    def hip_version(self) -> tuple[int, ...]:
        """Major, minor and patch. For CUDA, the version of the HIP API that is mapped onto it."""

    def exports(self) -> Iterable[str]:
        """Names the HIP functions that it has, whether or not the catalogue does."""

    def bind(self, function: str) -> Binding: ...
    def bind_declared(self, function: Function) -> Binding: ...
    def type(self, name: str) -> CType: ...
    def constant(self, name: str) -> int: ...
    def build(self, request: "Request") -> "Binary": ...
    def register(self, binary: "Binary") -> Registration: ...
