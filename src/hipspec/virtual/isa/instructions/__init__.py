"""What each instruction does, after AMD's instruction set manuals for RDNA 2 to 4 and CDNA 2 and 3.

Importing a module of this package enters its instructions in the registry.
"""

from hipspec.virtual.architectures import Architecture
from hipspec.virtual.code_object import CodeObject
from hipspec.virtual.faults import MemoryFault
from hipspec.virtual.isa.disassembler import LONGEST_INSTRUCTION, disassemble
from hipspec.virtual.isa.instructions import (  # noqa: F401
    atomics,
    buffers,
    control,
    cross_lane,
    floating,
    fp8,
    images,
    integer,
    packed,
    scalar,
    scalar_floating,
    transfers,
)
from hipspec.virtual.isa.instructions.registry import build
from hipspec.virtual.isa.waves import Step

_steps: dict[tuple[str, bytes], Step] = {}
"""By architecture and encoding. A step does not depend on its address, so all code objects share it."""


def decode(code: CodeObject, pc: int) -> tuple[Step, int]:
    """Gives the step for the instruction at `pc` and the address of the next, which are also left in `code.decoded`."""
    offset = pc - code.address
    if not 0 <= offset <= code.size - 4:
        raise MemoryFault(f"it jumped to address {pc:#x}, which is outside its module")
    step, size = _step(code.contents[offset : offset + LONGEST_INSTRUCTION], code.architecture)
    code.decoded[pc] = step, pc + size
    return step, pc + size


def _step(encoding: bytes, architecture: Architecture) -> tuple[Step, int]:
    for size in range(4, LONGEST_INSTRUCTION + 1, 4):
        if step := _steps.get((architecture.name, encoding[:size])):
            return step, size
    instruction = disassemble(encoding, architecture)
    step = _steps[architecture.name, encoding[: instruction.size]] = build(instruction)
    return step, instruction.size
