"""Reads ELF files and their symbols where pyelftools would take too long to import."""

import ctypes
import struct
from pathlib import Path

_ELF = b"\x7fELF\x02\x01"
_SECTION_HEADER = struct.Struct("<I20xQQ24x")


def section(file: Path, name: bytes, limit: int = -1) -> bytes:
    """Gives up to `limit` bytes of a section, and none if the file lacks it or is not a sound 64-bit ELF file."""
    try:
        with file.open("rb") as elf:

            def read(offset: int, size: int) -> bytes:
                elf.seek(offset)
                return elf.read(size)

            magic, table, count, names_index = struct.unpack("<6s34xQ12xHH", read(0, 64))
            if magic != _ELF:
                return b""
            headers = list(_SECTION_HEADER.iter_unpack(read(table, count * _SECTION_HEADER.size)))
            names = read(*headers[names_index][1:])
            for name_offset, offset, size in headers:
                if names.startswith(name + b"\0", name_offset):
                    return read(offset, size if limit < 0 else min(size, limit))
    except (OSError, ValueError, IndexError, MemoryError, OverflowError, struct.error):
        pass
    return b""


def demangled(symbol: str) -> str:
    """Gives the declaration in C++, or the symbol itself if it is not mangled."""
    demangle = ctypes.CDLL("libstdc++.so.6")["__cxa_demangle"]  # HIP needs that library too
    demangle.restype = ctypes.c_char_p
    declaration = demangle(symbol.encode(), None, None, None) if symbol.startswith("_Z") else None
    return declaration.decode() if declaration else symbol
