"""Finds the builder that turns an instruction into a step."""

from collections.abc import Callable

from hipspec.virtual.faults import Unimplemented
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.operands import registers
from hipspec.virtual.isa.waves import Step, Waves

Builder = Callable[[Instruction], Step]

BUILDERS: dict[str, Builder] = {}

_MATRIX_INSTRUCTIONS = "v_mfma", "v_smfmac", "v_wmma", "v_swmmac"


def builds(names: str) -> Callable[[Builder], Builder]:
    """Make a function the builder of these instructions."""

    def register(builder: Builder) -> Builder:
        BUILDERS.update(dict.fromkeys(names.split(), builder))
        return builder

    return register


def build(instruction: Instruction) -> Step:
    if instruction.name not in BUILDERS:
        raise lacking(instruction)
    step = BUILDERS[instruction.name](instruction)
    return (
        _together(step, registers(instruction.operands[0]).first, build(instruction.partner))
        if instruction.partner
        else step
    )


def _together(first: Step, its_target: int, second: Step) -> Step:
    """Both instructions of a pair read their sources before either writes."""

    def step(waves: Waves) -> None:
        before = waves.vectors[its_target]
        first(waves)
        after, waves.vectors[its_target] = waves.vectors[its_target], before
        second(waves)
        waves.vectors[its_target] = after

    return step


def lacking(instruction: Instruction) -> Unimplemented:
    note = " (matrix instructions are not emulated)" if instruction.name.startswith(_MATRIX_INSTRUCTIONS) else ""
    return Unimplemented(f"the virtual GPU lacks the instruction `{instruction.text}`{note}")
