"""Makes a HIP call by name, and judges its code."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from hipspec.diagnostics import Location
from hipspec.errors import CheckFailedError
from hipspec.expressions.values import Address, Constant
from hipspec.hip.backends.base import Backend, Binding
from hipspec.hip.calls.allocations import NOTED, Allocations
from hipspec.hip.calls.arguments import Name
from hipspec.hip.calls.guards import Guards
from hipspec.hip.calls.labels import Labels
from hipspec.hip.calls.packing import Packer
from hipspec.hip.calls.resources import Effects, Resources, effects_of
from hipspec.hip.calls.unpacking import member_name, typed, unpack
from hipspec.hip.catalogue.model import Enum, Function
from hipspec.results import Call

SUCCESS = "hipSuccess"  # of hiprtc's functions too
RETURN = "return"  # stands among the results for what a function without an error code returns


class BoundFunction(NamedTuple):
    binding: Binding
    effects: Effects
    codes: Enum | None  # None if the function returns no error code


class Library(dict[str, BoundFunction]):
    """A runtime's functions, each bound on first use."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    def __missing__(self, function: str) -> BoundFunction:
        binding = self.backend.bind(function)
        return self.setdefault(function, BoundFunction(binding, effects_of(function), binding.function.codes))

    def declare(self, function: Function) -> None:
        """Binds a function that the catalogue lacks."""
        self[function.name] = BoundFunction(
            self.backend.bind_declared(function), effects_of(function.name), function.codes
        )


class Site(NamedTuple):
    """Where in a scenario a call is made."""

    location: Location | None = None
    thread: str = ""
    teardown: bool = False


@dataclass(slots=True)
class CallRecord:
    """A call with its values, which are turned into text only if someone will read them."""

    function: str
    arguments: dict[str, Any]
    results: dict[str, Any]
    code: str | None = None  # None until it has returned
    seconds: float = 0.0

    def described(self, labels: Labels, site: Site) -> Call:
        arguments = {name: labels.text(value) for name, value in self.arguments.items()}
        results = {name: labels.text(value) for name, value in self.results.items()}
        file, line = (site.location.file, site.location.line) if site.location else ("", None)
        return Call(self.function, arguments, results, self.code, self.seconds, line, file, site.teardown, site.thread)


class CallFailedError(CheckFailedError):
    def __init__(self, call: CallRecord, synonyms: list[str]) -> None:
        super().__init__(f"{call.function} returned {call.code}")
        self.call = call
        self.synonyms = synonyms  # all the names of its code


def _ignore(*_: object) -> None:
    pass


class Caller:
    """The calls of one scenario on one thread. A copy serves another thread."""

    def __init__(self, library: Library, calling: Callable[[str | None], None] = _ignore) -> None:
        self.library = library
        self.labels = Labels()
        self.resources = Resources()
        self.allocations = Allocations()
        self.guards = Guards()
        self.codes_met: dict[tuple[str, str], None] = {}
        self.last: CallRecord | None = None
        self.define: Callable[[Name, Any], None] = _ignore
        self.site: Callable[[], Site] = Site
        self.watch: Callable[[Call], None] | None = None  # told of each call before it is made, and after
        self._calling = calling
        self._kept: list[object] = []

    def __call__(self, function: str, /, **arguments: Any) -> Any:
        """Gives the call's one result, or a list of several. Those with a name are bound even if the call fails."""
        binding, effects, codes = self.library[function]
        packer = Packer(self.library.backend, self._kept)
        parameters = binding.function.parameters
        packed = [packer.argument(each.type, arguments[each.name], each.name) for each in parameters]
        self.last = call = CallRecord(function, arguments, {})
        if self.watch:
            self.watch(call.described(self.labels, self.site()))
        self._calling(function)
        started = time.perf_counter()
        returned = binding.invoke(*packed)
        call.seconds = time.perf_counter() - started
        self._calling(None)
        call.code = member_name(codes, returned) if codes and returned else SUCCESS
        self.codes_met[function, call.code] = None

        results = [pending.read(function) for pending in packer.pending]
        if call.code != SUCCESS:
            self.resources.failed(effects, packed, call.code)
        else:
            if effects.is_followed:
                made = effects.made(results)
                self.resources.succeeded(effects, arguments, packed, made)
                if effects.creates and isinstance(made, Address):
                    self.labels.forget(made)
            if function in NOTED:
                self.allocations.note(function, arguments, packed, results)
        for pending, value in zip(packer.pending, results, strict=True):
            call.results[pending.what] = value
            if pending.out.out:
                self.define(pending.out.out, value)
        if not codes and (ctype := binding.function.result):
            call.results[RETURN] = unpack(ctype, returned) if isinstance(returned, bytes) else typed(ctype, returned)
            results.append(call.results[RETURN])
        if self.watch:
            self.watch(call.described(self.labels, self.site()))
        if self.guards:
            self.guards.check(function, packed)
        if codes and returned:
            raise CallFailedError(call, [name for name, value in codes.members.items() if value == returned])
        return results[0] if len(results) == 1 else results

    def in_order(self, function: str, *arguments: Any) -> Any:
        """Serves a family of functions that take the same arguments under different names."""
        names = (parameter.name for parameter in self.library[function].binding.function.parameters)
        return self(function, **dict(zip(names, arguments, strict=True)))

    def constant(self, name: str) -> int:
        return Constant(self.library.backend.constant(name), name)
