"""HSA's loader: executables, the code objects in them, and their symbols."""

import ctypes
import itertools
from dataclasses import dataclass, field

from hipspec.virtual.architectures import Architecture
from hipspec.virtual.code_object import CodeObject, InvalidCodeObject, Kernel, Variable
from hipspec.virtual.hsa.abi import U32, HsaError, HsaStatus, Text, boolean, u32, u64, visit, write_word
from hipspec.virtual.hsa.agents import answer
from hipspec.virtual.hsa.blits import ShortCut, short_cut_for
from hipspec.virtual.hsa.managed import ManagedMemory
from hipspec.virtual.memory import AddressSpace


@dataclass
class _Executable:
    externals: dict[str, int] = field(default_factory=dict)
    code_objects: list[CodeObject] = field(default_factory=list)
    symbols: dict[str, int] = field(default_factory=dict)
    variables: list[int] = field(default_factory=list)


class Executables:
    def __init__(self, architecture: Architecture, memory: AddressSpace, managed: ManagedMemory) -> None:
        self.short_cuts: dict[int, ShortCut] = {}
        """By kernel object."""
        self._architecture = architecture
        self._memory = memory
        self._managed = managed
        self._handles = itertools.count(1)
        self._images: dict[int, bytes] = {}
        self._executables: dict[int, _Executable] = {}
        self._symbols: dict[int, dict[int, bytes]] = {}

    def hsa_code_object_reader_create_from_memory(self, image: int, size: int, reader: int) -> None:
        handle = next(self._handles)
        self._images[handle] = ctypes.string_at(image, size)
        write_word(reader, handle)

    def hsa_code_object_reader_destroy(self, reader: int) -> None:
        del self._images[reader]

    def hsa_executable_create_alt(self, profile: U32, rounding: U32, options: int, executable: int) -> None:
        handle = next(self._handles)
        self._executables[handle] = _Executable()
        write_word(executable, handle)

    def hsa_executable_destroy(self, handle: int) -> None:
        executable = self._executables.pop(handle)
        for symbol in executable.symbols.values():
            del self._symbols[symbol]
        for code_object in executable.code_objects:
            for address in code_object.kernel_at:
                self.short_cuts.pop(address, None)
            code_object.unload()

    def hsa_executable_agent_global_variable_define(self, handle: int, agent: int, name: Text, address: int) -> None:
        self._executables[handle].externals[name.decode()] = address

    def hsa_executable_load_agent_code_object(self, handle: int, agent: int, reader: int) -> None:
        executable = self._executables[handle]
        self._managed.forget_freed()  # while its addresses are still unmapped
        try:
            code_object = CodeObject(self._images[reader], self._memory, executable.externals)
        except InvalidCodeObject:
            raise HsaError(HsaStatus.INVALID_CODE_OBJECT) from None
        executable.code_objects.append(code_object)
        if code_object.architecture != self._architecture:
            raise HsaError(HsaStatus.INCOMPATIBLE_ARGUMENTS)
        for name, variable in code_object.variables.items():
            self._define(executable, name, _variable_attributes(variable))
            executable.variables.append(executable.symbols[name])
        for name, kernel in code_object.kernels.items():
            self._define(executable, name, _kernel_attributes(kernel))
            if short_cut := short_cut_for(kernel):
                self.short_cuts[kernel.address] = short_cut

    def hsa_executable_freeze(self) -> None:
        """A code object is relocated as it is loaded."""

    def hsa_executable_get_symbol_by_name(self, handle: int, name: Text, agent: int, symbol: int) -> None:
        found = self._executables[handle].symbols.get(name.decode(errors="replace"))
        if found is None:
            raise HsaError(HsaStatus.INVALID_SYMBOL_NAME)
        write_word(symbol, found)

    def hsa_executable_iterate_symbols(self, handle: int, callback: int, data: int) -> int:
        """Leaves kernels out. The runtime asks once for each of a library's thousands, and only to add up constants."""
        return visit(callback, ((handle, symbol, data) for symbol in self._executables[handle].variables))

    def hsa_executable_symbol_get_info(self, symbol: int, attribute: U32, value: int) -> None:
        answer(self._symbols[symbol], attribute, value, "hsa_executable_symbol_get_info")

    def _define(self, executable: _Executable, name: str, attributes: dict[int, bytes]) -> None:
        executable.symbols[name] = handle = next(self._handles)
        self._symbols[handle] = {
            1: u32(len(name.encode())),  # NAME_LENGTH
            2: name.encode(),  # NAME
            10: boolean(False),  # VARIABLE_IS_CONST
            **attributes,
        }


def _variable_attributes(variable: Variable) -> dict[int, bytes]:
    return {
        0: u32(0),  # TYPE
        9: u32(variable.size),  # VARIABLE_SIZE
        21: u64(variable.address),  # VARIABLE_ADDRESS
    }


def _kernel_attributes(kernel: Kernel) -> dict[int, bytes]:
    return {
        0: u32(1),  # TYPE
        11: u32(kernel.kernarg_segment_size),  # KERNEL_KERNARG_SEGMENT_SIZE
        12: u32(kernel.kernarg_segment_alignment),  # KERNEL_KERNARG_SEGMENT_ALIGNMENT
        13: u32(kernel.group_segment_size),  # KERNEL_GROUP_SEGMENT_SIZE
        14: u32(kernel.private_segment_size),  # KERNEL_PRIVATE_SEGMENT_SIZE
        15: boolean(kernel.uses_dynamic_stack),  # KERNEL_DYNAMIC_CALLSTACK
        22: u64(kernel.address),  # KERNEL_OBJECT
    }
