"""How each family of memory instructions names its operands and forms its addresses."""

from dataclasses import dataclass

import numpy as np

from hipspec.virtual.faults import MemoryFault
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.registry import lacking
from hipspec.virtual.isa.operands import Reader, bits_reader, then
from hipspec.virtual.isa.spaces import Space, flat_space, global_space, private_space, shared_space
from hipspec.virtual.isa.waves import MASK32, Lanes, Waves
from hipspec.virtual.memory import OutOfBounds, Use

_VERBS = {Use.READ: "read", Use.POLL: "read", Use.WRITE: "wrote", Use.UPDATE: "updated", Use.EXCHANGE: "updated"}


@dataclass(frozen=True)
class Access:
    space: Space
    read_addresses: Reader
    result: str
    """The operand that receives what was read, if there is one."""
    data: tuple[str, ...]

    def resolve(self, waves: Waves, size: int, use: Use) -> Lanes:
        """Gives the active lanes' checked addresses. The caller holds the memory's lock until it has used them."""
        addresses = waves.only_active(self.read_addresses(waves))
        try:
            return self.space(waves, addresses, size, use) if len(addresses) else addresses.astype(np.int64)
        except OutOfBounds as stray:
            raise fault(waves, stray.index, _VERBS[use], size, str(stray)) from None


def fault(waves: Waves, index: int, verb: str, size: int, place: str) -> MemoryFault:
    amount = "1 byte" if size == 1 else f"{size} bytes"
    return MemoryFault(f"{waves.cohort.thread_name(waves, index)} {verb} {amount} {place}")


def access(instruction: Instruction, has_result: bool, extra_offset: int = 0) -> Access:
    family = instruction.name.partition("_")[0]
    offset = instruction.number("offset") + extra_offset
    if instruction.modifiers.keys() & {"gds", "lds", "tfe"}:
        raise lacking(instruction)
    result, address, *data = instruction.operands if has_result else ("", *instruction.operands)
    base = data.pop() if family in ("global", "scratch") else "off"
    if family == "ds":
        return Access(shared_space, _plus(bits_reader(address), offset & MASK32), result, tuple(data))
    if family == "scratch":
        offsets = _plus(_sum(bits_reader(address), bits_reader(base)), offset & MASK32)
        return Access(private_space, offsets, result, tuple(data))
    read = bits_reader(address, "u64") if base == "off" else _sum(bits_reader(base, "u64"), bits_reader(address))
    addresses = _plus(then(read, lambda values: values.view(np.int64)), offset)
    return Access(global_space if family == "global" else flat_space, addresses, result, tuple(data))


def _plus(read: Reader, offset: int) -> Reader:
    return then(read, lambda values: values + offset) if offset else read


def _sum(first: Reader, second: Reader) -> Reader:
    return lambda waves: first(waves) + second(waves)
