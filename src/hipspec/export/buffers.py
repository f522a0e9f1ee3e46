"""The buffers of an exported program."""

from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.executor.buffers import POISONS, Buffer
from hipspec.export.calls import Writer
from hipspec.export.operands import element, spread
from hipspec.export.symbols import (
    VOID_POINTER,
    Elements,
    NotExportableError,
    Pitch,
    Symbol,
    Token,
    bare,
    element_type,
    is_symbolic,
    literal,
    restored,
)
from hipspec.expressions.arithmetic import fitted
from hipspec.hip.calls.arguments import Memory
from hipspec.hip.calls.caller import SUCCESS


@dataclass(eq=False)
class WrittenBuffer(Buffer):
    """It leaves to `Buffer` which calls to make, and writes down what that does without HIP."""

    call: Writer

    def check_fits_the_host(self) -> None:
        """The program may run on a larger machine."""

    def allocate(self) -> None:
        if self.memory == "host":
            self.address = self.call.listing.keep(self.name, VOID_POINTER, f"malloc({self.size})")
        else:
            super().allocate()
            self.take_pitch(self.pitch)

    def take_pitch(self, pitch: object) -> None:
        self.pitch = Pitch(pitch.code, pitch.ctype) if isinstance(pitch, Symbol) else pitch  # type: ignore[assignment]

    def fill_bytes(self, byte: int) -> None:
        if self.on_device:
            self._memset(byte)
        else:
            self.call.listing.add(f"memset({self._code(self.address)}, {byte:#x}, {self._code(self.size)});")

    def write(self, value: Any) -> None:
        listing = self.call.listing
        element_type(self.dtype.name)
        if isinstance(value, WrittenBuffer):
            value = value.contents()
        if not is_symbolic(value):
            value = fitted(value, self.dtype)
            if self.on_device and not value.ndim and len(set(value.tobytes())) == 1:
                self.fill_bytes(value.tobytes()[0])
                return
        elif self.dtype == np.float16:
            raise NotExportableError("float16 is computed from values known only at run time")
        source = spread(listing, value)
        if source.shape not in ((), self.shape, (self.count,)):
            raise CannotJudgeError(f"{self.name} has {self.count} elements, and the value has {source.size}")
        is_half = self.dtype == np.float16  # which C++ has no literal for
        item = f"{listing.table(value)[0]}[{'i' if value.ndim else 0}]" if is_half else source.at("i").code
        if self.on_device:
            staged = self._vector("staged")
            listing.add(f"{staged}.resize({self.count});", self._each(f"{staged}[i]", item))
            self._copy(self, self.pitch, _Vector(staged), self.width, "hipMemcpyHostToDevice")
            self._wait()
        else:
            listing.add(self._each(self._in_place_at_i(), item))

    def read(self) -> NoReturn:
        raise NotExportableError(f"this step needs what {self.name} holds, which is known only at run time")

    def contents(self) -> Elements:
        """Gives a copy, as they are now."""
        listing, copy = self.call.listing, self._vector("held")
        if self.on_device:
            with self.call.expecting([SUCCESS]):
                poison = f"memset({copy}.data(), {POISONS.stop:#x}, {self.width * self.rows});"
                listing.add(f"{copy}.resize({self.count}), {poison}")
                self._copy(_Vector(copy), self.width, self, self.pitch, "hipMemcpyDeviceToHost")
        else:
            listing.add(f"{copy}.resize({self.count});", self._each(f"{copy}[i]", self._in_place_at_i()))
        return element(copy, element_type(self.dtype.name), self.shape)

    def _vector(self, role: str) -> str:
        return self.call.listing.declare(f"{self.name} {role}", f"std::vector<{element_type(self.dtype.name).name}>")

    def _each(self, place: str, item: str) -> str:
        return f"for (Int i = 0; i < {self.count}; ++i) {place} = {bare(item)};"

    def _in_place_at_i(self) -> str:
        pointer, address, columns = f"({element_type(self.dtype.name).name}*)", self._code(self.address), self.shape[-1]
        if self.pitch == self.width:
            return f"({pointer}{address})[i]"
        return f"({pointer}((char*){address} + i / {columns} * {self._code(self.pitch)}))[i % {columns}]"

    def _code(self, value: object) -> str:
        value = restored(value)
        return value.code if isinstance(value, Symbol) else literal(value)


class _Vector(Memory):
    def __init__(self, name: str) -> None:
        self.name, self.address = name, Token(f"{name}.data()", VOID_POINTER)

    def read(self) -> NoReturn:
        raise NotExportableError(f"what {self.name} holds is known only at run time")
