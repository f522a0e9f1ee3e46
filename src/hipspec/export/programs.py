"""The kernels of an exported program, as its steps name and call them."""

from collections.abc import Sequence

import numpy as np

from hipspec.export.arguments import CUDA_FUNCTION_TYPES, Arguments, FunctionToken
from hipspec.export.calls import Writer
from hipspec.export.symbols import (
    ELEMENTS,
    TEXT,
    VOID_POINTER,
    Symbol,
    Token,
    bare,
    element_type,
    literal,
    restored,
)
from hipspec.expressions.values import Address
from hipspec.hip.calls.arguments import KernelAddress, Memory, Out
from hipspec.hip.catalogue.model import CType, Pointer, Scalar


class WrittenKernel(FunctionToken, KernelAddress):
    program: "WrittenProgram"

    def as_type(self, ctype: CType) -> str | None:
        return self.program.function_of(self) if ctype.name in ("hipFunction_t", *CUDA_FUNCTION_TYPES) else None


class WrittenProgram:
    """Stands where a `Program` does. The C++ compiler knows each kernel's signature, so it packs the arguments."""

    def __init__(self, call: Writer) -> None:
        self._call = call

    def kernel(self, name: str) -> WrittenKernel:
        kernel = WrittenKernel(f"(void*)(::{name})" if "," in name else f"(void*)::{name}", VOID_POINTER)
        kernel.name, kernel.program = name, self
        return kernel

    def symbol(self, name: str) -> Token:
        return Token(f"(void*)&(::{name})", VOID_POINTER)

    def function_of(self, kernel: WrittenKernel) -> str:
        """Asks for a kernel's handle before the first step, which also loads the kernel."""
        return str(self._call.asked_first(kernel.name, "hipGetFuncBySymbol", Out(), kernel).code)

    def code_object(self) -> Token:
        image = self._call.listing.keep("code_object", TEXT, 'file_text(program_path + ".co")')
        return Token(f"{image.code}.data()", VOID_POINTER)

    def code_object_file(self) -> Symbol:
        return Symbol('(program_path + ".co")', TEXT)

    def parameters(self, kernel: KernelAddress, values: Sequence[object]) -> Token:
        return Token(f"kernel_params({self._listed(kernel, values)})", Pointer("void**", VOID_POINTER))

    def packed(self, kernel: KernelAddress, values: Sequence[object]) -> tuple[Token, Symbol]:
        block = self._call.listing.keep("packed", TEXT, f"packed_params({self._listed(kernel, values)})").code
        return Token(f"{block}.data()", VOID_POINTER), Symbol(f"{block}.size()", Scalar("size_t", "unsigned", 8))

    def _listed(self, kernel: KernelAddress, values: Sequence[object]) -> str:
        return ", ".join([f"::{kernel.name}", *map(self._argument, values)])

    def _argument(self, value: object) -> str:
        value = restored(value.address if isinstance(value, Memory) else value)
        if isinstance(value, list):
            return f"Members({', '.join(map(self._argument, value))})"
        if isinstance(value, Symbol):
            return bare(value.code)
        if isinstance(value, np.float16):
            return f"Half{{{value.view(np.uint16)}}}"
        if isinstance(value, np.generic):
            return f"({element_type(value.dtype.name).name}){literal(value)}"
        if isinstance(value, Address):
            return f"(void*){literal(value)}"
        return Arguments(self._call.listing, self._call.dialect).code(ELEMENTS["float64"], value, "a kernel's argument")
