"""Says where a fault happened in the words of the source, from a code object's names and DWARF line tables."""

import io
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePath
from typing import Any

from elftools.elf.elffile import ELFFile

from hipspec.system.elf import demangled
from hipspec.virtual.code_object import CodeObject, Kernel

_HIP_HEADER = re.compile(r"hiprtc_runtime\.h|amd_\w+\.h")


def describe(code: CodeObject, kernel: Kernel, pc: int) -> str:
    """Gives, say, "kernel add<int> at add.hip:12". Code from HIP's headers counts as the line that called it."""
    places = _places(code.image, pc - code.address)
    own = [f" at {file}:{line}" for file, line in places if line and not _HIP_HEADER.fullmatch(file)]
    return f"kernel {source_name(kernel.name)}{own[0] if own else ''}"


def source_name(symbol: str) -> str:
    declaration = demangled(symbol)
    return symbol if declaration == symbol else declaration.removeprefix("void ").rpartition("(")[0]


def _places(image: bytes, address: int) -> Iterator[tuple[str, int]]:
    """Gives the file and line of an instruction, and then of each call that it was inlined into."""
    elf: Any = ELFFile(io.BytesIO(image))
    if not elf.has_dwarf_info(strict=True):
        return
    dwarf = elf.get_dwarf_info(relocate_dwarf_sections=False)
    for unit in dwarf.iter_CUs():
        program = dwarf.line_program_for_CU(unit)
        rows = [entry.state for entry in program.get_entries() if entry.state]
        names = [PurePath(entry.name.decode(errors="replace")).name for entry in program["file_entry"]]
        files = dict(enumerate(names, start=0 if program["version"] >= 5 else 1))
        for row, following in pairwise(rows):
            if row.address <= address < following.address and not row.end_sequence:
                yield files[row.file], row.line
                for call in reversed([entry for entry in unit.iter_DIEs() if _is_call_around(dwarf, entry, address)]):
                    yield files[call.attributes["DW_AT_call_file"].value], call.attributes["DW_AT_call_line"].value
                return


def _is_call_around(dwarf: Any, entry: Any, address: int) -> bool:
    attributes = entry.attributes
    if "DW_AT_call_line" not in attributes or entry.tag != "DW_TAG_inlined_subroutine":
        return False
    if "DW_AT_ranges" not in attributes:
        return bool(0 <= address - attributes["DW_AT_low_pc"].value < attributes["DW_AT_high_pc"].value)
    base = entry.cu.get_top_DIE().attributes["DW_AT_low_pc"].value
    for span in dwarf.range_lists().get_range_list_at_offset(attributes["DW_AT_ranges"].value, entry.cu):
        if hasattr(span, "base_address"):
            base = span.base_address
        elif span.begin_offset <= address - (0 if span.is_absolute else base) < span.end_offset:
            return True
    return False
