"""The scalar floating-point instructions of gfx12. Each is the vector operation of its name, once for each wave."""

from dataclasses import replace
from functools import partial
from operator import itemgetter

import numpy as np

from hipspec.virtual.isa import ieee
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.floating import COMPARISONS
from hipspec.virtual.isa.instructions.registry import BUILDERS, builds
from hipspec.virtual.isa.instructions.vector import OPERATIONS, Operation, computation, source_readers
from hipspec.virtual.isa.operands import dtype_of, scalar_writer, then
from hipspec.virtual.isa.waves import Step, settle

_ARITHMETIC = "add sub mul fmac fmaak fmamk min max minimum maximum ceil floor trunc rndne"
_CONVERSIONS = "f32_i32 f32_u32 i32_f32 u32_f32 f16_f32 f32_f16"


def _build(operation: Operation, instruction: Instruction) -> Step:
    (kind,) = operation.results
    if kind == "mask":
        instruction, kind = instruction.with_operands("src_scc", *instruction.operands), "u32"
    first_lanes = itemgetter(slice(None, None, instruction.architecture.wave_size))
    readers = [then(read, first_lanes) for read in source_readers(operation, instruction)]
    compute = computation(operation, instruction, readers)
    write, dtype = scalar_writer(instruction.operands[0]), dtype_of(kind)
    return lambda waves: write(waves, settle(ieee.bits_of(np.asarray(compute(waves), dtype))))


@builds("s_cvt_hi_f32_f16")
def _convert_high_half(instruction: Instruction) -> Step:
    return _build(OPERATIONS["v_cvt_f32_f16"], replace(instruction, modifiers={"op_sel": "[1]"}))


for _kind in "f16", "f32":
    for _name in *_ARITHMETIC.split(), *(f"cmp_{test}" for test in COMPARISONS):
        BUILDERS[f"s_{_name}_{_kind}"] = partial(_build, OPERATIONS[f"v_{_name}_{_kind}"])
    for _name in "exp", "log", "rcp", "rsq", "sqrt":
        BUILDERS[f"v_s_{_name}_{_kind}"] = partial(_build, OPERATIONS[f"v_{_name}_{_kind}"])
for _name in *(f"cvt_{types}" for types in _CONVERSIONS.split()), "cvt_pkrtz_f16_f32":
    BUILDERS[f"s_{_name}"] = partial(_build, OPERATIONS[f"v_{_name}"])
