"""Finds the builder that turns an instruction into a step."""

from collections.abc import Callable

from hipspec.virtual.faults import Unimplemented
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.waves import Step

Builder = Callable[[Instruction], Step]

BUILDERS: dict[str, Builder] = {}

_OUT_OF_SCOPE = {"v_mfma": "matrix instructions"}


def builds(names: str) -> Callable[[Builder], Builder]:
    """Make a function the builder of these instructions."""

    def register(builder: Builder) -> Builder:
        BUILDERS.update(dict.fromkeys(names.split(), builder))
        return builder

    return register


def build(instruction: Instruction) -> Step:
    if instruction.name not in BUILDERS:
        raise lacking(instruction)
    return BUILDERS[instruction.name](instruction)


def lacking(instruction: Instruction) -> Unimplemented:
    notes = [
        f" ({what} are not emulated)" for start, what in _OUT_OF_SCOPE.items() if instruction.name.startswith(start)
    ]
    return Unimplemented(f"the virtual GPU lacks the instruction `{instruction.text}`{''.join(notes)}")
