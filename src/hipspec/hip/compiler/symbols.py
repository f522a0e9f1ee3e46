"""Reads the symbol table of a code object."""

import io
from dataclasses import dataclass

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from hipspec.hip.compiler.signatures import PROBE

# Data that the compiler or hipspec adds, and that no kernel writes.
_BOOKKEEPING = (PROBE, "__amdgcn_name_expr_", "__hip_cuid_", "__oclc_")


@dataclass(frozen=True)
class DataSymbol:
    name: str
    exported: bool
    writable: bool


def data_symbols(image: bytes) -> list[DataSymbol]:
    elf = ELFFile(io.BytesIO(image))
    sections = list(elf.iter_sections())
    return [
        DataSymbol(
            symbol.name,
            exported=symbol["st_info"]["bind"] != "STB_LOCAL",
            writable=bool(sections[symbol["st_shndx"]]["sh_flags"] & SH_FLAGS.SHF_WRITE),
        )
        for table in sections
        if isinstance(table, SymbolTableSection)
        for symbol in table.iter_symbols()
        if symbol["st_info"]["type"] == "STT_OBJECT" and isinstance(symbol["st_shndx"], int)
    ]


def has_state(symbols: list[DataSymbol]) -> bool:
    """Says whether a kernel or the host can change the code object's data. The host can write any exported variable."""
    return any(
        symbol.writable or symbol.exported
        for symbol in symbols
        if not symbol.name.endswith(".kd") and not any(mark in symbol.name for mark in _BOOKKEEPING)
    )
