"""Asks the compiler for each kernel's parameter types and each variable's size.

A code object's metadata does not tell an int from a float, and an extern "C" name carries no types. So the templates in
`include/signatures.h` turn them into numbers in a template's arguments, which come back in its lowered name.
"""

import re
from pathlib import Path
from typing import get_args

from hipspec.hip.compiler.binary import KernelParameter, Kind
from hipspec.hip.compiler.diagnostics import CompileError

HEADER = Path(__file__).with_name("include") / "signatures.h"
PROBE = "hipspec_probe"

_KINDS: tuple[Kind, ...] = get_args(Kind)  # numbered as in the header
_NAME_EXPRESSION = re.compile(r"(::)?[^\W\d][\w:<>, *&+\-()\[\].]*(?<![ )])")


def label(role: str, name: str) -> str:
    """Gives the file name that a probe is compiled under, so that an error in it can be traced to its name."""
    return f"<{role} {name}>"


def probes(kernels: tuple[str, ...], variables: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """Declarations to follow the sources, and a name expression for each kernel and then each variable."""
    questions = [("kernel", name, f"hipspec::kernel<decltype(&{name})>::parameters") for name in kernels]
    questions += [("variable", name, f"hipspec::numbers<sizeof({name})>") for name in variables]
    declarations, expressions = [], []
    for index, (role, name, answer) in enumerate(questions):
        if not _NAME_EXPRESSION.fullmatch(name):
            raise CompileError(f"{name!r} is not the name of a {role}")
        declarations.append(f'#line 1 "{label(role, name)}"\nusing hipspec_answer_{index} = {answer};\n')
        expressions.append(f"{PROBE}<{index}, hipspec_answer_{index}>")
    return "".join(declarations), tuple(expressions)


def parameters(lowered_probe: str) -> tuple[KernelParameter, ...]:
    return tuple(_parameter(number) for number in _numbers(lowered_probe))


def size(lowered_probe: str) -> int:
    return _numbers(lowered_probe)[0]


def _numbers(lowered_probe: str) -> list[int]:
    # The Itanium ABI spells an unsigned long long template argument Ly<digits>E.
    return [int(digits) for digits in re.findall(r"Ly(\d+)E", lowered_probe)]


def _parameter(number: int) -> KernelParameter:
    kind, element_kind = _KINDS[number & 0x7], _KINDS[number >> 3 & 0x7]
    alignment, own_size, element_size = number >> 6 & 0x3FFF, number >> 20 & 0xFFFF, number >> 36
    return KernelParameter(kind, own_size, alignment, element_kind if element_size else None, element_size or None)
